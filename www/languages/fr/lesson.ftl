lesson-parts = Parties de la leçon
lesson-problem-name = Énoncé
lesson-tree-name = Arbre
lesson-recursion-name = Récursion
lesson-memo-name = Mémo
lesson-table-name = Tableau
lesson-proof-name = Preuve
lesson-problem-title = L’énoncé
lesson-tree-title = L’arbre du jeu
lesson-recursion-title = La récursion naïve
lesson-memo-title = La mémoïsation
lesson-table-title = Le tableau
lesson-proof-title = La preuve
lesson-page-title = Leçon : { $title }
lesson-next = Suite : { $title }
lesson-classic-only = Cette leçon porte sur le jeu classique.

lesson-start-from = Partir de
lesson-not-known = pas encore connu
lesson-table-so-far = Le tableau en cours

lesson-step = Étape
lesson-step-value = { $step } sur { $total }
lesson-step-of = Étape { $step } sur { $total }
lesson-back = Reculer
lesson-play = Lecture
lesson-pause = Pause
lesson-forward = Avancer

lesson-problem-players = Alice et Bob jouent avec un même tas de n jetons. Alice commence.
lesson-problem-question = S’ils jouent tous les deux parfaitement, Alice gagne-t-elle ?
lesson-problem-plan = Nous allons d’abord trouver la réponse par une méthode lente, puis en chercher de plus rapides. Tu peux laisser le code de côté et suivre les dessins. Les programmeurs connaissent ce problème sous le nom de LeetCode 1025.
lesson-open-leetcode = Ouvrir le problème sur LeetCode
lesson-divisor-heading = Qu’est-ce qu’un diviseur ?
lesson-divisor-meaning = Un diviseur est un nombre qui divise le tas exactement, sans reste. Dispose les jetons en rangées égales. Si cela tombe juste, le nombre de jetons par rangée est un diviseur. Jouer un coup, c’est retirer une rangée.
lesson-row-size = Jetons par rangée
lesson-rows-picture =
    { $rows ->
        [one] { $pile } jetons font { $rows } rangée de { $size }
       *[other] { $pile } jetons font { $rows } rangées de { $size }
    }
lesson-rows-divisor = { $pile } jetons font { $rows } rangées de { $size }, donc { $size } est un diviseur. Si on retire une rangée, il reste { $leaves }.
lesson-rows-whole-pile = { $pile } jetons font 1 rangée de { $pile }. C’est un diviseur, mais il est interdit de prendre tout le tas.
lesson-rows-not-a-divisor =
    { $rows ->
        [one] { $pile } jetons font { $rows } rangée de { $size } et il en reste { $spare }, donc { $size } n’est pas un diviseur.
       *[other] { $pile } jetons font { $rows } rangées de { $size } et il en reste { $spare }, donc { $size } n’est pas un diviseur.
    }
lesson-moves-from-pile = À partir de { $pile }, tu peux donc retirer { $moves }. À partir de 1, aucun coup n’est possible.

lesson-exact-heading = L’énoncé précis du problème
lesson-exact-input-term = Entrée
lesson-exact-input = Un nombre entier <code>n</code>, au moins égal à 1. Sur LeetCode, il est au plus égal à 1000.
lesson-exact-move-term = Un coup
lesson-exact-move = Remplacer <code>n</code> par <code>n - x</code>, où <code>x</code> est n’importe quel nombre entier qui vérifie ces deux conditions :
lesson-exact-end-term = La fin
lesson-exact-end = Alice commence, puis on joue à tour de rôle. Un joueur qui n’a aucun coup possible perd.
lesson-exact-output-term = Sortie
lesson-exact-output = Renvoyer <code>true</code> si Alice peut gagner quoi que fasse Bob, et <code>false</code> sinon. Par exemple :

lesson-tree-intro = Essayons toutes les parties. Chaque nombre est une position : la taille du tas. Appuie sur un nombre pour voir ses coups. Descends jusqu’à 1, et regarde les lettres { game-win-letter } et { game-lose-letter } remonter.
lesson-tree-caption = Alice joue dans les ronds, et Bob dans les carrés. { game-win-letter } : celui qui doit jouer peut gagner en choisissant bien. { game-lose-letter } : il perd contre un adversaire attentif. Un trait épais indique un coup gagnant.
lesson-open-all = Tout ouvrir
lesson-close-all = Tout fermer
lesson-tree-rule = Peux-tu laisser un nombre marqué { game-lose-letter } ? Alors ton nombre est { game-win-letter }. Sinon, il est { game-lose-letter }.
lesson-tree-picture = L’arbre du jeu à partir de { $n }
lesson-tree-top = { $n }, au tour d’Alice, { $outcome }
lesson-tree-node =
    { $who ->
       *[alice] { $n }, après retrait de { $subtract }, au tour d’Alice, { $outcome }
        [bob] { $n }, après retrait de { $subtract }, au tour de Bob, { $outcome }
    }

lesson-node-no-move =
    { $who ->
       *[alice] À { $n }, Alice ne peut plus jouer : elle perd.
        [bob] À { $n }, Bob ne peut plus jouer : il perd.
    }
lesson-node-closed =
    { $who ->
       *[alice] À { $n }, c’est au tour d’Alice. Ouvre ce nombre pour voir les coups.
        [bob] À { $n }, c’est au tour de Bob. Ouvre ce nombre pour voir les coups.
    }
lesson-node-winning-move =
    { $who ->
       *[alice] À { $n }, Alice gagne en laissant à Bob le nombre perdant { $leaves }.
        [bob] À { $n }, Bob gagne en laissant à Alice le nombre perdant { $leaves }.
    }
lesson-node-every-move-loses =
    { $who ->
       *[alice] À { $n }, Alice perd : chaque coup permet à Bob de gagner.
        [bob] À { $n }, Bob perd : chaque coup permet à Alice de gagner.
    }
lesson-node-undecided =
    { $who ->
       *[alice] À { $n }, Alice peut laisser { $leaves }. Continue d’ouvrir pour savoir qui gagne.
        [bob] À { $n }, Bob peut laisser { $leaves }. Continue d’ouvrir pour savoir qui gagne.
    }
lesson-top-outcome =
    { $wins ->
        [yes] Tout en haut, Alice gagne en partant de { $n }.
       *[no] Tout en haut, Alice perd en partant de { $n }.
    }

lesson-four-heading = Pourquoi 4 est-il marqué { game-win-letter }, alors qu’Alice peut perdre en partant de 4 ?
lesson-four-answer = { game-win-letter } signifie que celui qui doit jouer <em>peut</em> gagner en choisissant bien. Un seul bon coup suffit, puisque c’est Alice qui choisit.
lesson-four-opening =
    { $wins ->
        [yes] Le bon coup : retirer { $subtract }
       *[no] Le mauvais coup : retirer { $subtract }
    }
lesson-four-move =
    { $who ->
       *[alice] Alice laisse { $leaves }.
        [bob] Bob laisse { $leaves }.
    }
lesson-four-end =
    { $who ->
       *[alice] Alice ne peut plus jouer, donc <b>Bob gagne</b>.
        [bob] Bob ne peut plus jouer, donc <b>Alice gagne</b>.
    }

lesson-recursion-intro = Un nombre est-il gagnant ? Pose la même question pour chaque nombre qu’il permet de laisser, jusqu’à en trouver un perdant. Cela s’appelle la récursion, ou récursivité. Chaque question est un appel.
lesson-recursion-caption = { game-win-letter } signifie gagnant, et { game-lose-letter } perdant. Un cercle en pointillés signale une position qu’on résout une nouvelle fois.
lesson-recursion-question = Pourquoi calculer deux fois la même réponse ?
lesson-calls-picture = Un arbre de { $calls } appels à partir de { $n }, dont { $repeats } sont des répétitions

lesson-call-number = Appel { $number } sur { $total }.
lesson-call-move = À { $from }, essayons de laisser { $n }.
lesson-call-question = { $n } est-il gagnant ?
lesson-call-repeat = On l’a déjà résolu !
lesson-call-winning-move = Laisser { $leaves } fait perdre l’autre joueur, donc { $n } est gagnant.
lesson-call-every-move-loses = Chaque coup permet à l’autre de gagner, donc { $n } est perdant.
lesson-call-no-move = Aucun coup possible, donc { $n } est perdant.
lesson-call-returns =
    { $wins ->
        [yes] { game-win-letter } remonte vers { $from }.
       *[no] { game-lose-letter } remonte vers { $from }.
    }
lesson-call-last =
    { $wins ->
        [yes] Alice commence, donc elle gagne.
       *[no] Alice commence, donc Bob gagne.
    }

lesson-memo-intro = Une position a toujours la même réponse, quel que soit le chemin qui y mène. Note donc chaque réponse la première fois : ensuite, il suffit de la relire. Ces notes s’appellent un mémo.
lesson-memo-caption = Un cercle en pointillés signale un appel répété. Dans l’arbre replié, un trait en pointillés signale une réponse relue dans le mémo.
lesson-fold = Replier l’arbre
lesson-without-memo = Sans mémo, { $calls } appels ne résolvent que { $positions } positions différentes. Replie l’arbre pour réunir les répétitions.
lesson-with-memo =
    { $answers ->
        [one] Avec un mémo, { $calls } appels : { $positions } positions résolues une seule fois, et { $answers } réponse relue.
       *[other] Avec un mémo, { $calls } appels : { $positions } positions résolues une seule fois, et { $answers } réponses relues.
    }
lesson-folded-picture = Une seule chaîne de positions, qui descend de { $n } à 1
lesson-memo-question = Chaque réponse ne dépend que de celles des nombres plus petits. Pourquoi ne pas partir de 1 ?

lesson-table-intro = Chaque coup fait diminuer le tas. Donc, si on monte à partir de 1, toutes les réponses dont on a besoin sont déjà dans le tableau. Cela s’appelle la programmation dynamique.
lesson-table-size = Remplir jusqu’à
lesson-table-question = Remplis le tableau jusqu’au bout. Vois-tu une régularité ?

lesson-fill-start = Commence par 1. Aucun coup possible : ce nombre est perdant.
lesson-fill-position = Maintenant, i = { $n }. Peux-tu laisser un nombre marqué { game-lose-letter } ?
lesson-fill-not-a-divisor = x = { $x } ne divise pas { $n } : ce n’est pas un coup possible.
lesson-fill-look =
    { $wins ->
        [yes] x = { $x } divise { $n } et laisse { $leaves }, qui est marqué { game-win-letter }. Cherche encore.
       *[no] x = { $x } divise { $n } et laisse { $leaves }, qui est marqué { game-lose-letter }. À partir de là, l’autre joueur perd.
    }
lesson-fill-write =
    { $wins ->
        [yes] Donc { $n } est gagnant. Écris { game-win-letter } : inutile d’essayer d’autres coups.
       *[no] Aucun coup ne laisse un { game-lose-letter }, donc { $n } est perdant. Écris { game-lose-letter }.
    }
lesson-fill-answer =
    { $wins ->
        [yes] Le tableau est rempli : { $n } est gagnant pour celui qui doit jouer.
       *[no] Le tableau est rempli : { $n } est perdant pour celui qui doit jouer.
    }

lesson-method-heading = L’énoncé précis de la méthode
lesson-method-state-term = État
lesson-method-state = <code>wins[i]</code> est égal à <code>true</code> si celui qui doit jouer à partir de <code>i</code> peut forcer la victoire. Les deux joueurs ont les mêmes coups, donc il est inutile de préciser à qui c’est le tour.
lesson-method-base-term = Cas de base
lesson-method-base = Aucun coup n’est possible à partir de 1, donc celui qui doit jouer perd :
lesson-method-recurrence-term = Récurrence
lesson-method-recurrence = Une position est gagnante s’il existe un coup qui laisse une position perdante. Donc <code>wins[i]</code> est égal à <code>true</code> si et seulement si au moins un nombre entier <code>x</code> vérifie ces trois conditions à la fois :
lesson-method-answer-term = Réponse
lesson-method-answer = Remplir le tableau de 2 jusqu’à <code>n</code>. Alice commence, donc la réponse est <code>wins[n]</code>.

lesson-programming-language = Langage
lesson-copy-code = Copier le code
lesson-too-slow = Ce code est juste, mais trop lent pour LeetCode, où n va jusqu’à 1000.
lesson-submit = Soumettre ce code sur LeetCode

lesson-chart-heading = Combien de calculs ?
lesson-chart-size = Tests pour n =
lesson-chart = Nombre de tests par méthode
lesson-one-line = Une ligne
lesson-cost-exponential = temps exponentiel, espace O(n)
lesson-cost-quadratic = temps O(n²), espace O(n)
lesson-cost-constant = temps O(1), espace O(1)
lesson-chart-note = Un test consiste à vérifier si un nombre en divise un autre. Les barres suivent une échelle logarithmique : une barre deux fois plus longue représente un nombre qui a environ deux fois plus de chiffres.

lesson-proof-intro = Regarde quelles positions sont gagnantes. Un tableau ne permet pas de vérifier tous les nombres. Peux-tu expliquer pourquoi cette régularité ne s’arrête jamais ?
lesson-show-proof = Voir la preuve
lesson-hide-proof = Masquer la preuve
lesson-odd-rows-claim = Un tas impair ne se partage qu’en rangées impaires.
lesson-odd-rows-picture = 9 jetons en rangées de 4 : quatre paires, et un jeton qui reste
lesson-odd-rows-reason = Groupe les jetons d’un tas impair par paires : un jeton reste seul. Les rangées de longueur paire sont faites de paires, donc ce jeton n’y a pas sa place. Seules des rangées de longueur impaire peuvent tomber juste.
lesson-from-odd-claim = À partir d’un tas impair, chaque coup laisse un tas pair.
lesson-from-odd-picture = 9 jetons en rangées de 3. On retire une rangée, et il reste trois paires
lesson-from-odd-reason = Une rangée de longueur impaire contient des paires, plus le jeton resté seul. Retire cette rangée, et il ne reste que des paires : impair moins impair donne pair.
lesson-from-even-claim = À partir d’un tas pair, tu peux toujours laisser un tas impair.
lesson-from-even-picture = 6 jetons par paires. On en retire un, et son partenaire reste seul
lesson-from-even-reason = 1 divise tous les nombres. Retire un jeton, et son partenaire reste seul.
lesson-proof-heading = Récapitulons.
lesson-proof-even = Si Alice a un tas pair, elle retire 1 et laisse à Bob un tas impair. Quoi qu’il fasse, elle récupère un tas pair, et elle recommence. Le tas diminue jusqu’à ce que quelqu’un soit bloqué à 1. Seul Bob reçoit des tas impairs, donc c’est lui qui sera bloqué.
lesson-proof-odd = Si Alice commence avec un tas impair, elle est obligée de laisser à Bob un tas pair (à 1, elle est bloquée tout de suite). Bob utilise alors la même astuce contre elle.
lesson-proof-answer = Alice gagne si n est pair, et perd si n est impair.
lesson-proof-induction = En mathématiques, on appelle cela un raisonnement par récurrence. La propriété est vraie pour 1. Supposons-la vraie pour tous les nombres plus petits que n. Si n est pair, il existe un coup qui laisse un nombre impair, donc n est gagnant. Si n est impair, chaque coup laisse un nombre pair, donc n est perdant. La propriété est donc vraie aussi pour n.
lesson-proof-one-line = La réponse tient en une ligne de code, même si n est très grand. Cette ligne ne marche que pour le jeu classique, alors que le tableau marche avec toutes les règles.
lesson-code-and-chart = Le code et le graphique

lesson-further-heading = Pour aller plus loin
lesson-codeforces = C’est le même jeu, mais il est interdit de retirer 1. Ici, n peut atteindre un milliard : il faut donc trouver une régularité. La plupart des nombres gardent leur { game-win-letter } ou leur { game-lose-letter }. Peux-tu trouver ceux qui changent ?
lesson-codeforces-table = Ouvrir le tableau « { game-rules-no-ones } »
lesson-euler = Il y a trois tas, et chaque coup se joue dans l’un d’eux. Combien de positions de départ sont gagnantes ? Cette fois, { game-win-letter } et { game-lose-letter } ne suffisent plus. Pris séparément, { $piles } sont tous { game-win-letter }. Pourtant, tu gagnes si tu commences avec des tas de { $winner }, et tu perds avec des tas de { $loser }. Il te faut la valeur de chaque tas, appelée valeur de Grundy.
lesson-euler-table = Ouvrir le tableau des valeurs de Grundy
