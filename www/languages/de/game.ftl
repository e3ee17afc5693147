### German. An AI model made this translation, and no native speaker has checked it.
### Children are "du" and the teacher is "Sie". A message that both see addresses nobody, where it can.
###
### Divisor Game = Teilerspiel; divisor = Teiler (never "echter Teiler", which may leave out 1)
### pile = Haufen; counter = Plättchen; token = Münze; worth = Wert; row = Reihe; board = Tafel
### move = Zug; cannot move = hat keinen Zug; to move = dran sein; position = Stellung
### take, subtract = nehmen, wegnehmen ("abziehen" is too like "ziehen", to move); leave = übrig lassen
### wins, loses = gewinnt (G), verliert (V); losers = Verlustzahlen; remoteness = Restzüge
### go first = anfangen; go second = anfangen lassen; friend = zu zweit, Gegenüber
### puzzle = Rätsel; ladder = Leiter; hint = Tipp; slip, mistake = Fehler; Coach = Coach; Review = Rückblick
### worksheet = Arbeitsblatt; sheet = Blatt; key = Lösungen; mark = markieren, Markierung; cell = Feld
### hand in = abgeben; result = Ergebnis; first try = erster Versuch; pupil = Kind; teacher = Lehrkraft
### lesson = Lektion; call = Aufruf; memo = Memo; try = Versuch

game-win-letter = G
game-lose-letter = V

game-rules-classic = Klassisch
game-rules-misere = Misère
game-rules-no-ones = Ohne Einsen
game-rules-wild = Wilde Variante
game-rules-from =
    { $misere ->
        [yes] Misère, Teiler ab { $min }
       *[no] Teiler ab { $min }
    }

game-how-to-move = Nehmt von der Zahl, die noch übrig ist, abwechselnd einen ihrer Teiler weg, aber nie alles.
game-subtract-at-least = Nimm mindestens { $min }.
game-ending =
    { $misere ->
        [yes] Wer keinen Zug hat, gewinnt.
       *[no] Wer keinen Zug hat, verliert.
    }
game-changed-smallest-divisor = Nimm mindestens { $min }
game-changed-ending = Wer keinen Zug hat, gewinnt!

game-not-a-divisor = { $subtract } ist kein Teiler von { $n }.
game-whole-pile = Man darf von { $n } nicht alles nehmen.
game-below-smallest-divisor = { $subtract } liegt unter dem kleinsten Teiler, den diese Regeln erlauben.
game-unsolved = Dieses Spiel ist so groß, dass bei diesen Regeln nicht bekannt ist, wer gewinnt. Wähle eine Zahl bis { $max } oder Haufen, deren Produkt höchstens so groß ist.
game-no-first-move =
    { $count ->
        [1] Bei { $piles } gibt es keinen Zug: Die Zahl hat keinen Teiler, den man nehmen darf.
       *[other] Bei { $piles } gibt es keinen Zug: Kein Haufen hat einen Teiler, den man nehmen darf.
    }

game-typed-field =
    { $field ->
        [pile] Haufen { $pile }
        [divisor] Der Teiler
        [min] Der kleinste Teiler
        [position] Die Zahl
        [cell] Eine Zahl in dieser Tabelle
        [last] Die letzte Zahl
        [columns] Die Anzahl der Spalten
       *[start] Die Startzahl
    }
game-number-too-long = { game-typed-field } ist zu lang: Erlaubt ist höchstens { $max }.
game-number-empty = { game-typed-field } fehlt: Bitte eine ganze Zahl eingeben.
game-number-not-a-number = { game-typed-field } muss als Zahl eingegeben werden, und „{ $typed }“ ist keine.
game-number-not-whole = { game-typed-field } muss eine ganze Zahl sein, und „{ $typed }“ ist keine.
game-number-unclear = { game-typed-field } „{ $typed }“ ist unklar: Bitte nur Ziffern schreiben oder alle in Dreiergruppen gliedern.
game-number-too-small = { game-typed-field } muss mindestens 1 sein, nicht „{ $typed }“.
game-number-too-large = { game-typed-field } darf höchstens { $max } sein, und „{ $typed }“ ist größer.

game-field-empty =
    { $source ->
        [element] „{ $key }“ im Element ist leer oder abgeschnitten und wurde deshalb weggelassen.
       *[link] „{ $key }“ im Link ist leer oder abgeschnitten und wurde deshalb weggelassen.
    }
game-field-not-a-number =
    { $source ->
        [element] „{ $key }“ im Element muss eine ganze Zahl von 1 bis { $max } sein. Deshalb wurde „{ $text }“ weggelassen.
       *[link] „{ $key }“ im Link muss eine ganze Zahl von 1 bis { $max } sein. Deshalb wurde „{ $text }“ weggelassen.
    }
game-field-not-a-choice =
    { $source ->
        [element] „{ $key }“ im Element muss { $choices } sein. Deshalb wurde „{ $text }“ weggelassen.
       *[link] „{ $key }“ im Link muss { $choices } sein. Deshalb wurde „{ $text }“ weggelassen.
    }
game-field-not-piles =
    { $source ->
        [element] „{ $key }“ im Element muss aus höchstens { $piles } Haufen bestehen, jeder eine ganze Zahl von 1 bis { $max }. Deshalb wurde „{ $text }“ weggelassen.
       *[link] „{ $key }“ im Link muss aus höchstens { $piles } Haufen bestehen, jeder eine ganze Zahl von 1 bis { $max }. Deshalb wurde „{ $text }“ weggelassen.
    }
game-cannot-start =
    { $source ->
        [element] Das Spiel im Element kann nicht beginnen.
       *[link] Das Spiel im Link kann nicht beginnen.
    }
game-other-start = Hier ist stattdessen ein Spiel mit Start bei { $piles }.
game-other-start-and-rules = Hier ist stattdessen ein klassisches Spiel mit Start bei { $piles }.
game-too-many-moves =
    { $source ->
        [element] Das Element fasst höchstens { $max } Züge.
       *[link] Der Link fasst höchstens { $max } Züge.
    }
game-move-unreadable =
    { $piles ->
        [1]
            { $source ->
                [element] Zug { $move } im Element muss ein Teiler sein, nicht „{ $text }“.
               *[link] Zug { $move } im Link muss ein Teiler sein, nicht „{ $text }“.
            }
       *[other]
            { $source ->
                [element] Zug { $move } im Element muss einen Haufen von 1 bis { $piles } und einen Teiler nennen, etwa 2:5, nicht „{ $text }“.
               *[link] Zug { $move } im Link muss einen Haufen von 1 bis { $piles } und einen Teiler nennen, etwa 2:5, nicht „{ $text }“.
            }
    }
game-move-illegal =
    { $source ->
        [element] Zug { $move } im Element ist nicht erlaubt:
       *[link] Zug { $move } im Link ist nicht erlaubt:
    }
game-shown-after =
    { $count ->
        [one] Die Tafel zeigt das Spiel nach { $count } Zug.
       *[other] Die Tafel zeigt das Spiel nach { $count } Zügen.
    }
