### The worksheet. A "worksheet" is the task that a teacher sets, and a "sheet" is one pupil's copy of it.
### The "key" is the worksheet with all the answers. The readers are children, except under "For the teacher".

## The title and the task

# $rules is the name of the rules, such as "Classic". The worksheet asks about the numbers from 1 to $last.
worksheet-label = { $rules }, 1 to { $last }
# $class is the name of a school class, as the teacher typed it, such as "6A".
worksheet-label-with-class = { $rules }, 1 to { $last } ({ $class })
# $worksheet is one of the two labels above.
worksheet-title = Who wins? { $worksheet }
worksheet-task = Imagine that it is your turn at each number. Mark it { game-win-letter } if you can make sure of winning, and { game-lose-letter } if you cannot. Start at 1 and work upwards.
worksheet-too-long-to-send = You can show this worksheet’s result, but you cannot send it. A link holds at most { $max } numbers.
# “class” is part of the link, and stays in English.
worksheet-link-class-too-long = The link’s “class” is longer than { $max } characters, so it was left out.

## The cover, which a worksheet opens on. $name is a pupil's name, and may be a girl's or a boy's.

worksheet-your-name = Your name
# A short button beside the name. It opens a new sheet.
worksheet-start = Start
# It has two short lines above the grid.
worksheet-cover-advice = To mark the numbers, type your name and press { worksheet-start }.
worksheet-name-missing = Type your name first.
worksheet-name-too-long = A name can have at most { $max } characters.
# A button that opens this pupil's sheet again.
worksheet-go-on-as = Go on as { $name }
worksheet-namesake-title = Have you been here before?
worksheet-namesake-question = This device already has a sheet for { $name }. Is it yours?
# A button for a second pupil with the same name. It opens a new sheet.
worksheet-namesake-another = I am another { $name }
# A button. A "mark" is a letter that the pupil put in a cell, and not a grade.
worksheet-nameless-sheet =
    { $count ->
        [one] A sheet with no name ({ $count } mark)
       *[other] A sheet with no name ({ $count } marks)
    }
worksheet-nameless-title = Whose sheet is this?
worksheet-nameless-advice = If it is yours, type your name, so that your teacher knows whose work it is.
worksheet-go-on = Go on
worksheet-other-worksheets = Other worksheets on this device:
# A link. $worksheet is a label such as "Classic, 1 to 30".
worksheet-other-worksheet =
    { $count ->
        [one] { $worksheet }: { $count } sheet
       *[other] { $worksheet }: { $count } sheets
    }

## The name on an open sheet

worksheet-owner = { $name }’s sheet
# A button for a pupil who finds someone else's sheet open. It leads to the cover.
worksheet-not-owner = Not { $name }?
worksheet-fix-spelling = Fix the spelling
# "Cancel" is the dialog's button, controls-cancel.
worksheet-fix-spelling-advice = Is this someone else’s sheet? Press Cancel, then “{ worksheet-not-owner }”
worksheet-name = Name
worksheet-save-name = Save

## Marking. To "mark" a number is to put a letter in its cell. $letter is game-win-letter or game-lose-letter.

# $leaves is a list such as "5, 4 or 3": the numbers that can be left after one move.
worksheet-moves = From { $n } a move leaves { $leaves }.
worksheet-no-move = From { $n } there is no move.
# Two of these buttons and the next one share a line on a phone, so keep them short.
worksheet-mark = Mark { $letter }
# Takes the letter out of the chosen cell.
worksheet-erase = Erase
# A short button that shows which marks are right.
worksheet-check = Check
# If a keyboard has no keys for your language's letters, name the W and L keys, which always work.
worksheet-how-to-mark = Choose a number, then mark it with the buttons or the { game-win-letter } and { game-lose-letter } keys. <dashed>Dashed</dashed> numbers are one move away.
worksheet-nothing-marked = Nothing is marked yet. Choose a number, then Mark { game-win-letter } or Mark { game-lose-letter }.
# Takes the letters out of all the cells.
worksheet-clear = Clear
worksheet-clear-question = Clear this sheet?
worksheet-clear-consequence = This rubs out every mark. The name and the first-try score stay. If the marks are someone else’s, cancel this and press “{ worksheet-not-owner }”
worksheet-clear-yes = Clear the sheet

## What a screen reader says after a cell's number

worksheet-cell-blank = blank
worksheet-cell-marked = marked { $letter }
worksheet-cell-checked =
    { $isRight ->
        [yes] marked { $letter }, right
       *[no] marked { $letter }, wrong
    }

## The count beside Check. Each variable is a number of cells. It has two short lines.

worksheet-score-unchecked =
    { $blank ->
        [one] { $marked } marked, { $blank } cell still blank.
       *[other] { $marked } marked, { $blank } cells still blank.
    }
worksheet-score-checked =
    { $blank ->
        [one] { $right } right, { $wrong } wrong, { $blank } cell still blank.
       *[other] { $right } right, { $wrong } wrong, { $blank } cells still blank.
    }
worksheet-score-partly-checked =
    { $blank ->
        [one] { $right } right, { $wrong } wrong, { $unchecked } not checked, { $blank } cell still blank.
       *[other] { $right } right, { $wrong } wrong, { $unchecked } not checked, { $blank } cells still blank.
    }
worksheet-score-all-right = All { $right } right. Well done!

## The board beside the grid

# A button that starts a game from the number $n.
worksheet-try = Try { $n } on the board
worksheet-undo = Undo

## The example and the questions. A number "wins" if the player whose turn it is there can be sure to win.

worksheet-think = Think it over
worksheet-an-example = An example.
# Follows a sentence that says why a number wins or loses. "It" is that number.
worksheet-example-mark = So it gets { $letter }.
worksheet-example-method = Do the same for each number that has a move. Can you move to a number marked { game-lose-letter }? Then write { game-win-letter }. If not, write { game-lose-letter }.
worksheet-pattern-question = Look at the numbers up to { $last } that you marked { game-lose-letter }. What pattern do they make, and do any numbers break it?
worksheet-guess-question = Imagine that it is your turn at { $n }. Use the pattern to guess whether you can win. If you can, which move would you try?

## The key's answers to those questions

# $subtract and $leaves are lists of two or more numbers, such as "5 or 25".
worksheet-winning-moves = { $n } wins: subtract { $subtract }, and leave { $leaves }, each of which loses.
worksheet-no-losers = No number up to { $last } loses.
# $losers is a list of $count numbers.
worksheet-no-pattern =
    { $count ->
        [one] The { game-lose-letter } numbers make no simple pattern, so any true description will do. The only loser is { $losers }.
       *[other] The { game-lose-letter } numbers make no simple pattern, so any true description will do. The losers: { $losers }.
    }
worksheet-no-pattern-many = The { game-lose-letter } numbers make no simple pattern, so any true description will do. The grid shows all { $count }.
# In [wild], the odd numbers meant are those that are neither a prime nor three times a prime.
worksheet-exact-pattern =
    { $pattern ->
        [wild] The { game-lose-letter } numbers are the doubles of primes, and the odd numbers that are not a prime or three times a prime. None breaks the pattern.
       *[odd] The { game-lose-letter } numbers are the odd numbers. None breaks the pattern.
    }
worksheet-rough-pattern =
    { $pattern ->
        [wild] The { game-lose-letter } numbers are mostly the doubles of primes, and the odd numbers that are not a prime or three times a prime.
       *[odd] The { game-lose-letter } numbers are mostly the odd numbers.
    }
# $numbers, $losers and $winners are each one number, or a list such as "2, 8 and 32".
worksheet-some-break = The pattern is broken by { $letter } at { $numbers }.
worksheet-both-break = The pattern is broken by { game-lose-letter } at { $losers }, and { game-win-letter } at { $winners }.

## Handing in

worksheet-finished = Finished?
worksheet-hand-in = Hand in
worksheet-hand-in-note = This checks your sheet and puts it away. You can open it again by your name.
# The score of the answers as they were before the pupil checked them.
worksheet-first-try = First try
# The score after the pupil's corrections.
worksheet-now = Now
# $right answers were right, out of $last.
worksheet-score = { $right } of { $last }
# A note after a pupil's name: the pupil saw the answers.
worksheet-saw-key = saw the key
worksheet-result-advice = Show this to your teacher, or copy it and send it.
worksheet-copy-result = Copy my result
worksheet-result-qr-code = QR code
# What a pupil sends to the teacher. $worksheet is a label such as "Classic, 1 to 30".
worksheet-result-message = { $name }: { $worksheet }. First try { $first } of { $last }, now { $now } of { $last }.
worksheet-result-saw-key = Saw the key.

## For the teacher

worksheet-for-teacher = For the teacher
# A field for the name of a school class.
worksheet-class = Class
worksheet-class-note = A name such as 6A goes into the pupils’ link, and keeps that class’s results apart.
worksheet-class-too-long = A class’s name can have at most { $max } characters.
# The "range" is the numbers that the worksheet asks about.
worksheet-rules-and-range = Rules and range
worksheet-no-number-has-move = No number up to { $last } has a move under these rules.
worksheet-most-sent = Pupils can send you their results if the worksheet has at most { $max } numbers.
worksheet-copy-pupils-link = Copy the pupils’ link
worksheet-pupils-qr-code = QR code for the pupils
worksheet-most-printed = A printed sheet or key holds only the numbers 1 to { $max }.
worksheet-print-sheet = Print the sheet
worksheet-print-key = Print the key
worksheet-print-key-question = Print every answer?
worksheet-print-key-consequence = The key has every number’s { game-win-letter } or { game-lose-letter }, and the answers to the questions.
worksheet-print-key-yes = Print the answers
# Shows the key on the screen.
worksheet-reveal = Reveal
worksheet-reveal-question = Reveal every answer?
worksheet-reveal-consequence = The grid will show the key, which is every number’s { game-win-letter } or { game-lose-letter }. It goes away when a pupil opens a sheet.
worksheet-reveal-yes = Show the answers
worksheet-hide-answers = Hide the answers
worksheet-collect-results = Collect the class’s results

## On paper

worksheet-key-title = Answer key. Who wins? { $worksheet }
# The pupil writes their name after this.
worksheet-paper-name = Name:
# These three each begin a paragraph, in bold.
worksheet-paper-rules = Rules.
worksheet-paper-task = Task.
worksheet-paper-example = Example.
