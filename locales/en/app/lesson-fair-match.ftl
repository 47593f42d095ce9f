### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-fair-match-title = A fair match
lesson-fair-match-summary = Three wishes, and the problem of 1970.

## The step “wishes”.

lesson-fair-match-wishes-title = Three wishes
lesson-fair-match-wishes-story = White moves first, which is an advantage. In a dark cell the row's player has Black. Organisers have three wishes, listed below.
lesson-fair-match-wishes-task = Tap cells until the first and the third wish both hold.
lesson-fair-match-wishes-moral = Everyone takes turns. But in each round one whole team has White, so the score after round 1 means little.

## The step “every-round”.

lesson-fair-match-every-round-title = Fair in every round
lesson-fair-match-every-round-story = In a dark cell the row's player has Black. For fair shares, every row, every column and every round must be half dark.
lesson-fair-match-every-round-task = Shade the square so that every count reads 2:2.
lesson-fair-match-every-round-moral = Two wishes hold, and now the third is broken. Was that bad luck?

## The step “clash”.

lesson-fair-match-clash-title = Why two of them clash
lesson-fair-match-clash-story = Round 1 is fair: Ana has White, and so has Finn of the other team. The two must meet in some round.
lesson-fair-match-clash-task = Try both shades for their game. Can both of them change colour?
lesson-fair-match-clash-moral = Two players who start alike and always alternate want the same colour in every round, so they can never meet. At any size, wishes 2 and 3 exclude each other.

## The step “by-mate”.

lesson-fair-match-by-mate-title = Shading by a mate
lesson-fair-match-by-mate-story = For eight a side, trial and error is slow. But each letter of a mate stands once in every row, in every column and on every number.
lesson-fair-match-by-mate-task = A tap darkens all the cells of one letter. Choose any four letters.
lesson-fair-match-by-mate-moral = That settles every even order that has an orthogonal pair: all but 2 and 6.

## The step “six-a-side”.

lesson-fair-match-six-a-side-title = Six a side
lesson-fair-match-six-a-side-story = In 1970 the USSR played Yugoslavia, six a side, and the organisers could find no fair schedule. There is no mate to help.
lesson-fair-match-six-a-side-task = Try the cyclic square, by hand or by search. If it fails, try other squares.
lesson-fair-match-six-a-side-moral = The obvious square cannot be shaded, but this one can. A mate is enough for a fair match, yet it is not needed.

## The step “solved”.

lesson-fair-match-solved-title = The problem of 1970, solved
lesson-fair-match-solved-story = A. Bitman gave the question to a computer: which of the essentially different squares of order 6 can be shaded fairly?
lesson-fair-match-solved-task = Repeat his computation. Then open any shaded square, and run it as a match.
lesson-fair-match-solved-moral = Most squares would have done. The cyclic one, which anyone tries first, is among the few that fail.
