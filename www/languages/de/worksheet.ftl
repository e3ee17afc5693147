worksheet-label = { $rules }, 1 bis { $last }
worksheet-label-with-class = { $rules }, 1 bis { $last } ({ $class })
worksheet-title = Wer gewinnt? { $worksheet }
worksheet-task = Stell dir bei jeder Zahl vor, du bist dran. Markiere sie mit { game-win-letter }, wenn du sicher gewinnen kannst, und sonst mit { game-lose-letter }. Fang bei 1 an und geh der Reihe nach vor.
worksheet-too-long-to-send = Das Ergebnis dieses Arbeitsblatts kannst du vorzeigen, aber nicht senden. Ein Link fasst höchstens { $max } Zahlen.
worksheet-link-class-too-long = „class“ im Link ist länger als { $max } Zeichen und wurde deshalb weggelassen.

worksheet-your-name = Dein Name
worksheet-start = Start
worksheet-cover-advice = Gib zuerst deinen Namen ein und drück auf „{ worksheet-start }“.
worksheet-name-missing = Gib zuerst deinen Namen ein.
worksheet-name-too-long = Ein Name darf höchstens { $max } Zeichen haben.
worksheet-go-on-as = Weiter als { $name }
worksheet-namesake-title = Warst du schon einmal hier?
worksheet-namesake-question = Auf diesem Gerät gibt es schon ein Blatt für { $name }. Ist es deins?
worksheet-namesake-another = Nein, ich heiße auch { $name }
worksheet-nameless-sheet =
    { $count ->
        [one] Ein Blatt ohne Namen ({ $count } Markierung)
       *[other] Ein Blatt ohne Namen ({ $count } Markierungen)
    }
worksheet-nameless-title = Wem gehört dieses Blatt?
worksheet-nameless-advice = Wenn es deins ist, gib deinen Namen ein, damit deine Lehrkraft weiß, von wem es ist.
worksheet-go-on = Weiter
worksheet-other-worksheets = Andere Arbeitsblätter auf diesem Gerät:
worksheet-other-worksheet =
    { $count ->
        [one] { $worksheet }: { $count } Blatt
       *[other] { $worksheet }: { $count } Blätter
    }

worksheet-owner = Blatt von { $name }
worksheet-not-owner = Nicht { $name }?
worksheet-fix-spelling = Name korrigieren
worksheet-fix-spelling-advice = Gehört das Blatt jemand anderem? Drück auf „Abbrechen“ und dann auf „{ worksheet-not-owner }“
worksheet-name = Name
worksheet-save-name = Speichern

worksheet-moves = Von { $n } kannst du zu { $leaves } ziehen.
worksheet-no-move = Bei { $n } gibt es keinen Zug.
worksheet-mark = { $letter } setzen
worksheet-erase = Radieren
worksheet-check = Prüfen
worksheet-how-to-mark = Wähle eine Zahl und markiere sie mit den Knöpfen oder den Tasten { game-win-letter } und { game-lose-letter }. <dashed>Gestrichelte</dashed> Zahlen sind einen Zug entfernt.
worksheet-nothing-marked = Noch ist nichts markiert. Wähle eine Zahl, dann „{ game-win-letter } setzen“ oder „{ game-lose-letter } setzen“.
worksheet-clear = Leeren
worksheet-clear-question = Dieses Blatt leeren?
worksheet-clear-consequence = Das radiert alle Markierungen weg. Der Name und die Punkte aus dem ersten Versuch bleiben. Sind die Markierungen von jemand anderem, brich ab und drück auf „{ worksheet-not-owner }“
worksheet-clear-yes = Blatt leeren

worksheet-cell-blank = leer
worksheet-cell-marked = mit { $letter } markiert
worksheet-cell-checked =
    { $isRight ->
        [yes] mit { $letter } markiert, richtig
       *[no] mit { $letter } markiert, falsch
    }

worksheet-score-unchecked = { $marked } markiert, { $blank } noch leer.
worksheet-score-checked = { $right } richtig, { $wrong } falsch, { $blank } noch leer.
worksheet-score-partly-checked = { $right } richtig, { $wrong } falsch, { $unchecked } ungeprüft, { $blank } noch leer.
worksheet-score-all-right = Alle { $right } richtig. Gut gemacht!

worksheet-try = { $n } an der Tafel probieren
worksheet-undo = Zurück

worksheet-think = Denk nach
worksheet-an-example = Ein Beispiel.
worksheet-example-mark = Also kommt in dieses Feld ein { $letter }.
worksheet-example-method = Mach es genauso bei jeder Zahl, bei der es einen Zug gibt. Kannst du zu einer Zahl mit { game-lose-letter } ziehen? Dann schreib { game-win-letter }. Sonst schreib { game-lose-letter }.
worksheet-pattern-question = Schau dir die Zahlen bis { $last } an, die du mit { game-lose-letter } markiert hast. Welches Muster bilden sie? Gibt es Zahlen, die nicht ins Muster passen?
worksheet-guess-question = Stell dir vor, du bist bei { $n } dran. Vermute mithilfe des Musters, ob du gewinnen kannst. Wenn ja: Welchen Zug würdest du probieren?

worksheet-winning-moves = { $n } gewinnt: Nimm { $subtract } und lass { $leaves } übrig. Wer dort dran ist, verliert.
worksheet-no-losers = Keine Zahl bis { $last } verliert.
worksheet-no-pattern =
    { $count ->
        [one] Die { game-lose-letter }-Zahlen bilden kein einfaches Muster, daher zählt jede zutreffende Beschreibung. Die einzige Verlustzahl ist { $losers }.
       *[other] Die { game-lose-letter }-Zahlen bilden kein einfaches Muster, daher zählt jede zutreffende Beschreibung. Die Verlustzahlen: { $losers }.
    }
worksheet-no-pattern-many = Die { game-lose-letter }-Zahlen bilden kein einfaches Muster, daher zählt jede zutreffende Beschreibung. Die Tabelle zeigt alle { $count }.
worksheet-exact-pattern =
    { $pattern ->
        [wild] Die { game-lose-letter }-Zahlen sind die verdoppelten Primzahlen sowie die ungeraden Zahlen, die weder eine Primzahl noch das Dreifache einer Primzahl sind. Es gibt keine Ausnahme.
       *[odd] Die { game-lose-letter }-Zahlen sind die ungeraden Zahlen. Es gibt keine Ausnahme.
    }
worksheet-rough-pattern =
    { $pattern ->
        [wild] Die { game-lose-letter }-Zahlen sind im Wesentlichen die verdoppelten Primzahlen sowie die ungeraden Zahlen, die weder eine Primzahl noch das Dreifache einer Primzahl sind.
       *[odd] Die { game-lose-letter }-Zahlen sind im Wesentlichen die ungeraden Zahlen.
    }
worksheet-some-break = Nicht ins Muster passt das { $letter } bei { $numbers }.
worksheet-both-break = Nicht ins Muster passen das { game-lose-letter } bei { $losers } sowie das { game-win-letter } bei { $winners }.

worksheet-finished = Fertig?
worksheet-hand-in = Abgeben
worksheet-hand-in-note = Dein Blatt wird geprüft und weggelegt. Drück auf deinen Namen, um es wieder zu öffnen.
worksheet-first-try = Erster Versuch
worksheet-now = Jetzt
worksheet-score = { $right } von { $last }
worksheet-saw-key = Lösungen gesehen
worksheet-result-advice = Zeig das deiner Lehrkraft, oder kopiere und sende es.
worksheet-copy-result = Mein Ergebnis kopieren
worksheet-result-qr-code = QR-Code
worksheet-result-message = { $name }: { $worksheet }. Erster Versuch { $first } von { $last }, jetzt { $now } von { $last }.
worksheet-result-saw-key = Lösungen gesehen.

worksheet-for-teacher = Für die Lehrkraft
worksheet-class = Klasse
worksheet-class-note = Ein Name wie 6A wird Teil des Links für die Kinder. So bleiben die Ergebnisse dieser Klasse von anderen getrennt.
worksheet-class-too-long = Der Name einer Klasse darf höchstens { $max } Zeichen haben.
worksheet-rules-and-range = Regeln und Bereich
worksheet-no-number-has-move = Mit diesen Regeln gibt es bei keiner Zahl bis { $last } einen Zug.
worksheet-most-sent = Die Kinder können Ihnen ihre Ergebnisse senden, wenn das Arbeitsblatt höchstens { $max } Zahlen hat.
worksheet-copy-pupils-link = Link für die Kinder kopieren
worksheet-pupils-qr-code = QR-Code für die Kinder
worksheet-most-printed = Gedruckte Blätter und Lösungen enthalten nur die Zahlen 1 bis { $max }.
worksheet-print-sheet = Blatt drucken
worksheet-print-key = Lösungen drucken
worksheet-print-key-question = Alle Lösungen drucken?
worksheet-print-key-consequence = Die Lösungen enthalten zu jeder Zahl { game-win-letter } oder { game-lose-letter } sowie die Antworten auf die Fragen.
worksheet-print-key-yes = Ja, drucken
worksheet-reveal = Aufdecken
worksheet-reveal-question = Alle Lösungen aufdecken?
worksheet-reveal-consequence = Die Tabelle zeigt dann die Lösungen, also bei jeder Zahl { game-win-letter } oder { game-lose-letter }. Sie verschwinden, sobald ein Kind ein Blatt öffnet.
worksheet-reveal-yes = Lösungen zeigen
worksheet-hide-answers = Lösungen verbergen
worksheet-collect-results = Ergebnisse einsammeln

worksheet-key-title = Lösungen. Wer gewinnt? { $worksheet }
worksheet-paper-name = Name:
worksheet-paper-rules = Regeln.
worksheet-paper-task = Aufgabe.
worksheet-paper-example = Beispiel.
