### The rules, and what is wrong with a typed number or a link. Any other file may refer to these messages.

## One letter each, and not the same one. They fill the cells of the table and the worksheet.

# The player who must move from this number can be sure to win.
game-win-letter = W
# The player who must move from this number loses, if the other plays well.
game-lose-letter = L

## The names of the rules

game-rules-classic = Classic
# Whoever cannot move wins.
game-rules-misere = Misère
# Nobody may subtract 1.
game-rules-no-ones = No ones
# Both of those changes at once, which makes the pattern of winners irregular.
game-rules-wild = The wild one
# Nobody may subtract less than $min.
game-rules-from =
    { $misere ->
        [yes] Misère, from { $min } up
       *[no] From { $min } up
    }

## The rules

game-how-to-move = Take turns to subtract a number that goes exactly into what is left, but never all of it.
game-subtract-at-least = Subtract at least { $min }.
game-ending =
    { $misere ->
        [yes] Whoever cannot move wins.
       *[no] Whoever cannot move loses.
    }
# This and the next are short reminders on the board.
game-changed-smallest-divisor = Take at least { $min }
game-changed-ending = Whoever cannot move wins!

## A move or a start that the rules do not allow

game-not-a-divisor = { $subtract } does not divide { $n }.
game-whole-pile = A move may not take all of { $n }.
game-below-smallest-divisor = { $subtract } is below the smallest divisor that these rules allow.
game-unsolved = This game is so large that the winner is not known under these rules. Choose one number up to { $max }, or piles that multiply to at most that.
# $piles is a number, or a list of $count numbers.
game-no-first-move =
    { $count ->
        [1] There is no move from { $piles }: it has no divisor that may be subtracted.
       *[other] There is no move from { $piles }: no pile has a divisor that may be subtracted.
    }

## A typed number that cannot be used. $typed is what was typed.

# The name of the field. If your language makes the next messages agree with it, put it before a colon as a label.
game-typed-field =
    { $field ->
        [pile] Pile { $pile }
        [divisor] The divisor
        [min] The smallest divisor
        [position] The position
        [cell] A position in this table
        [last] The last position
        [columns] The number of columns
       *[start] The starting number
    }
game-number-too-long = { game-typed-field } is too long: it can be at most { $max }.
game-number-empty = { game-typed-field } is empty: type a whole number.
game-number-not-a-number = { game-typed-field } must be a number, and “{ $typed }” is not one.
game-number-not-whole = { game-typed-field } must be a whole number, and “{ $typed }” is not.
game-number-unclear = { game-typed-field } “{ $typed }” is unclear: write plain digits, or group them all in threes.
game-number-too-small = { game-typed-field } must be at least 1, not “{ $typed }”.
game-number-too-large = { game-typed-field } can be at most { $max }, and “{ $typed }” is larger.

## A damaged link, or a wrong attribute of an HTML element. $key is the name of the wrong part, and $text its value.

game-field-empty =
    { $source ->
        [element] The element’s “{ $key }” is empty or cut off, so it was left out.
       *[link] The link’s “{ $key }” is empty or cut off, so it was left out.
    }
game-field-not-a-number =
    { $source ->
        [element] The element’s “{ $key }” must be a whole number from 1 to { $max }, so “{ $text }” was left out.
       *[link] The link’s “{ $key }” must be a whole number from 1 to { $max }, so “{ $text }” was left out.
    }
# $choices is a list such as "easy, medium or perfect".
game-field-not-a-choice =
    { $source ->
        [element] The element’s “{ $key }” must be { $choices }, so “{ $text }” was left out.
       *[link] The link’s “{ $key }” must be { $choices }, so “{ $text }” was left out.
    }
game-field-not-piles =
    { $source ->
        [element] The element’s “{ $key }” must be up to { $piles } piles, each a whole number from 1 to { $max }, so “{ $text }” was left out.
       *[link] The link’s “{ $key }” must be up to { $piles } piles, each a whole number from 1 to { $max }, so “{ $text }” was left out.
    }
game-cannot-start =
    { $source ->
        [element] The element’s game cannot start.
       *[link] The link’s game cannot start.
    }
# $piles is the starting number, or a list of them.
game-other-start = Here is a game from { $piles } instead.
game-other-start-and-rules = Here is a classic game from { $piles } instead.
game-too-many-moves =
    { $source ->
        [element] The element holds at most { $max } moves.
       *[link] The link holds at most { $max } moves.
    }
# $move is the move's place in the game, and $piles is how many piles there are.
game-move-unreadable =
    { $piles ->
        [1]
            { $source ->
                [element] Move { $move } of the element must be a divisor, not “{ $text }”.
               *[link] Move { $move } of the link must be a divisor, not “{ $text }”.
            }
       *[other]
            { $source ->
                [element] Move { $move } of the element must be a pile from 1 to { $piles } and a divisor, as in 2:5, not “{ $text }”.
               *[link] Move { $move } of the link must be a pile from 1 to { $piles } and a divisor, as in 2:5, not “{ $text }”.
            }
    }
# The reason follows, as a sentence of its own.
game-move-illegal =
    { $source ->
        [element] Move { $move } of the element is illegal:
       *[link] Move { $move } of the link is illegal:
    }
game-shown-after =
    { $count ->
        [one] The board shows the game after { $count } move.
       *[other] The board shows the game after { $count } moves.
    }
