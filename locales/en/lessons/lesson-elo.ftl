### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-elo-title = The Elo curve
lesson-elo-summary = What two ratings say about a game.

## The step “difference”.

lesson-elo-difference-title = Only the difference counts
lesson-elo-difference-story = A [rating](rating) is a forecast. The curve turns the difference between two ratings into the score that Ana can expect from 100 games against Ben.
lesson-elo-difference-task = Drag the ratings until Ana expects 75 points.
lesson-elo-difference-moral = A lead of about 190 rating points is worth three points out of four, for beginners and champions alike. The curve flattens, because nobody can score more than 100%.

## The step “change”.

lesson-elo-change-title = How a rating changes
lesson-elo-change-story = After a game the [rating](rating) moves by `K × (result − expected score)`, where a win is 1 and a draw ½. For most players K is 20.
lesson-elo-change-task = Find ratings at which a draw earns Ana at least 5 rating points.
lesson-elo-change-moral = Only surprises move a rating, and if both players have the same K, one gains what the other loses. For all but the very best, FIDE counts a difference above 400 as 400, so a win always earns something.

## The curve and its sliders.

axis-lead = Ana's rating minus Ben's
axis-score = Ana's points from 100 games
# The buttons at the ends of a slider.
# $player (String), $points (Number)
rating-down = { $player }: { $points } lower
# $player (String), $points (Number)
rating-up = { $player }: { $points } higher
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

lesson-elo-topic = Graphs and expected value
lesson-elo-questions =
    What does each axis show? Where is the point when the two ratings are equal?
    What happens to the point if both ratings go up by 200?
    If Ana expects 75 points, what does Ben expect? How does the shape of the curve show that?
    Why can the graph not be a straight line?
    Can a player lose rating points without losing the game?
lesson-elo-mistakes =
    Pupils read 75 points as 75 wins. It could also be 50 wins and 50 draws.
    They compare ratings by ratio. A game of 1600 against 1400 has the same forecast as 2200 against 2000.
    They double the lead and expect double the advantage. A lead of 190 gives 75 points, but 380 gives only 91.
    They put 75 into the formula instead of 0.75. The expected score there is for one game.
    They expect a draw to change nothing. That is so only when both players expect half a point.
lesson-elo-support =
    Leave Ben at 1600 and move only Ana. Make a table for leads of 0, 100, 200 and 400. (The scores are 50, 64, 76 and 92.)
    Say the rule in words first: what you got, less what you were expected to get, times 20.
lesson-elo-extension =
    Ana expects 0.25 a game. Show that if she scores exactly that on average, her rating does not drift. (One win and three losses give `15 − 3 · 5 = 0`.)
    Compare the curve with `100 / (1 + 10^(−d/400))` for a lead of d. (For 190 it gives 74.9, and for 400 it gives 90.9, where FIDE's table has 92.)
    Why do new players have `K = 40`, and the strongest `K = 10`? (A large K corrects a poor rating quickly, and a small one keeps a good rating steady.)
lesson-elo-solution =
    Step 1: Put Ana 190 above Ben, for example 1790 against 1600. FIDE's table gives 75 points for any lead from 189 to 197, and the sliders move in tens.
    Step 2: A draw earns `20 · (0.5 − E)`, where E is Ana's expected score. That is at least 5 when E is at most 0.25, so Ana must be 190 or more below Ben. At 1600 against 1790 she gains 15 for a win and 5 for a draw, and drops 5 for a loss.
