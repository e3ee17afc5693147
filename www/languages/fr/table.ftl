table-title = Gagnant ou perdant
table-title-one-pile = Avec un seul tas
table-title-worth = Ce que vaut un tas

table-view-wins = Qui gagne
table-view-remoteness = Distance
table-view-grundy = Grundy
table-view-meaning =
    { $view ->
       *[wins] { game-win-letter } : celui qui doit jouer peut forcer la victoire. { game-lose-letter } :{"\u00A0"}il ne le peut pas.
        [remoteness] La distance est le nombre total de coups restants, si le vainqueur se dépêche et que l’autre fait durer la partie. Dans une case colorée et en gras, celui qui doit jouer gagne.
        [grundy] Pour trouver la valeur d’un tas (sa valeur de Grundy), liste les valeurs des nombres qu’on peut laisser. Parmi 0, 1, 2…, prends le premier qui manque. Un tas seul n’est perdant que s’il vaut 0.
    }

table-cell =
    { $ring ->
        [current] { $n }, { $content }, position actuelle
        [reachable] { $n }, { $content }, accessible en un coup
       *[none] { $n }, { $content }
    }
table-cell-outcome =
    { $wins ->
        [yes] gagnant
       *[no] perdant
    }
table-cell-remoteness =
    { $wins ->
        [yes] gagnant, distance { $remoteness }
       *[no] perdant, distance { $remoteness }
    }
table-cell-grundy = valeur de Grundy { $grundy }

table-choose-a-cell = Choisis une case pour voir pourquoi.
table-no-move =
    { $wins ->
        [yes] { $n } est gagnant : on ne peut plus jouer, et c’est le but à « qui perd gagne ».
       *[no] { $n } est perdant : aucun coup n’est possible.
    }
table-winning-move = { $n } est gagnant : retire { $subtract } et laisse { $leaves }, qui est perdant.
table-every-move-loses =
    { $count ->
        [1] { $n } est perdant : le seul coup possible laisse { $leaves }, qui est gagnant.
        [2] { $n } est perdant : les coups mènent à { $leaves }, tous deux gagnants.
       *[other] { $n } est perdant : les coups mènent à { $leaves }, tous gagnants.
    }
table-worth =
    { $count ->
        [0] { $n } vaut { $worth } (sa valeur de Grundy) : aucun coup n’est possible.
       *[other] { $n } vaut { $worth } (sa valeur de Grundy) : on peut laisser { $leaves }, de valeur { $worths }, et la plus petite valeur absente est { $worth }.
    }
table-more-numbers = { $count } autres
table-perfect-play-lasts =
    { $moves ->
        [one] Une partie parfaite dure { $moves } coup, en comptant les deux joueurs.
       *[other] Une partie parfaite dure { $moves } coups, en comptant les deux joueurs.
    }
table-prime = { $n } est un nombre premier.
table-factors = { $n } = { $product }.

table-play-from-here = Jouer d’ici
table-look-at = Voir { $n }
table-key-current = actuel
table-key-reachable = à un coup
table-misere-piles = À « qui perd gagne », ce tableau ne dit pas qui l’emporte avec plusieurs tas. Le Coach, lui, le sait.
table-game-beyond =
    { $count ->
        [1] La partie en est à { $piles }, au-delà de ce tableau, qui s’arrête à { $last }.
       *[other] La partie en est à { $piles }, au-delà de ce tableau, qui s’arrête à { $last }.
    }
table-go-to = Aller à
table-go = OK
table-ends-before = Ce tableau s’arrête à { $last }. Pour atteindre { $n }, l’auteur de la page doit augmenter son attribut « to ».

table-last-position = Dernière position
table-columns = Colonnes
table-automatic = auto
table-range-note = Un écran étroit peut afficher moins de colonnes. Seules les { $max } premières cases sont imprimées.
table-apply = Appliquer
