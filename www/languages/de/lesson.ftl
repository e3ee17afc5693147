lesson-parts = Teile
lesson-problem-name = Problem
lesson-tree-name = Baum
lesson-recursion-name = Rekursion
lesson-memo-name = Memo
lesson-table-name = Tabelle
lesson-proof-name = Beweis
lesson-problem-title = Das Problem
lesson-tree-title = Der Spielbaum
lesson-recursion-title = Einfache Rekursion
lesson-memo-title = Memoisierung
lesson-table-title = Die Tabelle
lesson-proof-title = Der Beweis
lesson-page-title = Lektion: { $title }
lesson-next = Weiter: { $title }
lesson-classic-only = In dieser Lektion geht es um das klassische Spiel.

lesson-start-from = Startzahl
lesson-not-known = noch nicht bekannt
lesson-table-so-far = Die bisherige Tabelle

lesson-step = Schritt
lesson-step-value = { $step } von { $total }
lesson-step-of = Schritt { $step } von { $total }
lesson-back = Zurück
lesson-play = Abspielen
lesson-pause = Pause
lesson-forward = Vor

lesson-problem-players = Vor Alice und Bob liegt ein Haufen aus n Plättchen. Alice fängt an.
lesson-problem-question = Gewinnt Alice, wenn beide perfekt spielen?
lesson-problem-plan = Wir finden die Antwort zuerst auf dem langsamen Weg und suchen dann schnellere. Du kannst den ganzen Code überspringen und einfach den Bildern folgen. Wer programmiert, kennt dieses Problem als LeetCode 1025.
lesson-open-leetcode = Das Problem auf LeetCode öffnen
lesson-divisor-heading = Was ist ein Teiler?
lesson-divisor-meaning = Ein Teiler ist eine Zahl, durch die sich die Anzahl der Plättchen ohne Rest teilen lässt. Lege die Plättchen in gleich lange Reihen. Bleibt kein Plättchen übrig, dann ist die Länge einer Reihe ein Teiler. Bei einem Zug nimmt man eine Reihe weg.
lesson-row-size = Plättchen pro Reihe
lesson-rows-picture =
    { $rows ->
        [one] { $pile } Plättchen ergeben { $rows } Reihe mit { $size }
       *[other] { $pile } Plättchen ergeben { $rows } Reihen zu je { $size }
    }
lesson-rows-divisor = { $pile } Plättchen ergeben { $rows } Reihen zu je { $size }, also ist { $size } ein Teiler. Nimmst du eine Reihe weg, bleibt { $leaves } übrig.
lesson-rows-whole-pile = { $pile } Plättchen ergeben 1 Reihe mit { $pile }. Das ist ein Teiler, aber niemand darf den ganzen Haufen nehmen.
lesson-rows-not-a-divisor =
    { $rows ->
        [one] { $pile } Plättchen ergeben { $rows } Reihe mit { $size } und den Rest { $spare }, also ist { $size } kein Teiler.
       *[other] { $pile } Plättchen ergeben { $rows } Reihen zu je { $size } und den Rest { $spare }, also ist { $size } kein Teiler.
    }
lesson-moves-from-pile = Von { $pile } darfst du also { $moves } nehmen. Bei 1 gibt es gar keinen Zug.

lesson-exact-heading = Das Problem, genau formuliert
lesson-exact-input-term = Eingabe
lesson-exact-input = Eine ganze Zahl <code>n</code>, die mindestens 1 ist. Auf LeetCode ist sie höchstens 1000.
lesson-exact-move-term = Ein Zug
lesson-exact-move = Ersetze <code>n</code> durch <code>n - x</code>, mit einer beliebigen ganzen Zahl <code>x</code>, die diese beiden Bedingungen erfüllt:
lesson-exact-end-term = Das Ende
lesson-exact-end = Alice fängt an, dann wechseln sich beide ab. Wer keinen Zug hat, verliert.
lesson-exact-output-term = Ausgabe
lesson-exact-output = Gib <code>true</code> zurück, wenn Alice gewinnen kann, egal was Bob tut, und sonst <code>false</code>. Zum Beispiel:

lesson-tree-intro = Probieren wir alle Spiele durch. Jede Zahl ist eine Stellung: die Größe des Haufens. Drück auf eine Zahl, um ihre Züge zu sehen. Geh bis zur 1 hinunter und schau zu, wie { game-win-letter } und { game-lose-letter } nach oben wandern.
lesson-tree-caption = In den Kreisen ist Alice dran, in den Kästchen Bob. { game-win-letter } heißt: Wer dran ist, kann mit guten Zügen gewinnen. { game-lose-letter } heißt: Wer dran ist, verliert, wenn der Gegner gut aufpasst. Eine dicke Linie ist ein Zug, der gewinnt.
lesson-open-all = Alle öffnen
lesson-close-all = Alle schließen
lesson-tree-rule = Kannst du zu einer Zahl mit { game-lose-letter } ziehen? Dann bekommt deine Zahl ein { game-win-letter }, sonst ein { game-lose-letter }.
lesson-tree-picture = Der Spielbaum für { $n }
lesson-tree-top = { $n }, Alice ist dran, { $outcome }
lesson-tree-node =
    { $who ->
       *[alice] { $n }, nachdem { $subtract } genommen wurde, Alice ist dran, { $outcome }
        [bob] { $n }, nachdem { $subtract } genommen wurde, Bob ist dran, { $outcome }
    }

lesson-node-no-move =
    { $who ->
       *[alice] Alice hat bei { $n } keinen Zug und verliert.
        [bob] Bob hat bei { $n } keinen Zug und verliert.
    }
lesson-node-closed =
    { $who ->
       *[alice] Bei { $n } ist Alice dran. Öffne die Zahl, um die Züge zu sehen.
        [bob] Bei { $n } ist Bob dran. Öffne die Zahl, um die Züge zu sehen.
    }
lesson-node-winning-move =
    { $who ->
       *[alice] Alice gewinnt bei { $n }: Sie lässt { $leaves } übrig, und dort verliert Bob.
        [bob] Bob gewinnt bei { $n }: Er lässt { $leaves } übrig, und dort verliert Alice.
    }
lesson-node-every-move-loses =
    { $who ->
       *[alice] Alice verliert bei { $n }: Nach jedem Zug kann Bob gewinnen.
        [bob] Bob verliert bei { $n }: Nach jedem Zug kann Alice gewinnen.
    }
lesson-node-undecided =
    { $who ->
       *[alice] Von { $n } kann Alice { $leaves } übrig lassen. Wer gewinnt? Öffne weitere Zahlen.
        [bob] Von { $n } kann Bob { $leaves } übrig lassen. Wer gewinnt? Öffne weitere Zahlen.
    }
lesson-top-outcome =
    { $wins ->
        [yes] Ganz oben, bei { $n }, gewinnt Alice.
       *[no] Ganz oben, bei { $n }, verliert Alice.
    }

lesson-four-heading = Warum hat 4 ein { game-win-letter }, wenn Alice bei 4 auch verlieren kann?
lesson-four-answer = { game-win-letter } heißt: Wer dran ist, <em>kann</em> mit guten Zügen gewinnen. Ein einziger guter Zug genügt, denn Alice darf ja wählen.
lesson-four-opening =
    { $wins ->
        [yes] Der kluge Zug: { $subtract } nehmen
       *[no] Der leichtsinnige Zug: { $subtract } nehmen
    }
lesson-four-move =
    { $who ->
       *[alice] Alice lässt { $leaves } übrig.
        [bob] Bob lässt { $leaves } übrig.
    }
lesson-four-end =
    { $who ->
       *[alice] Alice hat keinen Zug, also <b>gewinnt Bob</b>.
        [bob] Bob hat keinen Zug, also <b>gewinnt Alice</b>.
    }

lesson-recursion-intro = Du willst wissen, ob eine Zahl gewinnt? Stell dieselbe Frage für jede Zahl, die nach einem Zug übrig bleiben kann, bis du eine findest, die verliert. Das nennt man Rekursion. Jede Frage ist ein Aufruf.
lesson-recursion-caption = { game-win-letter } heißt „gewinnt“ und { game-lose-letter } heißt „verliert“. Ein gestrichelter Ring zeigt eine Stellung, die noch einmal ganz von vorn gelöst wird.
lesson-recursion-question = Warum dieselbe Antwort zweimal ausrechnen?
lesson-calls-picture = Ein Baum aus { $calls } Aufrufen für { $n }, davon { $repeats } Wiederholungen

lesson-call-number = Aufruf { $number } von { $total }.
lesson-call-move = Probiere den Zug von { $from } zu { $n }.
lesson-call-question = Gewinnt { $n }?
lesson-call-repeat = Das haben wir schon gelöst!
lesson-call-winning-move = Bleibt { $leaves } übrig, verliert der Gegner. Also gewinnt { $n }.
lesson-call-every-move-loses = Nach jedem Zug gewinnt der Gegner, also verliert { $n }.
lesson-call-no-move = Es gibt keinen Zug, also verliert { $n }.
lesson-call-returns =
    { $wins ->
        [yes] { game-win-letter } geht zurück an { $from }.
       *[no] { game-lose-letter } geht zurück an { $from }.
    }
lesson-call-last =
    { $wins ->
        [yes] Alice fängt an, also gewinnt sie.
       *[no] Alice fängt an, also gewinnt Bob.
    }

lesson-memo-intro = Für eine Stellung ist die Antwort immer dieselbe, egal wie du zu ihr kommst. Schreib also jede Antwort beim ersten Mal auf und schlag sie danach nur noch nach. So einen Merkzettel nennt man Memo.
lesson-memo-caption = Ein gestrichelter Ring ist ein wiederholter Aufruf. Im gefalteten Baum ist eine gestrichelte Linie eine Antwort, die im Memo nachgeschlagen wird.
lesson-fold = Baum falten
lesson-without-memo = Ohne Memo lösen { $calls } Aufrufe nur { $positions } verschiedene Stellungen. Falte die Wiederholungen zusammen.
lesson-with-memo =
    { $answers ->
        [one] Mit Memo { $calls } Aufrufe: { $positions } Stellungen je einmal gelöst und { $answers } Antwort nachgeschlagen.
       *[other] Mit Memo { $calls } Aufrufe: { $positions } Stellungen je einmal gelöst und { $answers } Antworten nachgeschlagen.
    }
lesson-folded-picture = Eine Kette von Stellungen, von { $n } hinunter bis 1
lesson-memo-question = Für jede Antwort brauchst du nur die Antworten für kleinere Zahlen. Warum nicht bei 1 anfangen?

lesson-table-intro = Jeder Zug macht den Haufen kleiner. Wenn wir uns von 1 an hocharbeiten, steht also jede Antwort, die wir brauchen, schon in der Tabelle. Das nennt man dynamische Programmierung.
lesson-table-size = Tabelle füllen bis
lesson-table-question = Fülle die Tabelle bis zum Ende. Erkennst du ein Muster?

lesson-fill-start = Fang mit 1 an. Dort gibt es keinen Zug, also verliert 1.
lesson-fill-position = Jetzt ist i = { $n }. Kannst du zu einer Zahl mit { game-lose-letter } ziehen?
lesson-fill-not-a-divisor = x = { $x } ist kein Teiler von { $n }, also kein Zug.
lesson-fill-look =
    { $wins ->
        [yes] x = { $x } ist Teiler von { $n } und lässt { $leaves } übrig. Dort steht { game-win-letter }. Such weiter.
       *[no] x = { $x } ist Teiler von { $n } und lässt { $leaves } übrig. Dort steht { game-lose-letter }: Der Gegner verliert.
    }
lesson-fill-write =
    { $wins ->
        [yes] Also gewinnt { $n }. Schreib { game-win-letter } und hör auf zu probieren.
       *[no] Kein Zug führt zu einem { game-lose-letter }, also verliert { $n }. Schreib { game-lose-letter }.
    }
lesson-fill-answer =
    { $wins ->
        [yes] Die Tabelle ist voll: Wer bei { $n } dran ist, gewinnt.
       *[no] Die Tabelle ist voll: Wer bei { $n } dran ist, verliert.
    }

lesson-method-heading = Das Verfahren, genau formuliert
lesson-method-state-term = Zustand
lesson-method-state = <code>wins[i]</code> ist <code>true</code>, wenn die Person, die bei <code>i</code> dran ist, den Sieg erzwingen kann. Beide haben dieselben Züge, deshalb muss der Zustand nicht angeben, wer dran ist.
lesson-method-base-term = Basisfall
lesson-method-base = Bei 1 gibt es keinen Zug, also verliert, wer dran ist:
lesson-method-recurrence-term = Rekurrenz
lesson-method-recurrence = Eine Stellung gewinnt, wenn irgendein Zug zu einer Stellung führt, die verliert. <code>wins[i]</code> ist also genau dann <code>true</code>, wenn mindestens eine ganze Zahl <code>x</code> alle drei Bedingungen erfüllt:
lesson-method-answer-term = Antwort
lesson-method-answer = Fülle die Tabelle von 2 bis <code>n</code>. Alice fängt an, also ist <code>wins[n]</code> die Antwort.

lesson-programming-language = Code-Sprache
lesson-copy-code = Code kopieren
lesson-too-slow = Dieser Code ist richtig, aber zu langsam für LeetCode, wo n bis 1000 geht.
lesson-submit = Diesen Code auf LeetCode einreichen

lesson-chart-heading = Wie viel Arbeit?
lesson-chart-size = Versuche für n =
lesson-chart = Versuche je Verfahren
lesson-one-line = Eine Zeile
lesson-cost-exponential = Zeit exponentiell, Speicher O(n)
lesson-cost-quadratic = Zeit O(n²), Speicher O(n)
lesson-cost-constant = Zeit O(1), Speicher O(1)
lesson-chart-note = Bei einem Versuch wird einmal geprüft, ob eine Zahl Teiler einer anderen ist. Die Balken haben eine logarithmische Skala: Ein doppelt so langer Balken steht für eine Zahl mit etwa doppelt so vielen Stellen.

lesson-proof-intro = Schau dir an, welche Stellungen gewinnen. Mit einer Tabelle kannst du immer nur einige Zahlen prüfen. Kannst du begründen, warum das Muster immer so weitergehen muss?
lesson-show-proof = Beweis zeigen
lesson-hide-proof = Beweis verbergen
lesson-odd-rows-claim = Ein ungerader Haufen lässt sich nur in ungerade Reihen aufteilen.
lesson-odd-rows-picture = 9 Plättchen in Reihen zu je 4: vier Paare, und eins bleibt übrig
lesson-odd-rows-reason = Legst du die Plättchen eines ungeraden Haufens paarweise hin, hat eins keinen Partner. Reihen gerader Länge bestehen aus Paaren, also ist in ihnen kein Platz für dieses Plättchen. Nur mit Reihen ungerader Länge kann es genau aufgehen.
lesson-from-odd-claim = Aus einem ungeraden Haufen macht jeder Zug einen geraden.
lesson-from-odd-picture = 9 Plättchen in Reihen zu je 3. Eine Reihe kommt weg, und drei Paare bleiben
lesson-from-odd-reason = Eine ungerade Reihe besteht aus Paaren und dem Plättchen ohne Partner. Nimm diese Reihe weg, dann bleiben nur Paare: Ungerade minus ungerade ist gerade.
lesson-from-even-claim = Aus einem geraden Haufen kannst du immer einen ungeraden machen.
lesson-from-even-picture = 6 Plättchen in Paaren. Eins kommt weg, und sein Partner ist allein
lesson-from-even-reason = 1 ist Teiler jeder Zahl. Nimm ein Plättchen, dann bleibt sein Partner allein.
lesson-proof-heading = Jetzt setzen wir alles zusammen.
lesson-proof-even = Hat Alice einen geraden Haufen, nimmt sie 1 und gibt Bob einen ungeraden. Egal, was er tut: Sie bekommt einen geraden Haufen zurück und macht es wieder so. Der Haufen schrumpft, bis jemand bei 1 festsitzt. Nur Bob bekommt ungerade Haufen, also sitzt am Ende er fest.
lesson-proof-odd = Fängt Alice mit einem ungeraden Haufen an, muss sie Bob einen geraden geben (bei 1 sitzt sie sofort fest). Dann schlägt Bob sie mit demselben Trick.
lesson-proof-answer = Alice gewinnt, wenn n gerade ist, und verliert, wenn n ungerade ist.
lesson-proof-induction = In der Mathematik heißt das vollständige Induktion. Die Regel gilt für 1. Angenommen, sie gilt für jede Zahl, die kleiner als n ist. Ist n gerade, gibt es einen Zug, der eine ungerade Zahl übrig lässt, also gewinnt n. Ist n ungerade, lässt jeder Zug eine gerade Zahl übrig, also verliert n. Die Regel gilt somit auch für n.
lesson-proof-one-line = Für die Antwort reicht eine Zeile Code, egal wie groß n ist. Diese Zeile stimmt nur für das klassische Spiel, die Tabelle dagegen funktioniert mit allen Regeln.
lesson-code-and-chart = Der Code und das Diagramm

lesson-further-heading = So geht es weiter
lesson-codeforces = Dasselbe Spiel, aber niemand darf 1 nehmen. Hier kann n eine Milliarde sein, also brauchst du ein Muster. Die meisten Zahlen behalten ihr { game-win-letter } oder { game-lose-letter }. Findest du die, bei denen es sich ändert?
lesson-codeforces-table = Tabelle für „Ohne Einsen“ öffnen
lesson-euler = Es gibt drei Haufen, und bei jedem Zug nimmt man von einem Haufen etwas weg. Wie viele Startstellungen gewinnen? { game-win-letter } und { game-lose-letter } reichen jetzt nicht mehr. Für sich allein haben { $piles } jeweils ein { game-win-letter }. Doch bei den Haufen { $winner } gewinnst du, und bei den Haufen { $loser } verlierst du. Du brauchst den Wert jedes Haufens, seinen Grundy-Wert.
lesson-euler-table = Tabelle der Grundy-Werte öffnen
