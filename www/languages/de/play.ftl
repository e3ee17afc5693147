play-title = Spiel
play-coach = Coach
play-link-limit = Ein Link fasst nur die ersten { $max } Züge. Beim Neuladen dieser Seite bleiben alle erhalten.

play-starting-number = Startzahl
play-new-game = Neues Spiel
play-options = Gegner und Regeln
play-random = Zufall
play-present-opponent =
    { $opponent ->
        [easy] Computer, leicht
        [medium] Computer, mittel
        [friend] zu zweit, hier
        [message] zu zweit, per Nachricht
       *[perfect] Computer, perfekt
    }
play-too-many-piles = Ein Spiel hat höchstens { $max } Haufen.
play-how-to-list-piles = Mehrere Haufen schreibst du so: 12, 18, 7.
play-no-random-start = „{ play-random }“ hat keinen Start gefunden, bei dem du mit diesen Regeln gewinnen kannst. Gib selbst einen ein.

play-opponent = Gegner
play-opponent-easy = Leicht
play-opponent-medium = Mittel
play-opponent-perfect = Perfekt
play-opponent-friend = Zu zweit, hier
play-opponent-by-message = Zu zweit, per Nachricht
play-starter = Wer fängt an?
play-starter-you = Du
play-starter-computer = Der Computer
play-variants = Varianten zum Ausprobieren
play-three-piles = Drei Haufen
play-pile-count = Haufen
play-pile = Haufen { $pile }
play-only-pile = Zahl
play-options-start = Start

play-again = Noch mal
play-another = Andere Zahl
play-retry = Zurück zum Fehler
play-let-computer-start = Computer anfangen lassen
play-go-first = Diesmal anfangen
play-win-faster = Schneller gewinnen
play-easier-opponent = Leichteren Gegner wählen
play-try-first-puzzle = Zum ersten Rätsel
play-try-daily-puzzle = Zum Tagesrätsel
play-challenge = Jemanden herausfordern
play-challenge-text =
    { $opponent ->
        [easy]
            { $moves ->
                [0] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (leicht) ohne einen einzigen Zug besiegt. Schaffst du das auch?
                [one] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (leicht) in { $moves } Zug besiegt. Schaffst du das auch?
               *[other] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (leicht) in { $moves } Zügen besiegt. Schaffst du das auch?
            }
        [medium]
            { $moves ->
                [0] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (mittel) ohne einen einzigen Zug besiegt. Schaffst du das auch?
                [one] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (mittel) in { $moves } Zug besiegt. Schaffst du das auch?
               *[other] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (mittel) in { $moves } Zügen besiegt. Schaffst du das auch?
            }
       *[perfect]
            { $moves ->
                [0] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (perfekt) ohne einen einzigen Zug besiegt. Schaffst du das auch?
                [one] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (perfekt) in { $moves } Zug besiegt. Schaffst du das auch?
               *[other] Teilerspiel: Mit Start bei { $piles } habe ich den Computer (perfekt) in { $moves } Zügen besiegt. Schaffst du das auch?
            }
    }

play-won =
    { $who ->
        [alice]
            { $moves ->
                [0] Alice hat ohne einen einzigen Zug gewonnen.
                [one] Alice hat in { $moves } Zug gewonnen.
               *[other] Alice hat in { $moves } Zügen gewonnen.
            }
        [bob]
            { $moves ->
                [0] Bob hat ohne einen einzigen Zug gewonnen.
                [one] Bob hat in { $moves } Zug gewonnen.
               *[other] Bob hat in { $moves } Zügen gewonnen.
            }
       *[you]
            { $moves ->
                [0] Du hast ohne einen einzigen Zug gewonnen.
                [one] Du hast in { $moves } Zug gewonnen.
               *[other] Du hast in { $moves } Zügen gewonnen.
            }
    }
play-won-fast =
    { $who ->
        [alice]
            { $moves ->
                [one] Alice hat in { $moves } Zug gewonnen, so schnell wie bei perfektem Spiel.
               *[other] Alice hat in { $moves } Zügen gewonnen, so schnell wie bei perfektem Spiel.
            }
        [bob]
            { $moves ->
                [one] Bob hat in { $moves } Zug gewonnen, so schnell wie bei perfektem Spiel.
               *[other] Bob hat in { $moves } Zügen gewonnen, so schnell wie bei perfektem Spiel.
            }
       *[you]
            { $moves ->
                [one] Du hast in { $moves } Zug gewonnen, so schnell wie bei perfektem Spiel.
               *[other] Du hast in { $moves } Zügen gewonnen, so schnell wie bei perfektem Spiel.
            }
    }
play-fewest-moves =
    { $moves ->
        [one] Das ist immer in { $moves } Zug zu schaffen.
       *[other] Das ist immer in { $moves } Zügen zu schaffen.
    }
play-no-mistake =
    { $youStarted ->
        [yes] Du hast keinen Fehler gemacht: Wer hier anfängt, verliert gegen perfekte Gegner.
       *[no] Du hast keinen Fehler gemacht: Wer hier nicht anfängt, verliert gegen perfekte Gegner.
    }
play-slip =
    { $who ->
        [computer]
            { $hasPiles ->
                [yes] Bei { $position } hat der Computer { $subtract } von Haufen { $pile } genommen und so den Sieg verschenkt.
               *[no] Bei { $position } hat der Computer { $subtract } genommen und so den Sieg verschenkt.
            }
        [alice]
            { $hasPiles ->
                [yes] Bei { $position } hat Alice { $subtract } von Haufen { $pile } genommen und so den Sieg verschenkt.
               *[no] Bei { $position } hat Alice { $subtract } genommen und so den Sieg verschenkt.
            }
        [bob]
            { $hasPiles ->
                [yes] Bei { $position } hat Bob { $subtract } von Haufen { $pile } genommen und so den Sieg verschenkt.
               *[no] Bei { $position } hat Bob { $subtract } genommen und so den Sieg verschenkt.
            }
       *[you]
            { $hasPiles ->
                [yes] Bei { $position } hast du { $subtract } von Haufen { $pile } genommen und so den Sieg verschenkt.
               *[no] Bei { $position } hast du { $subtract } genommen und so den Sieg verschenkt.
            }
    }

play-review = Rückblick
play-better-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [one] Besser wäre es gewesen, { $subtract } von Haufen { $pile } zu nehmen: Das gewinnt in { $moves } Zug.
               *[other] Besser wäre es gewesen, { $subtract } von Haufen { $pile } zu nehmen: Das gewinnt in { $moves } Zügen.
            }
       *[no]
            { $moves ->
                [one] Besser wäre es gewesen, { $subtract } zu nehmen: Das gewinnt in { $moves } Zug.
               *[other] Besser wäre es gewesen, { $subtract } zu nehmen: Das gewinnt in { $moves } Zügen.
            }
    }
play-winning-move =
    { $hasPiles ->
        [yes] Besser wäre es gewesen, { $subtract } von Haufen { $pile } zu nehmen: So bleibt der Sieg sicher.
       *[no] Besser wäre es gewesen, { $subtract } zu nehmen: So bleibt der Sieg sicher.
    }
play-no-slip =
    { $who ->
        [computer] Niemand hat den Sieg verschenkt: Der Computer konnte ihn von Anfang an erzwingen.
        [alice] Niemand hat den Sieg verschenkt: Alice konnte ihn von Anfang an erzwingen.
        [bob] Niemand hat den Sieg verschenkt: Bob konnte ihn von Anfang an erzwingen.
       *[you] Niemand hat den Sieg verschenkt: Du konntest ihn von Anfang an erzwingen.
    }
play-perfect-play =
    { $who ->
        [computer]
            { $moves ->
                [one] Wenn beide perfekt spielen, gewinnt der Computer in { $moves } Zug.
               *[other] Wenn beide perfekt spielen, gewinnt der Computer in { $moves } Zügen.
            }
        [alice]
            { $moves ->
                [one] Wenn beide perfekt spielen, gewinnt Alice in { $moves } Zug.
               *[other] Wenn beide perfekt spielen, gewinnt Alice in { $moves } Zügen.
            }
        [bob]
            { $moves ->
                [one] Wenn beide perfekt spielen, gewinnt Bob in { $moves } Zug.
               *[other] Wenn beide perfekt spielen, gewinnt Bob in { $moves } Zügen.
            }
       *[you]
            { $moves ->
                [one] Wenn beide perfekt spielen, gewinnst du in { $moves } Zug.
               *[other] Wenn beide perfekt spielen, gewinnst du in { $moves } Zügen.
            }
    }
play-perfect-play-unknown = Dieses Spiel ist zu groß, um auszurechnen, wie viele Züge es bei perfektem Spiel dauert.
play-slow-move =
    { $who ->
        [alice]
            { $hasPiles ->
                [yes] Bei { $position } hat Alice { $subtract } von Haufen { $pile } genommen.
               *[no] Bei { $position } hat Alice { $subtract } genommen.
            }
        [bob]
            { $hasPiles ->
                [yes] Bei { $position } hat Bob { $subtract } von Haufen { $pile } genommen.
               *[no] Bei { $position } hat Bob { $subtract } genommen.
            }
       *[you]
            { $hasPiles ->
                [yes] Bei { $position } hast du { $subtract } von Haufen { $pile } genommen.
               *[no] Bei { $position } hast du { $subtract } genommen.
            }
    }
play-faster-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [one] Schneller wäre es gewesen, { $subtract } von Haufen { $pile } zu nehmen: Das gewinnt in { $moves } Zug.
               *[other] Schneller wäre es gewesen, { $subtract } von Haufen { $pile } zu nehmen: Das gewinnt in { $moves } Zügen.
            }
       *[no]
            { $moves ->
                [one] Schneller wäre es gewesen, { $subtract } zu nehmen: Das gewinnt in { $moves } Zug.
               *[other] Schneller wäre es gewesen, { $subtract } zu nehmen: Das gewinnt in { $moves } Zügen.
            }
    }
play-how-to-win = So gewinnt man
play-every-move = Alle Züge
play-slip-label = Sieg verschenkt.

play-now-send =
    { $friend ->
        [alice] Jetzt an Alice senden.
       *[bob] Jetzt an Bob senden.
    }
play-send = Zug senden
play-send-again = Noch mal senden
play-sent = Gesendet.
play-waiting =
    { $friend ->
        [alice] Warte auf Alice.
       *[bob] Warte auf Bob.
    }
play-paste-link =
    { $friend ->
        [alice] Füge den Link in eine Nachricht an Alice ein.
       *[bob] Füge den Link in eine Nachricht an Bob ein.
    }
play-open-reply =
    { $friend ->
        [alice] Wenn Alice dir einen Link sendet, öffne ihn.
       *[bob] Wenn Bob dir einen Link sendet, öffne ihn.
    }
play-friend-starts = Dein Gegenüber fängt an und sendet dir einen Link. Bei einer Revanche müsst ihr beide auf „{ play-rematch }“ drücken.
play-friend-sees-result =
    { $friend ->
        [alice] Alice sieht an deinem Link, wer gewonnen hat.
       *[bob] Bob sieht an deinem Link, wer gewonnen hat.
    }
play-rematch = Revanche
play-rematch-order =
    { $youStart ->
        [yes] Bei der Revanche tauscht ihr die Namen, und du fängst an.
       *[no] Bei der Revanche tauscht ihr die Namen, und dein Gegenüber fängt an.
    }
play-link-bad-id = „{ $key }“ im Link muss aus sechs Buchstaben oder Ziffern bestehen. Deshalb wurde „{ $text }“ weggelassen.

play-hide-wins = Verbergen, wer gewinnt
play-show-wins = Zeigen, wer gewinnt
play-wins-hidden = Die Tabelle, „{ $hint }“, „{ play-coach }“ und „{ play-review }“ sind verborgen. Spiele mit ein paar verschiedenen Startzahlen. Erkennst du, bei welchen man gewinnt, wenn man anfängt?
play-table-view = Ansicht
play-table-tools = Verlustzahlen, Bereich, Download, Druck
play-table-range = Die Tabelle reicht von 1 bis { $last }.
play-printed-range = Gedruckt werden nur 1 bis { $last }.
play-range = Bereich und Spalten
play-download = CSV herunterladen
play-print = Drucken
play-print-title = Gewinntabelle: { $rules }

play-losers = Verlustzahlen zeigen
play-losers-title = Verlustzahlen: { $rules }
play-losers-even-only = Ungerade weglassen
play-losers-copy = Liste kopieren
play-losers-count =
    { $evenOnly ->
        [yes]
            { $count ->
                [one] { $count } gerade Verlustzahl von 1 bis { $last }.
               *[other] { $count } gerade Verlustzahlen von 1 bis { $last }.
            }
       *[no]
            { $count ->
                [one] { $count } Verlustzahl von 1 bis { $last }.
               *[other] { $count } Verlustzahlen von 1 bis { $last }.
            }
    }
play-losers-prime = Primzahl
