### The Puzzles screen. The visitor ("you", often a child) plays against the computer.
### A number "loses" if the player who must move from it loses. To "leave" a number is to make a move after which the other player has it.
### A position, such as $reply, $answer or $loser, is one number ("9") or a list of piles ("5 and 14").

## The heading

puzzles-ladder-name = Puzzle { $number }
puzzles-daily-name = Puzzle of { $date }
# $chapter is a chapter’s title. This must fit one short line.
puzzles-place = Puzzle { $number } · { $chapter }
# The three goals are titles of about 20 letters at most. Only the visitor’s own moves are counted.
puzzles-goal-fast =
    { $moves ->
        [one] Win in { $moves } move
       *[other] Win in { $moves } moves
    }
# Just one first move wins.
puzzles-goal-only = The only move
# Is it better to move first or second?
puzzles-goal-side = First or second?
# A short link beside the heading.
puzzles-todays-puzzle = Today’s puzzle

## Buttons on the board

puzzles-go-first = Go first
puzzles-go-second = Go second
# Undoes a wrong move or choice.
puzzles-take-it-back = Take it back
puzzles-next = Next puzzle

## Under the board. Four buttons share one row on a phone, so keep them short.

puzzles-restart = Restart
puzzles-hint = Hint
puzzles-skip = Skip
# Opens an explanation of the puzzle.
puzzles-idea = The idea
# What a screen reader calls that button. It must contain the button’s words.
puzzles-idea-spoken = { puzzles-idea } behind this puzzle
puzzles-copy-result = Copy result
puzzles-share-result = Share result
puzzles-hint-costs-star = A hint costs this puzzle’s star.
# Replaces the last message after a hint or a mistake. Solving the puzzle again does not earn the star.
puzzles-why-no-star = Only a first try with no hint or mistake earns the star.
# Sent to a friend. $game is the site’s name, $puzzle is such as "Puzzle 7", and $goal is one of the three goals. Keep a space before $link, and nothing after it.
puzzles-shared-result =
    { $star ->
        [yes] { $game }, { $puzzle } ({ $goal }): solved with no hint or slip ★ { $link }
       *[no] { $game }, { $puzzle } ({ $goal }): solved. { $link }
    }

## The board’s headline, in large letters: about 25 at most

puzzles-who-starts = Who should start?
# After the right choice of "Go second".
puzzles-right-choice = Right choice.
# After the right choice of "Go first".
puzzles-right-to-start = Right. Your turn.
puzzles-choice-loses = That choice loses.
puzzles-your-turn = Your turn.
puzzles-moves-left =
    { $moves ->
        [one] Your turn: { $moves } move left.
       *[other] Your turn: { $moves } moves left.
    }
puzzles-good-move = Good move.
puzzles-move-loses = That move loses.
# The move wins, but needs too many more moves. No clock is running.
puzzles-too-slow = Too slow.
puzzles-solved =
    { $star ->
        [yes] Solved, with a star!
       *[no] Solved!
    }

## Before the first move. The foot of the board has room for about 130 letters.

puzzles-task =
    { $task ->
        [fast] Only your own moves count, not the computer’s.
        [only] Just one first move wins. Find it, then win.
       *[side] Choose to go first or second, then win.
    }
# Follows the task. It warns that what the chapter "Several piles" taught is untrue under this puzzle’s rules. "Worth" and "token" are as in explainer.ftl.
puzzles-method-fails =
    { $method ->
        [halving] Nobody may take 1, so halving does not give a pile’s worth. See “{ puzzles-idea }”.
       *[worths] Worths and tokens do not work when whoever cannot move wins.
    }

## Hints for choosing who starts, in about 130 letters

puzzles-hint-find-unpaired-token = The tokens show what each pile is worth. Is there a token with no partner? Then go first. If not, go second.
# $piles is how many piles there are. $targets is a list such as "4, 9 or 10", or "(9, 24) or (15, 16)" with several piles.
puzzles-hint-find-reachable-target =
    { $piles ->
        [1] Can your first move leave { $targets }? Then go first. If not, go second.
       *[other] Can your first move leave the piles at { $targets }? Then go first. If not, go second.
    }
# This and the next are the items of $targets. The space is one at which a line cannot break.
puzzles-two-piles = ({ $first },{ "\u00A0" }{ $second })
puzzles-three-piles = ({ $first },{ "\u00A0" }{ $second },{ "\u00A0" }{ $third })
puzzles-hint-go-first = Go first: there is a move that wins.
puzzles-hint-go-second = Go second. Press “{ puzzles-idea }” to see how to answer each move.

## The first hint for a move, in about 130 letters. $piles and $targets are as above.

puzzles-hint-pair-tokens = The tokens show what each pile is worth. Leave every token in a pair, or no token at all.
puzzles-hint-leave-any =
    { $piles ->
        [1] Try to leave { $targets }. Whoever must move from there loses.
       *[other] Try to leave the piles at { $targets }. Whoever must move from there loses.
    }
# The next message follows this one.
puzzles-hint-targets-lose =
    { $piles ->
        [1] Whoever must move from { $targets } loses.
       *[other] Whoever must move from the piles { $targets } loses.
    }
# "A move away": the visitor can leave it with their next move.
puzzles-hint-reachable-targets =
    { $reachable ->
        [1] Only one of these is a move away. Find it.
       *[other] Only { $reachable } of these are a move away. Find one.
    }
# May follow any first hint. Some winning moves need more moves than the goal allows.
puzzles-hint-some-are-slow = But some wins are too slow.

## The second hint, in about 130 letters. A pile is named by its place: pile 1, pile 2.

puzzles-hint-make-worth = Make pile { $pile } worth { $worth }. Press “{ puzzles-idea }” to see what each number is worth.
# This and the next offer two moves, of which one is right. One of the three messages after them follows.
puzzles-hint-two-moves =
    { $piles ->
        [1] Subtract { $first } or { $second }.
       *[other] Subtract { $first } or { $second } from pile { $secondPile }.
    }
puzzles-hint-moves-in-two-piles = Subtract { $first } from pile { $firstPile } or { $second } from pile { $secondPile }.
# "One" is one of the two moves.
puzzles-hint-trap = One is a trap: the computer can then leave { $reply }, and you lose.
puzzles-hint-trap-no-move = One is a trap: the computer then has no move, so the computer wins.
# $total counts the visitor’s moves from the start of the puzzle. $goal is how many the puzzle allows.
puzzles-hint-too-slow =
    { $total ->
        [one] One is too slow: the computer can leave { $reply }, and you need { $total } move in all, not { $goal }.
       *[other] One is too slow: the computer can leave { $reply }, and you need { $total } moves in all, not { $goal }.
    }

## The last hint

puzzles-hint-answer =
    { $piles ->
        [1] Subtract { $subtract }, leaving { $loser }.
       *[other] Subtract { $subtract } from pile { $pile }, leaving { $loser }.
    }
# A "reply" is the computer’s move after yours.
puzzles-hint-see-answers = Press “{ puzzles-idea }” to see how to answer each reply.

## After a mistake

puzzles-wrong-side =
    { $wentSecond ->
        [yes] The computer would start with a move that wins.
       *[no] Whatever you start with, the computer has an answer that wins.
    }
puzzles-losing-move = The computer would leave you with { $reply }, and go on to win.
puzzles-losing-last-move = The computer cannot move. Under these rules, that means the computer wins.
puzzles-slow-move =
    { $total ->
        [one] You can still win, but in { $total } move, not { $goal }.
       *[other] You can still win, but in { $total } moves, not { $goal }.
    }

## Why the solution wins. The computer had to move from $loser. $wentSecond: the visitor chose to let the computer start.

puzzles-left-no-move = Your first move left the computer with { $loser }, and no move to make.
# "Twice a prime" is a prime multiplied by 2.
puzzles-left-losing-number =
    { $wentSecond ->
        [yes]
            { $trait ->
                [odd] Going second left the computer with { $loser }, which is odd.
                [twicePrime] Going second left the computer with { $loser }, which is twice a prime.
                [wildOdd] Going second left the computer with { $loser }, which is odd, and not a prime or three times a prime.
               *[other] Going second left the computer with { $loser }, which loses.
            }
       *[no]
            { $trait ->
                [odd] Your first move left the computer with { $loser }, which is odd.
                [twicePrime] Your first move left the computer with { $loser }, which is twice a prime.
                [wildOdd] Your first move left the computer with { $loser }, which is odd, and not a prime or three times a prime.
               *[other] Your first move left the computer with { $loser }, which loses.
            }
    }
# $loser is a list of piles, and it is the position as a whole that loses.
puzzles-left-losing-piles =
    { $wentSecond ->
        [yes] Going second left the computer with { $loser }, which loses.
       *[no] Your first move left the computer with { $loser }, which loses.
    }
# $loser is two piles.
puzzles-left-equal-worths =
    { $wentSecond ->
        [yes] Going second left the computer with { $loser }, each worth { $worth }.
       *[no] Your first move left the computer with { $loser }, each worth { $worth }.
    }
# $loser is three piles, and $worths is their three worths.
puzzles-left-worths =
    { $wentSecond ->
        [yes] Going second left the computer with { $loser }, worth { $worths }.
       *[no] Your first move left the computer with { $loser }, worth { $worths }.
    }
# This and the next follow one of the last two. A "reply" is a move by the computer.
puzzles-pair-tokens-again = Every token is in a pair. Any reply leaves a token with no partner, and you can always make pairs again.
puzzles-make-worthless-again = Any reply makes a pile worth more, and you can always bring it back to 0.
puzzles-answer = If the computer leaves { $reply }, you leave { $answer }.
puzzles-answer-no-move = If the computer leaves { $reply }, you cannot move, and win.
puzzles-see-all-answers =
    { $count ->
        [one] Press “{ puzzles-idea }” to see the { $count } reply.
       *[other] Press “{ puzzles-idea }” to see all { $count } replies.
    }

## Why the solution is the fastest. These follow each other. $count is how many piles there are.

# $piles is the position before the move.
puzzles-you-took =
    { $count ->
        [1] At { $piles } you took { $subtract }.
       *[other] At { $piles } you took { $subtract } from pile { $pile }.
    }
puzzles-best-reply =
    { $movesNeeded ->
        [one] The best reply leaves { $reply }, and you need { $movesNeeded } more move.
       *[other] The best reply leaves { $reply }, and you need { $movesNeeded } more moves.
    }
puzzles-that-ends-the-game = That ends the game.
puzzles-slower-move =
    { $count ->
        [1]
            { $movesNeeded ->
                [one] If you take { $subtract } instead, the computer can leave { $reply }, and you need { $movesNeeded } more move.
               *[other] If you take { $subtract } instead, the computer can leave { $reply }, and you need { $movesNeeded } more moves.
            }
       *[other]
            { $movesNeeded ->
                [one] If you take { $subtract } from pile { $pile } instead, the computer can leave { $reply }, and you need { $movesNeeded } more move.
               *[other] If you take { $subtract } from pile { $pile } instead, the computer can leave { $reply }, and you need { $movesNeeded } more moves.
            }
    }

## The dialog "The idea". Its rules of thumb are in explainer.ftl.

puzzles-race-advice = We know no short rule for winning fastest. First find the moves that win. Then, for each one, look at what the computer can do next.
# A heading: why you win if you leave $loser for the computer.
puzzles-why-leaving-wins = Why leaving { $loser } wins
# A link to the chapter that teaches this. $chapter is its title.
puzzles-learn-it = Learn it in “{ $chapter }”

## The chapters. A title has room for about 16 letters. An opening (about 130) is shown in the chapter’s first puzzle, and a discovery after its last.

puzzles-chapter-divisors = Divisors
# Counters are the dots that make up a pile.
puzzles-chapter-divisors-opening = Split the counters into equal rows, and take one row away. Whoever leaves just 1 counter wins.
puzzles-chapter-divisors-discovery = A prime, like 3, 5 or 7, splits only into rows of 1. So from a prime, you can only take 1.
puzzles-chapter-who-wins = Who wins?
puzzles-chapter-who-wins-opening = From some numbers, whoever starts loses to a careful player. Is this one of them?
# In few moves.
puzzles-chapter-fast = Winning fast
puzzles-chapter-fast-opening = From an even number, you can win by taking 1 every time. But that can be slow. Find a faster way.
puzzles-chapter-fast-discovery = The biggest winning move is not always the fastest. Look at what the computer can do next, too.
puzzles-chapter-no-ones = { game-rules-no-ones }
puzzles-chapter-no-ones-opening = A new rule: nobody may take 1. Which numbers have no move now?
puzzles-chapter-misere = { game-rules-misere }
# Call the rule as game-rules-misere does.
puzzles-chapter-misere-opening = You may take 1 again. But now whoever cannot move wins. This rule is called misère.
puzzles-chapter-piles = Several piles
# "These two" are the two piles on the board.
puzzles-chapter-piles-opening = Take from either pile. When you may take 1, a pile is worth the number of times it can be halved. Are these two worth the same?
puzzles-chapter-piles-discovery = A pile is worth the number of times it can be halved, but only if you may take 1.
puzzles-chapter-wild = { game-rules-wild }
puzzles-chapter-wild-opening = Nobody may take 1, and whoever cannot move wins. With one pile, never leave a prime: it has no move.
# The top of the ladder, where the hardest puzzles are.
puzzles-chapter-summit = The summit
puzzles-chapter-summit-opening = Three piles! Split each pile’s worth into tokens: a worth of 3 is a 2 and a 1. Is every token in a pair?
puzzles-chapter-summit-discovery = One idea helps in every puzzle: look for a move after which the other player loses, whatever they do.

## The list of puzzles, and the tally on a solved board

# A heading: one puzzle each day.
puzzles-one-a-day = One a day
puzzles-last-week = Last 7 days
# In place of a weekday’s short name, such as "Fri". It must fit about 6 letters.
puzzles-today = Today
# Days whose daily puzzle was solved.
puzzles-days-in-a-row =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
puzzles-new-every-day = There is a new puzzle every day.
# The numbered puzzles, from easy to hard.
puzzles-ladder = The ladder
puzzles-ladder-tally =
    { $solved ->
        [one] { $solved } of { $total } solved
       *[other] { $solved } of { $total } solved
    }
# What a screen reader calls a solved puzzle’s button. $puzzle is such as "Puzzle 7".
puzzles-solved-tile =
    { $star ->
        [yes] { $puzzle }, solved with no hint or slip
       *[no] { $puzzle }, solved
    }
# Translate "slip" with your plain word for a mistake, everywhere. Then the last sentence can be left out.
puzzles-legend = ✓ means solved. ★ means solved with no hint or slip. A slip is a mistake that you have to take back.
puzzles-star-kept = You keep your star from before.

## Moving progress to another device

puzzles-your-progress = Your progress
puzzles-how-to-move-progress = Your progress is saved in this browser. To take it to another device, press { puzzles-copy-progress } and send the link to yourself. On the other device, open the link or paste it into this box.
puzzles-copy-progress = Copy my progress
puzzles-paste-link = Paste a progress link
puzzles-add-question = Add this progress?
puzzles-add-yes = Add it
puzzles-nothing-to-add = Nothing to add
# These three make up the list $items below: "2 solved puzzles of the ladder, 1 day and 3 stars". A "day" is a solved daily puzzle.
puzzles-item-puzzles =
    { $puzzles ->
        [one] { $puzzles } solved puzzle of the ladder
       *[other] { $puzzles } solved puzzles of the ladder
    }
puzzles-item-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
puzzles-item-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
puzzles-link-holds = This link holds { $items }.
puzzles-link-holds-nothing = This link holds no solved puzzle.
# "It" is the link.
puzzles-link-adds = It adds { $items }, and takes nothing away.
puzzles-link-adds-nothing = You already have all of that here.
puzzles-added = Added { $items }.
puzzles-link-problem =
    { $problem ->
        [notALink] That is not a progress link. Press { puzzles-copy-progress } on the other device, and paste it here.
        [tooLong] This progress link is too long, so it adds nothing. A link can hold { $max } characters.
       *[damaged] A progress link was cut off or changed on its way, so that link adds nothing. Copy all of it again.
    }

## Erasing progress

puzzles-clear = Clear progress
puzzles-clear-question = Clear your progress?
puzzles-clear-consequence = This erases your solved puzzles, your stars, your days in a row and any puzzle that you have begun. You cannot undo it.
# The button that confirms. It must differ from puzzles-clear.
puzzles-clear-yes = Erase progress

## A damaged link. $key is the name of the wrong part, and $text its value. Keep the date as it is.

puzzles-link-not-a-puzzle = The link’s “{ $key }” must be a whole number from 1 to { $max } or a date such as 2026-12-25, so “{ $text }” was left out.
