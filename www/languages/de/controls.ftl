controls-cancel = Abbrechen
controls-close = Schließen
controls-smallest-divisor = Kleinster Teiler
controls-misere = Misère: Wer keinen Zug hat, gewinnt

controls-previous-page =
    { $noun ->
        [losers] Vorige Verlustzahlen
       *[moves] Vorige Züge
    }
controls-next-page =
    { $noun ->
        [losers] Nächste Verlustzahlen
       *[moves] Nächste Züge
    }
controls-browse =
    { $noun ->
        [losers] In den Verlustzahlen blättern
       *[moves] In den Zügen blättern
    }
controls-page-range = { $first } bis { $last } von { $total }
