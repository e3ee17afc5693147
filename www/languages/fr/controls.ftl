controls-cancel = Annuler
controls-close = Fermer
controls-smallest-divisor = Plus petit diviseur
controls-misere = Qui perd gagne : on gagne si on ne peut plus jouer

controls-previous-page =
    { $noun ->
        [losers] Nombres perdants précédents
       *[moves] Coups précédents
    }
controls-next-page =
    { $noun ->
        [losers] Nombres perdants suivants
       *[moves] Coups suivants
    }
controls-browse =
    { $noun ->
        [losers] Parcourir les nombres perdants
       *[moves] Parcourir les coups
    }
controls-page-range = { $first } à { $last } sur { $total }
