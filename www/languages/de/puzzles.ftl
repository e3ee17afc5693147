puzzles-ladder-name = Rätsel { $number }
puzzles-daily-name = Rätsel vom { $date }
puzzles-place = Rätsel { $number } · { $chapter }
puzzles-goal-fast =
    { $moves ->
        [one] Gewinne in { $moves } Zug
       *[other] Gewinne in { $moves } Zügen
    }
puzzles-goal-only = Der einzige Zug
puzzles-goal-side = Anfangen oder nicht?
puzzles-todays-puzzle = Tagesrätsel

puzzles-go-first = Anfangen
puzzles-go-second = Anfangen lassen
puzzles-take-it-back = Zurücknehmen
puzzles-next = Nächstes Rätsel

puzzles-restart = Neustart
puzzles-hint = Tipp
puzzles-skip = Später
puzzles-idea = Die Idee
puzzles-idea-spoken = { puzzles-idea } hinter diesem Rätsel
puzzles-copy-result = Ergebnis kopieren
puzzles-share-result = Ergebnis teilen
puzzles-hint-costs-star = Ein Tipp kostet dich hier den Stern.
puzzles-why-no-star = Den Stern gibt es nur im ersten Versuch, ohne Tipp und Fehler.
puzzles-shared-result =
    { $star ->
        [yes] { $game }, { $puzzle } ({ $goal }): ohne Tipp und Fehler gelöst ★ { $link }
       *[no] { $game }, { $puzzle } ({ $goal }): gelöst. { $link }
    }

puzzles-who-starts = Wer soll anfangen?
puzzles-right-choice = Richtig gewählt.
puzzles-right-to-start = Richtig. Du bist dran.
puzzles-choice-loses = Diese Wahl verliert.
puzzles-your-turn = Du bist dran.
puzzles-moves-left =
    { $moves ->
        [one] Du bist dran: noch { $moves } Zug.
       *[other] Du bist dran: noch { $moves } Züge.
    }
puzzles-good-move = Guter Zug.
puzzles-move-loses = Dieser Zug verliert.
puzzles-too-slow = Das dauert zu lange.
puzzles-solved =
    { $star ->
        [yes] Gelöst, mit Stern!
       *[no] Gelöst!
    }

puzzles-task =
    { $task ->
        [fast] Nur deine Züge zählen, nicht die des Computers.
        [only] Nur ein Startzug gewinnt. Finde ihn und gewinne.
       *[side] Wähle, wer anfängt, und gewinne dann.
    }
puzzles-method-fails =
    { $method ->
        [halving] Niemand darf 1 nehmen, also hilft Halbieren hier nicht. Siehe „{ puzzles-idea }“.
       *[worths] Hier gewinnt, wer keinen Zug hat. Da helfen Werte und Münzen nicht.
    }

puzzles-hint-find-unpaired-token = Die Münzen zeigen den Wert jedes Haufens. Hat eine Münze keinen Partner? Dann fang an. Sonst lass den Computer anfangen.
puzzles-hint-find-reachable-target =
    { $piles ->
        [1] Kannst du sofort { $targets } übrig lassen? Dann fang an. Sonst lass den Computer anfangen.
       *[other] Kannst du sofort { $targets } übrig lassen? Dann fang an. Sonst lass den Computer anfangen.
    }
puzzles-two-piles = ({ $first },{ "\u00A0" }{ $second })
puzzles-three-piles = ({ $first },{ "\u00A0" }{ $second },{ "\u00A0" }{ $third })
puzzles-hint-go-first = Fang an: Es gibt einen Zug, der gewinnt.
puzzles-hint-go-second = Lass den Computer anfangen. „{ puzzles-idea }“ zeigt dir, wie du auf jeden Zug antwortest.

puzzles-hint-pair-tokens = Die Münzen zeigen den Wert jedes Haufens. Lass nur Münzpaare übrig oder gar keine Münze.
puzzles-hint-leave-any =
    { $piles ->
        [1] Versuche, { $targets } übrig zu lassen. Wer dort dran ist, verliert.
       *[other] Lass die Haufen { $targets } übrig. Wer dort dran ist, verliert.
    }
puzzles-hint-targets-lose =
    { $piles ->
        [1] Wer bei { $targets } dran ist, verliert.
       *[other] Wer in Stellung { $targets } dran ist, verliert.
    }
puzzles-hint-reachable-targets =
    { $reachable ->
        [1] Nur eine davon erreichst du in einem Zug. Welche?
       *[other] Nur { $reachable } davon erreichst du direkt. Finde eine.
    }
puzzles-hint-some-are-slow = Manche Wege dauern aber zu lange.

puzzles-hint-make-worth = Bring Haufen { $pile } auf den Wert { $worth }. „{ puzzles-idea }“ zeigt dir, welchen Wert jede Zahl hat.
puzzles-hint-two-moves =
    { $piles ->
        [1] Nimm { $first } oder { $second }.
       *[other] Nimm { $first } oder { $second } von Haufen { $secondPile }.
    }
puzzles-hint-moves-in-two-piles = Nimm { $first } von Haufen { $firstPile } oder { $second } von Haufen { $secondPile }.
puzzles-hint-trap = Ein Zug ist eine Falle: Der Computer kann dann { $reply } übrig lassen, und du verlierst.
puzzles-hint-trap-no-move = Ein Zug ist eine Falle: Der Computer hat dann keinen Zug und gewinnt.
puzzles-hint-too-slow =
    { $total ->
        [one] Ein Zug ist zu langsam: Lässt der Computer { $reply } übrig, brauchst du insgesamt { $total } Zug statt { $goal }.
       *[other] Ein Zug ist zu langsam: Lässt der Computer { $reply } übrig, brauchst du insgesamt { $total } Züge statt { $goal }.
    }

puzzles-hint-answer =
    { $piles ->
        [1] Nimm { $subtract } und lass { $loser } übrig.
       *[other] Nimm { $subtract } von Haufen { $pile } und lass { $loser } übrig.
    }
puzzles-hint-see-answers = „{ puzzles-idea }“ zeigt dir, wie du auf jeden Gegenzug antwortest.

puzzles-wrong-side =
    { $wentSecond ->
        [yes] Der Computer würde mit einem Zug anfangen, der gewinnt.
       *[no] Egal, wie du anfängst: Der Computer hat eine Antwort, die gewinnt.
    }
puzzles-losing-move = Der Computer würde dir { $reply } übrig lassen und am Ende gewinnen.
puzzles-losing-last-move = Der Computer hat keinen Zug. Bei diesen Regeln heißt das: Er gewinnt.
puzzles-slow-move =
    { $total ->
        [one] Du kannst noch gewinnen, aber in { $total } Zug statt in { $goal }.
       *[other] Du kannst noch gewinnen, aber in { $total } Zügen statt in { $goal }.
    }

puzzles-left-no-move = Nach deinem ersten Zug stand der Computer bei { $loser } und hatte keinen Zug.
puzzles-left-losing-number =
    { $wentSecond ->
        [yes]
            { $trait ->
                [odd] Der Computer musste bei { $loser } anfangen, einer ungeraden Zahl.
                [twicePrime] Der Computer musste bei { $loser } anfangen, dem Doppelten einer Primzahl.
                [wildOdd] Der Computer musste bei { $loser } anfangen: ungerade, keine Primzahl und nicht das Dreifache einer Primzahl.
               *[other] Der Computer musste bei { $loser } anfangen, und diese Zahl verliert.
            }
       *[no]
            { $trait ->
                [odd] Nach deinem ersten Zug stand der Computer bei { $loser }, einer ungeraden Zahl.
                [twicePrime] Nach deinem ersten Zug stand der Computer bei { $loser }, dem Doppelten einer Primzahl.
                [wildOdd] Nach deinem ersten Zug stand der Computer bei { $loser }: ungerade, keine Primzahl und nicht das Dreifache einer Primzahl.
               *[other] Nach deinem ersten Zug stand der Computer bei { $loser }, und diese Zahl verliert.
            }
    }
puzzles-left-losing-piles =
    { $wentSecond ->
        [yes] Der Computer musste bei { $loser } anfangen. Diese Stellung verliert.
       *[no] Nach deinem ersten Zug stand der Computer bei { $loser }. Diese Stellung verliert.
    }
puzzles-left-equal-worths =
    { $wentSecond ->
        [yes] Der Computer musste bei { $loser } anfangen, beide mit Wert { $worth }.
       *[no] Nach deinem ersten Zug stand der Computer bei { $loser }, beide mit Wert { $worth }.
    }
puzzles-left-worths =
    { $wentSecond ->
        [yes] Der Computer musste bei { $loser } anfangen (Werte { $worths }).
       *[no] Nach deinem ersten Zug stand der Computer bei { $loser } (Werte { $worths }).
    }
puzzles-pair-tokens-again = Jede Münze hat einen Partner. Jeder Gegenzug lässt eine allein, und du kannst immer wieder Paare bilden.
puzzles-make-worthless-again = Jeder Gegenzug erhöht den Wert eines Haufens, und du kannst ihn immer wieder auf 0 bringen.
puzzles-answer = Lässt der Computer { $reply } übrig, lässt du { $answer } übrig.
puzzles-answer-no-move = Lässt der Computer { $reply } übrig, hast du keinen Zug und gewinnst.
puzzles-see-all-answers =
    { $count ->
        [one] „{ puzzles-idea }“ zeigt dir { $count } Gegenzug.
       *[other] „{ puzzles-idea }“ zeigt dir alle { $count } Gegenzüge.
    }

puzzles-you-took =
    { $count ->
        [1] Bei { $piles } hast du { $subtract } genommen.
       *[other] Bei { $piles } hast du { $subtract } von Haufen { $pile } genommen.
    }
puzzles-best-reply =
    { $movesNeeded ->
        [one] Der beste Gegenzug lässt { $reply } übrig, und du brauchst noch { $movesNeeded } Zug.
       *[other] Der beste Gegenzug lässt { $reply } übrig, und du brauchst noch { $movesNeeded } Züge.
    }
puzzles-that-ends-the-game = Damit ist das Spiel aus.
puzzles-slower-move =
    { $count ->
        [1]
            { $movesNeeded ->
                [one] Nimmst du stattdessen { $subtract }, kann der Computer { $reply } übrig lassen, und du brauchst noch { $movesNeeded } Zug.
               *[other] Nimmst du stattdessen { $subtract }, kann der Computer { $reply } übrig lassen, und du brauchst noch { $movesNeeded } Züge.
            }
       *[other]
            { $movesNeeded ->
                [one] Nimmst du stattdessen { $subtract } von Haufen { $pile }, kann der Computer { $reply } übrig lassen, und du brauchst noch { $movesNeeded } Zug.
               *[other] Nimmst du stattdessen { $subtract } von Haufen { $pile }, kann der Computer { $reply } übrig lassen, und du brauchst noch { $movesNeeded } Züge.
            }
    }

puzzles-race-advice = Wir kennen keine kurze Regel dafür, wie man am schnellsten gewinnt. Finde zuerst die Züge, die gewinnen. Schau dann bei jedem, was der Computer danach tun kann.
puzzles-why-leaving-wins = Warum du gewinnst, wenn du { $loser } übrig lässt
puzzles-learn-it = Mehr dazu in „{ $chapter }“

puzzles-chapter-divisors = Teiler
puzzles-chapter-divisors-opening = Lege die Plättchen in gleich lange Reihen und nimm eine Reihe weg. Wer nur 1 Plättchen übrig lässt, gewinnt.
puzzles-chapter-divisors-discovery = Eine Primzahl wie 3, 5 oder 7 lässt sich nur in Reihen zu je 1 aufteilen. Von einer Primzahl kannst du also nur 1 nehmen.
puzzles-chapter-who-wins = Wer gewinnt?
puzzles-chapter-who-wins-opening = Bei manchen Zahlen verliert, wer anfängt, wenn der Gegner gut aufpasst. Ist das so eine Zahl?
puzzles-chapter-fast = Schnell gewinnen
puzzles-chapter-fast-opening = Bei einer geraden Zahl kannst du gewinnen, indem du immer 1 nimmst. Das kann aber dauern. Finde einen schnelleren Weg.
puzzles-chapter-fast-discovery = Der größte Zug, der gewinnt, ist nicht immer der schnellste. Schau auch, was der Computer danach tun kann.
puzzles-chapter-no-ones = { game-rules-no-ones }
puzzles-chapter-no-ones-opening = Eine neue Regel: Niemand darf 1 nehmen. Bei welchen Zahlen gibt es jetzt keinen Zug?
puzzles-chapter-misere = { game-rules-misere }
puzzles-chapter-misere-opening = Du darfst wieder 1 nehmen. Aber jetzt gewinnt, wer keinen Zug hat. Diese Regel heißt Misère.
puzzles-chapter-piles = Mehrere Haufen
puzzles-chapter-piles-opening = Nimm von einem Haufen. Wie oft lässt er sich halbieren? Das ist sein Wert, wenn man 1 nehmen darf. Sind beide Werte gleich?
puzzles-chapter-piles-discovery = Der Wert eines Haufens gibt an, wie oft er sich halbieren lässt. Das gilt aber nur, wenn man 1 nehmen darf.
puzzles-chapter-wild = { game-rules-wild }
puzzles-chapter-wild-opening = Niemand darf 1 nehmen. Wer keinen Zug hat, gewinnt. Lass bei nur einem Haufen nie eine Primzahl übrig: Dort gibt es keinen Zug.
puzzles-chapter-summit = Der Gipfel
puzzles-chapter-summit-opening = Drei Haufen! Zerlege den Wert jedes Haufens in Münzen: Der Wert 3 ist eine 2 und eine 1. Hat jede Münze einen Partner?
puzzles-chapter-summit-discovery = Eine Idee hilft bei jedem Rätsel: Suche einen Zug, nach dem dein Gegner verliert, egal was er tut.

puzzles-one-a-day = Jeden Tag eins
puzzles-last-week = Letzte 7 Tage
puzzles-today = Heute
puzzles-days-in-a-row =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
puzzles-new-every-day = Jeden Tag gibt es ein neues Rätsel.
puzzles-ladder = Die Leiter
puzzles-ladder-tally = { $solved } von { $total } gelöst
puzzles-solved-tile =
    { $star ->
        [yes] { $puzzle }, ohne Tipp und Fehler gelöst
       *[no] { $puzzle }, gelöst
    }
puzzles-legend = ✓ heißt gelöst. ★ heißt ohne Tipp und Fehler gelöst.
puzzles-star-kept = Deinen Stern von vorher behältst du.

puzzles-your-progress = Dein Fortschritt
puzzles-how-to-move-progress = Dein Fortschritt ist in diesem Browser gespeichert. Willst du ihn auf ein anderes Gerät mitnehmen, drück auf „{ puzzles-copy-progress }“ und sende dir den Link selbst. Öffne ihn auf dem anderen Gerät oder füge ihn dort in dieses Feld ein.
puzzles-copy-progress = Fortschritt kopieren
puzzles-paste-link = Fortschrittslink einfügen
puzzles-add-question = Diesen Fortschritt hinzufügen?
puzzles-add-yes = Hinzufügen
puzzles-nothing-to-add = Nichts Neues dabei
puzzles-item-puzzles =
    { $puzzles ->
        [one] { $puzzles } gelöstes Rätsel der Leiter
       *[other] { $puzzles } gelöste Rätsel der Leiter
    }
puzzles-item-days = { $days } Tagesrätsel
puzzles-item-stars =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
puzzles-link-holds = Dieser Link enthält { $items }.
puzzles-link-holds-nothing = Dieser Link enthält kein gelöstes Rätsel.
puzzles-link-adds = Er fügt { $items } hinzu und nimmt nichts weg.
puzzles-link-adds-nothing = Das alles hast du hier schon.
puzzles-added = Hinzugefügt: { $items }.
puzzles-link-problem =
    { $problem ->
        [notALink] Das ist kein Fortschrittslink. Drück am anderen Gerät auf „{ puzzles-copy-progress }“ und füge den Link hier ein.
        [tooLong] Dieser Fortschrittslink ist zu lang und fügt deshalb nichts hinzu. Ein Link fasst { $max } Zeichen.
       *[damaged] Ein Fortschrittslink wurde unterwegs abgeschnitten oder verändert und fügt deshalb nichts hinzu. Kopiere ihn noch einmal ganz.
    }

puzzles-clear = Fortschritt löschen
puzzles-clear-question = Deinen Fortschritt löschen?
puzzles-clear-consequence = Deine gelösten und angefangenen Rätsel, deine Sterne und deine Tagesserie werden gelöscht. Du kannst das nicht rückgängig machen.
puzzles-clear-yes = Endgültig löschen

puzzles-link-not-a-puzzle = „{ $key }“ im Link muss eine ganze Zahl von 1 bis { $max } oder ein Datum wie 2026-12-25 sein. Deshalb wurde „{ $text }“ weggelassen.
