board-how-to-move = Retire un diviseur de { $n }, sans tout prendre.
board-how-to-move-long = Retire un diviseur de ce nombre, sans tout prendre.
board-how-to-move-piles = Retire un diviseur d’un des tas, sans tout prendre.

board-goal-one =
    { $wins ->
        [yes] Laisse 1 pour gagner.
       *[no] Si tu laisses 1, tu perds.
    }
board-goal-ones =
    { $wins ->
        [yes] Laisse 1 dans chaque tas pour gagner.
       *[no] Si tu laisses 1 partout, tu perds.
    }
board-goal-last-move =
    { $wins ->
        [yes] Joue le dernier coup pour gagner.
       *[no] Si tu joues le dernier coup, tu perds.
    }

board-opponent =
    { $opponent ->
        [easy] Contre l’ordinateur, niveau facile.
        [medium] Contre l’ordinateur, niveau moyen.
        [alice] Tu joues contre Alice.
        [bob] Tu joues contre Bob.
       *[perfect] Contre l’ordinateur, niveau parfait.
    }
board-two-friends = Alice et Bob jouent tour à tour.
board-starter =
    { $who ->
        [computer] L’ordinateur commence.
        [alice] Alice commence.
        [bob] Bob commence.
       *[you] Tu commences.
    }
board-you-are =
    { $who ->
        [bob] Tu es Bob.
       *[alice] Tu es Alice.
    }

board-turn =
    { $who ->
        [computer] L’ordinateur joue.
        [alice] Au tour d’Alice.
        [bob] Au tour de Bob.
       *[you] À toi de jouer.
    }
board-winner =
    { $who ->
        [computer] L’ordinateur gagne.
        [alice] Alice gagne.
        [bob] Bob gagne.
       *[you] Tu as gagné.
    }

board-took =
    { $who ->
        [computer] L’ordinateur a retiré { $subtract }, il reste { $left }.
        [alice] Alice a retiré { $subtract }, il reste { $left }.
        [bob] Bob a retiré { $subtract }, il reste { $left }.
       *[you] Tu as retiré { $subtract }, il reste { $left }.
    }
board-took-from-pile =
    { $who ->
        [computer] L’ordinateur a retiré { $subtract } du tas { $pile }, il reste { $left }.
        [alice] Alice a retiré { $subtract } du tas { $pile }, il reste { $left }.
        [bob] Bob a retiré { $subtract } du tas { $pile }, il reste { $left }.
       *[you] Tu as retiré { $subtract } du tas { $pile }, il reste { $left }.
    }
board-cannot-move =
    { $who ->
        [computer] L’ordinateur ne peut plus jouer.
        [alice] Alice ne peut plus jouer.
        [bob] Bob ne peut plus jouer.
       *[you] Tu ne peux plus jouer.
    }
board-undone = Coup annulé.
board-restored = Retour à la partie précédente.
board-number-is = Le nombre est { $n }.
board-piles-are = Les tas font { $piles }.

board-hint-win =
    { $piles ->
        [1] Retire { $subtract } :
       *[other] Retire { $subtract } du tas { $pile } :
    }
board-hint-hold-out =
    { $piles ->
        [1] Aucun coup ne gagne. Pour tenir le plus longtemps, retire { $subtract } :
       *[other] Aucun coup ne gagne. Pour tenir le plus longtemps, retire { $subtract } du tas { $pile } :
    }
board-hint-play-on =
    { $piles ->
        [1] Aucun coup ne gagne. Pour continuer, retire { $subtract } :
       *[other] Aucun coup ne gagne. Pour continuer, retire { $subtract } du tas { $pile } :
    }

board-move-wins =
    { $who ->
        [computer] l’ordinateur gagne.
        [alice] Alice gagne.
        [bob] Bob gagne.
       *[you] tu gagnes.
    }
board-move-wins-at-once =
    { $who ->
        [computer] l’ordinateur gagne aussitôt.
        [alice] Alice gagne aussitôt.
        [bob] Bob gagne aussitôt.
       *[you] tu gagnes aussitôt.
    }
board-move-wins-in =
    { $moves ->
        [one]
            { $who ->
                [computer] l’ordinateur gagne en { $moves } coup.
                [alice] Alice gagne en { $moves } coup.
                [bob] Bob gagne en { $moves } coup.
               *[you] tu gagnes en { $moves } coup.
            }
       *[other]
            { $who ->
                [computer] l’ordinateur gagne en { $moves } coups.
                [alice] Alice gagne en { $moves } coups.
                [bob] Bob gagne en { $moves } coups.
               *[you] tu gagnes en { $moves } coups.
            }
    }
board-move-loses =
    { $who ->
        [computer] l’ordinateur gagne ensuite.
        [alice] Alice gagne ensuite.
        [bob] Bob gagne ensuite.
       *[you] tu gagnes ensuite.
    }
board-move-loses-at-once =
    { $who ->
        [computer] l’ordinateur gagne alors aussitôt.
        [alice] Alice gagne alors aussitôt.
        [bob] Bob gagne alors aussitôt.
       *[you] tu gagnes alors aussitôt.
    }
board-move-loses-in =
    { $moves ->
        [one]
            { $who ->
                [computer] l’ordinateur gagne alors en { $moves } coup.
                [alice] Alice gagne alors en { $moves } coup.
                [bob] Bob gagne alors en { $moves } coup.
               *[you] tu gagnes alors en { $moves } coup.
            }
       *[other]
            { $who ->
                [computer] l’ordinateur gagne alors en { $moves } coups.
                [alice] Alice gagne alors en { $moves } coups.
                [bob] Bob gagne alors en { $moves } coups.
               *[you] tu gagnes alors en { $moves } coups.
            }
    }

board-label =
    { $wins ->
        [yes] gagne
       *[no] perd
    }
board-label-counted =
    { $wins ->
        [yes] gagne en { $moves }
       *[no] perd en { $moves }
    }
board-label-explained = « Gagne en 3 » : le vainqueur joue 3 coups.

board-counters-tip = Appuie sur les jetons pour voir chaque coup.
board-rows = { $n }, c’est { $count } rangées de { $subtract }. Retire une rangée : il reste { $left }.
board-groups = { $n }, c’est { $count } groupes de { $subtract }. Retire un groupe : il reste { $left }.
board-counters =
    { $n ->
        [one] { $n } jeton
       *[other] { $n } jetons
    }
board-counters-in-rows = { $n } jetons en { $count } rangées de { $subtract } ; on retire une rangée
board-counters-in-groups = { $n } jetons en { $count } groupes de { $subtract } ; on retire un groupe

board-name = Plateau
board-pile = Tas { $pile }
board-pile-holds = Le tas { $pile } contient { $n }
board-subtract = Retirer { $subtract }
board-subtract-from-pile = Retirer { $subtract } du tas { $pile }
board-more = Tous
board-more-moves = { board-more } : les { $count } coups
board-more-moves-of-pile = { board-more } : les { $count } coups du tas { $pile }
board-all-moves = { $count } coups à partir de { $n }
board-type-divisor = Tape un diviseur
board-take = Retirer

board-undo = Annuler
board-redo = Refaire
board-hint = Indice
