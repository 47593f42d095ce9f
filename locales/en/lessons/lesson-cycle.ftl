### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-cycle-title = Three in a cycle
lesson-cycle-summary = Can whoever arranges the pairings choose the winner?

## The step “strongest”.

lesson-cycle-strongest-title = Who is the strongest?
lesson-cycle-strongest-story = Around 1900 Lasker beat Chigorin, Chigorin beat Pillsbury, and Pillsbury had the better of Lasker. Each arrow points from winner to loser.
lesson-cycle-strongest-task = Rank them so that nobody lost to anyone ranked lower. Try at least three orders.
lesson-cycle-strongest-moral = Whoever comes first has lost to somebody. “Stronger than” is not like “taller than”: it is not [transitive](transitive), and can go round in a circle.

## The step “choose-winner”.

lesson-cycle-choose-winner-title = Choose the winner
lesson-cycle-choose-winner-story = The three play a [cup](knockout), and each game goes as the arrows say. One must [sit out](bye) the first round, and you decide who.
lesson-cycle-choose-winner-task = Make each of the three win the cup in turn.
lesson-cycle-choose-winner-moral = Whoever sits out wins: the only player who could beat him is knocked out by the one he beats. In a real cup, Insight shows how much the pairings matter.

## The three masters.

master-lasker = Lasker
master-chigorin = Chigorin
master-pillsbury = Pillsbury

## For the teacher.

lesson-cycle-topic = Order and logic
lesson-cycle-questions =
    If Ana is taller than Ben, and Ben is taller than Chen, what do you know? Is “beat” like that?
    How many ways are there to rank three players? Must you try them all to be sure that none works?
    Before you choose who sits out, can you say who will win?
    Does the winner of a cup have to be the best player?
lesson-cycle-mistakes =
    Pupils read an arrow backwards. It points from the winner to the loser.
    They check only neighbours. In the order Lasker, Chigorin, Pillsbury both arrows point forwards, but the last player beat the first.
    They decide that one result must have been a fluke. Styles of play can make such a cycle last.
    They say that whoever sits out wins by being rested. The results are fixed; what changes is who meets whom.
lesson-cycle-support =
    Rename the players rock, scissors and paper, which pupils already know.
    Let three pupils stand in a triangle, each pointing at the one they beat, and then try to stand in order.
lesson-cycle-extension =
    Three games can be won and lost in eight ways. How many of them are cycles? (Two.)
    Three dice carry 2, 4, 9; 1, 6, 8; and 3, 5, 7, each number twice. Which is best? (None: each beats the next, and the last beats the first, five times in nine.)
    Add a fourth player who loses to all three. Can the organiser still choose the winner? (Yes: pair the favourite with the newcomer.)
lesson-cycle-solution =
    Step 1: No ranking works. Each player lost to one of the others, so whoever is first lost to somebody lower. Of the six rankings, three contradict one result and three contradict two. The step is done once three have been tried.
    Step 2: If Lasker sits out, Chigorin beats Pillsbury and loses to Lasker. If Chigorin sits out, Pillsbury beats Lasker and loses to Chigorin. If Pillsbury sits out, Lasker beats Chigorin and loses to Pillsbury.
