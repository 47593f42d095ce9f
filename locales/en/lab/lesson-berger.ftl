### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-berger-title = Berger's rule
lesson-berger-summary = See a round robin as a turning circle, and then as a sum.

## The step “circle”.

lesson-berger-circle-title = A turning circle
lesson-berger-circle-story = The last player stands in the middle, and the others stand round a circle. One spoke and a set of parallel chords join everybody in pairs.
lesson-berger-circle-task = Turn the lines one round at a time. Does any pair meet twice?
lesson-berger-circle-moral = Each chord has just one direction, and each round uses a new direction, so everyone meets everyone else exactly once. With an odd number of players the middle is empty, and the spoke points to the player who sits out.

## The step “sum”.

lesson-berger-sum-title = The circle as a sum
lesson-berger-sum-story = Parallel chords join numbers with the same sum, counting round the circle. With n players, i meets j in round i + j − 1; if that is n or more, take away n − 1. To find when you meet player n, use your own number for both i and j.
lesson-berger-sum-task = Choose any two numbers, work out their round, and tap it.
lesson-berger-sum-moral = The sum gives the colours too: the lower number has White if it is odd, and the higher number if it is even. Against player n, those in the first half of the list have White.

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

## For the teacher.

lesson-berger-topic = TODO
lesson-berger-questions = TODO
lesson-berger-mistakes = TODO
lesson-berger-support = TODO
lesson-berger-extension = TODO
lesson-berger-solution = TODO
