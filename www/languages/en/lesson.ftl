### The lesson, which leads from the game to dynamic programming and a proof. A child can follow its pictures.
### Alice (she) always moves first, and Bob (he) second.
### "6 wins" always means that the player who must move FROM 6 can be sure to win. It is not about the player who left 6.
### The letters n, i and x, and all that is inside <code>…</code>, are names in the programs. Leave them as they are.

## The six parts. Their names share one line on a phone, so keep each to one short word.

# Read out by screen readers, as the name of the row of parts.
lesson-parts = Parts
lesson-problem-name = Problem
lesson-tree-name = Tree
lesson-recursion-name = Recursion
# The notes in which memoisation keeps its answers.
lesson-memo-name = Memo
lesson-table-name = Table
lesson-proof-name = Proof
lesson-problem-title = The problem
lesson-tree-title = The game tree
# Recursion that remembers no answers.
lesson-recursion-title = Plain recursion
# Keeping each answer, so that it is worked out only once. It is not "memorisation".
lesson-memo-title = Memoisation
lesson-table-title = The table
lesson-proof-title = The proof
# The title of the browser's tab. In this and the next, $title is one of the six titles above.
lesson-page-title = Lesson: { $title }
lesson-next = Next: { $title }
lesson-classic-only = This lesson is about the classic game.

## In several parts

# The label of a menu of starting numbers.
lesson-start-from = Start from
# Read out after a number, while the picture does not yet show who wins from it.
lesson-not-known = not known yet
# Read out as the name of a table that is being filled in.
lesson-table-so-far = The table so far

## Stepping through a program. Three buttons share one line on a phone, so keep them short.

# The name of the slider, and its value, for screen readers.
lesson-step = Step
lesson-step-value = { $step } of { $total }
# Shown above the slider.
lesson-step-of = Step { $step } of { $total }
# One step back.
lesson-back = Back
# Runs the steps by themselves, as in a video. It does not mean playing a game.
lesson-play = Play
lesson-pause = Pause
# One step on.
lesson-forward = Forward

## Part 1: the problem. A counter is a small disc, as in a board game.

lesson-problem-players = Alice and Bob share a pile of n counters. Alice goes first.
lesson-problem-question = If both play perfectly, does Alice win?
lesson-problem-plan = We will find the answer the slow way first, and then look for quicker ways. You can skip all the code and follow the pictures. Programmers know this problem as LeetCode 1025.
lesson-open-leetcode = Open the problem on LeetCode
lesson-divisor-heading = What is a divisor?
lesson-divisor-meaning = A divisor is a number that goes exactly into the pile. Lay the counters out in equal rows. If no counter is left over, the length of a row is a divisor. A move takes one row away.
# The label of a slider. Its value is shown after it.
lesson-row-size = Counters in a row
# In this and the next three, $pile is 12, and $size is how many counters are in each row. This one describes the picture to a screen reader.
lesson-rows-picture =
    { $rows ->
        [one] { $pile } counters make { $rows } row of { $size }
       *[other] { $pile } counters make { $rows } rows of { $size }
    }
# $rows is at least 2.
lesson-rows-divisor = { $pile } counters make { $rows } rows of { $size }, so { $size } is a divisor. Taking one row leaves { $leaves }.
lesson-rows-whole-pile = { $pile } counters make 1 row of { $pile }. That is a divisor, but nobody may take the whole pile.
# $spare is from 1 to 5.
lesson-rows-not-a-divisor =
    { $rows ->
        [one] { $pile } counters make { $rows } row of { $size } with { $spare } left over, so { $size } is not a divisor.
       *[other] { $pile } counters make { $rows } rows of { $size } with { $spare } left over, so { $size } is not a divisor.
    }
# $moves is "1, 2, 3, 4 or 6".
lesson-moves-from-pile = So from { $pile } you may take { $moves }. From 1 there is no move at all.

## The problem as a programmer would state it: four terms, each with its meaning

lesson-exact-heading = The problem, stated exactly
# What a program is given.
lesson-exact-input-term = Input
lesson-exact-input = A whole number <code>n</code>, which is at least 1. On LeetCode it is at most 1000.
lesson-exact-move-term = A move
# Two lines of code follow.
lesson-exact-move = Replace <code>n</code> with <code>n - x</code>, for any whole number <code>x</code> that meets both of these conditions:
lesson-exact-end-term = The end
lesson-exact-end = Alice moves first, and then the players take turns. A player who has no move loses.
# What a program must answer.
lesson-exact-output-term = Output
# Two lines of code follow. Each is an example.
lesson-exact-output = Return <code>true</code> if Alice can win whatever Bob does, and <code>false</code> if she cannot. For example:

## Part 2: the game tree. To "open" a number is to show the moves from it.

lesson-tree-intro = Let us try every game. Each number is a position: the size of the pile. Press a number to see its moves. Go on down to 1, and watch the { game-win-letter } and { game-lose-letter } marks come back up.
lesson-tree-caption = Alice moves in the circles, and Bob in the boxes. { game-win-letter } means that the player can win by choosing well. { game-lose-letter } means that they lose to a careful player. A thick line is a winning move.
lesson-open-all = Open all
lesson-close-all = Close all
lesson-tree-rule = Can you move to a number marked { game-lose-letter }? Then your number is { game-win-letter }. If not, it is { game-lose-letter }.
# The name of the picture, for screen readers.
lesson-tree-picture = The game tree from { $n }
# A number in the tree, for screen readers. $outcome is table-cell-outcome or lesson-not-known. $subtract is the move that led here.
lesson-tree-top = { $n }, Alice to move, { $outcome }
lesson-tree-node =
    { $who ->
       *[alice] { $n }, after taking { $subtract }, Alice to move, { $outcome }
        [bob] { $n }, after taking { $subtract }, Bob to move, { $outcome }
    }

## What is known about the chosen number, $n. $who must move from it.

lesson-node-no-move =
    { $who ->
       *[alice] Alice has no move at { $n }, and loses.
        [bob] Bob has no move at { $n }, and loses.
    }
lesson-node-closed =
    { $who ->
       *[alice] Alice is to move at { $n }. Open it to see the moves.
        [bob] Bob is to move at { $n }. Open it to see the moves.
    }
lesson-node-winning-move =
    { $who ->
       *[alice] Alice wins at { $n }, by leaving Bob with { $leaves }, which loses.
        [bob] Bob wins at { $n }, by leaving Alice with { $leaves }, which loses.
    }
lesson-node-every-move-loses =
    { $who ->
       *[alice] Alice loses at { $n }: every move lets Bob win.
        [bob] Bob loses at { $n }: every move lets Alice win.
    }
# $leaves is a number, or a list such as "5, 4 or 3".
lesson-node-undecided =
    { $who ->
       *[alice] From { $n }, Alice can leave { $leaves }. Open more to find out who wins.
        [bob] From { $n }, Bob can leave { $leaves }. Open more to find out who wins.
    }
# Follows one of those. Here $n is the starting number, at the top of the picture.
lesson-top-outcome =
    { $wins ->
        [yes] At the top, Alice wins from { $n }.
       *[no] At the top, Alice loses from { $n }.
    }

## Two games from 4, one for each of Alice's first moves

lesson-four-heading = Why is 4 marked { game-win-letter }, if Alice can lose from 4?
lesson-four-answer = { game-win-letter } means that the player to move <em>can</em> win by choosing well. One good move is enough, because Alice is the one who chooses.
lesson-four-opening =
    { $wins ->
        [yes] The careful move: subtract { $subtract }
       *[no] The careless move: subtract { $subtract }
    }
# $leaves is what remains after the move.
lesson-four-move =
    { $who ->
       *[alice] Alice leaves { $leaves }.
        [bob] Bob leaves { $leaves }.
    }
lesson-four-end =
    { $who ->
       *[alice] Alice cannot move, so <b>Bob wins</b>.
        [bob] Bob cannot move, so <b>Alice wins</b>.
    }

## Part 3: recursion. A "call" is a call of a function.

lesson-recursion-intro = Does a number win? Ask the same about each number that it can leave, until you find one that loses. This is called recursion. Each question is a call.
lesson-recursion-caption = { game-win-letter } means a win and { game-lose-letter } means a loss. A dashed ring marks a position that is being solved all over again.
lesson-recursion-question = Why work out the same answer twice?
# The picture, for screen readers. Both counts are at least 6.
lesson-calls-picture = A tree of { $calls } calls from { $n }, of which { $repeats } are repeats

## One step of the recursion. Up to four of these sentences share four short lines on a phone.

lesson-call-number = Call { $number } of { $total }.
lesson-call-move = From { $from }, try leaving { $n }.
lesson-call-question = Does { $n } win?
# "It" is the position that the question has just named.
lesson-call-repeat = We have solved it before!
lesson-call-winning-move = Leaving { $leaves } makes the other player lose, so { $n } wins.
lesson-call-every-move-loses = Every move lets the other player win, so { $n } loses.
lesson-call-no-move = There is no move, so { $n } loses.
# The answer is handed to the number above it in the picture.
lesson-call-returns =
    { $wins ->
        [yes] { game-win-letter } goes back up to { $from }.
       *[no] { game-lose-letter } goes back up to { $from }.
    }
lesson-call-last =
    { $wins ->
        [yes] Alice starts, so she wins.
       *[no] Alice starts, so Bob wins.
    }

## Part 4: memoisation. To "fold" the tree is to merge its repeated calls, so that each position appears once.

lesson-memo-intro = A position has the same answer however you reach it. So write each answer down the first time, and look it up after that. These notes are called a memo.
lesson-memo-caption = A dashed ring is a repeated call. In the folded tree, a dashed line is an answer that is looked up in the memo.
lesson-fold = Fold the tree
# In this and the next, $calls and $positions are at least 9. Each has four short lines on a phone.
lesson-without-memo = Without a memo, { $calls } calls solve only { $positions } different positions. Fold the repeats together.
lesson-with-memo =
    { $answers ->
        [one] With a memo, { $calls } calls: { $positions } positions solved once each, and { $answers } answer looked up.
       *[other] With a memo, { $calls } calls: { $positions } positions solved once each, and { $answers } answers looked up.
    }
# The picture, for screen readers.
lesson-folded-picture = One chain of positions, from { $n } down to 1
lesson-memo-question = Each answer needs only the answers for smaller numbers. Why not start from 1?

## Part 5: the table

lesson-table-intro = Every move makes the pile smaller. So if we work upwards from 1, every answer that we need is already in the table. This is called dynamic programming.
# The label of a menu of numbers. It shares a line with the slider, so keep it short.
lesson-table-size = Fill the table up to
lesson-table-question = Fill the table to the end. Do you see a pattern?

## One step of filling the table. $n is the position being solved, and $x the number that we try to subtract.

lesson-fill-start = Start with 1. It has no move, so it loses.
lesson-fill-position = Now i = { $n }. Can you move to a number marked { game-lose-letter }?
lesson-fill-not-a-divisor = x = { $x } does not divide { $n }, so it is not a move.
lesson-fill-look =
    { $wins ->
        [yes] x = { $x } divides { $n } and leaves { $leaves }, which is marked { game-win-letter }. Keep looking.
       *[no] x = { $x } divides { $n } and leaves { $leaves }, which is marked { game-lose-letter }. The other player loses from there.
    }
lesson-fill-write =
    { $wins ->
        [yes] So { $n } wins. Write { game-win-letter }, and stop trying moves.
       *[no] No move leaves an { game-lose-letter }, so { $n } loses. Write { game-lose-letter }.
    }
lesson-fill-answer =
    { $wins ->
        [yes] The table is full: { $n } wins for the player to move.
       *[no] The table is full: { $n } loses for the player to move.
    }

## The table's method as a programmer would state it. Use the usual terms of dynamic programming.

lesson-method-heading = The method, stated exactly
# What one cell of the table stands for.
lesson-method-state-term = State
lesson-method-state = <code>wins[i]</code> is <code>true</code> if the player who must move from <code>i</code> can force a win. Both players have the same moves, so the state need not say whose turn it is.
lesson-method-base-term = Base case
# One line of code follows.
lesson-method-base = There is no move from 1, so the player who must move loses:
# The rule that gives a cell from the cells before it.
lesson-method-recurrence-term = Recurrence
# Three lines of code follow.
lesson-method-recurrence = A position wins if some move leaves a position that loses. So <code>wins[i]</code> is <code>true</code> if, and only if, at least one whole number <code>x</code> meets all three of these conditions:
lesson-method-answer-term = Answer
lesson-method-answer = Fill the table from 2 up to <code>n</code>. Alice moves first, so the answer is <code>wins[n]</code>.

## The programs. Their code is the same in every language.

# The PROGRAMMING language: JavaScript, Python, Java or C++. It must not be mistaken for app-language, the menu of human languages on the same screen.
lesson-programming-language = Language
lesson-copy-code = Copy code
lesson-too-slow = This code is right, but too slow for LeetCode, where n goes up to 1000.
lesson-submit = Submit this code on LeetCode

## The chart that compares the four methods

lesson-chart-heading = How much work?
# The label of a slider. Its value is shown after it: "Tries when n is 50".
lesson-chart-size = Tries when n is
# The name of the chart, for screen readers.
lesson-chart = Tries by each method
# The method whose whole program is one line of code.
lesson-one-line = One line
# "Space" is the memory that a program needs.
lesson-cost-exponential = exponential time, O(n) space
lesson-cost-quadratic = O(n²) time, O(n) space
lesson-cost-constant = O(1) time, O(1) space
lesson-chart-note = A try is one test of whether a number divides another. The bars use a logarithmic scale: a bar twice as long stands for a number with about twice as many digits.

## Part 6: the proof. An odd pile, or an odd row, has an odd number of counters. A pair is two counters, and each is the other's partner.

lesson-proof-intro = Look at which positions win. A table can only check some numbers. Can you say why the pattern must go on for ever?
lesson-show-proof = Show the proof
lesson-hide-proof = Hide the proof
# Each of the three claims has a reason, and a picture that is described for screen readers.
lesson-odd-rows-claim = An odd pile splits only into odd rows.
lesson-odd-rows-picture = 9 counters in rows of 4: four pairs, and one left over
lesson-odd-rows-reason = Put an odd pile into pairs, and one counter has no partner. Rows of even length are made of pairs, so they cannot hold that counter. Only rows of odd length come out exactly.
lesson-from-odd-claim = From an odd pile, every move leaves an even pile.
lesson-from-odd-picture = 9 counters in rows of 3. One row goes, and three pairs stay
lesson-from-odd-reason = An odd row holds some pairs and the counter with no partner. Take that row, and only pairs are left: odd minus odd is even.
lesson-from-even-claim = From an even pile, you can always leave an odd pile.
lesson-from-even-picture = 6 counters in pairs. One goes, and its partner is alone
lesson-from-even-reason = 1 divides every number. Take one counter, and its partner is left alone.
# "Them" is the three claims.
lesson-proof-heading = Put them together.
lesson-proof-even = If Alice has an even pile, she takes 1 and hands Bob an odd one. Whatever he does, she gets an even pile back, and does it again. The pile keeps shrinking until someone is stuck at 1. Only Bob gets odd piles, so Bob is the one who is stuck.
lesson-proof-odd = If Alice starts with an odd pile, she must hand Bob an even pile (at 1, she is stuck at once). Then Bob plays the same trick on her.
lesson-proof-answer = Alice wins if n is even, and loses if n is odd.
lesson-proof-induction = Mathematicians call this induction. The rule is true for 1. Suppose that it is true for every number below n. If n is even, one move leaves an odd number, so n wins. If n is odd, every move leaves an even number, so n loses. So the rule is true for n too.
lesson-proof-one-line = The answer takes one line of code, however large n is. That line works only for the classic game, but the table works under any rules.
lesson-code-and-chart = The code and the chart

## Two harder problems, on other sites

lesson-further-heading = Where to go next
# A billion is 1,000,000,000.
lesson-codeforces = The same game, but nobody may subtract 1. Here n can be a billion, so you need a pattern. Most numbers keep their { game-win-letter } or { game-lose-letter }. Can you find the ones that change?
# "No ones" is game-rules-no-ones: nobody may subtract 1.
lesson-codeforces-table = Open the table with no ones
# $piles is "2, 4, 6 and 8". $winner and $loser each list three piles, from which it is your turn. "Worth" is as in table.ftl.
lesson-euler = There are three piles, and each move takes from one of them. How many starting positions win? { game-win-letter } and { game-lose-letter } are not enough now. Alone, { $piles } are all { game-win-letter }. Yet you win from piles of { $winner }, and lose from piles of { $loser }. You need each pile’s worth, called its Grundy value.
lesson-euler-table = Open the table of Grundy values
