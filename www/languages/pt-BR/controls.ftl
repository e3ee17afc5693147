controls-cancel = Cancelar
controls-close = Fechar
controls-smallest-divisor = Menor divisor
controls-misere = Misère: quem fica sem jogada ganha

controls-previous-page =
    { $noun ->
        [losers] Números anteriores
       *[moves] Jogadas anteriores
    }
controls-next-page =
    { $noun ->
        [losers] Próximos números
       *[moves] Próximas jogadas
    }
controls-browse =
    { $noun ->
        [losers] Percorrer os números perdedores
       *[moves] Percorrer as jogadas
    }
controls-page-range = { $first } a { $last } de { $total }
