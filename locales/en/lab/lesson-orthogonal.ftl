### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-orthogonal-title = Orthogonal squares
lesson-orthogonal-summary = Two squares in one, and a square with no partner.

## The step “nine-officers”.

lesson-orthogonal-nine-officers-title = Nine officers
lesson-orthogonal-nine-officers-story = Regiments A, B and C each send a king, a queen and a rook. Every row and column must have all three ranks and all three regiments. The ranks are in place.
lesson-orthogonal-nine-officers-task = Give each officer a regiment, so that no two officers are alike.
lesson-orthogonal-nine-officers-moral = The ranks make one Latin square and the regiments another, and together they show every pair once. Such squares are called orthogonal.

## The step “overlay”.

lesson-orthogonal-overlay-title = One on top of the other
lesson-orthogonal-overlay-story = Euler wrote one square in Latin letters and the other in Greek. Here each row is the one above it, moved along by one place in the first square and by two in the second.
lesson-orthogonal-overlay-task = Will any pair appear twice? Slide the squares together.
lesson-orthogonal-overlay-moral = All 25 pairs appear, which makes this a Graeco-Latin square. Moving by one place and by two works for every odd order.

## The step “arrays”.

lesson-orthogonal-arrays-title = The row and column arrays
lesson-orthogonal-arrays-story = Here each letter simply names its row, so a repeated pair means that a number appears twice in one row. Letters that name the columns test the columns in the same way.
lesson-orthogonal-arrays-task = Change two numbers, so that both sets of letters give all 16 pairs.
lesson-orthogonal-arrays-moral = An array is Latin exactly when it is orthogonal to both of these, though neither is Latin itself.

## The step “no-mate”.

lesson-orthogonal-no-mate-title = A square with no mate
lesson-orthogonal-no-mate-story = A square that is orthogonal to another is called its mate. In a mate of this cyclic square, the four As would be in different rows and columns, and on four different numbers. Such a set of cells is called a transversal.
lesson-orthogonal-no-mate-task = Try to place four As. When you are stuck, ask for a transversal.
lesson-orthogonal-no-mate-moral = Each number here is row + column − 1, or 4 less than that. So four cells in different rows and columns add up to 10 + 10 − 4 = 16, minus some fours. But a transversal would add up to 1 + 2 + 3 + 4 = 10, which is not a multiple of 4.

## The step “other-kind”.

lesson-orthogonal-other-kind-title = The other kind
lesson-orthogonal-other-kind-story = No amount of swapping turns the cyclic square into this one, and this one does have transversals.
lesson-orthogonal-other-kind-task = Build its mate: give each letter a transversal of its own.
lesson-orthogonal-other-kind-moral = A square has a mate exactly when its cells split into transversals. Of the 576 squares of order 4, 144 have a mate.

## For the teacher.

lesson-orthogonal-topic = TODO
lesson-orthogonal-questions = TODO
lesson-orthogonal-mistakes = TODO
lesson-orthogonal-support = TODO
lesson-orthogonal-extension = TODO
lesson-orthogonal-solution = TODO
