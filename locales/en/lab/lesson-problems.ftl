### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-problems-title = Three problems
lesson-problems-summary = Try first, then see the solution.

## The step “did-they-meet”.

lesson-problems-did-they-meet-title = Did they meet?
lesson-problems-did-they-meet-story = Two players withdrew from a round robin, one after 10 games and the other after 1. In all, 55 games were played. Did the two play each other?
lesson-problems-did-they-meet-task = Find a tournament with exactly 55 games.
lesson-problems-did-they-meet-moral = The others played 55 − 10 = 45 games if the two met, and 44 if not. A full round robin has 1, 3, 6, …, 36, 45, 55 games, but never 44. So they met, and there were 12 players.

## The step “twenty-games”.

lesson-problems-twenty-games-title = Twenty games
lesson-problems-twenty-games-story = A player trains for 77 days: at least one game a day, and at most 12 a week. Must there be a run of consecutive days with exactly 20 games in all?
lesson-problems-twenty-games-task = Find such a run in this diary: tap its first day and its last.
lesson-problems-twenty-games-moral = Yes, always. List the 77 running totals, then list them again with 20 added. That makes 154 numbers, none above 132 + 20 = 152. Two must be equal, and they must come from different lists. So one total is 20 more than another.

## The step “masters”.

lesson-problems-masters-title = Masters and grandmasters
lesson-problems-masters-story = In a round robin of masters (a of them) and grandmasters (b), everyone scored half their points against masters. It follows that each group took as many points from the other as it shared within itself.
lesson-problems-masters-task = So there must be equally many games of each colour in the picture. Find three sizes of tournament for which that is true.
lesson-problems-masters-moral = The equation a(a − 1)/2 + b(b − 1)/2 = ab is the same as a + b = (a − b)². So the number of players is a perfect square.

## The three activities.

show-solution = Show the solution
hide-solution = Hide the solution
the-two-met = The two met
# $others (Number), $theirs (Number), $all (Number)
games-of-leavers = { $others } games among the others (■) + { $theirs } played by the two who withdrew (●) = { $all }.
# $day (Number), $games (Number)
day-games = Day { $day }: { $games }
# $games (Number)
games-in-run = Games in the chosen days: { $games }.
another-diary = Another diary
masters = Masters, a
grandmasters = Grandmasters, b
# $sizes is a list of numbers, or a dash.
# $within (Number), $between (Number), $sizes (String)
within-and-between = Games within the groups (■): { $within }. Between them (●): { $between }. Sizes found: { $sizes }.

## For the teacher.

lesson-problems-topic = TODO
lesson-problems-questions = TODO
lesson-problems-mistakes = TODO
lesson-problems-support = TODO
lesson-problems-extension = TODO
lesson-problems-solution = TODO
