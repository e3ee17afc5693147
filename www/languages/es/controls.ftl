controls-cancel = Cancelar
controls-close = Cerrar
controls-smallest-divisor = Divisor mínimo
controls-misere = Misère: gana quien no puede jugar

controls-previous-page =
    { $noun ->
        [losers] Perdedores anteriores
       *[moves] Jugadas anteriores
    }
controls-next-page =
    { $noun ->
        [losers] Perdedores siguientes
       *[moves] Jugadas siguientes
    }
controls-browse =
    { $noun ->
        [losers] Recorrer los números perdedores
       *[moves] Recorrer las jugadas
    }
controls-page-range = { $first } a { $last } de { $total }
