## Printed puzzles.

worksheet-help = Every puzzle has one solution and needs no guessing. The same sheet number always gives the same sheet.
worksheet-task = Fill in the blanks so that every row and every column contains each of these exactly once:
difficulty = Difficulty
# The difficulty of a sheet’s puzzles.
easy = Easy
hard = Hard
sheet-number = Sheet number
# $number (String), $order (Number), $difficulty (String)
sheet-name = Sheet { $number } · { $order }×{ $order } · { $difficulty }
answer-key = Answer key
# $least (Number), $most (Number), $last (String)
no-such-sheet = There is no such worksheet. Choose an order from { $least } to { $most }, and a sheet number up to { $last }.
