## The parts of the lab.

lab = Lab
lab-title = Latin squares
workbench = Workbench
lessons = Lessons
worksheets = Worksheets
teachers-notes = Teacher's notes
open-in-lab = Open in the lab
own-square = Plays by a square from the lab.
use-usual-schedule = Use the usual schedule

## The workbench.

# The order of a Latin square is its number of rows.
order = Order
symbols = Symbols
digits = Digits
letters = Letters
colours-look = Colours
# Chess pieces, used as symbols.
pieces = Pieces
side-by-side = Two squares
overlaid = Overlay
shading = Shading
sums = Sums
tools-make = Make
tools-study = Study
tools-shade = Shade
reset = Reset
searching = Searching…
bench-help = Tap a cell, then a symbol or its key. Drag a row or a column by its number, or one symbol onto another; Shift with the arrow keys does the same.
shading-help = Tap a cell, or press Space, to turn it dark or light.
shading-legend = A symbol is a round. The counts are light:dark.

## Writing in a square.

second-square = Second square
both-squares = Both squares
write-in = Write in
# The first of two overlaid squares.
lower = First
# The second of two overlaid squares.
upper = Second
rub-out = Rub out
# What a screen reader says of an empty cell.
blank = blank
# $row (Number), $column (Number), $contents (String)
cell-holds = Row { $row }, column { $column }: { $contents }
# $symbol (String)
dark-cell = { $symbol }, dark
# $symbol (String)
light-cell = { $symbol }, light
# $order (Number)
only-symbols = A square of order { $order } has no such symbol.
# $first (String), $second (String)
symbols-exchanged = Exchanged { $first } and { $second } everywhere.
choose-another-line = Drag it, or tap the one to swap it with.

## What is true of the square.

# $player (String), $times (Number), $round (Number)
plays-again =
    { $times ->
        [2] { $player } plays twice in round { $round }.
       *[other] { $player } plays { $times } times in round { $round }.
    }
# $order (Number)
is-latin = A Latin square of order { $order }.
# $blanks (Number)
blanks-left = No clashes. Cells to fill: { $blanks }.
no-second-square = The second square is still blank.
# $shown (Number), $all (Number)
pairs-shown = Different pairs: { $shown } of { $all }.
# $clash is a whole sentence.
# $clash (String)
second-not-latin = The second array is not Latin. { $clash }
# $pairs is a number, already written in groups.
# $pairs (String)
is-graeco-latin = A Graeco-Latin square: every pair once, { $pairs } in all.
# $sum (Number)
is-magic = A magic square: every row, column and diagonal adds up to { $sum }.
# $sum (Number), $first (Number), $second (Number)
diagonals-are-off = Rows and columns add up to { $sum }, but the diagonals to { $first } and { $second }.
pairs = Pairs
# How often a pair of symbols occurs.
# $first (String), $second (String), $times (Number)
pair-times = { $first } with { $second }: { $times }
# $count (Number)
missing-pairs = Missing: { $count }
# $count (Number)
repeated-pairs = Repeated: { $count }
# $round (String), $light (Number), $dark (Number)
round-shades = Round { $round }: { $light } light, { $dark } dark

## Pasting, sharing, and running a square as a match.

paste-help = One row on each line, with a dot for a blank. Cells copied from a spreadsheet work too.
open-square = Open the square
run-help = Team I plays the rows and team II the columns. Write one name on each line.
nothing-shaded = No cell is dark, so team I will have White in every game.
start-match = Start the match
link = Link
plain-text = Text
to-copy = Text to copy
copy = Copy
copied = Copied.
not-copied = The browser did not allow that. Select the text and copy it.
no-png = The browser could not make the PNG. Save the SVG instead.

## The buttons that act on a square.

tool-hint = Hint
tool-complete = Complete
tool-clear = Clear
tool-cyclic = Cyclic
tool-shift-row = Shift the row above
tool-random = Random square
tool-paste = Paste
tool-reduce = Reduce
tool-class = Isotopy class
tool-transversal = Light a transversal
tool-mate = Search for a mate
tool-pair = Build an orthogonal pair
tool-slide = Slide together or apart
tool-clear-second = Clear the second
tool-row-numbers = Lay on the rows' letters
tool-column-numbers = Lay on the columns' letters
tool-shade-fairly = Shade fairly
tool-shade-by-rounds = Shade every other round
tool-clear-shading = Clear the shading
tool-run = Run as a match
tool-share = Share
