### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-how-many-title = How many are there?
lesson-how-many-summary = Guess, then count.

## The step “collect”.

lesson-how-many-collect-title = Collect the squares of order 3
lesson-how-many-collect-story = There is one Latin square of order 1, and there are two of order 2. Each new one of order 3 that you make goes on the shelf.
lesson-how-many-collect-task = Fill the square. Then drag its rows and columns to find all the others.
lesson-how-many-collect-moral = There are twelve: 6 ways to write the first row, then 2 ways to write the second, and the third is forced.

## The step “reduced”.

lesson-how-many-reduced-title = Reduced squares
lesson-how-many-reduced-story = Order 4 has too many squares for a shelf. So look only at reduced squares: those whose first row and first column are in order.
lesson-how-many-reduced-task = Finish this square in every possible way. Press Reset after each one.
lesson-how-many-reduced-moral = There are four. With a 3 or a 4 in row 2, column 2 the rest is forced; a 1 there leaves two ways.

## The step “sort”.

lesson-how-many-sort-title = Any square can be reduced
lesson-how-many-sort-story = It is enough to count the reduced squares, because any square can be sorted into one of them.
lesson-how-many-sort-task = Drag the columns until the first row reads 1 2 3 4. Then sort the three rows below it.
lesson-how-many-sort-moral = Now go backwards: the n! ways to arrange the columns and the (n − 1)! ways to arrange the lower rows all give different squares. So ℓ reduced squares give L = n! · (n − 1)! · ℓ squares in all. Here that is 24 · 6 · 4 = 576.

## The step “guess”.

lesson-how-many-guess-title = Guess, then count
lesson-how-many-guess-story = The computer does what you did: it counts the reduced squares, and multiplies.
lesson-how-many-guess-task = Guess the number of squares of each order before you count it. Keep going up to order 7.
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
reduced-count = Reduced squares, ℓ
total-count = All squares, n! · (n − 1)! · ℓ
# $source names the authors and the year.
# $source (String)
published = published, not computed here: { $source }

## For the teacher.

lesson-how-many-topic = TODO
lesson-how-many-questions = TODO
lesson-how-many-mistakes = TODO
lesson-how-many-support = TODO
lesson-how-many-extension = TODO
lesson-how-many-solution = TODO
