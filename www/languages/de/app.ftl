app-name = Teilerspiel
app-title = { $screen } · { app-name }

app-screens = Hauptmenü
app-play = Spiel
app-puzzles = Rätsel
app-worksheet = Arbeitsblatt
app-lesson = Lektion

app-qr-code = QR-Code dieser Seite
app-for-teachers = Für Lehrkräfte
app-embed = Einbetten
app-licences = Lizenzen
app-language = Sprache der Seite
app-language-not-loaded = { $language } konnte nicht geladen werden. Bitte die Verbindung prüfen und die Seite neu laden.
app-on-this-device = Alles läuft auf diesem Gerät.
app-who-translated = Diese Übersetzung stammt von einem KI-Modell. Niemand mit Deutsch als Muttersprache hat sie geprüft.

app-dismiss = Schließen
app-answers-damaged = „answers“ im Link ist „{ $text }“, nicht „hidden“. Zur Sicherheit sind die Lösungen verborgen.
app-not-saved =
    { $trouble ->
        [full] Die letzten Änderungen lassen sich nicht speichern, weil der Speicher dieses Browsers voll ist.
       *[refused] Die letzten Änderungen lassen sich nicht speichern, weil dieser Browser es nicht erlaubt.
    } Weitermachen geht trotzdem, aber beim Schließen oder Neuladen der Seite gehen sie verloren.
app-browser-too-old = Das Spiel läuft nicht, weil dieser Browser zu alt ist.
app-no-webassembly = Das Spiel läuft nicht, weil WebAssembly nicht starten konnte. Vielleicht ist es in diesem Browser ausgeschaltet, oder die Sicherheitsrichtlinie der Website blockiert es ({ $error }).
app-start-failed = Beim Start des Spiels ist ein Fehler aufgetreten ({ $error }).
app-needs = Es braucht JavaScript und WebAssembly, in Chrome 115, Edge 115, Firefox 115, Safari 16.4 oder neuer.
