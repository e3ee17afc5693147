### Buttons and fields that several screens share.

controls-cancel = Cancel
controls-close = Close
# A field for the smallest number that a player may subtract.
controls-smallest-divisor = Smallest divisor
controls-misere = Misère: whoever cannot move wins

## A long list, shown a page at a time. "Losers" are numbers, not people: those from which the player to move loses.

controls-previous-page =
    { $noun ->
        [losers] Previous losers
       *[moves] Previous moves
    }
controls-next-page =
    { $noun ->
        [losers] Next losers
       *[moves] Next moves
    }
controls-browse =
    { $noun ->
        [losers] Browse the losers
       *[moves] Browse the moves
    }
controls-page-range = { $first } to { $last } of { $total }
