### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-line-up-title = The line-up
lesson-line-up-summary = However it went, nobody need stand before their conqueror.

## The step “photograph”.

lesson-line-up-photograph-title = For the photograph
lesson-line-up-photograph-story = Six have played a round robin; an arrow goes from winner to loser. Nobody wants to stand just before someone who beat them.
lesson-line-up-photograph-task = Swap neighbours until every arrow in the line points forward.
lesson-line-up-photograph-moral = It worked, though the results are full of cycles. Will it always?

## The step “one-at-a-time”.

lesson-line-up-one-at-a-time-title = One at a time
lesson-line-up-one-at-a-time-story = Start with one player and bring in the others in turn, keeping the line good at every step.
lesson-line-up-one-at-a-time-task = Find each newcomer a gap. Is there a rule that cannot fail?
lesson-line-up-one-at-a-time-moral = Stand before the first player to whom you did not lose, or last if there is none. Whoever is then in front of you beat you. So a line-up always exists, with draws too.
