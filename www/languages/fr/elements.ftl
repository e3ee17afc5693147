elements-play-again = Rejouer
elements-coach = Coach

elements-printed-part = Voici les { $printed } premiers nombres sur { $total }.

elements-saved-move-illegal = Impossible d’ouvrir la partie enregistrée, car son coup { $move } n’est pas permis ici.
elements-saved-move-unreadable = Impossible d’ouvrir la partie enregistrée, car son coup { $move } est illisible.

elements-unknown-control = Dans l’élément, « controls » peut contenir { $choices } : « { $text } » a donc été ignoré.
elements-no-such-board = Dans l’élément, « for » doit être l’id d’un plateau, et aucun plateau n’a l’id « { $id } ».
elements-view-does-not-apply = « { $view } » ne s’applique pas à cette partie.
