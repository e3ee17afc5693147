puzzles-link-not-a-puzzle = The link’s “{ $key }” must be a whole number from 1 to { $max } or a date such as 2026-12-25, so “{ $text }” was left out.
