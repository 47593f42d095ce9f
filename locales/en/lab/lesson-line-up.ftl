### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-line-up-title = The line-up
lesson-line-up-summary = Whatever the results, the players can line up so that nobody lost to the next in line.

## The step “photograph”.

lesson-line-up-photograph-title = For the photograph
lesson-line-up-photograph-story = Six players have finished a round robin, and each arrow points from winner to loser. Nobody wants to stand just before someone who beat them.
lesson-line-up-photograph-task = Swap neighbours until every arrow in the line points forwards.
lesson-line-up-photograph-moral = It worked, though the results are full of cycles. Will it always work?

## The step “one-at-a-time”.

lesson-line-up-one-at-a-time-title = One at a time
lesson-line-up-one-at-a-time-story = Start with one player and bring in the others in turn, keeping every arrow pointing forwards.
lesson-line-up-one-at-a-time-task = Find a place in the line for each newcomer. Is there a rule that cannot fail?
lesson-line-up-one-at-a-time-moral = Stand just before the first player who did not beat you, or at the end if they all did. Anyone then in front of you has beaten you. So a line-up always exists, even if some games were drawn.

## For the teacher.

lesson-line-up-topic = TODO
lesson-line-up-questions = TODO
lesson-line-up-mistakes = TODO
lesson-line-up-support = TODO
lesson-line-up-extension = TODO
lesson-line-up-solution = TODO
