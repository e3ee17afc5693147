### The board, on which every game is played. A phone gives it about 45 letters a line, so be brief.
### $who is a player: "you" (the only person at this screen), the computer, or one of two friends, Alice and Bob.
### $subtract is the number that a move takes away. $pile is a pile's place on the board, from 1 to 4.

## How to play. With game-ending after it, one of these should fit on two lines.

board-how-to-move = Take away a number that goes exactly into { $n }, but not all of it.
# "This one" is the long number that the board shows.
board-how-to-move-long = Take away a number that goes exactly into this one, but not all of it.
board-how-to-move-piles = Take away a number that goes exactly into a pile, but not all of it.

## The goal. $wins says whether the player who does this wins.

# "Leave 1": make the move after which only 1 is left.
board-goal-one =
    { $wins ->
        [yes] Leave 1 to win.
       *[no] Leave 1 and you lose.
    }
board-goal-ones =
    { $wins ->
        [yes] Leave 1 in every pile to win.
       *[no] Leave 1 in every pile and you lose.
    }
board-goal-last-move =
    { $wins ->
        [yes] Make the last move to win.
       *[no] Make the last move and you lose.
    }

## Who plays, and who starts. A sentence about each shares one line.

# Easy, medium and perfect are the computer's levels. Use the same words as play.ftl.
board-opponent =
    { $opponent ->
        [easy] Your opponent is the easy computer.
        [medium] Your opponent is the medium computer.
        [alice] Your opponent is Alice.
        [bob] Your opponent is Bob.
       *[perfect] Your opponent is the perfect computer.
    }
# Two friends share the screen.
board-two-friends = Alice and Bob take turns.
board-starter =
    { $who ->
        [computer] The computer starts.
        [alice] Alice starts.
        [bob] Bob starts.
       *[you] You start.
    }
board-you-are =
    { $who ->
        [bob] You are Bob.
       *[alice] You are Alice.
    }

## The headline, in large letters

board-turn =
    { $who ->
        [computer] The computer’s turn.
        [alice] Alice’s turn.
        [bob] Bob’s turn.
       *[you] Your turn.
    }
board-winner =
    { $who ->
        [computer] The computer wins.
        [alice] Alice wins.
        [bob] Bob wins.
       *[you] You win.
    }

## What has just happened. $left is what is left in the pile.

board-took =
    { $who ->
        [computer] The computer took { $subtract }, leaving { $left }.
        [alice] Alice took { $subtract }, leaving { $left }.
        [bob] Bob took { $subtract }, leaving { $left }.
       *[you] You took { $subtract }, leaving { $left }.
    }
board-took-from-pile =
    { $who ->
        [computer] The computer took { $subtract } from pile { $pile }, leaving { $left }.
        [alice] Alice took { $subtract } from pile { $pile }, leaving { $left }.
        [bob] Bob took { $subtract } from pile { $pile }, leaving { $left }.
       *[you] You took { $subtract } from pile { $pile }, leaving { $left }.
    }
board-cannot-move =
    { $who ->
        [computer] The computer cannot move.
        [alice] Alice cannot move.
        [bob] Bob cannot move.
       *[you] You cannot move.
    }
# Undo has cancelled a move.
board-undone = Taken back.
# Undo has brought back the game that was on the board before a new one was started.
board-restored = The last game is back.
board-number-is = The number is { $n }.
# $piles is a list of two to four numbers.
board-piles-are = The piles are { $piles }.

## A hint. Each ends with a colon, and a sentence of the next group follows.
## $piles is how many piles there are.

board-hint-win =
    { $piles ->
        [1] Subtract { $subtract }:
       *[other] Subtract { $subtract } from pile { $pile }:
    }
board-hint-hold-out =
    { $piles ->
        [1] No move wins. To hold out longest, subtract { $subtract }:
       *[other] No move wins. To hold out longest, subtract { $subtract } from pile { $pile }:
    }
# The game is too large to tell which losing move lasts longest.
board-hint-play-on =
    { $piles ->
        [1] No move wins. To play on, subtract { $subtract }:
       *[other] No move wins. To play on, subtract { $subtract } from pile { $pile }:
    }

## What a move leads to, if both players then play perfectly. Begin each as you would after a colon.
## $who is always the winner, and $moves counts only the winner's own moves.
## In the first three the winner makes this move. In the last three, with "then", the other player does.

board-move-wins =
    { $who ->
        [computer] the computer wins.
        [alice] Alice wins.
        [bob] Bob wins.
       *[you] you win.
    }
board-move-wins-at-once =
    { $who ->
        [computer] the computer wins at once.
        [alice] Alice wins at once.
        [bob] Bob wins at once.
       *[you] you win at once.
    }
board-move-wins-in =
    { $moves ->
        [one]
            { $who ->
                [computer] the computer wins in { $moves } move.
                [alice] Alice wins in { $moves } move.
                [bob] Bob wins in { $moves } move.
               *[you] you win in { $moves } move.
            }
       *[other]
            { $who ->
                [computer] the computer wins in { $moves } moves.
                [alice] Alice wins in { $moves } moves.
                [bob] Bob wins in { $moves } moves.
               *[you] you win in { $moves } moves.
            }
    }
board-move-loses =
    { $who ->
        [computer] the computer then wins.
        [alice] Alice then wins.
        [bob] Bob then wins.
       *[you] you then win.
    }
board-move-loses-at-once =
    { $who ->
        [computer] the computer then wins at once.
        [alice] Alice then wins at once.
        [bob] Bob then wins at once.
       *[you] you then win at once.
    }
board-move-loses-in =
    { $moves ->
        [one]
            { $who ->
                [computer] the computer then wins in { $moves } move.
                [alice] Alice then wins in { $moves } move.
                [bob] Bob then wins in { $moves } move.
               *[you] you then win in { $moves } move.
            }
       *[other]
            { $who ->
                [computer] the computer then wins in { $moves } moves.
                [alice] Alice then wins in { $moves } moves.
                [bob] Bob then wins in { $moves } moves.
               *[you] you then win in { $moves } moves.
            }
    }

## Coach's labels, in tiny letters on a move's button: "(this move) wins". $moves counts the winner's own moves.

# At most 7 letters.
board-label =
    { $wins ->
        [yes] wins
       *[no] loses
    }
# At most 14 letters, with the number and the spaces. With 11 or fewer, more moves fit on the board.
board-label-counted =
    { $wins ->
        [yes] wins in { $moves }
       *[no] loses in { $moves }
    }
# Quote the label above.
board-label-explained = “Wins in 3” means 3 moves by the winner.

## The counters: a pile of $n, drawn as dots. They are not the puzzles' tokens, so use another word.
## A move sets them out in $count equal rows, or in ringed groups if there are too many rows to draw. $count is at least 2.

board-counters-tip = Press the counters to see each move.
board-rows = { $n } is { $count } rows of { $subtract }. Take one row, and { $left } is left.
board-groups = { $n } is { $count } groups of { $subtract }. Take one group, and { $left } is left.
# This and the next two describe the picture to a screen reader.
board-counters = { $n } counters
board-counters-in-rows = { $n } counters in { $count } rows of { $subtract }; one row goes
board-counters-in-groups = { $n } counters in { $count } groups of { $subtract }; one group goes

## Piles and moves

# What a screen reader calls the chalkboard.
board-name = Board
# Above a pile's number, with room for about 8 letters.
board-pile = Pile { $pile }
board-pile-holds = Pile { $pile } holds { $n }
# This and the next name a move's button, which shows only "−3".
board-subtract = Subtract { $subtract }
board-subtract-from-pile = Subtract { $subtract } from pile { $pile }
# A small button that opens the list of all moves. At most 5 letters.
board-more = More
# This and the next name that button for a screen reader. $count is at least 2.
board-more-moves = { board-more }: all { $count } moves
board-more-moves-of-pile = { board-more }: all { $count } moves of pile { $pile }
# The title of that list. $n is the number that the moves subtract from.
board-all-moves = { $count } moves from { $n }
board-type-divisor = Type a divisor
# A button that plays the typed move.
board-take = Take

## The tools under the board. Four share a line, so one short word each.

board-undo = Undo
board-redo = Redo
board-hint = Hint
