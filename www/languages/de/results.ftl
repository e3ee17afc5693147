results-title = Ergebnisse
results-one-title = Ergebnis eines Kindes
results-link-damaged = Der Link zu diesem Ergebnis wurde unterwegs abgeschnitten oder verändert und lässt sich deshalb nicht auswerten.
results-link-partly-damaged = Dieser Link wurde unterwegs abgeschnitten oder verändert. Deshalb fehlt ein Teil seiner Ergebnisse.

results-paste-advice = Fügen Sie einen beliebigen Text mit den Links der Kinder ein: einen Chat, eine Tabellenspalte oder ihre E-Mails.
results-paste = Ergebnisse einfügen
results-no-pasting-needed = Blätter, die auf diesem Gerät abgegeben werden, müssen Sie nicht einfügen.
results-none-found = Es wurde kein Ergebnis gefunden. Fügen Sie die Nachrichten der Kinder mit den vollständigen Links ein.
results-added =
    { $count ->
        [one] { $count } Ergebnis hinzugefügt.
       *[other] { $count } Ergebnisse hinzugefügt.
    }
results-updated =
    { $count ->
        [one] { $count } Ergebnis durch ein neueres ersetzt.
       *[other] { $count } Ergebnisse durch neuere ersetzt.
    }
results-skipped =
    { $count ->
        [one] { $count } doppeltes Ergebnis übersprungen.
       *[other] { $count } doppelte Ergebnisse übersprungen.
    }
results-in-several-lists = Sie gehören zu { $count } Listen, einer pro Arbeitsblatt und Klasse.
results-paste-too-long = Es wurde nichts hinzugefügt: Auf einmal lassen sich höchstens { $max } Zeichen einfügen.
results-device-full = Es wurde nichts hinzugefügt: Dieses Gerät speichert höchstens { $max } Ergebnisse.
results-quoted = „{ $text }“
results-clash =
    { $count ->
        [one] Das Ergebnis von { $names } weicht von dem in der Liste ab, und die Seite kann nicht erkennen, welches neuer ist. Das in der Liste bleibt. Bitten Sie das Kind, noch einmal abzugeben.
       *[other] Die Ergebnisse von { $names } weichen von denen in der Liste ab, und die Seite kann nicht erkennen, welche neuer sind. Die in der Liste bleiben. Bitten Sie die Kinder, noch einmal abzugeben.
    }
results-damaged =
    { $count ->
        [one] Ein Teil des Textes wurde unterwegs abgeschnitten oder verändert. Deshalb ließ sich { $count } Link nicht auswerten.
       *[other] Ein Teil des Textes wurde unterwegs abgeschnitten oder verändert. Deshalb ließen sich { $count } Links nicht auswerten.
    }
results-look-for = Suchen Sie nach { $quotes }.
results-ask-again = Bitten Sie diese Kinder, ihre Ergebnisse noch einmal zu senden.

results-shared-device = Dieses Gerät wird von Kindern benutzt. Die Ergebnisse der Klasse sind für die Lehrkraft bestimmt.
results-show = Ergebnisse der Klasse zeigen
results-on-device =
    { $lists ->
        [one]
            { $count ->
                [one] Auf diesem Gerät liegt { $count } Ergebnis.
               *[other] Auf diesem Gerät liegen { $count } Ergebnisse.
            }
       *[other] Auf diesem Gerät liegen { $count } Ergebnisse in { $lists } Listen.
    }
results-qr-code = QR-Code dieser Ergebnisse
results-copy = Diese Ergebnisse kopieren
results-offered = Dieser Link enthält { $count } Ergebnisse
results-offered-names = { $worksheet }: { $names }
results-add-all = Alle hinzufügen
results-see-class = Zu den Ergebnissen der Klasse

results-worksheet = Arbeitsblatt
results-list-title =
    { $count ->
        [one] { $worksheet }: { $count } Kind
       *[other] { $worksheet }: { $count } Kinder
    }
results-table = Ergebnisse der Klasse
results-first-try-note = Als erster Versuch zählt jede Antwort so, wie sie war, bevor sie geprüft wurde.
results-most-missed =
    { $how ->
        [blank] Im ersten Versuch am häufigsten leer
       *[wrong] Im ersten Versuch am häufigsten falsch
    }
results-none-missed =
    { $how ->
        [blank] Im ersten Versuch blieb kein Feld leer.
       *[wrong] Im ersten Versuch war keine Zahl falsch markiert.
    }
results-pupils =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
results-download = CSV herunterladen
results-download-advice = Drücken Sie auf „{ results-copy }“ und fügen Sie sie in einem eigenen Tab unter „{ results-title }“ ein.
results-erase = Diese Ergebnisse löschen
results-erase-question = Diese Ergebnisse löschen?
results-erase-consequence = Das löscht die Liste „{ $worksheet }“ von diesem Gerät, dazu alle zugehörigen Blätter der Kinder, ob abgegeben oder nicht. Sie können das nicht rückgängig machen.
results-erase-yes = Löschen

results-unfinished =
    { $count ->
        [one] { $count } Blatt angefangen, aber nicht abgegeben:
       *[other] { $count } Blätter angefangen, aber nicht abgegeben:
    }
results-changed-sheet = { $name } (seit der Abgabe geändert)
results-nameless-sheet = Ein Blatt ohne Namen
results-unfinished-title = Noch nicht abgegeben
results-nameless-advice = Das Kind kann auf der ersten Seite des Arbeitsblatts seinen Namen nachtragen und das Blatt dann abgeben.
results-remove-sheet = Dieses Blatt entfernen
results-remove-sheet-question = Dieses Blatt entfernen?
results-remove-sheet-consequence = Das löscht das Blatt von diesem Gerät, und auch sein Ergebnis, falls es eines hat. Sie können das nicht rückgängig machen.

results-add = Zur Klasse hinzufügen
results-listed =
    { $comparison ->
        [older] Die Klassenliste enthält ein neueres Ergebnis dieses Kindes.
        [differs] Die Klassenliste enthält ein anderes Ergebnis dieses Kindes.
       *[same] ✓ In der Klassenliste
    }
results-grid-note = Ein rotes Feld ist jetzt falsch oder war im ersten Versuch falsch. Ein durchgestrichener Buchstabe ist der erste Versuch.
results-grid-note-key = Ein durchgestrichenes „?“ bedeutet, dass das Feld noch leer war, als das Kind die Lösungen sah.
results-remove = Aus der Klasse entfernen
results-remove-question = Dieses Ergebnis entfernen?
results-remove-consequence = Das entfernt das Ergebnis aus der Klassenliste. Liegt das Blatt des Kindes auf diesem Gerät, wird es ebenfalls gelöscht.
results-remove-yes = Entfernen

results-cell-changed =
    { $isRight ->
        [yes] mit { $letter } markiert, richtig, zuerst { $first }
       *[no] mit { $letter } markiert, falsch, zuerst { $first }
    }
results-cell-added =
    { $isRight ->
        [yes] mit { $letter } markiert, richtig, zuerst leer
       *[no] mit { $letter } markiert, falsch, zuerst leer
    }
results-cell-erased = leer, zuerst { $first }
