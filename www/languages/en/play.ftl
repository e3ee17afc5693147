### The Play screen. A visitor plays the computer or a friend. Two friends are called Alice, who moves first, and Bob.

# The browser tab's title.
play-title = Play
# A switch under the board, which marks each move as a win or a loss. One short word.
play-coach = Coach
play-link-limit = A link holds only the first { $max } moves. Reloading this page keeps them all.

## Starting a game. The field and two buttons share one row on a phone, so keep these three labels short.

play-starting-number = Starting number
play-new-game = New game
play-options = Opponent and rules
# The name of a die, which starts a game from a random number.
play-random = Random
# A screen reader says this after "Opponent and rules".
play-present-opponent =
    { $opponent ->
        [easy] easy computer
        [medium] medium computer
        [friend] a friend, here
        [message] a friend, by message
       *[perfect] perfect computer
    }
play-too-many-piles = A game has at most { $max } piles.
# The example is typed just as it is, so keep its commas and spaces.
play-how-to-list-piles = For several piles, write 12, 18, 7.
play-no-random-start = { play-random } found no start that you can win under these rules. Type one instead.

## The dialog "Opponent and rules"

play-opponent = Opponent
# This and the next two say how well the computer plays.
play-opponent-easy = Easy
play-opponent-medium = Medium
play-opponent-perfect = Perfect
# Two people take turns at one screen.
play-opponent-friend = A friend, here
# Two people send each other a link after each move.
play-opponent-by-message = A friend, by message
play-starter = Who starts
play-starter-you = You
play-starter-computer = The computer
# Above buttons that each choose other rules.
play-variants = Variants to try
play-three-piles = Three piles
# The label of a menu: how many piles there are.
play-pile-count = Piles
# The label of a field for one pile's size. $pile is 1, 2, 3 or 4.
play-pile = Pile { $pile }
# The label of that field when there is one pile.
play-only-pile = Number
# The button that starts the game.
play-options-start = Start

## Buttons and links on a finished board. Keep them short.

# From the same number.
play-again = Play again
# From a new number.
play-another = Play another
# Goes back to just before the mistake, to try another move.
play-retry = Retry the mistake
play-let-computer-start = Let the computer start
play-go-first = Go first this time
play-win-faster = Win in fewer moves
play-easier-opponent = Try an easier opponent
play-try-first-puzzle = Try the first puzzle
play-try-daily-puzzle = Try today’s puzzle
play-challenge = Challenge a friend
# The winner sends this to a friend, with a link to the same game. It begins with app-name.
# $piles is the starting number, or a list of them. $moves counts the sender's own moves.
play-challenge-text =
    { $opponent ->
        [easy]
            { $moves ->
                [0] Divisor Game: from { $piles }, I beat the easy computer without having to move. Can you?
                [one] Divisor Game: from { $piles }, I beat the easy computer in { $moves } move. Can you?
               *[other] Divisor Game: from { $piles }, I beat the easy computer in { $moves } moves. Can you?
            }
        [medium]
            { $moves ->
                [0] Divisor Game: from { $piles }, I beat the medium computer without having to move. Can you?
                [one] Divisor Game: from { $piles }, I beat the medium computer in { $moves } move. Can you?
               *[other] Divisor Game: from { $piles }, I beat the medium computer in { $moves } moves. Can you?
            }
       *[perfect]
            { $moves ->
                [0] Divisor Game: from { $piles }, I beat the perfect computer without having to move. Can you?
                [one] Divisor Game: from { $piles }, I beat the perfect computer in { $moves } move. Can you?
               *[other] Divisor Game: from { $piles }, I beat the perfect computer in { $moves } moves. Can you?
            }
    }

## The verdict on a finished game. $moves counts only the winner's own moves.

# $who is the winner.
play-won =
    { $who ->
        [alice]
            { $moves ->
                [0] Alice won without having to move.
                [one] Alice won in { $moves } move.
               *[other] Alice won in { $moves } moves.
            }
        [bob]
            { $moves ->
                [0] Bob won without having to move.
                [one] Bob won in { $moves } move.
               *[other] Bob won in { $moves } moves.
            }
       *[you]
            { $moves ->
                [0] You won without having to move.
                [one] You won in { $moves } move.
               *[other] You won in { $moves } moves.
            }
    }
play-won-fast =
    { $who ->
        [alice]
            { $moves ->
                [one] Alice won in { $moves } move, as fast as perfect play.
               *[other] Alice won in { $moves } moves, as fast as perfect play.
            }
        [bob]
            { $moves ->
                [one] Bob won in { $moves } move, as fast as perfect play.
               *[other] Bob won in { $moves } moves, as fast as perfect play.
            }
       *[you]
            { $moves ->
                [one] You won in { $moves } move, as fast as perfect play.
               *[other] You won in { $moves } moves, as fast as perfect play.
            }
    }
# Follows "You won in 9 moves." The winner never needs more than $moves moves, whatever the other does.
play-fewest-moves =
    { $moves ->
        [one] It can always be done in { $moves }.
       *[other] It can always be done in { $moves }.
    }
# The visitor lost to the computer, and no other moves would have helped. "Here" means from this starting number.
play-no-mistake =
    { $youStarted ->
        [yes] You made no mistake: whoever starts here loses to perfect play.
       *[no] You made no mistake: whoever goes second here loses to perfect play.
    }
# $who could have made sure of winning, but after this move the other player could.
# $position is the number before the move, or a list of the piles. $pile says which pile: 1, 2, 3 or 4.
play-slip =
    { $who ->
        [computer]
            { $hasPiles ->
                [yes] At { $position } the computer took { $subtract } from pile { $pile }, which gave the win away.
               *[no] At { $position } the computer took { $subtract }, which gave the win away.
            }
        [alice]
            { $hasPiles ->
                [yes] At { $position } Alice took { $subtract } from pile { $pile }, which gave the win away.
               *[no] At { $position } Alice took { $subtract }, which gave the win away.
            }
        [bob]
            { $hasPiles ->
                [yes] At { $position } Bob took { $subtract } from pile { $pile }, which gave the win away.
               *[no] At { $position } Bob took { $subtract }, which gave the win away.
            }
       *[you]
            { $hasPiles ->
                [yes] At { $position } you took { $subtract } from pile { $pile }, which gave the win away.
               *[no] At { $position } you took { $subtract }, which gave the win away.
            }
    }

## The review of a finished game. $pile says which pile. $moves counts only the winner's own moves.

# A noun: the button and the title of a look back at the game.
play-review = Review
# Follows play-slip. That player should have made this move, which is the first of the $moves.
play-better-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [one] Taking { $subtract } from pile { $pile } was better: it wins in { $moves } move.
               *[other] Taking { $subtract } from pile { $pile } was better: it wins in { $moves } moves.
            }
       *[no]
            { $moves ->
                [one] Taking { $subtract } was better: it wins in { $moves } move.
               *[other] Taking { $subtract } was better: it wins in { $moves } moves.
            }
    }
# The same, in a game too large to count the moves.
play-winning-move =
    { $hasPiles ->
        [yes] Taking { $subtract } from pile { $pile } was better: it keeps the win.
       *[no] Taking { $subtract } was better: it keeps the win.
    }
# $who is the winner.
play-no-slip =
    { $who ->
        [computer] No move gave the win away: the computer could force it from the start.
        [alice] No move gave the win away: Alice could force it from the start.
        [bob] No move gave the win away: Bob could force it from the start.
       *[you] No move gave the win away: you could force it from the start.
    }
# $who would win if nobody made a mistake, and may not be who did win.
play-perfect-play =
    { $who ->
        [computer]
            { $moves ->
                [one] With perfect play on both sides, the computer wins in { $moves }.
               *[other] With perfect play on both sides, the computer wins in { $moves }.
            }
        [alice]
            { $moves ->
                [one] With perfect play on both sides, Alice wins in { $moves }.
               *[other] With perfect play on both sides, Alice wins in { $moves }.
            }
        [bob]
            { $moves ->
                [one] With perfect play on both sides, Bob wins in { $moves }.
               *[other] With perfect play on both sides, Bob wins in { $moves }.
            }
       *[you]
            { $moves ->
                [one] With perfect play on both sides, you win in { $moves }.
               *[other] With perfect play on both sides, you win in { $moves }.
            }
    }
play-perfect-play-unknown = This game is too large to work out how many moves perfect play takes.
# A move by the winner that kept the win, but was slow. $position is the number before the move, or a list of the piles.
play-slow-move =
    { $who ->
        [alice]
            { $hasPiles ->
                [yes] At { $position } Alice took { $subtract } from pile { $pile }.
               *[no] At { $position } Alice took { $subtract }.
            }
        [bob]
            { $hasPiles ->
                [yes] At { $position } Bob took { $subtract } from pile { $pile }.
               *[no] At { $position } Bob took { $subtract }.
            }
       *[you]
            { $hasPiles ->
                [yes] At { $position } you took { $subtract } from pile { $pile }.
               *[no] At { $position } you took { $subtract }.
            }
    }
# Follows play-slow-move. This move is the first of the $moves.
play-faster-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [one] Taking { $subtract } from pile { $pile } was faster: it wins in { $moves } move.
               *[other] Taking { $subtract } from pile { $pile } was faster: it wins in { $moves } moves.
            }
       *[no]
            { $moves ->
                [one] Taking { $subtract } was faster: it wins in { $moves } move.
               *[other] Taking { $subtract } was faster: it wins in { $moves } moves.
            }
    }
play-how-to-win = How to win
# Unfolds a list of all the moves that were played.
play-every-move = Every move
# Follows a move in that list: this move gave the win away.
play-slip-label = Gave the win away.

## A game by message. $friend is the other player, who is not at this screen.

# A short headline. "It" is the move that the visitor has just made.
play-now-send =
    { $friend ->
        [alice] Now send it to Alice.
       *[bob] Now send it to Bob.
    }
play-send = Send this move
play-send-again = Send it again
# The move has been sent. This and the next share one short headline.
play-sent = Sent.
play-waiting =
    { $friend ->
        [alice] Waiting for Alice.
       *[bob] Waiting for Bob.
    }
play-paste-link =
    { $friend ->
        [alice] Paste the link into a message to Alice.
       *[bob] Paste the link into a message to Bob.
    }
play-open-reply =
    { $friend ->
        [alice] When Alice sends you a link, open it.
       *[bob] When Bob sends you a link, open it.
    }
play-friend-starts = Your friend moves first, and will send you a link. If this is a rematch, ask them to press { play-rematch } too.
play-friend-sees-result =
    { $friend ->
        [alice] Alice sees who won by opening your link.
       *[bob] Bob sees who won by opening your link.
    }
play-rematch = Rematch
# Whoever was Alice becomes Bob, and the other way round.
play-rematch-order =
    { $youStart ->
        [yes] In a rematch you swap names, and you move first.
       *[no] In a rematch you swap names, and your friend moves first.
    }
# $key is the name of a part of the link, and $text its value.
play-link-bad-id = The link’s “{ $key }” must be six letters or digits, so “{ $text }” was left out.

## Around the table

play-hide-wins = Hide who wins
play-show-wins = Show who wins
# Shown in place of the table. $hint is the name of the Hint button.
play-wins-hidden = The table, { $hint }, { play-coach } and { play-review } are hidden. Play from a few different numbers. Can you tell when the player who starts will win?
# The label of a menu that chooses what the cells show. One short word.
play-table-view = Show
# Unfolds four tools. "Losers" are the numbers from which the player to move loses, not people.
play-table-tools = Losers, range, download and print
play-table-range = The table runs from 1 to { $last }.
play-printed-range = Only 1 to { $last } will be printed.
play-range = Range and columns
play-download = Download CSV
play-print = Print
# $rules is the name of the rules, such as "Classic".
play-print-title = Win/lose table: { $rules }

## The losers: the numbers from which the player to move loses. They are not people.

play-losers = List the losers
# $rules is the name of the rules, such as "Classic".
play-losers-title = The losers: { $rules }
play-losers-even-only = Leave out the odd ones
play-losers-copy = Copy the list
play-losers-count =
    { $evenOnly ->
        [yes]
            { $count ->
                [one] { $count } even loser from 1 to { $last }.
               *[other] { $count } even losers from 1 to { $last }.
            }
       *[no]
            { $count ->
                [one] { $count } loser from 1 to { $last }.
               *[other] { $count } losers from 1 to { $last }.
            }
    }
# Beside a prime number, as in "7 prime".
play-losers-prime = prime
