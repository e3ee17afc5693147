explainer-first-token = Une pièce de { $size }
explainer-later-token = une de { $size }
explainer-tokens-unpaired =
    { $count ->
        [one]
            { $who ->
                [computer] { $tokens } est seule, donc l’ordinateur peut gagner. Ne laisse que des paires.
                [alice] { $tokens } est seule, donc Alice peut gagner. Ne laisse que des paires.
                [bob] { $tokens } est seule, donc Bob peut gagner. Ne laisse que des paires.
               *[you] { $tokens } est seule, donc tu peux gagner. Ne laisse que des paires.
            }
       *[other]
            { $who ->
                [computer] { $tokens } sont seules, donc l’ordinateur peut gagner. Ne laisse que des paires.
                [alice] { $tokens } sont seules, donc Alice peut gagner. Ne laisse que des paires.
                [bob] { $tokens } sont seules, donc Bob peut gagner. Ne laisse que des paires.
               *[you] { $tokens } sont seules, donc tu peux gagner. Ne laisse que des paires.
            }
    }
explainer-tokens-all-paired =
    { $who ->
        [computer] Aucune pièce n’est seule, donc l’ordinateur ne peut pas forcer la victoire.
        [alice] Aucune pièce n’est seule, donc Alice ne peut pas forcer la victoire.
        [bob] Aucune pièce n’est seule, donc Bob ne peut pas forcer la victoire.
       *[you] Aucune pièce n’est seule, donc tu ne peux pas forcer la victoire.
    }
explainer-worth-nothing = vaut 0
explainer-spoken-worth =
    { $worth ->
        [0] Vaut 0 : aucune pièce
       *[other] Vaut { $worth } : { $tokens }
    }
explainer-spoken-token =
    { $isPaired ->
        [yes] une pièce de { $size } dans une paire
       *[no] une pièce de { $size } toute seule
    }

explainer-what-losing-means = On dit qu’un nombre est perdant si celui qui doit jouer à partir de ce nombre ne peut pas battre un adversaire attentif.
explainer-rule-parity = Les nombres impairs sont perdants, les pairs sont gagnants. Laisse un nombre impair : on te rendra un nombre pair.
explainer-rule-odd-or-power = Les impairs sont perdants, ainsi que { $first }, { $second }, { $third }, { $fourth }, etc. (multiplie par { $factor } à chaque fois). Tous les autres sont gagnants.
explainer-rule-misere = Avec un seul tas, { $winners } sont gagnants et { $loser } est perdant. À partir de { $parityFrom }, les nombres impairs sont perdants et les pairs sont gagnants.
explainer-rule-twice-a-prime = Jusqu’à { $largest }, les doubles de nombres premiers sont perdants, sauf { $winners }. Un nombre impair est perdant, sauf si c’est 1, un nombre premier ou le triple d’un nombre premier. Les nombres { $losers } sont aussi perdants. Tous les autres sont gagnants.

explainer-worth-halving = La valeur d’un tas, c’est le nombre de fois qu’on peut le diviser par deux, sans reste. Par exemple, 12 donne 6, puis 3 : 12 vaut donc 2. Cette méthode ne marche que si on a le droit de retirer 1.
explainer-worth-list-opening = Il est interdit de retirer 1, donc diviser par deux ne donne pas la valeur d’un tas. Voici les valeurs jusqu’à { $largest }. Les tas impairs valent 0, tout comme { $piles }.
explainer-worth-of-piles = Un tas de { $piles } vaut { $worth }.
explainer-worth-definition = Il est interdit de retirer 1, donc diviser par deux ne donne pas la valeur d’un tas. Un tas sans coup possible vaut 0. Pour tout autre tas, fais la liste des valeurs des tas qu’il permet de laisser. Sa valeur est le premier nombre de la suite 0, 1, 2… qui n’est pas dans ta liste.
explainer-rule-equal-worth = Laisse deux tas de même valeur, et tu peux gagner.
explainer-rule-paired-tokens = Décompose la valeur de chaque tas en pièces de 1, 2, 4, 8, etc., en prenant au plus une pièce de chaque sorte. Par exemple, un tas qui vaut 3 a une pièce de 2 et une de 1. Deux pièces identiques forment une paire. Ne laisse que des paires, et tu peux gagner.
explainer-grundy = En mathématiques, la valeur d’un tas s’appelle sa valeur de Grundy, et grouper les pièces par paires, c’est faire la somme de Nim. Le tableau de l’écran « Jouer » peut montrer d’où vient la valeur de chaque tas.

explainer-no-tokens-in-misere = Les valeurs et les pièces ne marchent que si le joueur bloqué a perdu : ne t’en sers pas ici. Les méthodes pour un seul tas ne marchent pas non plus.
explainer-no-rule =
    { $misere ->
        [yes] On ne connaît pas de règle simple pour ce jeu, alors pars de la fin : un joueur qui n’a aucun coup possible gagne.
       *[no] On ne connaît pas de règle simple pour ce jeu, alors pars de la fin : un joueur qui n’a aucun coup possible perd.
    }
explainer-work-upwards = Remonte ensuite vers les nombres plus grands. Peux-tu jouer un coup après lequel l’autre joueur perd ? Alors tu gagnes. Si tu as des coups possibles, mais aucun de ce genre, tu perds.
