elements-play-again = Noch mal
elements-coach = Coach

elements-printed-part = Das sind die ersten { $printed } von { $total } Zahlen.

elements-saved-move-illegal = Das gespeicherte Spiel ließ sich nicht öffnen, weil sein Zug { $move } hier nicht erlaubt ist.
elements-saved-move-unreadable = Das gespeicherte Spiel ließ sich nicht öffnen, weil sein Zug { $move } nicht lesbar ist.

elements-unknown-control = „controls“ im Element kann { $choices } enthalten. Deshalb wurde „{ $text }“ weggelassen.
elements-no-such-board = „for“ im Element muss die id einer Tafel sein, und keine Tafel hat die id „{ $id }“.
elements-view-does-not-apply = „{ $view }“ gibt es bei diesem Spiel nicht.
