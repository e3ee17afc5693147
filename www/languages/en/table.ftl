### The table that shows who wins from each number.
### "6 wins" always means that the player who must move FROM 6 can be sure to win. It is not about the player who left 6.

## Titles

table-title = Win/lose table
# The game has several piles, but the table tells only who would win with a single pile.
table-title-one-pile = One pile on its own
# A pile's "worth" is a child's word for its Grundy value. Use the same word as in explainer.ftl.
table-title-worth = What a pile is worth

## What the cells show. The three names are the choices of a narrow menu.

table-view-wins = Win or lose
# How many moves are left until the game ends.
table-view-remoteness = Remoteness
# Grundy is a mathematician's name.
table-view-grundy = Grundy
# {"\u00A0"} is a space at which the line cannot break.
table-view-meaning =
    { $view ->
       *[wins] { game-win-letter }: the player to move can force a win. { game-lose-letter }:{"\u00A0"}they cannot.
        [remoteness] Remoteness counts both players’ moves to the end, if the winner hurries and the loser delays. In a bold, shaded cell, the player to move wins.
        [grundy] To find a pile’s worth (its Grundy value), list what each number it can move to is worth. Take the first of 0, 1, 2… not in your list. One pile alone loses only if it is worth 0.
    }

## A cell, as a screen reader says it: "6, wins, one move away"

# $content is one of the labels below, or a worksheet's label such as "blank".
table-cell =
    { $ring ->
        [current] { $n }, { $content }, current position
        [reachable] { $n }, { $content }, one move away
       *[none] { $n }, { $content }
    }
# What happens to the player who must move from the cell's number.
table-cell-outcome =
    { $wins ->
        [yes] wins
       *[no] loses
    }
table-cell-remoteness =
    { $wins ->
        [yes] wins, remoteness { $remoteness }
       *[no] loses, remoteness { $remoteness }
    }
table-cell-grundy = Grundy value { $grundy }

## Why the chosen number, $n, wins or loses. This has three short lines on a phone.

table-choose-a-cell = Choose a cell to see why.
table-no-move =
    { $wins ->
        [yes] { $n } wins: there is no move, and that is the goal in misère.
       *[no] { $n } loses: there is no move.
    }
# The other player must then move from $leaves, and loses.
table-winning-move = { $n } wins: subtract { $subtract } and leave { $leaves }, which loses.
# $leaves is a list of $count numbers. The other player would move from one of them, and win.
table-every-move-loses =
    { $count ->
        [1] { $n } loses: its only move leaves { $leaves }, which wins.
        [2] { $n } loses: its moves leave { $leaves }, which both win.
       *[other] { $n } loses: its moves leave { $leaves }, which all win.
    }
# $leaves is a list of $count numbers, and $worths is a list of what they are worth, without repeats.
# $worth is the first of 0, 1, 2… that is not in $worths.
table-worth =
    { $count ->
        [0] { $n } is worth { $worth }, its Grundy value: it has no move.
       *[other] { $n } is worth { $worth }, its Grundy value: it can leave { $leaves }, worth { $worths }, and the lowest missing worth is { $worth }.
    }
# The last item of a list that was cut short, as in "944, 942 and 8 more". $count is at least 3.
table-more-numbers =
    { $count ->
        [one] { $count } more
       *[other] { $count } more
    }
table-perfect-play-lasts =
    { $moves ->
        [one] Perfect play lasts { $moves } move, counting both sides.
       *[other] Perfect play lasts { $moves } moves, counting both sides.
    }
table-prime = { $n } is prime.
# Such as "12 = 2² × 3."
table-factors = { $n } = { $product }.

## Around the grid

# A button that starts a game from the chosen number.
table-play-from-here = Play from here
# Read out for a button that shows only the number, and chooses its cell.
table-look-at = Look at { $n }
# This and the next explain two kinds of ring round a cell. Keep them short.
# The game is at this number now.
table-key-current = now
table-key-reachable = one move away
# "Coach" is the name of the control, in play.ftl, that shows which moves win.
table-misere-piles = This table cannot tell you who wins with several piles under misère. Coach can.
# $piles is a number, or a list of $count numbers.
table-game-beyond =
    { $count ->
        [1] The game is at { $piles }, beyond this table, which ends at { $last }.
       *[other] The game is at { $piles }, beyond this table, which ends at { $last }.
    }
# The label of a field for a number, whose cell is then shown.
table-go-to = Go to
# That field's button. Keep it very short.
table-go = Go
# For a table inside another site. “to” is an HTML attribute, and stays in English.
table-ends-before = This table ends at { $last }. To reach { $n }, the page’s author must raise its “to”.

## The dialog that sets the table's size

# The largest number in the table.
table-last-position = Last position
table-columns = Columns
# Shown in either field while it is empty: the page chooses the value. Keep it short.
table-automatic = automatic
table-range-note = A narrow screen may show fewer columns. Only the first { $max } cells are printed.
table-apply = Apply
