### The teacher's Results screen. A "result" is a pupil's sheet as it was handed in, and a "list" is one class's results for one worksheet.
### $worksheet is a label such as "Classic, 1 to 30 (6A)". $name is a pupil's name.

results-title = Results
results-one-title = A pupil’s result
results-link-damaged = This result’s link was cut or changed on the way, so it cannot be scored.
results-link-partly-damaged = This link was cut or changed on the way, so some of its results are missing.

## Pasting

results-paste-advice = Paste whatever holds the pupils’ links: a chat, a spreadsheet’s column, their mails.
# The name of a field.
results-paste = Paste results
results-no-pasting-needed = Sheets that are handed in on this device need no pasting.
results-none-found = No result was found. Paste the pupils’ messages with their whole links.
results-added =
    { $count ->
        [one] Added { $count } result.
       *[other] Added { $count } results.
    }
# $count results in the list were replaced by later ones from the same pupils.
results-updated = Updated { $count } with newer work.
# A "repeat" is a result that the list has already.
results-skipped =
    { $count ->
        [one] Skipped { $count } repeat.
       *[other] Skipped { $count } repeats.
    }
# $count is 2 or more.
results-in-several-lists = They belong to { $count } lists, one for each worksheet and class.
results-paste-too-long = Nothing was added: one paste can hold at most { $max } characters.
results-device-full = Nothing was added: this device keeps at most { $max } results.
# Puts quotation marks round a name, or round a line of the pasted text.
results-quoted = “{ $text }”
# $names is a list of $count names.
results-clash =
    { $count ->
        [one] The result of { $names } differs from the one listed, and the page cannot tell which is later. The listed one stays. Ask them to hand in again.
       *[other] The results of { $names } differ from those listed, and the page cannot tell which are later. The listed ones stay. Ask them to hand in again.
    }
results-damaged =
    { $count ->
        [one] Some of the text was cut or changed on the way, so { $count } link could not be scored.
       *[other] Some of the text was cut or changed on the way, so { $count } links could not be scored.
    }
# $quotes is a list of the words that stood before the damaged links. They usually name the senders.
results-look-for = Look for { $quotes }.
results-ask-again = Ask those pupils to send their results again.

## Taking all the results from a tablet

results-shared-device = Pupils use this device. The class’s marks are for the teacher.
results-show = Show the class’s results
# Stands above the next two buttons, which take all of the results. $lists is how many lists they are in.
results-on-device =
    { $lists ->
        [one]
            { $count ->
                [one] This device holds { $count } result.
               *[other] This device holds { $count } results.
            }
       *[other] This device holds { $count } results, in { $lists } lists.
    }
results-qr-code = QR code of these results
results-copy = Copy these results
# The title on the device that has scanned the QR code. $count is 2 or more.
results-offered = This link holds { $count } results
# $names is a list of pupils.
results-offered-names = { $worksheet }: { $names }
results-add-all = Add them all
results-see-class = See the class’s results

## A list

# A menu that chooses the list.
results-worksheet = Worksheet
results-list-title =
    { $count ->
        [one] { $worksheet }: { $count } pupil
       *[other] { $worksheet }: { $count } pupils
    }
# Read out by screen readers, as the name of the table.
results-table = Class results
results-first-try-note = The first-try score counts a pupil’s answers before they were checked.
# Stands above the numbers that most pupils got wrong, or left blank.
results-most-missed =
    { $how ->
        [blank] Most often blank at the first try
       *[wrong] Most often wrong at the first try
    }
results-none-missed =
    { $how ->
        [blank] No number was blank at the first try.
       *[wrong] No number was wrong at the first try.
    }
# In a small tile, under one of those numbers.
results-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
results-download = Download CSV
# Follows browser-frame-forbids.
results-download-advice = Press { results-copy }, and paste them into { results-title } in a tab of its own.
results-erase = Erase these results
results-erase-question = Erase these results?
results-erase-consequence = This erases the list “{ $worksheet }” from this device, and every pupil’s sheet of it, handed in or not. You cannot undo it.
results-erase-yes = Erase them

## Sheets that were not handed in

# A button for each sheet follows.
results-unfinished =
    { $count ->
        [one] { $count } sheet begun but not handed in:
       *[other] { $count } sheets begun but not handed in:
    }
# The button for a sheet that was handed in, and changed afterwards.
results-changed-sheet = { $name } (changed since handing in)
results-nameless-sheet = A sheet with no name
results-unfinished-title = Not handed in yet
results-nameless-advice = Its pupil can give it a name on the worksheet’s first page, and then hand it in.
results-remove-sheet = Remove this sheet
results-remove-sheet-question = Remove this sheet?
results-remove-sheet-consequence = This erases the sheet from this device, and its result if it has one. You cannot undo it.

## One pupil's result

results-add = Add to the class
# Takes the place of that button.
results-listed =
    { $comparison ->
        [older] The class list has a later result from this pupil.
        [differs] The class list has another result from this pupil.
       *[same] ✓ In the class list
    }
results-grid-note = A red cell is wrong now, or was wrong at the first try. A crossed-out letter is the first try.
results-grid-note-key = A crossed-out “?” means that the cell was still blank when the pupil saw the key.
results-remove = Remove from the class
results-remove-question = Remove this result?
results-remove-consequence = This takes the result off the class list. If the pupil’s sheet is on this device, that is erased too.
# Confirms the removal of a result, or of a sheet.
results-remove-yes = Remove it

## What a screen reader says after a cell's number. $letter is the pupil's letter now, and $first the letter at the first try.

results-cell-changed =
    { $isRight ->
        [yes] marked { $letter }, right, at first { $first }
       *[no] marked { $letter }, wrong, at first { $first }
    }
results-cell-added =
    { $isRight ->
        [yes] marked { $letter }, right, at first blank
       *[no] marked { $letter }, wrong, at first blank
    }
results-cell-erased = blank, at first { $first }
