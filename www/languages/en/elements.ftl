### The board and the table, when someone has put them in a page of their own.

## Under the board. Keep both short.

# A button that starts the same game again, once it is over.
elements-play-again = Play again
# A switch. When it is on, each move shows who would then win. Use the same word as on the Play screen.
elements-coach = Coach

## Under a printed table

# A long table prints only its first $printed cells, which is 200. $total is how many it has.
elements-printed-part = These are the first { $printed } of { $total } numbers.

## A saved game that the board cannot open. $move is the place of the wrong move: 1 for the first.

# The reason follows as a sentence of its own, such as "7 does not divide 12."
elements-saved-move-illegal = The saved game could not be opened, because its move { $move } is not allowed here.
elements-saved-move-unreadable = The saved game could not be opened, because its move { $move } cannot be read.

## A wrong attribute of the HTML element. Do not translate “controls” and “for”, which are the attributes' names.

# $choices is the list "undo, hint and coach", whose words stay English. $text is what was written instead.
elements-unknown-control = The element’s “controls” can hold { $choices }, so “{ $text }” was left out.
# $id is what was written. An id is the name that a page gives to one of its HTML elements.
elements-no-such-board = The element’s “for” must be a board’s id, and no board has “{ $id }”.
# $view is the label of something that the table's cells can show, such as "Grundy".
elements-view-does-not-apply = “{ $view }” does not apply to this game.
