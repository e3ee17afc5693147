board-how-to-move = Nimm einen Teiler von { $n } weg, aber nicht alles.
board-how-to-move-long = Nimm einen Teiler dieser Zahl weg, aber nicht alles.
board-how-to-move-piles = Nimm von einem Haufen einen Teiler, aber nicht alles.

board-goal-one =
    { $wins ->
        [yes] Wer 1 übrig lässt, gewinnt.
       *[no] Wer 1 übrig lässt, verliert.
    }
board-goal-ones =
    { $wins ->
        [yes] Wer überall 1 übrig lässt, gewinnt.
       *[no] Wer überall 1 übrig lässt, verliert.
    }
board-goal-last-move =
    { $wins ->
        [yes] Der letzte Zug gewinnt.
       *[no] Der letzte Zug verliert.
    }

board-opponent =
    { $opponent ->
        [easy] Gegner: Computer (leicht).
        [medium] Gegner: Computer (mittel).
        [alice] Du spielst gegen Alice.
        [bob] Du spielst gegen Bob.
       *[perfect] Gegner: Computer (perfekt).
    }
board-two-friends = Alice und Bob wechseln sich ab.
board-starter =
    { $who ->
        [computer] Der Computer fängt an.
        [alice] Alice fängt an.
        [bob] Bob fängt an.
       *[you] Du fängst an.
    }
board-you-are =
    { $who ->
        [bob] Du bist Bob.
       *[alice] Du bist Alice.
    }

board-turn =
    { $who ->
        [computer] Der Computer ist dran.
        [alice] Alice ist dran.
        [bob] Bob ist dran.
       *[you] Du bist dran.
    }
board-winner =
    { $who ->
        [computer] Der Computer gewinnt.
        [alice] Alice gewinnt.
        [bob] Bob gewinnt.
       *[you] Du gewinnst.
    }

board-took =
    { $who ->
        [computer] Der Computer nimmt { $subtract }, es bleibt { $left }.
        [alice] Alice nimmt { $subtract }, es bleibt { $left }.
        [bob] Bob nimmt { $subtract }, es bleibt { $left }.
       *[you] Du nimmst { $subtract }, es bleibt { $left }.
    }
board-took-from-pile =
    { $who ->
        [computer] Der Computer nimmt { $subtract } von Haufen { $pile }, es bleibt { $left }.
        [alice] Alice nimmt { $subtract } von Haufen { $pile }, es bleibt { $left }.
        [bob] Bob nimmt { $subtract } von Haufen { $pile }, es bleibt { $left }.
       *[you] Du nimmst { $subtract } von Haufen { $pile }, es bleibt { $left }.
    }
board-cannot-move =
    { $who ->
        [computer] Der Computer hat keinen Zug.
        [alice] Alice hat keinen Zug.
        [bob] Bob hat keinen Zug.
       *[you] Du hast keinen Zug.
    }
board-undone = Zurückgenommen.
board-restored = Das letzte Spiel ist wieder da.
board-number-is = Die Zahl ist { $n }.
board-piles-are = Die Haufen: { $piles }.

board-hint-win =
    { $piles ->
        [1] Nimm { $subtract }:
       *[other] Nimm { $subtract } von Haufen { $pile }:
    }
board-hint-hold-out =
    { $piles ->
        [1] Kein Zug gewinnt. Am längsten hältst du durch, wenn du { $subtract } nimmst:
       *[other] Kein Zug gewinnt. Am längsten hältst du mit { $subtract } von Haufen { $pile } durch:
    }
board-hint-play-on =
    { $piles ->
        [1] Kein Zug gewinnt. Nimm { $subtract }, um weiterzuspielen:
       *[other] Kein Zug gewinnt. Nimm { $subtract } von Haufen { $pile }, um weiterzuspielen:
    }

board-move-wins =
    { $who ->
        [computer] Der Computer gewinnt.
        [alice] Alice gewinnt.
        [bob] Bob gewinnt.
       *[you] Du gewinnst.
    }
board-move-wins-at-once =
    { $who ->
        [computer] Der Computer gewinnt sofort.
        [alice] Alice gewinnt sofort.
        [bob] Bob gewinnt sofort.
       *[you] Du gewinnst sofort.
    }
board-move-wins-in =
    { $moves ->
        [one]
            { $who ->
                [computer] Der Computer gewinnt in { $moves } Zug.
                [alice] Alice gewinnt in { $moves } Zug.
                [bob] Bob gewinnt in { $moves } Zug.
               *[you] Du gewinnst in { $moves } Zug.
            }
       *[other]
            { $who ->
                [computer] Der Computer gewinnt in { $moves } Zügen.
                [alice] Alice gewinnt in { $moves } Zügen.
                [bob] Bob gewinnt in { $moves } Zügen.
               *[you] Du gewinnst in { $moves } Zügen.
            }
    }
board-move-loses =
    { $who ->
        [computer] Dann gewinnt der Computer.
        [alice] Dann gewinnt Alice.
        [bob] Dann gewinnt Bob.
       *[you] Dann gewinnst du.
    }
board-move-loses-at-once =
    { $who ->
        [computer] Dann gewinnt der Computer sofort.
        [alice] Dann gewinnt Alice sofort.
        [bob] Dann gewinnt Bob sofort.
       *[you] Dann gewinnst du sofort.
    }
board-move-loses-in =
    { $moves ->
        [one]
            { $who ->
                [computer] Dann gewinnt der Computer in { $moves } Zug.
                [alice] Dann gewinnt Alice in { $moves } Zug.
                [bob] Dann gewinnt Bob in { $moves } Zug.
               *[you] Dann gewinnst du in { $moves } Zug.
            }
       *[other]
            { $who ->
                [computer] Dann gewinnt der Computer in { $moves } Zügen.
                [alice] Dann gewinnt Alice in { $moves } Zügen.
                [bob] Dann gewinnt Bob in { $moves } Zügen.
               *[you] Dann gewinnst du in { $moves } Zügen.
            }
    }

board-label =
    { $wins ->
        [yes] Gewinn
       *[no] Verlust
    }
board-label-counted =
    { $wins ->
        [yes] Gewinn in { $moves }
       *[no] Verlust in { $moves }
    }
board-label-explained = „Gewinn in 3“: Wer gewinnt, braucht 3 Züge.

board-counters-tip = Drück auf die Plättchen: Sie zeigen jeden Zug.
board-rows = { $n } sind { $count } Reihen zu je { $subtract }. Nimm eine weg, dann bleibt { $left }.
board-groups = { $n } sind { $count } Gruppen zu je { $subtract }. Nimm eine weg, dann bleibt { $left }.
board-counters = { $n } Plättchen
board-counters-in-rows = { $n } Plättchen in { $count } Reihen zu je { $subtract }; eine Reihe kommt weg
board-counters-in-groups = { $n } Plättchen in { $count } Gruppen zu je { $subtract }; eine Gruppe kommt weg

board-name = Tafel
board-pile = Haufen { $pile }
board-pile-holds = Haufen { $pile } enthält { $n }
board-subtract = Nimm { $subtract }
board-subtract-from-pile = Nimm { $subtract } von Haufen { $pile }
board-more = Mehr
board-more-moves = { board-more }: alle { $count } Züge
board-more-moves-of-pile = { board-more }: alle { $count } Züge für Haufen { $pile }
board-all-moves = { $count } Züge bei { $n }
board-type-divisor = Teiler eingeben
board-take = Nehmen

board-undo = Zurück
board-redo = Vor
board-hint = Tipp
