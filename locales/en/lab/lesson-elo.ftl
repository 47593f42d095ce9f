### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-elo-title = The Elo curve
lesson-elo-summary = What two ratings say about a game.

## The step “difference”.

lesson-elo-difference-title = Only the difference counts
lesson-elo-difference-story = A rating is a forecast. The curve turns the difference between two ratings into the score that Ana can expect from 100 games against Ben.
lesson-elo-difference-task = Drag the ratings until Ana expects 75 points.
lesson-elo-difference-moral = A lead of about 190 rating points is worth three points out of four, for beginners and champions alike. The curve flattens, because nobody can score more than 100%.

## The step “change”.

lesson-elo-change-title = How a rating changes
lesson-elo-change-story = After a game the rating moves by K × (result − expected score), where a win is 1 and a draw ½. For most players K is 20.
lesson-elo-change-task = Find ratings at which a draw earns Ana at least 5 rating points.
lesson-elo-change-moral = Only surprises move a rating, and if both players have the same K, one gains what the other loses. FIDE counts a difference above 400 as 400, so a win always earns something.

## Under the curve.

# $lead (Number), $score (Number)
expects =
    { $score ->
        [one] With a rating difference of { $lead }, Ana expects { $score } point out of 100.
       *[other] With a rating difference of { $lead }, Ana expects { $score } points out of 100.
    }
# Each variable is a change of rating, with its sign.
# $win (String), $draw (String), $loss (String)
changes-for = Her rating changes by { $win } for a win, { $draw } for a draw and { $loss } for a loss.

## For the teacher.

lesson-elo-topic = TODO
lesson-elo-questions = TODO
lesson-elo-mistakes = TODO
lesson-elo-support = TODO
lesson-elo-extension = TODO
lesson-elo-solution = TODO
