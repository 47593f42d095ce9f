## The lesson’s card in the list.

lesson-complete-sets-title = Complete sets of squares
lesson-complete-sets-summary = Finite fields, a geometry of 16 points, and dinners at which everyone meets once.

## The step “modulo”.

lesson-complete-sets-modulo-title = Many squares at once
lesson-complete-sets-modulo-story = Here are the tables of `a·i + j` [modulo n](modulo) for every `a` from 1 to `n − 1`. If all are Latin and every two are [orthogonal](orthogonal), they form a [complete set](complete-set).
lesson-complete-sets-modulo-task = Choose a conjecture, then change `n` until you have ruled out the others.
lesson-complete-sets-modulo-moral = For a prime `n`, every `a` and every difference `a − b` is [coprime](coprime) to `n`, so the set is complete. Order 4 fails here, but perhaps only the arithmetic is to blame.

## The step “four”.

lesson-complete-sets-four-title = A new arithmetic with four numbers
lesson-complete-sets-four-story = In a [field](field), we can divide by everything except 0. We shall build one from 0, 1, `x` and `x + 1`, with the rule that `1 + 1 = 0`, and so `x + x = 0`.
lesson-complete-sets-four-task = See why modulo 4 fails, then work out the new multiplication table.
lesson-complete-sets-four-moral = Every row has a 1, so every element except 0 has an inverse. From now on we write 2 for `x` and 3 for `x + 1`. There is a field of size `q` exactly when `q` is a power of a prime.

## The step “together”.

lesson-complete-sets-together-title = The squares of a field
lesson-complete-sets-together-story = These are the tables of `a·i + j` again, now worked out in the [field](field) of `q` elements. Our [conjecture](conjecture) is that any two are orthogonal.
lesson-complete-sets-together-task = Choose `a` and `b` to check all three pairs for `q = 4`. Then check a pair for 8 or 9.
lesson-complete-sets-together-moral = Orders 4, 8 and 9 failed modulo `n`, but they work in a field. Order 9 alone has 28 pairs to check, so a proof will be quicker.

## The step “field-proof”.

lesson-complete-sets-field-proof-title = Proof: a field gives a complete set
lesson-complete-sets-field-proof-story = Take any [field](field) of `q` elements, and the table of `a·i + j` for each `a` except 0. Along a row only `j` changes, so no row has a repeat.
lesson-complete-sets-field-proof-task = Prove that the tables are Latin and that any two are orthogonal.
lesson-complete-sets-field-proof-moral = Every prime power `q` has `q − 1` mutually orthogonal squares. The proof used only subtracting, and dividing by something other than 0.

## The step “fourth”.

lesson-complete-sets-fourth-title = Is there room for a fourth?
lesson-complete-sets-fourth-story = Here are three mutually [orthogonal](orthogonal) squares of order 4, and the top row of a fourth. Do you think that it can be finished?
lesson-complete-sets-fourth-task = Try each of the four symbols in the marked cell.
lesson-complete-sets-fourth-moral = One cell is enough to stop us: each square has used up one of its symbols. This suggests that order `n` never has more than `n − 1` such squares.

## The step “bound-proof”.

lesson-complete-sets-bound-proof-title = Proof: at most n − 1 squares
lesson-complete-sets-bound-proof-story = Take any mutually orthogonal Latin squares of [order](order) `n`, where `n` is at least 2. They need not come from a formula.
lesson-complete-sets-bound-proof-task = Prove that there are at most `n − 1` of them.
lesson-complete-sets-bound-proof-moral = This is why a set of `n − 1` squares is called [complete](complete-set). The limit is not always reached: order 6 does not even have a pair.

## The step “plane”.

lesson-complete-sets-plane-title = A geometry with 16 points
lesson-complete-sets-plane-story = Call the 16 cells points. A line is a row, a column, or the four cells that hold one symbol in one of our three squares. How many lines do you expect through two points?
lesson-complete-sets-plane-task = Choose pairs of points until you have found a line of each of the five kinds.
lesson-complete-sets-plane-moral = Each time there was exactly one line, although it may not look straight. The 20 lines fall into five directions, each with four parallel lines.

## The step “plane-proof”.

lesson-complete-sets-plane-proof-title = Proof: one line through two points
lesson-complete-sets-plane-proof-story = The lines are the rows, the columns, and the cells of one symbol in one square of a [complete set](complete-set). We could check all 120 pairs of points, but counting is quicker.
lesson-complete-sets-plane-proof-task = Prove that any two points lie on exactly one line.
lesson-complete-sets-plane-proof-moral = Each direction also has one line through every point, so parallels behave as in Euclid’s geometry. Such a system is called an [affine plane](affine-plane).

## The step “dinner”.

lesson-complete-sets-dinner-title = Sixteen guests at tables of four
lesson-complete-sets-dinner-story = Sixteen people dine together on several evenings, at four tables of four. Give each person a cell. The rows, the columns or a square’s symbols can then decide who shares a table.
lesson-complete-sets-dinner-task = Choose the evenings so that every two people share a table exactly once.
lesson-complete-sets-dinner-moral = People are points, tables are lines and evenings are directions. Each person has 15 others to meet, three at a time, so five evenings is the fewest possible.

## For the teacher.

lesson-complete-sets-topic = Finite fields and geometry
lesson-complete-sets-questions =
    What exactly goes wrong modulo 4, and what does the field do differently?
    Why may we rename the symbols of one square without touching the others?
    Does “at most `n − 1`” promise that there are `n − 1`?
    In what sense are four scattered cells a line?
    Before building the schedule, how many evenings must it have?
lesson-complete-sets-mistakes =
    Pupils read 2 and 3 in the field as ordinary numbers. They stand for `x` and `x + 1`, so `2·2 = 3` and `2 + 2 = 0`.
    They check each square against the first one only. “Mutually” means every pair.
    They think that a construction that fails shows that the squares do not exist. Order 4 fails modulo 4 and still has a complete set.
    They expect any Latin square to give a new evening. The cyclic square is offered to show that it does not.
lesson-complete-sets-support =
    Give the lesson on arithmetic modulo `n` first, or at least its steps 3 to 6.
    Write the addition table of the four elements on the board before step 2.
    Start with the dinner: let pupils try nine people at tables of three on paper, and then seat sixteen of the class by the schedule.
    Steps 5 to 9 need no algebra, if the three squares are taken as given.
lesson-complete-sets-extension =
    Seat 25 people at tables of five. How many evenings are needed? (Six.)
    Show that 36 people at tables of six cannot all meet exactly once. (Two of the seven evenings would give rows and columns, and the others five orthogonal squares of order 6.)
    Add one new point for each direction, and one line through the new points. Check that any two of the 21 lines now meet once.
    Build the field of nine elements from the numbers modulo 3 and an `x` with `x² = −1`.
lesson-complete-sets-solution =
    Step 1: `n` must be prime. The case `n = 9` rules out both other conjectures.
    Step 2: modulo 4, `2·2 = 0`. In the field, `x·x = x + 1`, `x·(x + 1) = 1` and `(x + 1)·(x + 1) = x`.
    Steps 3 and 4: the pairs are 1 and 2, 1 and 3, and 2 and 3. Divide `a·(i − k) = 0` by `a`, and `(a − b)·(i − k) = 0` by `a − b`. Order 9 has 8 squares.
    Steps 5 and 6: put every top row in order. The cell below the corner cannot be 0, and differs from square to square. Order 10 has at most 9 squares.
    Step 7: take the top left point with its right neighbour, and then with each point of the second row.
    Step 8: a point is on 5 lines, which reach 15 different points.
    Step 9: use the rows, the columns and squares 1, 2 and 3, but not the cyclic square.

## Captions and remarks.

sets-modulo-opening = These tables form a complete set…
sets-field-of-four = Multiplication in the field of four elements
# $order (Number), $checked (Number), $all (Number)
sets-pairs-checked = Pairs of squares checked for q = { $order }: { $checked } of { $all }.
# $number (Number)
sets-square = Square { $number }
sets-rows = Rows
sets-columns = Columns
sets-cyclic = Cyclic square
sets-fourth-symbol = Symbol
sets-fourth-choose = Choose a symbol for the marked cell of square 4.
sets-fourth-column = The first column of square 4 now has two zeros.
# $square (Number), $symbol (Number)
sets-fourth-repeats = Squares { $square } and 4 now show the pair { $symbol },{ $symbol } twice, so they are not orthogonal.
sets-pick-points = Choose two points.
# $direction (String)
sets-joined-by = One line joins these points. Its kind: { $direction }.
sets-lines-through = The row, column or square that joins each point to P
sets-guests = The guests
sets-times-met = How often each two have met
sets-schedule = Who sits together
# $number (Number)
sets-evening = Evening { $number }
# $once (Number), $never (Number), $repeatedly (Number)
sets-meetings = Pairs who meet once: { $once }. Never: { $never }. More than once: { $repeatedly }.

## The proof “four”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-four-fault-question = Why are the numbers modulo 4 not a field?
proof-four-fault-line = Modulo 4, no multiple of 2 is 1, so we cannot divide by 2.
proof-four-fault-slip-1 = Modulo 4, `3·3` is 1, so we cannot divide by 3.
proof-four-fault-reason-1 = That makes 3 its own inverse, so we can divide by it. Which row has no 1?
proof-four-fault-slip-2 = A field cannot have an even number of elements.
proof-four-fault-reason-2 = The numbers modulo 2 are a field. Look for a row with no 1.

proof-four-square-question = The new table must be Latin, with no 0 in it. What is `x·x`?
proof-four-square-line = We must have `x·x = x + 1`.
proof-four-square-slip-1 = We must have `x·x = 1`.
proof-four-square-reason-1 = Then `x·(x + 1) = 1 + x`, which the last column already has.
proof-four-square-slip-2 = We must have `x·x = x`.
proof-four-square-reason-2 = That row already has `x·1 = x`.

proof-four-mixed-question = Multiply out `x·(x + 1)`.
proof-four-mixed-line = Then `x·(x + 1) = x·x + x = 1`.
proof-four-mixed-slip-1 = Then `x·(x + 1) = x·x + 1 = x`.
proof-four-mixed-reason-1 = Both terms in the bracket must be multiplied by `x`.
proof-four-mixed-slip-2 = Then `x·(x + 1) = x·x + x = 0`.
proof-four-mixed-reason-2 = Replace `x·x` by `x + 1`. The two `x` cancel, but something is left.

proof-four-last-question = Multiply out `(x + 1)·(x + 1)`.
proof-four-last-line = Finally, `(x + 1)² = x·x + 1 = x`.
proof-four-last-slip-1 = Finally, `(x + 1)² = x·x + x + 1 = 0`.
proof-four-last-reason-1 = There are two middle terms, and `x + x = 0`.
proof-four-last-slip-2 = Finally, `(x + 1)² = x·x = x + 1`.
proof-four-last-reason-2 = You have lost the term `1·1`.

## The proof “field”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-field-columns-question = Suppose that rows `i` and `k` agree in a column. What follows?
proof-field-columns-line = A repeat in a column gives `a·(i − k) = 0`. Dividing by `a` gives `i = k`.
proof-field-columns-slip-1 = A repeat in a column gives `a·(i − k) = 0`. Since `q` is prime, `i = k`.
proof-field-columns-reason-1 = The size need not be prime: in the picture it is 4. What can we do in every field?
proof-field-columns-slip-2 = A repeat in a column gives `a·(i − k) = 1`, which no field allows.
proof-field-columns-reason-2 = Subtract `a·k + j` from `a·i + j`. Equal entries differ by 0.

proof-field-pairs-question = Suppose that the squares of `a` and `b` show one pair in rows `i` and `k`.
proof-field-pairs-line = A repeated pair gives `(a − b)·(i − k) = 0`. Dividing by `a − b` gives `i = k`, and so the same cell.
proof-field-pairs-slip-1 = A repeated pair gives `(a − b)·(i − k) = 0`. Dividing by `i − k` gives `a = b`, so all the squares are equal.
proof-field-pairs-reason-1 = We chose two different squares, so `a − b` is the factor that we know is not 0.
proof-field-pairs-slip-2 = No pair can repeat, because two different Latin squares are always orthogonal.
proof-field-pairs-reason-2 = Modulo 4, `i + j` and `3·i + j` are both Latin, and they show only 8 pairs.

proof-field-count-question = How many squares does the field of nine elements give?
proof-field-count-line = There is one square for each `a` except 0, which makes `q − 1`.
proof-field-count-hint = Count the values of `a`. Which one is not allowed?

## The proof “bound”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-bound-rename-question = How can we make the top rows alike, and keep the squares orthogonal?
proof-bound-rename-line = Rename the symbols of each square so that its top row is 0, 1, 2, …
proof-bound-rename-slip-1 = Move the columns of each square so that its top row is 0, 1, 2, …
proof-bound-rename-reason-1 = Moving one square’s columns changes which cells lie on which, so pairs may repeat.
proof-bound-rename-slip-2 = Rub out the top row of each square and write 0, 1, 2, … there.
proof-bound-rename-reason-2 = Changing one row alone puts repeats into the columns.

proof-bound-zero-question = What can the cell below the top left corner hold?
proof-bound-zero-line = The cell below the corner is not 0, as its column has a 0.
proof-bound-zero-slip-1 = The cell below the corner is 1, as it is in the next row.
proof-bound-zero-reason-1 = Only the top rows were put in order. Look at square 2.
proof-bound-zero-slip-2 = The cell below the corner can hold any of the `n` symbols.
proof-bound-zero-reason-2 = Each square is Latin. What stands just above that cell?

proof-bound-differ-question = Can two squares have the same symbol `s` in that cell?
proof-bound-differ-line = No two squares share a symbol `s` there, as their top rows already show `s,s`.
proof-bound-differ-slip-1 = No two squares share a symbol there, as orthogonal squares differ in every cell.
proof-bound-differ-reason-1 = They agree all along the top row. Each pair such as 2,2 must appear once.
proof-bound-differ-slip-2 = Two squares may share a symbol there, if they differ somewhere else.
proof-bound-differ-reason-2 = Lay those two squares together. Where else would you see the pair `s,s`?

proof-bound-count-question = So how many mutually orthogonal squares can order 10 have at most?
proof-bound-count-line = Each square needs its own symbol from 1 to `n − 1`, so there are at most `n − 1` squares.
proof-bound-count-hint = The symbols run from 0 to 9. How many of them can stand in that cell?

## The proof “plane”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-plane-twice-question = Why can two points not lie on two different lines?
proof-plane-twice-line = Two points share at most one line, or else a row, a column or an overlay would have a repeat.
proof-plane-twice-slip-1 = Two points share at most one line, because two straight lines can cross only once.
proof-plane-twice-reason-1 = Our lines are sets of cells, and need not be straight. Use what you know about the squares.
proof-plane-twice-slip-2 = Two points share at most one line, because different lines never have any point in common.
proof-plane-twice-reason-2 = Every row meets every column. Only lines of one kind never meet.

proof-plane-lines-question = How many lines pass through one point P?
proof-plane-lines-line = A point P lies on 5 lines: its row, its column, and one for each square.
proof-plane-lines-hint = The point has one number in each of the small pictures.

proof-plane-points-question = How many other points do those lines reach altogether?
proof-plane-points-line = Each has 3 other points, and none is counted twice, so they reach `5·3 = 15` points.
proof-plane-points-hint = Leave out P itself, and count the rest of each line.

proof-plane-general-question = That is every other point. What is the same count for order `n`?
proof-plane-general-line = For order `n`, they reach `(n + 1)·(n − 1) = n² − 1` points, which is all the others.
proof-plane-general-slip-1 = For order `n`, they reach `(n − 1)·(n − 1)` points, which is all the others.
proof-plane-general-reason-1 = That counts the lines from the squares, but not the row and the column.
proof-plane-general-slip-2 = For order `n`, they reach `(n + 1)·n = n² + n` points, which is all the others.
proof-plane-general-reason-2 = There are only `n²` points. You have counted P on every line.
