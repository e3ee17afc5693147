results-title = Résultats
results-one-title = Résultat d’un élève
results-link-damaged = Le lien de ce résultat a été coupé ou modifié en route : impossible de calculer le score.
results-link-partly-damaged = Ce lien a été coupé ou modifié en route : il manque certains de ses résultats.

results-paste-advice = Collez n’importe quel texte contenant les liens des élèves : une conversation, une colonne de tableur, leurs e-mails.
results-paste = Coller des résultats
results-no-pasting-needed = Il n’y a rien à coller pour les feuilles rendues sur cet appareil.
results-none-found = Aucun résultat trouvé. Collez les messages des élèves avec leurs liens en entier.
results-added =
    { $count ->
        [one] { $count } résultat ajouté.
       *[other] { $count } résultats ajoutés.
    }
results-updated =
    { $count ->
        [one] { $count } résultat remplacé par un plus récent.
       *[other] { $count } résultats remplacés par de plus récents.
    }
results-skipped =
    { $count ->
        [one] { $count } doublon ignoré.
       *[other] { $count } doublons ignorés.
    }
results-in-several-lists = Les résultats sont répartis en { $count } listes, une par fiche et par classe.
results-paste-too-long = Rien n’a été ajouté : vous pouvez coller au plus { $max } caractères à la fois.
results-device-full = Rien n’a été ajouté : cet appareil conserve au plus { $max } résultats.
results-quoted = « { $text } »
results-clash =
    { $count ->
        [one] Pour { $names }, le résultat diffère de celui de la liste, et la page ne peut pas savoir lequel est le plus récent. Celui de la liste est conservé. Demandez à l’élève de rendre à nouveau sa feuille.
       *[other] Pour { $names }, les résultats diffèrent de ceux de la liste, et la page ne peut pas savoir lesquels sont les plus récents. Ceux de la liste sont conservés. Demandez à ces élèves de rendre à nouveau leur feuille.
    }
results-damaged =
    { $count ->
        [one] Une partie du texte a été coupée ou modifiée en route : impossible de calculer le score pour { $count } lien.
       *[other] Une partie du texte a été coupée ou modifiée en route : impossible de calculer le score pour { $count } liens.
    }
results-look-for = Cherchez { $quotes }.
results-ask-again = Demandez à ces élèves de renvoyer leur résultat.

results-shared-device = Des élèves utilisent cet appareil. Les résultats de la classe sont réservés à l’enseignant.
results-show = Afficher les résultats de la classe
results-on-device =
    { $lists ->
        [one]
            { $count ->
                [one] Cet appareil contient { $count } résultat.
               *[other] Cet appareil contient { $count } résultats.
            }
       *[other] Cet appareil contient { $count } résultats, dans { $lists } listes.
    }
results-qr-code = QR code de ces résultats
results-copy = Copier ces résultats
results-offered = Ce lien contient { $count } résultats
results-offered-names = { $worksheet } : { $names }
results-add-all = Tout ajouter
results-see-class = Voir les résultats de la classe

results-worksheet = Fiche
results-list-title =
    { $count ->
        [one] { $worksheet } : { $count } élève
       *[other] { $worksheet } : { $count } élèves
    }
results-table = Résultats de la classe
results-first-try-note = Le score du premier essai porte sur les réponses de l’élève avant leur vérification.
results-most-missed =
    { $how ->
        [blank] Cases le plus souvent vides au premier essai
       *[wrong] Erreurs les plus fréquentes au premier essai
    }
results-none-missed =
    { $how ->
        [blank] Aucune case vide au premier essai.
       *[wrong] Aucune erreur au premier essai.
    }
results-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
results-download = Télécharger le CSV
results-download-advice = Appuyez sur « { results-copy } », puis collez-les dans la page « { results-title } », ouverte dans un autre onglet.
results-erase = Effacer ces résultats
results-erase-question = Effacer ces résultats ?
results-erase-consequence = La liste « { $worksheet } » sera effacée de cet appareil, ainsi que toutes les feuilles d’élèves correspondantes, rendues ou non. Cette action est définitive.
results-erase-yes = Effacer

results-unfinished =
    { $count ->
        [one] { $count } feuille commencée, mais pas rendue :
       *[other] { $count } feuilles commencées, mais pas rendues :
    }
results-changed-sheet = { $name } (feuille rendue, puis modifiée)
results-nameless-sheet = Une feuille sans prénom
results-unfinished-title = Feuille pas encore rendue
results-nameless-advice = L’élève peut y mettre son prénom sur la première page de la fiche, puis la rendre.
results-remove-sheet = Supprimer cette feuille
results-remove-sheet-question = Supprimer cette feuille ?
results-remove-sheet-consequence = La feuille sera effacée de cet appareil, ainsi que son résultat s’il y en a un. Cette action est définitive.

results-add = Ajouter à la classe
results-listed =
    { $comparison ->
        [older] La liste de la classe contient un résultat plus récent pour cet élève.
        [differs] La liste de la classe contient un autre résultat pour cet élève.
       *[same] ✓ Dans la liste de la classe
    }
results-grid-note = Une case rouge signale une erreur, actuelle ou faite au premier essai. Une lettre barrée est celle du premier essai.
results-grid-note-key = Un « ? » barré signifie que la case était encore vide quand l’élève a vu le corrigé.
results-remove = Supprimer de la classe
results-remove-question = Supprimer ce résultat ?
results-remove-consequence = Le résultat sera supprimé de la liste de la classe. Si la feuille de l’élève est sur cet appareil, elle sera effacée aussi.
results-remove-yes = Supprimer

results-cell-changed =
    { $isRight ->
        [yes] marqué { $letter }, juste, { $first } au premier essai
       *[no] marqué { $letter }, faux, { $first } au premier essai
    }
results-cell-added =
    { $isRight ->
        [yes] marqué { $letter }, juste, vide au premier essai
       *[no] marqué { $letter }, faux, vide au premier essai
    }
results-cell-erased = vide, { $first } au premier essai
