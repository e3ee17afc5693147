worksheet-label = { $rules }, de 1 à { $last }
worksheet-label-with-class = { $rules }, de 1 à { $last } ({ $class })
worksheet-title = Qui gagne ? { $worksheet }
worksheet-task = Pour chaque nombre, imagine que c’est à toi de jouer. Marque { game-win-letter } si tu peux gagner à coup sûr, et { game-lose-letter } sinon. Commence par 1, puis continue dans l’ordre.
worksheet-too-long-to-send = Tu peux montrer le résultat de cette fiche, mais pas l’envoyer. Un lien contient au plus { $max } nombres.
worksheet-link-class-too-long = Dans le lien, « class » dépasse { $max } caractères, et a donc été ignoré.

worksheet-your-name = Ton prénom
worksheet-start = Commencer
worksheet-cover-advice = Tape d’abord ton prénom, puis appuie sur « { worksheet-start } ».
worksheet-name-missing = Tape d’abord ton prénom.
worksheet-name-too-long = Un prénom peut avoir au plus { $max } caractères.
worksheet-go-on-as = Continuer : { $name }
worksheet-namesake-title = As-tu déjà commencé ?
worksheet-namesake-question = Il y a déjà une feuille pour { $name } sur cet appareil. Est-ce la tienne ?
worksheet-namesake-another = Non, je m’appelle aussi { $name }
worksheet-nameless-sheet =
    { $count ->
        [one] Une feuille sans prénom ({ $count } case marquée)
       *[other] Une feuille sans prénom ({ $count } cases marquées)
    }
worksheet-nameless-title = À qui est cette feuille ?
worksheet-nameless-advice = Si c’est la tienne, tape ton prénom, pour que ton professeur sache que c’est ton travail.
worksheet-go-on = Continuer
worksheet-other-worksheets = Autres fiches sur cet appareil :
worksheet-other-worksheet =
    { $count ->
        [one] { $worksheet } : { $count } feuille
       *[other] { $worksheet } : { $count } feuilles
    }

worksheet-owner = Feuille : { $name }
worksheet-not-owner = Tu n’es pas { $name } ?
worksheet-fix-spelling = Corriger le prénom
worksheet-fix-spelling-advice = C’est la feuille de quelqu’un d’autre ? Appuie sur « Annuler », puis sur « { worksheet-not-owner } »
worksheet-name = Prénom
worksheet-save-name = Enregistrer

worksheet-moves = Depuis { $n }, tu peux laisser { $leaves }.
worksheet-no-move = Depuis { $n }, aucun coup possible.
worksheet-mark = Marquer { $letter }
worksheet-erase = Effacer
worksheet-check = Vérifier
worksheet-how-to-mark = Choisis un nombre, puis marque-le avec les boutons ou les touches { game-win-letter } et { game-lose-letter }. Les nombres <dashed>en pointillés</dashed> s’obtiennent en un coup.
worksheet-nothing-marked = Rien n’est encore marqué. Choisis un nombre, puis « Marquer { game-win-letter } » ou « Marquer { game-lose-letter } ».
worksheet-clear = Tout effacer
worksheet-clear-question = Effacer cette feuille ?
worksheet-clear-consequence = Toutes les lettres seront effacées. Le prénom et le score du premier essai sont conservés. Si ces lettres sont celles de quelqu’un d’autre, annule et appuie sur « { worksheet-not-owner } »
worksheet-clear-yes = Effacer la feuille

worksheet-cell-blank = vide
worksheet-cell-marked = marqué { $letter }
worksheet-cell-checked =
    { $isRight ->
        [yes] marqué { $letter }, juste
       *[no] marqué { $letter }, faux
    }

worksheet-score-unchecked = Cases marquées : { $marked }, vides : { $blank }.
worksheet-score-checked = Cases justes : { $right }, fausses : { $wrong }, vides : { $blank }.
worksheet-score-partly-checked = Justes : { $right }, fausses : { $wrong }, à vérifier : { $unchecked }, vides : { $blank }.
worksheet-score-all-right = Tout est juste : { $right } sur { $right }. Bravo !

worksheet-try = Essayer { $n } sur le plateau
worksheet-undo = Annuler

worksheet-think = Pour réfléchir
worksheet-an-example = Un exemple.
worksheet-example-mark = On le marque donc { $letter }.
worksheet-example-method = Fais de même pour chaque nombre où un coup est possible. Peux-tu laisser un nombre marqué { game-lose-letter } ? Alors écris { game-win-letter }. Sinon, écris { game-lose-letter }.
worksheet-pattern-question = Regarde les nombres que tu as marqués { game-lose-letter }, jusqu’à { $last }. Quelle régularité remarques-tu ? Y a-t-il des exceptions ?
worksheet-guess-question = Imagine que c’est à toi de jouer à partir de { $n }. Utilise cette régularité pour prévoir si tu peux gagner. Si oui, quel coup essaierais-tu ?

worksheet-winning-moves = { $n } est gagnant : retire { $subtract } pour laisser { $leaves }, qui sont perdants.
worksheet-no-losers = Jusqu’à { $last }, aucun nombre n’est perdant.
worksheet-no-pattern =
    { $count ->
        [one] Les nombres marqués { game-lose-letter } ne présentent aucune régularité simple : toute description exacte convient. Le seul nombre perdant est { $losers }.
       *[other] Les nombres marqués { game-lose-letter } ne présentent aucune régularité simple : toute description exacte convient. Les nombres perdants sont { $losers }.
    }
worksheet-no-pattern-many = Les nombres marqués { game-lose-letter } ne présentent aucune régularité simple : toute description exacte convient. Il y en a { $count }, tous visibles dans la grille.
worksheet-exact-pattern =
    { $pattern ->
        [wild] Les nombres marqués { game-lose-letter } sont les doubles de nombres premiers, et les nombres impairs qui ne sont ni premiers ni le triple d’un nombre premier. Il n’y a aucune exception.
       *[odd] Les nombres marqués { game-lose-letter } sont les nombres impairs. Il n’y a aucune exception.
    }
worksheet-rough-pattern =
    { $pattern ->
        [wild] Les nombres marqués { game-lose-letter } sont, pour l’essentiel, les doubles de nombres premiers, et les nombres impairs qui ne sont ni premiers ni le triple d’un nombre premier.
       *[odd] Les nombres marqués { game-lose-letter } sont, pour l’essentiel, les nombres impairs.
    }
worksheet-some-break = Exception : { $letter } pour { $numbers }.
worksheet-both-break = Exceptions : { game-lose-letter } pour { $losers }, et { game-win-letter } pour { $winners }.

worksheet-finished = Tu as fini ?
worksheet-hand-in = Rendre
worksheet-hand-in-note = Ta feuille sera vérifiée, puis rangée. Tu pourras la rouvrir grâce à ton prénom.
worksheet-first-try = Premier essai
worksheet-now = Maintenant
worksheet-score = { $right } sur { $last }
worksheet-saw-key = a vu le corrigé
worksheet-result-advice = Montre ce résultat à ton professeur, ou copie-le pour le lui envoyer.
worksheet-copy-result = Copier mon résultat
worksheet-result-qr-code = QR code
worksheet-result-message = { $name } : { $worksheet }. Premier essai { $first } sur { $last }, maintenant { $now } sur { $last }.
worksheet-result-saw-key = A vu le corrigé.

worksheet-for-teacher = Espace enseignant
worksheet-class = Classe
worksheet-class-note = Le nom de la classe (6A, par exemple) est ajouté au lien des élèves pour séparer les résultats par classe.
worksheet-class-too-long = Le nom d’une classe peut avoir au plus { $max } caractères.
worksheet-rules-and-range = Règles et taille
worksheet-no-number-has-move = Avec ces règles, aucun nombre jusqu’à { $last } ne permet de jouer un coup.
worksheet-most-sent = Les élèves peuvent vous envoyer leurs résultats si la fiche compte au plus { $max } nombres.
worksheet-copy-pupils-link = Copier le lien des élèves
worksheet-pupils-qr-code = QR code pour les élèves
worksheet-most-printed = À l’impression, la feuille et le corrigé ne contiennent que les nombres de 1 à { $max }.
worksheet-print-sheet = Imprimer la feuille
worksheet-print-key = Imprimer le corrigé
worksheet-print-key-question = Imprimer toutes les réponses ?
worksheet-print-key-consequence = Le corrigé donne la lettre { game-win-letter } ou { game-lose-letter } de chaque nombre, et les réponses aux questions.
worksheet-print-key-yes = Imprimer les réponses
worksheet-reveal = Dévoiler
worksheet-reveal-question = Dévoiler toutes les réponses ?
worksheet-reveal-consequence = La grille affichera le corrigé, c’est-à-dire la lettre { game-win-letter } ou { game-lose-letter } de chaque nombre. Il disparaît dès qu’un élève ouvre une feuille.
worksheet-reveal-yes = Afficher les réponses
worksheet-hide-answers = Masquer les réponses
worksheet-collect-results = Relever les résultats de la classe

worksheet-key-title = Corrigé. Qui gagne ? { $worksheet }
worksheet-paper-name = Prénom :
worksheet-paper-rules = Règles.
worksheet-paper-task = Consigne.
worksheet-paper-example = Exemple.
