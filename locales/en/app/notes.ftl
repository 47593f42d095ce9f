## The teacher’s notes.

notes-title = A lesson of 45 minutes
notes-lead = For pupils of about 10 and up; nobody needs to know chess. You need one screen and a worksheet each. Open a step from the plan and press Present: the arrow keys or a clicker then turn the steps. By the end, the class can say what a Latin square is, build one of any size, and tell when two are orthogonal.
minutes = Minutes
# The heading of the column that says what the class does.
the-class = The class
the-point = What to draw out
traps = Traps

## The plan. Each row says what the class does, and the point to draw out.

notes-schedule-activity = Four play four: make the schedule
notes-schedule-point = Ask first how few rounds will do: four, as everyone has four games. Let pupils call out cells, and leave a clash on the screen for the class to explain.
notes-rule-activity = Find a rule for any size
notes-rule-point = Each row is the one above, moved one place. Why can no column repeat? Older classes can write it as addition modulo n.
notes-swap-activity = Swap rows and columns
notes-swap-point = It stays Latin, so one square gives many.
notes-guess-activity = Guess how many there are
notes-guess-point = Take guesses before each count. Orders 1 to 5 have 1, 2, 12, 576 and 161,280.
notes-colours-activity = Give out White and Black
notes-colours-point = Every count should read 2:2. Having White as often as Black is not the same as taking them in turn. Why can five a side never balance?
notes-nine-officers-activity = Nine officers
notes-nine-officers-point = In a match the second square could say at which table each game is played.
notes-euler-activity = Euler's 36
notes-euler-point = Let them try. Nobody can pass 34.
notes-order-ten-activity = Order 10
notes-order-ten-point = Only orders 2 and 6 are impossible.
notes-puzzle-activity = An exit puzzle
notes-puzzle-point = Each has one solution, and the key prints on its own page. With more time, play the class's schedule: the last step of lesson 1 starts the match.

## The traps.

notes-trap-no-mate = A cyclic square of even order has no mate, and most classes invent just that one. Of the 576 squares of order 4 only 144 have a mate; lesson 3 shows both kinds.
notes-trap-classes = Swaps do not reach every square: from order 4 there is more than one class. “Random square” draws from all of them.
notes-trap-words = Keep three words apart: a symbol has a colour, a cell is light or dark, and the pieces are White or Black.
notes-trap-other-square = The square lists opponents against opponents, with the round in the cell. A list of players by rounds is also Latin, but it is another square.
