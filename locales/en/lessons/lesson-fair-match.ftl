### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-fair-match-title = A fair match
lesson-fair-match-summary = Three things that organisers wish for, and a problem from 1970.

## The step “wishes”.

lesson-fair-match-wishes-title = Three wishes
lesson-fair-match-wishes-story = White moves first, which is an advantage. In a dark cell, the player on the left has Black. Organisers have three wishes, listed below.
lesson-fair-match-wishes-task = Tap cells until the first and third wishes are both met.
lesson-fair-match-wishes-moral = Everyone has White and Black in turn. But in each round one whole team has White, so the score after round 1 means little.

## The step “every-round”.

lesson-fair-match-every-round-title = Fair in every round
lesson-fair-match-every-round-story = In a dark cell, the player on the left has Black. To share the colours [fairly](fair-shading), every row, every column and every round must be half dark.
lesson-fair-match-every-round-task = Shade the square so that every count reads 2:2.
lesson-fair-match-every-round-moral = The first two wishes are met, but now the third is not. Was that just bad luck?

## The step “clash”.

lesson-fair-match-clash-title = Why two wishes clash
lesson-fair-match-clash-story = Round 1 is fair: Ana has White, and so has Finn of the other team. The two must meet in some round.
lesson-fair-match-clash-task = Their game is light now: who has White twice running? Make it dark. Can both players keep alternating colours?
lesson-fair-match-clash-moral = Two players who start with the same colour and always alternate need the same colour in every round, so they can never meet. Whatever the size of the teams, wishes 2 and 3 cannot both be met.

## The step “by-mate”.

lesson-fair-match-by-mate-title = Shading with a mate
lesson-fair-match-by-mate-story = For eight a side, trial and error is slow. But each letter of a [mate](mate) appears once in every row, once in every column and once with every number.
lesson-fair-match-by-mate-task = Tap a letter to darken all its cells. Choose any four letters.
lesson-fair-match-by-mate-moral = This works for every even [order](order) that has an [orthogonal](orthogonal) pair, which means all of them except 2 and 6.

## The step “six-a-side”.

lesson-fair-match-six-a-side-title = Six a side
lesson-fair-match-six-a-side-story = In 1970 the USSR played Yugoslavia, six a side, and the organisers could find no fair schedule. No square of order 6 has a [mate](mate) to help.
lesson-fair-match-six-a-side-task = Try to shade the [cyclic square](cyclic), by hand or with the computer's search. If it fails, try other squares.
lesson-fair-match-six-a-side-moral = The obvious square cannot be shaded fairly, but this one can. A mate guarantees a fair match, but a fair match does not need one.

## The step “solved”.

lesson-fair-match-solved-title = The problem of 1970, solved
lesson-fair-match-solved-story = A. Bitman gave the question to a computer: which of the [essentially different](class) squares of order 6 can be [shaded fairly](fair-shading)?
lesson-fair-match-solved-task = Repeat his computation. Then open any shaded square, and run it as a match.
lesson-fair-match-solved-moral = Most squares would have worked. The cyclic one, which anyone tries first, is among the few that fail.

## For the teacher.

lesson-fair-match-topic = Balance, parity and impossibility
lesson-fair-match-questions =
    What could “fair” mean here: fair to each player, or fair to each team in each round?
    When you darken one cell, which three counts change?
    If two players both start with White and always alternate, which colours do they need in round 2? And in round 3?
    Why do any four letters of the mate work, whichever you choose?
    No square of order 6 has a mate. Does it follow that none can be shaded fairly?
lesson-fair-match-mistakes =
    Pupils read alternation along a row. The rounds are the numbers, so follow a player's cells in the order 1, 2, 3, 4.
    They forget that a dark cell gives White to the player at the top.
    They shade like a chessboard. That balances the rows and columns, but in this square it makes each round all light or all dark.
    They confuse “White as often as Black” with “White and Black in turn”. White, White, Black, Black meets the first wish and not the third.
    They turn “a mate gives a fair shading” round into “no mate, no fair shading”. Step 5 is the counterexample.
lesson-fair-match-support =
    Give eight pupils a card that is white on one side and black on the other, and act out the rounds.
    Work one round at a time: darken two of the four 1s, then two of the 2s, and watch the counts at the edges.
    Steps 1 to 3 make a whole lesson. The others need the lesson “{ lesson-orthogonal-title }”.
lesson-fair-match-extension =
    Why is there no fair shading with five a side? (Five games cannot be halved. The best possible is three and two.)
    The cyclic square of order 4 has no mate. Can it be shaded fairly? (Yes, in 12 ways.)
    Prove that the cyclic square of order 6 cannot be. (Count from 0. Over the dark cells, the rows, the columns and the symbols would each add up to 45. But a symbol is row plus column, less 6 or not, so the symbols have an even sum.)
lesson-fair-match-solution =
    Step 1: Darken every 2 and every 4, or every 1 and every 3. Nothing else works: two players who both alternate can meet only if they started with different colours, so a whole team must start alike.
    Step 2: There are 12 answers. In one, Ana and Ben have dark cells against Eva and Gil, and Chen and Dara against Finn and Hugo.
    Step 3: If the cell is light, Ana has White twice running; if it is dark, Finn does. In any size of match, a fair first round gives White to someone in each team, and when those two meet, one must have stopped alternating.
    Step 4: Any four of the eight letters work, which makes 70 answers. Each letter darkens one cell in every row, column and round, so four letters darken four of the eight.
    Step 5: The search shows that the cyclic square has no fair shading. Press “Random square” and shade again: about 19 squares in 20 work.
    Step 6: Of the 22 classes, 16 can be shaded fairly. The six that cannot hold only 480 of the 9,408 reduced squares, and the cyclic square is among them.
