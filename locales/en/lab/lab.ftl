## The parts of the lab.

lab-title = Latin squares
workbench = Workbench
lessons = Lessons
worksheets = Worksheets
lesson-plans = Lesson plans
teachers-notes = Teacher's notes

## The workbench.

# The order of a Latin square is its number of rows.
order = Order
symbols = Symbols
digits = Digits
letters = Letters
colours-look = Colours
# Chess pieces, used as symbols.
pieces = Pieces
# Playing cards, used as symbols.
cards-look = Cards
side-by-side = Two squares
overlaid = Overlay
shading = Shading
sums = Sums
tools-make = Make
tools-study = Study
tools-shade = Shade
reset = Reset
searching = Searching…
bench-help = Drag a symbol onto a cell, or tap a cell and then tap or type a symbol. P turns the pencil on and off. Drag a row or column by its number to move it, or drag one symbol onto another to swap them. Shift with the arrow keys does the same.
shading-help = Tap a cell, or press Space, to turn it dark or light.
shading-legend = Each symbol is a round. The counts show light cells, then dark cells.
# $symbols (String)
symbols-are-unfair = The rows and columns are fair. These symbols have too many or too few dark cells: { $symbols }.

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
symbols-exchanged = Swapped { $first } and { $second } throughout the square.
choose-another-line = Drag this row or column, or tap another to swap the two.
square-replaced = Your own square has been replaced.
bring-square-back = Bring it back
# $finding is one or more whole sentences.
# $finding (String)
own-square-kept = { $finding } Your own square has been kept. Press the button again to replace it with a ready-made pair.

## Clues, pencil marks, and the tray of cards or officers.

# $symbol (String)
clue-is-locked = That would change a clue ({ $symbol }), and clues are locked.
piece-is-locked = This one is a clue, so it stays where it is.
clues-stay = That would move or change the clues, and they are locked.
# What a screen reader says of a cell. $cell is its place and its contents.
# $cell (String)
cell-is-clue = { $cell } (clue)
# $cell (String), $marks (String)
cell-pencilled = { $cell } (in pencil { $marks })
pencil = Pencil marks
pencil-help = Pencil marks (P)
pencil-is-on = The pencil is on: a symbol is only noted in the cell, and does not count.
pencil-needs-blank = Pencil marks go in blank cells.
tray = Tray
take-back = Put back in the tray
# $piece (String)
choose-a-cell = In your hand: { $piece }. Now choose a cell.

## Picking cells.

# $picked (Number), $all (Number)
cells-picked = Cells picked: { $picked } of { $all }.
# $row (Number)
picks-share-row = More than one cell is picked in row { $row }.
# $column (Number)
picks-share-column = More than one cell is picked in column { $column }.
# $symbol (String)
picks-share-symbol = More than one picked cell holds { $symbol }.
is-transversal = A transversal: one cell in every row and column, and every symbol once.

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
second-not-latin = The second square is not Latin. { $clash }
# $pairs is a number, already written in groups.
# $pairs (String)
is-graeco-latin = A Graeco-Latin square: every pair appears once, { $pairs } in all.
# $sum (Number)
is-magic = A magic square: every row, column and diagonal adds up to { $sum }.
# $sum (Number), $first (Number), $second (Number)
diagonals-are-off = Rows and columns add up to { $sum }, but the diagonals add up to { $first } and { $second }.
pairs = Pairs
pairs-do-not-count = The pairs do not count while a symbol repeats in a row or a column.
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

paste-help = Put each row on its own line, with a dot for a blank. You can also paste cells from a spreadsheet, with or without headings, or anything copied from Share.
open-square = Open the square
run-help = The rows are the players of team I, and the columns those of team II. Write one name on each line.
nothing-shaded = No cell is dark, so team I will have White in every game.
start-match = Start the match
link = Link
plain-text = Text
to-copy = Text to copy
copy = Copy
not-copied = The browser did not allow copying. Select the text and copy it yourself.
no-png = The browser could not make the PNG. Save the SVG instead.

## The buttons that act on a square.

tool-hint = Hint
tool-complete = Complete
tool-clear = Clear
tool-cyclic = Cyclic square
tool-shift-row = Shift the row above
tool-random = Random square
tool-paste = Paste
tool-reduce = Reduce
tool-class = Isotopy class
tool-transversal = Show a transversal
tool-mate = Search for a mate
tool-pair = Build an orthogonal pair
tool-slide = Slide together or apart
tool-clear-second = Clear the second square
tool-row-numbers = Add a letter for each row
tool-column-numbers = Add a letter for each column
tool-shade-fairly = Shade fairly
tool-shade-by-rounds = Shade every other round
tool-clear-shading = Clear the shading
tool-run = Run as a match
tool-share = Share

## Pupils
## Use short first names with different initials. The lessons and their notes call the first seven
## by name, so use the same names there.

pupil-1 = Ana
pupil-2 = Ben
pupil-3 = Chen
pupil-4 = Dara
pupil-5 = Eva
pupil-6 = Finn
pupil-7 = Gil
pupil-8 = Hugo
pupil-9 = Ida
pupil-10 = Jon
pupil-11 = Kim
pupil-12 = Leo
pupil-13 = Mia
pupil-14 = Noor
pupil-15 = Omar
pupil-16 = Pia
