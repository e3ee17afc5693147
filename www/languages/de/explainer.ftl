explainer-first-token = Eine { $size }
explainer-later-token = eine { $size }
explainer-tokens-unpaired =
    { $count ->
        [one]
            { $who ->
                [computer] { $tokens } hat keinen Partner, also kann der Computer gewinnen. Lass nur Münzpaare übrig.
                [alice] { $tokens } hat keinen Partner, also kann Alice gewinnen. Lass nur Münzpaare übrig.
                [bob] { $tokens } hat keinen Partner, also kann Bob gewinnen. Lass nur Münzpaare übrig.
               *[you] { $tokens } hat keinen Partner, also kannst du gewinnen. Lass nur Münzpaare übrig.
            }
       *[other]
            { $who ->
                [computer] { $tokens } haben keinen Partner, also kann der Computer gewinnen. Lass nur Münzpaare übrig.
                [alice] { $tokens } haben keinen Partner, also kann Alice gewinnen. Lass nur Münzpaare übrig.
                [bob] { $tokens } haben keinen Partner, also kann Bob gewinnen. Lass nur Münzpaare übrig.
               *[you] { $tokens } haben keinen Partner, also kannst du gewinnen. Lass nur Münzpaare übrig.
            }
    }
explainer-tokens-all-paired =
    { $who ->
        [computer] Keine Münze ist allein, also kann der Computer keinen Sieg erzwingen.
        [alice] Keine Münze ist allein, also kann Alice keinen Sieg erzwingen.
        [bob] Keine Münze ist allein, also kann Bob keinen Sieg erzwingen.
       *[you] Keine Münze ist allein, also kannst du keinen Sieg erzwingen.
    }
explainer-worth-nothing = Wert 0
explainer-spoken-worth =
    { $worth ->
        [0] Wert 0: keine Münze
       *[other] Wert { $worth }: { $tokens }
    }
explainer-spoken-token =
    { $isPaired ->
        [yes] eine { $size } mit Partner
       *[no] eine { $size } ohne Partner
    }

explainer-what-losing-means = Wir sagen: Eine Zahl „verliert“, wenn du bei ihr dran bist und nicht gewinnen kannst, solange dein Gegner gut aufpasst.
explainer-rule-parity = Ungerade Zahlen verlieren, gerade gewinnen. Lass eine ungerade Zahl übrig, dann bekommst du eine gerade zurück.
explainer-rule-odd-or-power = Ungerade Zahlen verlieren. Ebenso { $first }, { $second }, { $third }, { $fourth } und so weiter (immer mal { $factor }). Alle anderen Zahlen gewinnen.
explainer-rule-misere = Bei nur einem Haufen gilt: { $winners } gewinnen, { $loser } verliert. Ab { $parityFrom } verlieren die ungeraden Zahlen, und die geraden gewinnen.
explainer-rule-twice-a-prime = Bis { $largest } gilt: Das Doppelte einer Primzahl verliert, außer { $winners }. Eine ungerade Zahl verliert, außer sie ist 1, eine Primzahl oder das Dreifache einer Primzahl. Auch die Zahlen { $losers } verlieren. Alle anderen Zahlen gewinnen.

explainer-worth-halving = Der Wert eines Haufens gibt an, wie oft man ihn ohne Rest halbieren kann. Zum Beispiel wird 12 zu 6 und dann zu 3, also hat 12 den Wert 2. Das Halbieren klappt nur, wenn man 1 nehmen darf.
explainer-worth-list-opening = Niemand darf 1 nehmen, also findest du den Wert eines Haufens nicht durch Halbieren. Hier sind die Werte bis { $largest }. Ungerade Haufen haben den Wert 0, ebenso { $piles }.
explainer-worth-of-piles = Ein Haufen mit { $piles } Plättchen hat den Wert { $worth }.
explainer-worth-definition = Niemand darf 1 nehmen, also findest du den Wert eines Haufens nicht durch Halbieren. Ein Haufen, bei dem es keinen Zug gibt, hat den Wert 0. Für jeden anderen Haufen schreibst du die Werte der Haufen auf, die nach einem Zug übrig bleiben können. Sein eigener Wert ist die erste der Zahlen 0, 1, 2 und so weiter, die in deiner Liste fehlt.
explainer-rule-equal-worth = Lass zwei Haufen mit gleichem Wert übrig, dann kannst du gewinnen.
explainer-rule-paired-tokens = Zerlege den Wert jedes Haufens in Münzen zu 1, 2, 4, 8 und so weiter. Benutze dabei jede Sorte höchstens einmal. Ein Haufen mit dem Wert 3 hat zum Beispiel eine 2 und eine 1. Zwei gleiche Münzen bilden ein Paar. Lass nur Münzpaare übrig, dann kannst du gewinnen.
explainer-grundy = In der Mathematik heißt der Wert eines Haufens Grundy-Wert, und hinter den Münzpaaren steckt die Nim-Summe. Die Tabelle unter „Spiel“ kann dir zeigen, wie jeder Haufen zu seinem Wert kommt.

explainer-no-tokens-in-misere = Werte und Münzen helfen nur bei der Regel „Wer keinen Zug hat, verliert“. Benutze sie hier also nicht. Auch die Regeln für einen einzelnen Haufen gelten hier nicht.
explainer-no-rule =
    { $misere ->
        [yes] Für dieses Spiel kennen wir keine kurze Regel. Fang also am Ende an: Wer keinen Zug hat, gewinnt.
       *[no] Für dieses Spiel kennen wir keine kurze Regel. Fang also am Ende an: Wer keinen Zug hat, verliert.
    }
explainer-work-upwards = Arbeite dich dann zu größeren Zahlen vor. Hast du einen Zug, nach dem dein Gegner verliert? Dann gewinnst du. Hast du zwar Züge, aber keinen solchen, dann verlierst du.
