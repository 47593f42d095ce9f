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
lesson-fair-match-every-round-story = In a dark cell, the player on the left has Black. To share the colours fairly, every row, every column and every round must be half dark.
lesson-fair-match-every-round-task = Shade the square so that every count reads 2:2.
lesson-fair-match-every-round-moral = The first two wishes are met, but now the third is not. Was that just bad luck?

## The step “clash”.

lesson-fair-match-clash-title = Why two wishes clash
lesson-fair-match-clash-story = Round 1 is fair: Ana has White, and so has Finn of the other team. The two must meet in some round.
lesson-fair-match-clash-task = Make their game light, then dark. Can both players keep alternating colours?
lesson-fair-match-clash-moral = Two players who start with the same colour and always alternate need the same colour in every round, so they can never meet. Whatever the size of the teams, wishes 2 and 3 cannot both be met.

## The step “by-mate”.

lesson-fair-match-by-mate-title = Shading with a mate
lesson-fair-match-by-mate-story = For eight a side, trial and error is slow. But each letter of a mate appears once in every row, once in every column and once with every number.
lesson-fair-match-by-mate-task = Tap a letter to darken all its cells. Choose any four letters.
lesson-fair-match-by-mate-moral = This works for every even order that has an orthogonal pair, which means all of them except 2 and 6.

## The step “six-a-side”.

lesson-fair-match-six-a-side-title = Six a side
lesson-fair-match-six-a-side-story = In 1970 the USSR played Yugoslavia, six a side, and the organisers could find no fair schedule. No square of order 6 has a mate to help.
lesson-fair-match-six-a-side-task = Try to shade the cyclic square, by hand or with the computer's search. If it fails, try other squares.
lesson-fair-match-six-a-side-moral = The obvious square cannot be shaded fairly, but this one can. A mate guarantees a fair match, but a fair match does not need one.

## The step “solved”.

lesson-fair-match-solved-title = The problem of 1970, solved
lesson-fair-match-solved-story = A. Bitman gave the question to a computer: which of the essentially different squares of order 6 can be shaded fairly?
lesson-fair-match-solved-task = Repeat his computation. Then open any shaded square, and run it as a match.
lesson-fair-match-solved-moral = Most squares would have worked. The cyclic one, which anyone tries first, is among the few that fail.

## For the teacher.

lesson-fair-match-topic = TODO
lesson-fair-match-questions = TODO
lesson-fair-match-mistakes = TODO
lesson-fair-match-support = TODO
lesson-fair-match-extension = TODO
lesson-fair-match-solution = TODO
