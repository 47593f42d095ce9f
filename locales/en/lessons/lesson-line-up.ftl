### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-line-up-title = The line-up
lesson-line-up-summary = Can the players always line up so that nobody lost to the next in line?

## The step “photograph”.

lesson-line-up-photograph-title = For the photograph
lesson-line-up-photograph-story = Six players have finished a [round robin](round-robin), and each arrow points from winner to loser. Nobody wants to stand just before someone who beat them.
lesson-line-up-photograph-task = Swap neighbours until every arrow in the line points forwards.
lesson-line-up-photograph-moral = It worked, though the results are full of cycles. Will it always work?

## The step “one-at-a-time”.

lesson-line-up-one-at-a-time-title = One at a time
lesson-line-up-one-at-a-time-story = Here are the results of another round robin. Start with one player and bring in the others in turn, keeping every arrow pointing forwards.
lesson-line-up-one-at-a-time-task = Find a place in the line for each newcomer. Is there a rule that cannot fail?
lesson-line-up-one-at-a-time-moral = No fixed place always works, but this rule does: walk along the line from the left, past everyone who beat you, and stop before the first player who did not. If they all beat you, stand at the end. The arrows on both sides of you then point forwards, so a line-up always exists, even if some games were drawn.

## For the teacher.

lesson-line-up-topic = Algorithms and induction
lesson-line-up-questions =
    Which results matter for a given line, and which do not?
    Is the first player in the line the best one?
    When can a newcomer stand at the left end? When at the right end?
    Suppose that neither end will do. What must happen somewhere in between?
    Why does a rule for adding one player settle the question for a thousand?
lesson-line-up-mistakes =
    Pupils try to make everyone beat all the players to their right. Only neighbours count.
    They sort by the number of wins. A player with more wins can still have lost to the next in line.
    They check one side of a gap. The newcomer must have lost to the player on the left and beaten the one on the right.
    They offer “always go first” or “always go last”. In step 2, Ben cannot go first, Chen cannot go last, and Dara can do neither.
    They take one success for a proof. Ask what they would do with results that they have not seen.
lesson-line-up-support =
    Give six pupils name cards, and let the newcomer walk along the line asking each, “Did you beat me?”
    Write W or L under each player for the newcomer's win or loss, and look for an L followed by a W.
lesson-line-up-extension =
    Let pairs invent results for five players that they think cannot be lined up, and swap them.
    When is there only one line-up? (Exactly when the results have no cycle.)
    Find a place in a line of 15 by asking about only four games. (Ask the middle player. If you lost, look in the right half, and otherwise in the left.)
lesson-line-up-solution =
    Step 1: One answer is Ben, Dara, Ana, Chen, Finn, Eva. From the start, swap Ana and Ben, Eva and Finn, Chen and Dara, then Ana and Dara. It is no ranking: Eva, who is last, beat Ben, who is first.
    Step 2: By the rule, Ben goes after Ana, Chen goes first, Dara goes before Ben, Eva before Ana, and Finn before Dara. The line is Chen, Eva, Ana, Finn, Dara, Ben. Eva and Finn each have one other place that works.
    The proof: the newcomer stops before the first player who did not beat them, so the player on the left, if any, did. Both new neighbours are in order, and no other pair has changed. A line of one is in order, so every longer line is too.
