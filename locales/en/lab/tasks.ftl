## Setting a task.

task-set = Set as a task
task-goal = Goal
task-goal-complete = Complete it
task-goal-transversal = Find a transversal
task-goal-mate = Find a mate
task-goal-shade = Shade it fairly
task-allow-hints = Allow hints
task-drops-second = This goal uses only the first square, and leaves out the suits, regiments or second symbols. To set a puzzle with both, send the link of its step in the lesson.
task-checking = Checking that it can be done…
task-not-checked = The check was stopped, so there is no link yet.
task-project = Show the QR code to the class
task-try = Try it as a pupil
task-scan = Scan to open the task
task-link-is-local = This link works only on this computer. For pupils’ devices, open Quadrille from a web address that they can reach.

## Why a task cannot be set.

# $limit (Number), $order (Number)
task-too-large = This goal can be set for squares up to order { $limit }, and this one has order { $order }.
task-needs-latin = This goal needs a complete Latin square. Fill in the blanks and correct any clashes first.
task-nothing-to-do = Pupils would have nothing to do. Rub out some cells, or choose another goal.
task-clues-do-not-fit = This square has a mate, but none that agrees with what is written in the second square. Rub out some of that, or clear it.
task-no-completion = This square cannot be completed. Correct any clashes, or rub out some cells.
task-no-transversal = This square has no transversal. Choose another square or another goal.
task-no-mate = This square has no mate. Choose another square or another goal.
task-no-shading = This square cannot be shaded fairly. Choose another square or another goal.

## The goal, as the pupil reads it.

task-title = Your task
task-complete = Fill in the blanks so that every row and every column has each symbol once.
# $cells (Number)
task-transversal =
    { $cells ->
        [one] Pick { $cells } cell: one in every row, one in every column, and one of each symbol.
       *[other] Pick { $cells } cells: one in every row, one in every column, and one of each symbol.
    }
task-mate = Give every cell a second symbol, so that none repeats in a row or a column and no two cells hold the same pair.
task-shade = Shade cells until exactly half of every row, of every column and of every symbol’s cells are dark.
# $fewer (Number), $more (Number)
task-shade-odd = Shade cells until every row, every column and every symbol has { $fewer } or { $more } dark cells.

## Hints. The first press nudges, and the second tells.

task-tell = Tell me more
# $row (Number)
task-nudge-transversal = Row { $row } needs a cell. Look for one whose column and symbol you have not used yet.
# $row (Number), $column (Number)
task-nudge-mate = Look at row { $row }, column { $column }. Rule out the second symbols of its row, of its column, and of the cells with the same first symbol.
# $row (Number)
task-nudge-shade = Row { $row } has room for another dark cell. Look for one whose column and symbol have room too.
# $row (Number)
task-nudge-remove = The task cannot be finished from here. Look again at what you did in row { $row }.
# $symbol (String), $row (Number), $column (Number)
task-tell-write = Put { $symbol } in row { $row }, column { $column }.
# $row (Number), $column (Number)
task-tell-choose = Pick the cell in row { $row }, column { $column }.
# $row (Number), $column (Number)
task-tell-shade = Shade the cell in row { $row }, column { $column }.
# $row (Number), $column (Number)
task-tell-remove = Take back what you did in row { $row }, column { $column }.
task-no-hint = There is no hint for this square. Ask your teacher.

## Success, and a link that does not open.

task-solved = Solved!
task-show-teacher = Hold up your screen so that your teacher can see it.
# $count (Number)
task-hints-used = Hints used: { $count }
task-see-answer = Look at my answer
task-show-sign = Show the sign again
task-damaged = Part of this link is missing or has been changed. Scan the code again, or ask your teacher for the link.
