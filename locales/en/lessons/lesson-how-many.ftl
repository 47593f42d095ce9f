### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-how-many-title = How many are there?
lesson-how-many-summary = Guess, then count.

## The step “collect”.

lesson-how-many-collect-title = Collect the squares of order 3
lesson-how-many-collect-story = There is one [Latin square](latin-square) of [order](order) 1, and there are two of order 2. Each new one of order 3 that you make goes on the shelf.
lesson-how-many-collect-task = Fill the square. Then drag its rows and columns to find all the others.
lesson-how-many-collect-moral = There are twelve: 6 ways to write the first row, then 2 ways to write the second, and the third is forced.

## The step “reduced”.

lesson-how-many-reduced-title = Reduced squares
lesson-how-many-reduced-story = Order 4 has too many squares for a shelf. So look only at [reduced](reduced) squares: those whose first row and first column are in order.
lesson-how-many-reduced-task = Finish this square in every possible way. Press Reset after each one.
lesson-how-many-reduced-moral = There are four. With a 3 or a 4 in row 2, column 2 the rest is forced; a 1 there leaves two ways.

## The step “sort”.

lesson-how-many-sort-title = Any square can be reduced
lesson-how-many-sort-story = It is enough to count the [reduced squares](reduced), because any square can be sorted into one of them.
lesson-how-many-sort-task = Drag the columns until the first row reads `1 2 3 4`. Then sort the three rows below it.
lesson-how-many-sort-moral = Now go backwards: the [`n!`](factorial) ways to arrange the columns and the `(n − 1)!` ways to arrange the lower rows all give different squares. So ℓ reduced squares give `L = n! · (n − 1)! · ℓ` squares in all. Here that is `24 · 6 · 4 = 576`.

## The step “guess”.

lesson-how-many-guess-title = Guess, then count
lesson-how-many-guess-story = The computer does what you did: it counts the [reduced squares](reduced), and multiplies.
lesson-how-many-guess-task = Guess the number of squares of each [order](order) before you count it. Keep going up to order 7.
lesson-how-many-guess-moral = Nobody knows a quick formula for ℓ. Counting orders 8 to 11 took researchers from 1967 to 2005.

## The shelf of squares and the table of counts.

# $count (Number)
squares-found = Found: { $count }
empty-shelf = Empty the shelf
# $order (Number)
your-guess = Your guess for order { $order }
# $guess (String)
you-guessed = you guessed { $guess }
count-them = Count
look-up = Look it up
order-n = Order, n
reduced-count = Reduced squares, ℓ
total-count = All squares, `n! · (n − 1)! · ℓ`
# $source names the authors and the year.
# $source (String)
published = published, not computed here: { $source }

## For the teacher.

lesson-how-many-topic = Systematic counting
lesson-how-many-questions =
    How many ways are there to write the first row of order 3? Once it is written, how much choice is left?
    How do you know that you have found them all, and none of them twice?
    In the reduced square, which numbers could stand in row 2, column 2? What follows from each?
    Why do we rearrange all four columns, but only three of the rows?
    The counts begin 1, 2, 12, 576. What do you expect next, and why?
lesson-how-many-mistakes =
    Pupils treat a turned or recoloured square as the same one. Here two squares are different if they differ in any cell.
    They add the choices, `6 + 2`, instead of multiplying. Draw the tree: each of the 6 first rows has 2 branches.
    They stop at three reduced squares, having missed that a 1 in row 2, column 2 can be finished in two ways.
    They multiply by `4! · 4!`. That counts each square four times, because any of its four rows could have been sorted into the first.
    Their guesses for orders 5 to 7 are far too low. Write the guesses up before each count: the surprise is the point.
lesson-how-many-support =
    List the six orders of 1, 2, 3 together first, and give each pair of pupils one of them as a first row.
    Cut a paper square into columns to sort it, tape it together, and then cut it into rows.
    Younger pupils can stop after step 2 and go straight to the guessing, without the formula.
lesson-how-many-extension =
    Count order 4 another way. (Under 1234 there are 9 second rows. Three can be finished in 4 ways and six in 2, which makes 24; and `24 · 24 = 576`.)
    At one square a second, how long would it take to see all those of order 6? (Nearly 26 years.)
    Show that the number of squares of order n is always divisible by `n!` without using reduced squares. (Renaming the symbols sorts them into families of that size.)
lesson-how-many-solution =
    Step 1: Under the first row 123, the other rows are `231 / 312` or `312 / 231`. There are 6 first rows, so `6 · 2 = 12` squares. To collect them, go through the six orders of the columns, swap the two lower rows, and go through them again.
    Step 2: Below the first row, the four squares read `2143 / 3412 / 4321`, `2143 / 3421 / 4312`, `2341 / 3412 / 4123` and `2413 / 3142 / 4321`. Row 2, column 2 cannot hold a 2, so trying 1, 3 and 4 there misses nothing.
    Step 3: Put the columns in the order second, fourth, first, third, and then swap rows 2 and 4. That gives `1234 / 2143 / 3412 / 4321`. Every square sorts in exactly one way, so each reduced square stands for `24 · 6 = 144` squares.
    Step 4: Orders 1 to 7 have 1, 1, 1, 4, 56, 9,408 and 16,942,080 reduced squares. The totals are 1, 2, 12, 576, 161,280, 812,851,200 and 61,479,419,904,000. For example, `120 · 24 · 56 = 161,280`.
