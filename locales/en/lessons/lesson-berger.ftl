### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-berger-title = Berger's rule
lesson-berger-summary = See a round robin as a turning circle, and then as a sum.

## The step “circle”.

lesson-berger-circle-title = A turning circle
lesson-berger-circle-story = To plan a [round robin](round-robin), put the last player in the middle and the others round a circle. One spoke and a set of parallel chords join everybody in pairs.
lesson-berger-circle-task = Turn the lines one round at a time. Does any pair meet twice?
lesson-berger-circle-moral = Each chord has just one direction, and each round uses a new direction, so everyone meets everyone else exactly once. With an odd number of players the middle is empty, and the spoke points to the player who [sits out](bye).

## The step “sum”.

lesson-berger-sum-title = The circle as a sum
lesson-berger-sum-story = Parallel chords join numbers with the same sum, counting round the circle. With n players, i meets j in round `i + j − 1`; if that is n or more, take away `n − 1`. To find when you meet player n, use your own number for both i and j.
lesson-berger-sum-task = Choose any two numbers, work out their round, and tap it.
lesson-berger-sum-moral = The sum gives the colours too: if `i + j` is odd the lower number has White, and if it is even the higher one does. Against player n, those in the first half of the list have White.

## The circle and the question.

# A button that turns the circle.
turn = Turn
# The heading of the list of rounds.
rounds-white-first = Rounds, with White named first
two-different-numbers = Choose two different numbers.
# $players (Number), $first (Number), $second (Number)
which-round = With `n = { $players }`, in which round does { $first } meet { $second }?
# The reply to a right answer. $sum is the formula that gives the round.
# $sum (String), $white (Number)
round-worked-out = Yes: `{ $sum }`. Number { $white } has White.
# The reply to a wrong answer. One of the next three messages follows it.
# $round (Number), $player (Number), $opponent (Number)
not-that-round = No: in round { $round }, number { $player } meets { $opponent }.
nudge-add = Add the two numbers, and take away 1.
# $players (Number)
nudge-wrap = Is `i + j − 1` too big to be a round? Only { $players } players stand on the circle.
# $player (Number)
nudge-middle = Number { $player } is in the middle, so use the other number twice.

## For the teacher.

lesson-berger-topic = Symmetry and clock arithmetic
lesson-berger-questions =
    How many games do eight players need, and what is the fewest rounds that could hold them?
    Choose two players on the circle. In how many positions of the lines are they joined?
    Add the two numbers of each chord in one round. What do you notice?
    In each round, who on the circle is left without a chord, and whom do they play?
lesson-berger-mistakes =
    Pupils count `8 · 7 = 56` games, which counts each game twice, or expect eight rounds for eight players.
    They take away n instead of `n − 1`. Only `n − 1` players stand on the circle.
    They use the ordinary sum for player n. That player is in the middle, so double the other number instead.
    They decide the colours from the round. It is the sum `i + j` that must be odd or even.
lesson-berger-support =
    Start with four players and then six, and tick off each pair in a table as it appears.
    Draw the lines on tracing paper, pin it to the centre of a circle of numbers, and turn it by hand.
    In step 2 begin with numbers whose sum is at most 10. After a wrong tap the circle shows that round, so pupils can see who plays there.
lesson-berger-extension =
    Why must the circle hold an odd number of players? (With an even number, some directions pair everyone and the others leave two out.)
    Prove that the rule gives each player one game a round. (In round r, player i needs `j = r + 1 − i` [modulo](modulo) `n − 1`. As `n − 1` is odd, this gives `j = i` for exactly one player, who meets n.)
    Who has White more often than Black? (The first half of the numbers, by one game. That is why numbers are drawn by lot.)
lesson-berger-solution =
    Step 1: No pair meets twice. Round 1 is `1–8, 2–7, 3–6, 4–5`, and round 2 is `8–5, 6–4, 7–3, 1–2`. The seven rounds use the seven directions of the chords once each, and hold `7 · 4 = 28` games, which is every pair.
    Step 2: Players 2 and 5 meet in round `2 + 5 − 1 = 6`; their sum is odd, so 2 has White. Players 6 and 8 meet in round `6 + 8 − 1 − 9 = 4`; their sum is even, so 8 has White. Players 7 and 10 meet in round `7 + 7 − 1 − 9 = 4`, and 10 has White.
