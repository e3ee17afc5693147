puzzles-ladder-name = Défi { $number }
puzzles-daily-name = Défi du { $date }
puzzles-place = Défi { $number } · { $chapter }
puzzles-goal-fast =
    { $moves ->
        [one] Gagne en { $moves } coup
       *[other] Gagne en { $moves } coups
    }
puzzles-goal-only = Le seul bon coup
puzzles-goal-side = Premier ou second ?
puzzles-todays-puzzle = Défi du jour

puzzles-go-first = En premier
puzzles-go-second = En second
puzzles-take-it-back = Annuler
puzzles-next = Défi suivant

puzzles-restart = Rejouer
puzzles-hint = Indice
puzzles-skip = Passer
puzzles-idea = L’idée
puzzles-idea-spoken = { puzzles-idea } de ce défi
puzzles-copy-result = Copier le résultat
puzzles-share-result = Partager
puzzles-hint-costs-star = Un indice te coûte l’étoile de ce défi.
puzzles-why-no-star = Pour l’étoile, il faut réussir au premier essai, sans indice ni erreur.
puzzles-shared-result =
    { $star ->
        [yes] { $game }, { $puzzle } ({ $goal }) : réussi sans indice ni erreur ★ { $link }
       *[no] { $game }, { $puzzle } ({ $goal }) : réussi. { $link }
    }

puzzles-who-starts = Quand veux-tu jouer ?
puzzles-right-choice = Bon choix.
puzzles-right-to-start = Bon choix. À toi.
puzzles-choice-loses = Ce choix fait perdre.
puzzles-your-turn = À toi de jouer.
puzzles-moves-left =
    { $moves ->
        [one] À toi : encore { $moves } coup.
       *[other] À toi : encore { $moves } coups.
    }
puzzles-good-move = Bien joué.
puzzles-move-loses = Ce coup fait perdre.
puzzles-too-slow = Trop de coups.
puzzles-solved =
    { $star ->
        [yes] Réussi, avec une étoile !
       *[no] Réussi !
    }

puzzles-task =
    { $task ->
        [fast] Seuls tes coups comptent, pas ceux de l’ordinateur.
        [only] Trouve le seul bon premier coup, puis gagne.
       *[side] Choisis de jouer en premier ou en second, puis gagne.
    }
puzzles-method-fails =
    { $method ->
        [halving] Sans le 1, diviser par deux ne donne pas la valeur d’un tas. Regarde « { puzzles-idea } ».
       *[worths] À « qui perd gagne », les valeurs et les pièces ne marchent pas.
    }

puzzles-hint-find-unpaired-token = Les pièces montrent ce que vaut chaque tas. Y a-t-il une pièce seule ? Alors joue en premier. Sinon, joue en second.
puzzles-hint-find-reachable-target =
    { $piles ->
        [1] Ton premier coup peut-il laisser { $targets } ? Alors joue en premier. Sinon, joue en second.
       *[other] Ton premier coup peut-il laisser les tas à { $targets } ? Alors joue en premier. Sinon, en second.
    }
puzzles-two-piles = ({ $first },{ "\u00A0" }{ $second })
puzzles-three-piles = ({ $first },{ "\u00A0" }{ $second },{ "\u00A0" }{ $third })
puzzles-hint-go-first = Joue en premier : il y a un coup gagnant.
puzzles-hint-go-second = Joue en second. Appuie sur « { puzzles-idea } » pour voir comment répondre à chaque coup.

puzzles-hint-pair-tokens = Les pièces montrent ce que vaut chaque tas. Ne laisse que des paires, ou aucune pièce.
puzzles-hint-leave-any =
    { $piles ->
        [1] Essaie de laisser { $targets }. Celui qui doit jouer ensuite perd.
       *[other] Essaie de laisser les tas à { $targets }. Celui qui doit jouer ensuite perd.
    }
puzzles-hint-targets-lose =
    { $piles ->
        [1] On perd en partant de { $targets }.
       *[other] On perd si on doit jouer avec les tas { $targets }.
    }
puzzles-hint-reachable-targets =
    { $reachable ->
        [1] Tu ne peux en laisser qu’un. Lequel ?
       *[other] Tu ne peux en laisser que { $reachable }. Trouves-en un.
    }
puzzles-hint-some-are-slow = Mais certaines victoires sont trop lentes.

puzzles-hint-make-worth = Amène le tas { $pile } à la valeur { $worth }. Appuie sur « { puzzles-idea } » pour voir ce que vaut chaque nombre.
puzzles-hint-two-moves =
    { $piles ->
        [1] Retire { $first } ou { $second }.
       *[other] Retire { $first } ou { $second } du tas { $secondPile }.
    }
puzzles-hint-moves-in-two-piles = Retire { $first } du tas { $firstPile } ou { $second } du tas { $secondPile }.
puzzles-hint-trap = L’un est un piège : l’ordinateur peut alors laisser { $reply }, et tu perds.
puzzles-hint-trap-no-move = L’un est un piège : l’ordinateur ne peut alors plus jouer, donc il gagne.
puzzles-hint-too-slow =
    { $total ->
        [one] L’un est trop lent : l’ordinateur peut laisser { $reply }, et il te faut { $total } coup en tout, pas { $goal }.
       *[other] L’un est trop lent : l’ordinateur peut laisser { $reply }, et il te faut { $total } coups en tout, pas { $goal }.
    }

puzzles-hint-answer =
    { $piles ->
        [1] Retire { $subtract } pour laisser { $loser }.
       *[other] Retire { $subtract } du tas { $pile } pour laisser { $loser }.
    }
puzzles-hint-see-answers = Appuie sur « { puzzles-idea } » pour voir quoi jouer après chaque réponse.

puzzles-wrong-side =
    { $wentSecond ->
        [yes] L’ordinateur commencerait par un coup gagnant.
       *[no] Quel que soit ton premier coup, l’ordinateur a une réponse gagnante.
    }
puzzles-losing-move = L’ordinateur te laisserait { $reply }, et finirait par gagner.
puzzles-losing-last-move = L’ordinateur ne peut plus jouer. Avec ces règles, c’est donc lui qui gagne.
puzzles-slow-move =
    { $total ->
        [one] Tu peux encore gagner, mais en { $total } coup au lieu de { $goal }.
       *[other] Tu peux encore gagner, mais en { $total } coups au lieu de { $goal }.
    }

puzzles-left-no-move = Ton premier coup a laissé { $loser } à l’ordinateur, qui ne pouvait plus jouer.
puzzles-left-losing-number =
    { $wentSecond ->
        [yes]
            { $trait ->
                [odd] En jouant en second, tu as laissé { $loser } à l’ordinateur : un nombre impair.
                [twicePrime] En jouant en second, tu as laissé { $loser } à l’ordinateur : le double d’un nombre premier.
                [wildOdd] En jouant en second, tu as laissé { $loser } à l’ordinateur : un impair qui n’est ni premier ni le triple d’un nombre premier.
               *[other] En jouant en second, tu as laissé { $loser } à l’ordinateur : un nombre perdant.
            }
       *[no]
            { $trait ->
                [odd] Ton premier coup a laissé { $loser } à l’ordinateur : un nombre impair.
                [twicePrime] Ton premier coup a laissé { $loser } à l’ordinateur : le double d’un nombre premier.
                [wildOdd] Ton premier coup a laissé { $loser } à l’ordinateur : un impair qui n’est ni premier ni le triple d’un nombre premier.
               *[other] Ton premier coup a laissé { $loser } à l’ordinateur : un nombre perdant.
            }
    }
puzzles-left-losing-piles =
    { $wentSecond ->
        [yes] En jouant en second, tu as laissé { $loser } à l’ordinateur : une position perdante.
       *[no] Ton premier coup a laissé { $loser } à l’ordinateur : une position perdante.
    }
puzzles-left-equal-worths =
    { $wentSecond ->
        [yes] En jouant en second, tu as laissé à l’ordinateur { $loser }, qui valent chacun { $worth }.
       *[no] Ton premier coup a laissé à l’ordinateur { $loser }, qui valent chacun { $worth }.
    }
puzzles-left-worths =
    { $wentSecond ->
        [yes] En jouant en second, tu as laissé à l’ordinateur { $loser }, qui valent { $worths }.
       *[no] Ton premier coup a laissé à l’ordinateur { $loser }, qui valent { $worths }.
    }
puzzles-pair-tokens-again = Il n’y a que des paires. Toute réponse laisse une pièce seule, et tu peux toujours refaire des paires.
puzzles-make-worthless-again = Toute réponse augmente la valeur d’un tas, et tu peux toujours la ramener à 0.
puzzles-answer = Si l’ordinateur laisse { $reply }, tu laisses { $answer }.
puzzles-answer-no-move = Si l’ordinateur laisse { $reply }, tu ne peux plus jouer, et tu gagnes.
puzzles-see-all-answers =
    { $count ->
        [one] Appuie sur « { puzzles-idea } » pour voir { $count } réponse.
       *[other] Appuie sur « { puzzles-idea } » pour voir les { $count } réponses.
    }

puzzles-you-took =
    { $count ->
        [1] À { $piles }, tu as retiré { $subtract }.
       *[other] À { $piles }, tu as retiré { $subtract } du tas { $pile }.
    }
puzzles-best-reply =
    { $movesNeeded ->
        [one] La meilleure réponse laisse { $reply }, et il te faut encore { $movesNeeded } coup.
       *[other] La meilleure réponse laisse { $reply }, et il te faut encore { $movesNeeded } coups.
    }
puzzles-that-ends-the-game = Cela termine la partie.
puzzles-slower-move =
    { $count ->
        [1]
            { $movesNeeded ->
                [one] Si tu retires plutôt { $subtract }, l’ordinateur peut laisser { $reply }, et il te faut encore { $movesNeeded } coup.
               *[other] Si tu retires plutôt { $subtract }, l’ordinateur peut laisser { $reply }, et il te faut encore { $movesNeeded } coups.
            }
       *[other]
            { $movesNeeded ->
                [one] Si tu retires plutôt { $subtract } du tas { $pile }, l’ordinateur peut laisser { $reply }, et il te faut encore { $movesNeeded } coup.
               *[other] Si tu retires plutôt { $subtract } du tas { $pile }, l’ordinateur peut laisser { $reply }, et il te faut encore { $movesNeeded } coups.
            }
    }

puzzles-race-advice = On ne connaît pas de règle simple pour gagner le plus vite possible. Cherche d’abord les coups gagnants. Puis, pour chacun, regarde ce que l’ordinateur peut faire ensuite.
puzzles-why-leaving-wins = Pourquoi laisser { $loser } fait gagner
puzzles-learn-it = À découvrir dans « { $chapter } »

puzzles-chapter-divisors = Diviseurs
puzzles-chapter-divisors-opening = Partage les jetons en rangées égales, et retire une rangée. Celui qui laisse 1 seul jeton a gagné.
puzzles-chapter-divisors-discovery = Un nombre premier, comme 3, 5 ou 7, ne se partage qu’en rangées de 1. Tu ne peux donc lui retirer que 1.
puzzles-chapter-who-wins = Qui gagne ?
puzzles-chapter-who-wins-opening = Avec certains nombres, celui qui commence perd contre un adversaire attentif. Est-ce le cas ici ?
puzzles-chapter-fast = Gagner vite
puzzles-chapter-fast-opening = Avec un nombre pair, tu peux gagner en retirant 1 à chaque fois. Mais cela peut être long. Fais plus vite.
puzzles-chapter-fast-discovery = Le plus gros coup gagnant n’est pas toujours le plus rapide. Regarde aussi ce que l’ordinateur peut faire ensuite.
puzzles-chapter-no-ones = { game-rules-no-ones }
puzzles-chapter-no-ones-opening = Nouvelle règle : interdit de retirer 1. Avec quels nombres ne peut-on plus jouer, maintenant ?
puzzles-chapter-misere = { game-rules-misere }
puzzles-chapter-misere-opening = Tu peux de nouveau retirer 1. Mais cette fois, celui qui ne peut plus jouer a gagné. On joue à « qui perd gagne ».
puzzles-chapter-piles = Plusieurs tas
puzzles-chapter-piles-opening = Joue dans un des tas. Si on peut retirer 1, un tas vaut le nombre de fois qu’il se divise par deux. Ont-ils la même valeur ?
puzzles-chapter-piles-discovery = Un tas vaut le nombre de fois qu’il se divise par deux, mais seulement si on peut retirer 1.
puzzles-chapter-wild = { game-rules-wild }
puzzles-chapter-wild-opening = Interdit de retirer 1, et le joueur bloqué gagne. Avec un seul tas, ne laisse jamais un nombre premier : l’autre serait bloqué.
puzzles-chapter-summit = Le sommet
puzzles-chapter-summit-opening = Trois tas ! Décompose la valeur de chacun en pièces : 3, c’est une pièce de 2 et une de 1. N’y a-t-il que des paires ?
puzzles-chapter-summit-discovery = Une même idée sert dans tous les défis : cherche un coup après lequel l’autre joueur perd, quoi qu’il fasse.

puzzles-one-a-day = Un par jour
puzzles-last-week = Les 7 derniers jours
puzzles-today = Auj.
puzzles-days-in-a-row =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
puzzles-new-every-day = Il y a un nouveau défi chaque jour.
puzzles-ladder = Le parcours
puzzles-ladder-tally =
    { $solved ->
        [one] { $solved } réussi sur { $total }
       *[other] { $solved } réussis sur { $total }
    }
puzzles-solved-tile =
    { $star ->
        [yes] { $puzzle }, réussi sans indice ni erreur
       *[no] { $puzzle }, réussi
    }
puzzles-legend = ✓ signifie réussi. ★ signifie réussi sans indice ni erreur.
puzzles-star-kept = Tu gardes l’étoile déjà gagnée.

puzzles-your-progress = Ta progression
puzzles-how-to-move-progress = Ta progression est enregistrée dans ce navigateur. Pour la retrouver sur un autre appareil, appuie sur « { puzzles-copy-progress } » et envoie-toi le lien. Sur l’autre appareil, ouvre le lien ou colle-le dans ce champ.
puzzles-copy-progress = Copier ma progression
puzzles-paste-link = Colle un lien de progression
puzzles-add-question = Ajouter cette progression ?
puzzles-add-yes = Ajouter
puzzles-nothing-to-add = Rien à ajouter
puzzles-item-puzzles =
    { $puzzles ->
        [one] { $puzzles } défi du parcours réussi
       *[other] { $puzzles } défis du parcours réussis
    }
puzzles-item-days =
    { $days ->
        [one] { $days } défi du jour
       *[other] { $days } défis du jour
    }
puzzles-item-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
puzzles-link-holds = Ce lien contient { $items }.
puzzles-link-holds-nothing = Ce lien ne contient aucun défi réussi.
puzzles-link-adds = Il ajoute { $items }, et n’enlève rien.
puzzles-link-adds-nothing = Tu as déjà tout cela ici.
puzzles-added = Tu as ajouté { $items }.
puzzles-link-problem =
    { $problem ->
        [notALink] Ce n’est pas un lien de progression. Appuie sur « { puzzles-copy-progress } » sur l’autre appareil, puis colle le lien ici.
        [tooLong] Ce lien de progression est trop long : rien n’a été ajouté. Un lien contient au plus { $max } caractères.
       *[damaged] Un lien de progression a été coupé ou modifié en route : rien n’a été ajouté. Copie-le de nouveau, en entier.
    }

puzzles-clear = Effacer ma progression
puzzles-clear-question = Effacer ta progression ?
puzzles-clear-consequence = Tes défis réussis, tes étoiles, ta série de jours et tes défis en cours seront effacés. Tu ne pourras pas revenir en arrière.
puzzles-clear-yes = Tout effacer

puzzles-link-not-a-puzzle = Dans le lien, « { $key } » doit être un nombre entier de 1 à { $max } ou une date comme 2026-12-25 : « { $text } » a donc été ignoré.
