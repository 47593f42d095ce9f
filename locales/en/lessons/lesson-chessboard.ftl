### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-chessboard-title = The board itself
lesson-chessboard-summary = Heap it with wheat, cut it up, share it among four knights, and rule a line across it.

## The step “wheat”.

lesson-chessboard-wheat-title = The inventor’s reward
lesson-chessboard-wheat-story = In the legend, the inventor of chess asks the king for one grain of wheat on the first square, two on the second, four on the third, and so on, doubling each time.
lesson-chessboard-wheat-task = Guess what all the wheat will weigh. Then fill the board.
lesson-chessboard-wheat-moral = The king owes `2⁶⁴ − 1` grains. That is more wheat than the whole world would grow in a thousand years.

## The step “sum”.

lesson-chessboard-sum-title = One grain short
lesson-chessboard-sum-story = The totals go 1, 3, 7, 15, and the next squares hold 2, 4, 8, 16. To see why the total is always one short, borrow a red grain and start a heap with it.
lesson-chessboard-sum-task = Sweep the squares into your heap one by one. Each time, compare it with the next square.
lesson-chessboard-sum-moral = The heap equals the next square, so sweeping that square doubles it, and it equals the next one again. After 64 squares it holds `2⁶⁴` grains. Give back the red one, and `2⁶⁴ − 1` are left.

## The step “small”.

lesson-chessboard-small-title = Cut up a small board
lesson-chessboard-small-story = A cut follows a line between the squares, straight across one piece from edge to edge.
lesson-chessboard-small-task = Tap the lines to cut this board into 12 squares. Then take a new board, and try to do it in fewer cuts.
lesson-chessboard-small-moral = It takes 11 cuts whichever way you go. Look at the table: what does each cut do to the number of pieces?

## The step “whole”.

lesson-chessboard-whole-title = Cut up the whole board
lesson-chessboard-whole-story = The rule is the same: each cut goes through one piece.
lesson-chessboard-whole-task = Predict how many cuts will make 64 squares. Make a few yourself, and let the computer finish.
lesson-chessboard-whole-moral = Each cut adds exactly one piece, so going from 1 piece to 64 always takes 63 cuts. It is a [knockout cup](knockout) played backwards: there each game takes one player away, so `n` players need `n − 1` games.

## The step “stack”.

lesson-chessboard-stack-title = Stack the pieces
lesson-chessboard-stack-story = Now the pieces are stacked before each cut, with their top left corners together. The knife goes through every piece that lies under it.
lesson-chessboard-stack-task = Make 64 squares in as few cuts as you can.
lesson-chessboard-stack-moral = Six cuts are enough if each one halves every piece. However you stack them, a cut can at most double the number of pieces, so five cuts give at most `2⁵ = 32`.

## The step “knights”.

lesson-chessboard-knights-title = Four knights
lesson-chessboard-knights-story = Four knights want to share the board. Each must stand on a piece of its own, and the pieces must be [congruent](congruent): the same shape and size, though they may be turned or flipped.
lesson-chessboard-knights-task = Choose a colour, and drag across the squares to paint each of the four pieces.
lesson-chessboard-knights-moral = A quarter turn of the board can carry each piece onto the next, which makes them congruent. Only the knights have to be kept apart, and pieces that wind round the centre can do that.

## The step “line”.

lesson-chessboard-line-title = One straight line
lesson-chessboard-line-story = A line crosses a square if it passes through the inside. Touching a corner or running along a side does not count.
lesson-chessboard-line-task = Drag the two handles until the line crosses as many squares as possible.
lesson-chessboard-line-moral = The diagonal crosses only 8 squares, but a line just beside it crosses 15. Could a cleverer line cross 16?

## The step “bound”.

lesson-chessboard-bound-title = Why not sixteen?
lesson-chessboard-bound-story = Inside the board there are 7 vertical and 7 horizontal lines. A dot marks each place where your line crosses one of them and enters a new square.
lesson-chessboard-bound-task = Cross all 14 inner lines, but fewer than 15 squares. Where do the squares get lost?
lesson-chessboard-bound-moral = After its first square, a line must cross an inner line to enter each new one. Being straight, it crosses each of them at most once, so `1 + 7 + 7 = 15` is the most. At a corner it uses up two lines for one square.

## The wheat.

chessboard-guess = Your guess
chessboard-guess-first = Which of these will be nearest to the weight of the wheat?
# $square (Number)
chessboard-guess-passed = It passed your guess on square { $square }.
chessboard-next-square = Next square
chessboard-fill-row = Fill the row
# $squares (Number)
chessboard-squares-filled = A chessboard with wheat on { $squares } of its squares
# $square (Number)
chessboard-on-square = Grains on square { $square }
chessboard-in-all = Grains in all
chessboard-as-heavy-as = As heavy as
chessboard-at-square = At square
# $milligrams (Number)
chessboard-grain-weighs = These are round figures, and a grain is taken to weigh { $milligrams } mg.
# $count (Number)
chessboard-grams = { $count } g
# $count (Number)
chessboard-kilograms = { $count } kg
# $count (Number)
chessboard-tonnes = { $count } t
# $count (Number)
chessboard-million-tonnes = { $count } million t
chessboard-spoonful = A spoonful
chessboard-bag = A bag of flour
chessboard-child = A child
chessboard-elephant = An elephant
chessboard-cargo = A ship’s cargo
chessboard-pyramid = The Great Pyramid
# The wheat that the whole world grows in a year.
chessboard-harvest = A world harvest
# $count (Number)
chessboard-under-a-spoonful =
    { $count ->
        [one] So far there is { $count } grain.
       *[other] So far there are { $count } grains, which would not fill a spoon.
    }
# $count (Number)
chessboard-spoonfuls =
    { $count ->
        [one] The wheat would fill a spoon.
       *[other] The wheat would fill { $count } spoons.
    }
# $count (Number)
chessboard-bags =
    { $count ->
        [one] The wheat outweighs a bag of flour.
       *[other] The wheat outweighs { $count } bags of flour.
    }
# $count (Number)
chessboard-children =
    { $count ->
        [one] The wheat outweighs a child.
       *[other] The wheat outweighs { $count } children.
    }
# $count (Number)
chessboard-elephants =
    { $count ->
        [one] The wheat outweighs an elephant.
       *[other] The wheat outweighs { $count } elephants.
    }
# $count (Number)
chessboard-cargoes =
    { $count ->
        [one] The wheat would fill a ship.
       *[other] The wheat would fill { $count } ships.
    }
# $count (Number)
chessboard-pyramids =
    { $count ->
        [one] The wheat outweighs the Great Pyramid.
       *[other] The wheat outweighs { $count } Great Pyramids.
    }
# $count (Number)
chessboard-harvests =
    { $count ->
        [one] The whole world would need over a year to grow this wheat.
       *[other] The whole world would need over { $count } years to grow this wheat.
    }
chessboard-sweep = Sweep up the next square
chessboard-your-heap = Grains in your heap
chessboard-only-borrowed = Your heap is the one borrowed grain, as much as square 1 holds.
# $sum is a formula such as 1 + 1 + 2 = 4.
# $sum (String), $square (Number)
chessboard-heap-holds = Your heap is { $sum }, as much as square { $square } holds.

## Cutting.

chessboard-board-to-cut = Board to cut
chessboard-knife-keys = The arrow keys move the knife, and Enter cuts.
# What a screen reader says when the knife moves.
# $width (Number), $height (Number), $row (Number), $column (Number), $down (Boolean), $after (Number)
chessboard-knife-at =
    The { $width } by { $height } piece at row { $row }, column { $column }: cut after its { $down ->
        [yes] column
       *[no] row
    } { $after }.
chessboard-cuts = Cuts
chessboard-pieces = Pieces
chessboard-cut-ten = Make 10 cuts at random
chessboard-cut-rest = Cut all the rest
chessboard-new-board = Take a new board
# $cuts (Number), $pieces (Number)
chessboard-cuts-and-pieces = Cuts: { $cuts }. Pieces: { $pieces }.
# $squares (Number), $cuts (Number)
chessboard-all-cut = All { $squares } squares are apart after { $cuts } cuts.
# $cuts (Number)
chessboard-fewer-possible = That took { $cuts } cuts, and fewer will do. Which cuts did not double the pieces?
# $counts is a list of numbers.
# $counts (String)
chessboard-earlier-cuts = Earlier boards took { $counts }.

## The knights.

chessboard-board-to-paint = Board to paint
chessboard-paint-keys = The arrow keys move, 1 to 4 paint, and 0 erases. Hold Shift to paint as you move.
# $piece (Number), $squares (Number), $wanted (Number)
chessboard-brush = Piece { $piece }: { $squares } of { $wanted }
chessboard-eraser = Eraser
chessboard-all-round = Paint all four pieces at once, by quarter turns
# What a screen reader says of a square such as d4. Piece 0 means none.
# $square (String), $knight (Boolean), $piece (Number)
chessboard-square-holds =
    { $knight ->
        [yes] Knight on { $square }
       *[no] { $square }
    }, { $piece ->
        [0] not painted
       *[other] piece { $piece }
    }
# $squares (Number)
chessboard-unpainted = Squares still to paint: { $squares }.
# $piece (Number), $knights (Number)
chessboard-many-knights = Piece { $piece } has { $knights } knights, and it may have only one.
# $piece (Number), $squares (Number), $wanted (Number)
chessboard-too-large = Piece { $piece } has { $squares } squares, but four equal pieces have { $wanted } each.
# $piece (Number)
chessboard-falls-apart = Piece { $piece } would fall apart. Its squares must join along their sides, not just at corners.
# $piece (Number), $other (Number)
chessboard-unlike = Pieces { $piece } and { $other } have different shapes, however you turn or flip them.
chessboard-knights-parted = The four pieces are congruent, and each has one knight.
chessboard-hint = Hint
chessboard-hint-turn = Think of a pinwheel. What if a quarter turn of the board carried each piece onto the next?
chessboard-hint-rings = The board is four rings round its centre, with a knight in each. Start in the middle, and give every piece a quarter of each ring.
chessboard-hint-lines = The dashed lines are cuts of one answer, from the centre outwards.

## The straight line.

chessboard-line-keys = The arrow keys move a handle a little, or a whole square with Shift.
# What a screen reader calls a handle. The distances are in squares, such as 2.5.
# $number (Number), $right (String), $up (String)
chessboard-handle = Handle { $number }: { $right } from the left, { $up } from the bottom
chessboard-squares-crossed = Squares crossed
chessboard-best = Your best
chessboard-vertical = Vertical lines crossed
chessboard-horizontal = Horizontal lines crossed
chessboard-corners = Corners, where two meet
chessboard-no-square = The line runs along the sides of the squares, so it crosses none.
# $count (Number)
chessboard-crosses = Squares crossed: { $count }.
# $count (Number)
chessboard-more-possible = Squares crossed: { $count }. More are possible.
# $count (Number)
chessboard-only-touches = Squares crossed: { $count }. Where the line meets a corner, it only touches two others.
# $sum is a formula such as 1 + 7 + 4 = 12.
# $sum (String)
chessboard-squares-sum = Squares crossed: { $sum }.

## For the teacher. Each line is one point.

lesson-chessboard-topic = Doubling, invariants, congruence and proof
lesson-chessboard-questions =
    Wheat: on which square is half of all the wheat? How does one square compare with all the squares before it?
    Cutting: what changes with every cut, wherever you make it? Where have you met “one fewer” before?
    Stacking: what is the most that one cut can do to the number of pieces?
    Knights: how many squares must each piece have? Between which squares must there be a cut?
    Line: what has to happen for the line to enter a new square? How is “nobody found 16” different from “16 is impossible”?
lesson-chessboard-mistakes =
    Pupils expect half of the wheat on half of the board. The first 32 squares hold about 215 tonnes, less than a four-billionth of it.
    They put `2⁶⁴` grains on the last square. The first square is not doubled, so the last holds `2⁶³`.
    They answer 14 cuts, one for each line. That cuts several pieces at once, which the first rule does not allow.
    They paint pieces of equal area but different shapes, or pieces that join only at a corner.
    They take the long diagonal for the best line, or count the squares that it only touches.
lesson-chessboard-support =
    The four puzzles stand alone, and each takes about 15 minutes, so choose two or three for a short lesson.
    Count real grains of rice onto the first row, and write each total under its square.
    Cut a paper board of 2 by 3 squares, and say the number of pieces aloud after every cut.
    For the knights, give out tracing paper to turn. After the second hint, pupils can paint all four pieces at once.
    Lay a thread across a paper board of 3 by 3 squares, where the most is 5.
lesson-chessboard-extension =
    How long would it take to count the wheat at one grain a second? (About 585 billion years.)
    If the grains were tripled each time, how would the total compare with the next square? (Take one grain from that square, and halve the rest.)
    How many cuts does a 3 by 3 board need with stacking? (Four, as the middle square has four sides.) And 5 by 5? (Six, although `2⁵` is more than 25.)
    Two players take turns to cut one piece, and whoever cannot cut loses. Who wins on a chessboard? (The first, whatever they do, because 63 is odd.)
    How many squares can a line cross on a board of `m` by `n`? (`m + n − 1`.) How many does the diagonal cross? (`m + n` less their greatest common divisor.)
lesson-chessboard-solution =
    The wheat comes to `2⁶⁴ − 1`, which is 18,446,744,073,709,551,615 grains. At 50 mg a grain that is about 922 billion tonnes, or over 1,150 world harvests of 800 million tonnes.
    One extra grain makes `1 + 1 = 2`, then `2 + 2 = 4`, and so on, so the first `n` squares hold `2ⁿ − 1` grains.
    Each single cut adds one piece, so 12 squares take 11 cuts and 64 take 63.
    With stacking, halve the width three times and the height three times. Five cuts make at most 32 pieces.
    One knight’s piece is d4, d3 to g3, g4 to g8, and f8 to a8. Quarter turns about the centre give the other three. Its mirror image in the diagonal a1–h8 works too, and any right answer is accepted.
    Move the diagonal a little to one side, and it crosses 15 squares. There are only 14 inner lines to cross after the first square, so 16 is impossible. The diagonal itself crosses all 14, but two at a time.
