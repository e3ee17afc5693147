table-title = Gewinntabelle
table-title-one-pile = Ein Haufen allein
table-title-worth = Wert eines Haufens

table-view-wins = Wer gewinnt
table-view-remoteness = Restzüge
table-view-grundy = Grundy
table-view-meaning =
    { $view ->
       *[wins] { game-win-letter }: Wer dran ist, kann sicher gewinnen. { game-lose-letter }:{"\u00A0"}Das geht nicht.
        [remoteness] Restzüge sind die Züge beider Seiten bis zum Ende, wenn sich die eine mit dem Sieg beeilt und die andere ihn hinauszögert. Ist ein Feld farbig und fett gedruckt, gewinnt, wer dran ist.
        [grundy] So findest du den Wert (Grundy-Wert) eines Haufens: Notiere die Werte aller Zahlen, die nach einem Zug bleiben können. Der Wert ist die erste der Zahlen 0, 1, 2, …, die dabei fehlt. Ein Haufen allein verliert nur beim Wert 0.
    }

table-cell =
    { $ring ->
        [current] { $n }, { $content }, aktuelle Stellung
        [reachable] { $n }, { $content }, einen Zug entfernt
       *[none] { $n }, { $content }
    }
table-cell-outcome =
    { $wins ->
        [yes] gewinnt
       *[no] verliert
    }
table-cell-remoteness =
    { $wins ->
        [yes] gewinnt, Restzüge: { $remoteness }
       *[no] verliert, Restzüge: { $remoteness }
    }
table-cell-grundy = Grundy-Wert { $grundy }

table-choose-a-cell = Wähle ein Feld, dann siehst du den Grund.
table-no-move =
    { $wins ->
        [yes] { $n } gewinnt: Es gibt keinen Zug, und das ist bei Misère das Ziel.
       *[no] { $n } verliert: Es gibt keinen Zug.
    }
table-winning-move = { $n } gewinnt: Nimm { $subtract } und lass { $leaves } übrig. Diese Zahl verliert.
table-every-move-loses =
    { $count ->
        [1] { $n } verliert: Der einzige Zug lässt { $leaves } übrig. Diese Zahl gewinnt.
        [2] { $n } verliert: Die Züge lassen { $leaves } übrig. Beide Zahlen gewinnen.
       *[other] { $n } verliert: Die Züge lassen { $leaves } übrig. Alle diese Zahlen gewinnen.
    }
table-worth =
    { $count ->
        [0] { $n } hat den Wert { $worth } (Grundy-Wert): Es gibt keinen Zug.
       *[other] { $n } hat den Grundy-Wert { $worth }: Ein Zug kann { $leaves } übrig lassen (Wert { $worths }). Der kleinste fehlende Wert ist { $worth }.
    }
table-more-numbers = { $count } weitere
table-perfect-play-lasts =
    { $moves ->
        [one] Perfektes Spiel dauert { $moves } Zug (beide Seiten gezählt).
       *[other] Perfektes Spiel dauert { $moves } Züge (beide Seiten gezählt).
    }
table-prime = { $n } ist eine Primzahl.
table-factors = { $n } = { $product }.

table-play-from-here = Ab hier spielen
table-look-at = { $n } ansehen
table-key-current = jetzt
table-key-reachable = einen Zug entfernt
table-misere-piles = Wer bei Misère mit mehreren Haufen gewinnt, verrät diese Tabelle nicht. Der Coach weiß es.
table-game-beyond = Das Spiel steht bei { $piles }, aber diese Tabelle reicht nur bis { $last }.
table-go-to = Gehe zu
table-go = Los
table-ends-before = Diese Tabelle endet bei { $last }. Damit sie bis { $n } reicht, muss im Code der Seite ihr „to“ erhöht werden.

table-last-position = Letzte Zahl
table-columns = Spalten
table-automatic = automatisch
table-range-note = Auf schmalen Bildschirmen sind es eventuell weniger Spalten. Gedruckt werden nur die ersten { $max } Felder.
table-apply = Übernehmen
