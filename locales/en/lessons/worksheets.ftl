## The settings of a worksheet.

worksheet-help = Every puzzle can be solved, and the same link always gives the same sheet. The answers stay hidden until you ask for them.
sheet-topic = Worksheet
difficulty = Difficulty
# The difficulty of a sheet’s puzzles.
easy = Easy
hard = Hard
sheet-mixed = Mixed
sheet-number = Sheet number
sheet-players = Players
# The numbers of players in a sheet’s two Berger tables.
# $fewer (Number), $more (Number)
sheet-two-sizes = { $fewer } and { $more }
sheet-show-key = Show and print the answer key
sheet-save-ink = Save ink
# $orders is a list of numbers.
# $orders (String), $last (String)
no-such-sheet = There is no such worksheet. Choose one of these orders: { $orders }. The sheet number can be up to { $last }.

## The kinds of sheet.

sheet-mates = Orthogonal mates
sheet-shading = Fair shading
sheet-berger = Berger tables
sheet-grids = Blank grids
sheet-symbols = Symbols to cut out
sheet-officers = Officers to cut out
sheet-court-cards = Court cards to cut out

## What is printed.

# $number (String), $order (Number), $difficulty (String)
sheet-name = Sheet { $number } · { $order }×{ $order } · { $difficulty }
# $number (String), $difficulty (String)
sheet-berger-name = Sheet { $number } · { $difficulty }
# The difficulty of one puzzle.
sheet-easy-puzzle = Easy
sheet-hard-puzzle = Hard
worksheet-task = Fill in the blanks so that every row and every column contains each of these exactly once:
sheet-mates-task = Give every cell a second symbol, so that no two cells hold the same pair. Every row and every column needs each of these exactly once:
# $half (Number)
sheet-shading-task = Some cells are already dark. Shade more, until every row, every column and every symbol has exactly { $half } dark cells.
sheet-berger-task = Everyone plays everyone else once, and the first number of each game has White. Fill in the gaps. Then write in the square the round in which each two players meet.
# $last (Number), $step (Number), $circle (Number)
sheet-berger-rule = From one round to the next, player { $last } stays on board 1 and changes colour. Add { $step } to each of the other numbers, and take away { $circle } if the result is more than { $circle }.
sheet-berger-games = The games, board by board
sheet-berger-meetings = The round in which they meet
sheet-round = Round
# The heading of a column of players’ numbers.
sheet-player-number = No.
sheet-symbols-task = Cut along the dashed lines. Lay the cards out in a square, so that every row and every column has each symbol once.
sheet-officers-task = Cut along the dashed lines. Each piece is a rank, and each letter a regiment. Can you lay the officers out in a square, so that every row and every column has each rank and each regiment once?
sheet-court-cards-task = Cut along the dashed lines. Lay the cards out in a square, so that every row and every column has each rank and each suit once.
answer-key = Answer key
sheet-only-answer = This is the only answer.
sheet-other-answers = Other answers are correct too.
