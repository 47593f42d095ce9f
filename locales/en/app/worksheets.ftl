## Printed puzzles.

worksheet-help = Every puzzle has one solution and needs no guessing. The same number always gives the same sheet.
worksheet-task = Fill the blanks so that every row and every column holds each of these once:
difficulty = Difficulty
# The difficulty of a sheet’s puzzles.
easy = Easy
hard = Hard
sheet-number = Sheet number
# $number (String), $order (Number), $difficulty (String)
sheet-name = Sheet { $number } · { $order }×{ $order } · { $difficulty }
answer-key = Answer key
# $least (Number), $most (Number), $last (String)
no-such-sheet = Worksheets have an order from { $least } to { $most }, and a number up to { $last }.
