play-title = Jouer
play-coach = Coach
play-link-limit = Un lien ne contient que les { $max } premiers coups. Si tu recharges cette page, ils sont tous conservés.

play-starting-number = Nombre de départ
play-new-game = Commencer
play-options = Adversaire et règles
play-random = Au hasard
play-present-opponent =
    { $opponent ->
        [easy] ordinateur, niveau facile
        [medium] ordinateur, niveau moyen
        [friend] à deux, ici
        [message] à deux, par message
       *[perfect] ordinateur, niveau parfait
    }
play-too-many-piles = Une partie se joue avec au plus { $max } tas.
play-how-to-list-piles = Pour plusieurs tas, écris 12, 18, 7.
play-no-random-start = « { play-random } » n’a trouvé aucun départ gagnant pour toi avec ces règles. Choisis-en un toi-même.

play-opponent = Adversaire
play-opponent-easy = Facile
play-opponent-medium = Moyen
play-opponent-perfect = Parfait
play-opponent-friend = À deux, ici
play-opponent-by-message = À deux, par message
play-starter = Qui commence
play-starter-you = Toi
play-starter-computer = L’ordinateur
play-variants = Variantes à essayer
play-three-piles = Trois tas
play-pile-count = Tas
play-pile = Tas { $pile }
play-only-pile = Nombre
play-options-start = Commencer

play-again = Rejouer
play-another = Autre partie
play-retry = Corriger l’erreur
play-let-computer-start = Jouer en second
play-go-first = Jouer en premier
play-win-faster = Gagner plus vite
play-easier-opponent = Essayer un niveau plus facile
play-try-first-puzzle = Essayer le premier défi
play-try-daily-puzzle = Essayer le défi du jour
play-challenge = Défier quelqu’un
play-challenge-text =
    { $opponent ->
        [easy]
            { $moves ->
                [0] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau facile) sans avoir à jouer. Et toi ?
                [one] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau facile) en { $moves } coup. Et toi ?
               *[other] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau facile) en { $moves } coups. Et toi ?
            }
        [medium]
            { $moves ->
                [0] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau moyen) sans avoir à jouer. Et toi ?
                [one] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau moyen) en { $moves } coup. Et toi ?
               *[other] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau moyen) en { $moves } coups. Et toi ?
            }
       *[perfect]
            { $moves ->
                [0] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau parfait) sans avoir à jouer. Et toi ?
                [one] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau parfait) en { $moves } coup. Et toi ?
               *[other] Jeu des diviseurs : en partant de { $piles }, j’ai battu l’ordinateur (niveau parfait) en { $moves } coups. Et toi ?
            }
    }

play-won =
    { $who ->
        [alice]
            { $moves ->
                [0] Alice a gagné sans avoir à jouer.
                [one] Alice a gagné en { $moves } coup.
               *[other] Alice a gagné en { $moves } coups.
            }
        [bob]
            { $moves ->
                [0] Bob a gagné sans avoir à jouer.
                [one] Bob a gagné en { $moves } coup.
               *[other] Bob a gagné en { $moves } coups.
            }
       *[you]
            { $moves ->
                [0] Tu as gagné sans avoir à jouer.
                [one] Tu as gagné en { $moves } coup.
               *[other] Tu as gagné en { $moves } coups.
            }
    }
play-won-fast =
    { $who ->
        [alice]
            { $moves ->
                [one] Alice a gagné en { $moves } coup, aussi vite qu’un joueur parfait.
               *[other] Alice a gagné en { $moves } coups, aussi vite qu’un joueur parfait.
            }
        [bob]
            { $moves ->
                [one] Bob a gagné en { $moves } coup, aussi vite qu’un joueur parfait.
               *[other] Bob a gagné en { $moves } coups, aussi vite qu’un joueur parfait.
            }
       *[you]
            { $moves ->
                [one] Tu as gagné en { $moves } coup, aussi vite qu’un joueur parfait.
               *[other] Tu as gagné en { $moves } coups, aussi vite qu’un joueur parfait.
            }
    }
play-fewest-moves = On peut gagner à coup sûr en { $moves }.
play-no-mistake =
    { $youStarted ->
        [yes] Tu n’as fait aucune erreur : ici, celui qui commence perd contre un joueur parfait.
       *[no] Tu n’as fait aucune erreur : ici, celui qui joue en second perd contre un joueur parfait.
    }
play-slip =
    { $who ->
        [computer]
            { $hasPiles ->
                [yes] À { $position }, l’ordinateur a retiré { $subtract } du tas { $pile } et laissé filer la victoire.
               *[no] À { $position }, l’ordinateur a retiré { $subtract } et laissé filer la victoire.
            }
        [alice]
            { $hasPiles ->
                [yes] À { $position }, Alice a retiré { $subtract } du tas { $pile } et laissé filer la victoire.
               *[no] À { $position }, Alice a retiré { $subtract } et laissé filer la victoire.
            }
        [bob]
            { $hasPiles ->
                [yes] À { $position }, Bob a retiré { $subtract } du tas { $pile } et laissé filer la victoire.
               *[no] À { $position }, Bob a retiré { $subtract } et laissé filer la victoire.
            }
       *[you]
            { $hasPiles ->
                [yes] À { $position }, tu as retiré { $subtract } du tas { $pile } et laissé filer la victoire.
               *[no] À { $position }, tu as retiré { $subtract } et laissé filer la victoire.
            }
    }

play-review = Bilan
play-better-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [one] Il valait mieux retirer { $subtract } du tas { $pile } : on gagne ainsi en { $moves } coup.
               *[other] Il valait mieux retirer { $subtract } du tas { $pile } : on gagne ainsi en { $moves } coups.
            }
       *[no]
            { $moves ->
                [one] Il valait mieux retirer { $subtract } : on gagne ainsi en { $moves } coup.
               *[other] Il valait mieux retirer { $subtract } : on gagne ainsi en { $moves } coups.
            }
    }
play-winning-move =
    { $hasPiles ->
        [yes] Il valait mieux retirer { $subtract } du tas { $pile } : on peut ainsi gagner à coup sûr.
       *[no] Il valait mieux retirer { $subtract } : on peut ainsi gagner à coup sûr.
    }
play-no-slip =
    { $who ->
        [computer] Personne n’a laissé filer la victoire : l’ordinateur pouvait la forcer dès le départ.
        [alice] Personne n’a laissé filer la victoire : Alice pouvait la forcer dès le départ.
        [bob] Personne n’a laissé filer la victoire : Bob pouvait la forcer dès le départ.
       *[you] Personne n’a laissé filer la victoire : tu pouvais la forcer dès le départ.
    }
play-perfect-play =
    { $who ->
        [computer]
            { $moves ->
                [one] Si chacun joue parfaitement, l’ordinateur gagne en { $moves } coup.
               *[other] Si chacun joue parfaitement, l’ordinateur gagne en { $moves } coups.
            }
        [alice]
            { $moves ->
                [one] Si chacun joue parfaitement, Alice gagne en { $moves } coup.
               *[other] Si chacun joue parfaitement, Alice gagne en { $moves } coups.
            }
        [bob]
            { $moves ->
                [one] Si chacun joue parfaitement, Bob gagne en { $moves } coup.
               *[other] Si chacun joue parfaitement, Bob gagne en { $moves } coups.
            }
       *[you]
            { $moves ->
                [one] Si chacun joue parfaitement, tu gagnes en { $moves } coup.
               *[other] Si chacun joue parfaitement, tu gagnes en { $moves } coups.
            }
    }
play-perfect-play-unknown = Les nombres sont trop grands pour calculer la durée d’une partie parfaite.
play-slow-move =
    { $who ->
        [alice]
            { $hasPiles ->
                [yes] À { $position }, Alice a retiré { $subtract } du tas { $pile }.
               *[no] À { $position }, Alice a retiré { $subtract }.
            }
        [bob]
            { $hasPiles ->
                [yes] À { $position }, Bob a retiré { $subtract } du tas { $pile }.
               *[no] À { $position }, Bob a retiré { $subtract }.
            }
       *[you]
            { $hasPiles ->
                [yes] À { $position }, tu as retiré { $subtract } du tas { $pile }.
               *[no] À { $position }, tu as retiré { $subtract }.
            }
    }
play-faster-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [one] Retirer { $subtract } du tas { $pile } était plus rapide : on gagne ainsi en { $moves } coup.
               *[other] Retirer { $subtract } du tas { $pile } était plus rapide : on gagne ainsi en { $moves } coups.
            }
       *[no]
            { $moves ->
                [one] Retirer { $subtract } était plus rapide : on gagne ainsi en { $moves } coup.
               *[other] Retirer { $subtract } était plus rapide : on gagne ainsi en { $moves } coups.
            }
    }
play-how-to-win = Comment gagner
play-every-move = Tous les coups
play-slip-label = Ce coup a laissé filer la victoire.

play-now-send =
    { $friend ->
        [alice] Envoie ton coup à Alice.
       *[bob] Envoie ton coup à Bob.
    }
play-send = Envoyer ce coup
play-send-again = Renvoyer
play-sent = Envoyé.
play-waiting =
    { $friend ->
        [alice] On attend Alice.
       *[bob] On attend Bob.
    }
play-paste-link =
    { $friend ->
        [alice] Colle le lien dans un message pour Alice.
       *[bob] Colle le lien dans un message pour Bob.
    }
play-open-reply =
    { $friend ->
        [alice] Quand Alice t’envoie un lien, ouvre-le.
       *[bob] Quand Bob t’envoie un lien, ouvre-le.
    }
play-friend-starts = Ton adversaire commence, et t’enverra un lien. Si c’est une revanche, demande-lui d’appuyer aussi sur « { play-rematch } ».
play-friend-sees-result =
    { $friend ->
        [alice] Avec ton lien, Alice verra qui a gagné.
       *[bob] Avec ton lien, Bob verra qui a gagné.
    }
play-rematch = Revanche
play-rematch-order =
    { $youStart ->
        [yes] Pour la revanche, on échange les prénoms, et tu commences.
       *[no] Pour la revanche, on échange les prénoms, et ton adversaire commence.
    }
play-link-bad-id = Dans le lien, « { $key } » doit être formé de six lettres ou chiffres : « { $text } » a donc été ignoré.

play-hide-wins = Masquer qui gagne
play-show-wins = Voir qui gagne
play-wins-hidden = Le tableau, « { $hint } », « { play-coach } » et « { play-review } » sont masqués. Joue en partant de différents nombres. Peux-tu prévoir dans quels cas le premier joueur gagne ?
play-table-view = Voir
play-table-tools = Nombres perdants, taille, export et impression
play-table-range = Le tableau va de 1 à { $last }.
play-printed-range = Seuls les nombres de 1 à { $last } seront imprimés.
play-range = Taille et colonnes
play-download = Télécharger le CSV
play-print = Imprimer
play-print-title = Gagnant ou perdant : { $rules }

play-losers = Lister les nombres perdants
play-losers-title = Nombres perdants : { $rules }
play-losers-even-only = Sans les impairs
play-losers-copy = Copier la liste
play-losers-count =
    { $evenOnly ->
        [yes]
            { $count ->
                [one] { $count } nombre pair perdant de 1 à { $last }.
               *[other] { $count } nombres pairs perdants de 1 à { $last }.
            }
       *[no]
            { $count ->
                [one] { $count } nombre perdant de 1 à { $last }.
               *[other] { $count } nombres perdants de 1 à { $last }.
            }
    }
play-losers-prime = premier
