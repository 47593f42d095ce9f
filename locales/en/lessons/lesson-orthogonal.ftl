### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-orthogonal-title = Orthogonal squares
lesson-orthogonal-summary = Two squares in one, and a square with no partner.

## The step “nine-officers”.

lesson-orthogonal-nine-officers-title = Nine officers
lesson-orthogonal-nine-officers-story = Regiments A, B and C each send a king, a queen and a rook. Every row and column must have all three ranks and all three regiments. The ranks are in place.
lesson-orthogonal-nine-officers-task = Give each officer a regiment, so that no two officers are alike.
lesson-orthogonal-nine-officers-moral = The ranks make one [Latin square](latin-square) and the regiments another, and together they show every pair once. Such squares are called [orthogonal](orthogonal).

## The step “overlay”.

lesson-orthogonal-overlay-title = One on top of the other
lesson-orthogonal-overlay-story = Euler wrote one square in Latin letters and the other in Greek. Here each row is the one above it, moved along by one place in the first square and by two in the second.
lesson-orthogonal-overlay-task = Will any pair appear twice? Slide the squares together.
lesson-orthogonal-overlay-moral = All 25 pairs appear, which makes this a Graeco-Latin square. Moving by one place and by two works for every odd [order](order).

## The step “arrays”.

lesson-orthogonal-arrays-title = The row and column arrays
lesson-orthogonal-arrays-story = Here each letter simply names its row, so a repeated pair means that a number appears twice in one row. Letters that name the columns test the columns in the same way.
lesson-orthogonal-arrays-task = Change two numbers, so that both sets of letters give all 16 pairs.
lesson-orthogonal-arrays-moral = An array is Latin exactly when it is [orthogonal](orthogonal) to both of these, though neither is Latin itself.

## The step “no-mate”.

lesson-orthogonal-no-mate-title = A square with no mate
lesson-orthogonal-no-mate-story = A square that is orthogonal to another is called its [mate](mate). In a mate of this [cyclic square](cyclic), the four As would be in different rows and columns, and on four different numbers. Such a set of cells is called a [transversal](transversal).
lesson-orthogonal-no-mate-task = Try to place four As. When you are stuck, ask for a transversal.
lesson-orthogonal-no-mate-moral = Each number here is `row + column − 1`, or 4 less than that. So four cells in different rows and columns add up to `10 + 10 − 4 = 16`, minus some fours. But a transversal would add up to `1 + 2 + 3 + 4 = 10`, which is not a multiple of 4.

## The step “other-kind”.

lesson-orthogonal-other-kind-title = The other kind
lesson-orthogonal-other-kind-story = No amount of swapping turns the [cyclic square](cyclic) into this one, and this one does have [transversals](transversal).
lesson-orthogonal-other-kind-task = Build its [mate](mate): give each letter a transversal of its own.
lesson-orthogonal-other-kind-moral = A square has a mate exactly when its cells split into transversals. Of the 576 squares of order 4, 144 have a mate.

## For the teacher.

lesson-orthogonal-topic = Ordered pairs and proof
lesson-orthogonal-questions =
    How many different officers can three ranks and three regiments make? Why must each stand in the square exactly once?
    Why can the regiments not simply copy the pattern of the ranks?
    Look only at the cells of one letter. What is true of their rows, their columns and their numbers?
    You have placed three As and the fourth will not go. Is that bad luck? What would convince someone who had not tried?
    What do the numbers add up to in any four cells from different rows and columns of the cyclic square?
lesson-orthogonal-mistakes =
    Pupils make the second square Latin and stop. It must also show no pair twice: point them to the chart of pairs.
    They call a single square orthogonal. It takes two, like “parallel”.
    They think that a transversal must be a diagonal, or that every diagonal is one. The main diagonal in step 5 is all 1s.
    They take “I could not find one” for “there is none”. The sum in step 4 is what turns one into the other.
    They conclude from step 4 that order 4 has no pair. Only that class of square fails, as step 5 shows.
lesson-orthogonal-support =
    Use nine playing cards: the king, queen and jack of three suits. Cards cannot repeat, so only the rows and columns need checking.
    Place one letter at a time, and finish it before starting the next.
    Step 3 is the most abstract, and the later steps do not need it. In step 4, let pupils add up several choices of four cells before they see the argument.
lesson-orthogonal-extension =
    Why does moving by one place and by two fail for an even order? (Halfway down, the second square repeats its first row.)
    Extend the sum in step 4 to every cyclic square of even order n. (Working [modulo](modulo) n, the cells add up to 0, but `1 + 2 + … + n` leaves `n/2`.)
    Find a third square that is orthogonal to both squares of step 5. (The two mates in the solution are orthogonal to each other.)
lesson-orthogonal-solution =
    Step 1: The regiments, row by row, are `ABC / CAB / BCA`. The only other Latin square with that first row copies the ranks, and gives just three different officers.
    Step 2: No pair repeats. Count from 0 and work modulo 5: row r, column c holds `r + c` and `2r + c`. The difference of the two gives r, and then either gives c, so a pair belongs to only one cell.
    Step 3: Row 2 has two 2s and row 4 has two 4s. In column 3, change the 2 to a 4 and the 4 to a 2. Making the same exchange in column 1 instead also works.
    Step 4: It cannot be done. Four cells from different rows and columns always add up to 4, 8, 12 or 16, while 1, 2, 3 and 4 add up to 10. With no transversal there is nowhere to put the As, so there is no mate.
    Step 5: The square has 8 transversals, which split its cells in two ways. With the first row ABCD, the mates are `ABCD / CDAB / DCBA / BADC` and `ABCD / DCBA / BADC / CDAB`. Renaming the letters gives 48 mates in all.
