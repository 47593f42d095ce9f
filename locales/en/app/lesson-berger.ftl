### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-berger-title = Berger's rule
lesson-berger-summary = A round robin, as a turning circle and as a sum.

## The step “circle”.

lesson-berger-circle-title = A turning circle
lesson-berger-circle-story = The last player stands in the middle, and the others round a circle. One spoke and some parallel chords pair everybody.
lesson-berger-circle-task = Turn the lines, round after round. Does any pair come twice?
lesson-berger-circle-moral = Every chord has one direction, and each round has a new direction. So everyone meets everyone, once. With an odd field the middle is empty, and the spoke points at who rests.

## The step “sum”.

lesson-berger-sum-title = The same as a sum
lesson-berger-sum-story = Parallel chords join numbers with one sum. With n players, i meets j in round i + j − 1; if that is n or more, take away n − 1. Against number n, count your own number twice.
lesson-berger-sum-task = Choose any two numbers, work out their round, and tap it.
lesson-berger-sum-moral = The colours follow too: if the sum is odd the lower number has White, and if it is even the higher. Against number n, the first half of the numbers have White.

## The circle and the question.

# A button that turns the circle.
turn = Turn
two-different-numbers = Choose two different numbers.
# $players (Number), $first (Number), $second (Number)
which-round = With n = { $players }, in which round does { $first } meet { $second }?
# The reply to a guess. $sum is the formula that gives the round.
# $correct (Boolean), $sum (String), $white (Number)
round-worked-out =
    { $correct ->
        [yes] Yes: { $sum }. Number { $white } has White.
       *[no] No: { $sum }. Number { $white } has White.
    }
