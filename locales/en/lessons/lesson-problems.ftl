### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-problems-title = Three problems
lesson-problems-summary = Try first, then see the solution.

## The step “did-they-meet”.

lesson-problems-did-they-meet-title = Did they meet?
lesson-problems-did-they-meet-story = Two players withdrew from a [round robin](round-robin), one after 10 games and the other after 1. In all, 55 games were played. Did the two play each other?
lesson-problems-did-they-meet-task = Find a tournament with exactly 55 games.
lesson-problems-did-they-meet-moral = The others played `55 − 10 = 45` games if the two met, and 44 if not. A full round robin has 1, 3, 6, …, 36, 45, 55 games, but never 44. So they met, and there were 12 players.

## The step “twenty-games”.

lesson-problems-twenty-games-title = Twenty games
lesson-problems-twenty-games-story = A player trains for 77 days: at least one game a day, and at most 12 a week. Must there be a run of consecutive days with exactly 20 games in all?
lesson-problems-twenty-games-task = Find such a run in this diary: tap its first day and its last.
lesson-problems-twenty-games-moral = Yes, always. List the 77 running totals, then list them again with 20 added. That makes 154 numbers, none above `132 + 20 = 152`. [Two must be equal](pigeonhole), and they must come from different lists. So one total is 20 more than another.

## The step “masters”.

lesson-problems-masters-title = Masters and grandmasters
lesson-problems-masters-story = In a [round robin](round-robin) of masters (a of them) and grandmasters (b), everyone scored half their points against masters. It follows that each group took as many points from the other as it shared within itself.
lesson-problems-masters-task = So there must be as many games within the groups (■) as between them (●). Find three sizes of tournament for which that is true.
lesson-problems-masters-moral = The equation `a(a − 1)/2 + b(b − 1)/2 = ab` is the same as `a + b = (a − b)²`. So the number of players is a perfect square.

## The three activities.

show-solution = Show the solution
hide-solution = Hide the solution
the-two-met = The two met
staircase-legend = Each mark is a game between the player numbered above it and the player numbered to its right.
diary-legend = Each row is a week, and each number is the games played on one day.
# $others (Number), $theirs (Number), $all (Number)
games-of-leavers = Games among the others (■), and games of the two who withdrew (●): `{ $others } + { $theirs } = { $all }`.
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

lesson-problems-topic = Triangular numbers, pigeonholes and algebra
lesson-problems-questions =
    How many games are there in a full round robin of m players? Which totals can never occur?
    If the two who withdrew played each other, how many games involved at least one of them?
    How can the games in a run of days be found from two running totals?
    What is the most that the last running total can be?
    How many points do the masters score against each other, whatever the results?
lesson-problems-mistakes =
    Pupils count 11 games for the two who withdrew, even when they met. Their own game is then counted twice.
    They find one tournament that fits and stop. The question is settled only when the other case is ruled out.
    They take a run in one diary for an answer about every diary.
    They find two equal numbers among the 154 without saying why they are in different lists. The totals keep rising, because every day has a game.
    They try to work out who won each game in the third problem. Every game gives out one point, so it is enough to count games.
lesson-problems-support =
    List the games for 2, 3, 4, … players first, and match the numbers to the staircase in the picture.
    Try a small diary: 7 days, at most 10 games in all, and a run of exactly 3. The same proof has 14 numbers, none above 13.
    In the third problem, fix one grandmaster and change the masters until the counts agree. Then try three grandmasters.
    Each problem stands alone and takes about 15 minutes.
lesson-problems-extension =
    What if 56 games were played in the first problem? (The others played 46 or 45, so the two did not meet.)
    Does the proof for 20 games work for 21? For 22? (For 21, yes. For 22, add a total of 0 to the list: that makes 156 numbers from 0 to 154.)
    Find every pair a, b in the third problem. (If they differ by k, they are the triangular numbers `k(k + 1)/2` and `k(k − 1)/2`.)
lesson-problems-solution =
    Step 1: Choose 12 players and tick “The two met”. The other m players played `m(m − 1)/2` games, which is 45 if the two met and 44 if not. Nine players give 36 and ten give 45, so 44 is impossible.
    Step 2: To find a run, start at day 1; add the next day while the sum is under 20, and drop the first day while it is over. For the proof, the 77 running totals are different and at most `11 · 12 = 132`. With 20 added to each there are 154 numbers from 1 to 152, so a total equals an earlier total plus 20. The days between them hold exactly 20 games.
    Step 3: The pairs 3 and 1, 6 and 3, 10 and 6, and 15 and 10 give 4, 9, 16 and 25 players. The masters share `a(a − 1)/2` points among themselves, and so take as many from the grandmasters. In the same way the grandmasters take `b(b − 1)/2` from the masters. Together these are all ab games between the groups. Doubling gives `a² − a + b² − b = 2ab`, so `a + b = (a − b)²`.
