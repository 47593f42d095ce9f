### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-cups-title = How many games in a cup?
lesson-cups-summary = Count the games of a knockout, and find out who is really second best.

## The step “play”.

lesson-cups-play-title = Play a cup
lesson-cups-play-story = In a [cup](knockout), whoever loses a game is out. When the players do not pair off evenly, some [sit out](bye) the first round.
lesson-cups-play-task = Guess how many games it will take. Then tap a winner in each game until one player is left.
lesson-cups-play-moral = The two counts are always equal, because each game knocks out exactly one player. Everyone but the winner must go out, so n players need `n − 1` games.

## The step “districts”.

lesson-cups-districts-title = District cups
lesson-cups-districts-story = Eleven players live in three districts. Each district holds its own [cup](knockout), and the three winners then play a final cup.
lesson-cups-districts-task = Could districts of different sizes save a game? Try three other ways of splitting the players.
lesson-cups-districts-moral = The bracket changes, but ten players must still go out, one in each game.

## The step “second-best”.

lesson-cups-second-best-title = Who is second best?
lesson-cups-second-best-story = In this cup the stronger player won every game. The silver medal went to the beaten finalist.
lesson-cups-second-best-task = Mark everyone who might really be the second strongest.
lesson-cups-second-best-moral = The second strongest player can lose only to the strongest. So it must be someone the winner beat, and that could have been in any round.

## The step “play-off”.

lesson-cups-play-off-title = A play-off for second place
lesson-cups-play-off-story = In a cup of n players, the winner plays at most `⌈log₂ n⌉` games: here, three. Those three opponents now play a little cup of their own.
lesson-cups-play-off-task = Tap each game of the play-off to see who is stronger.
lesson-cups-play-off-moral = The second strongest player went out in round 1. Finding the top two takes `n + ⌈log₂ n⌉ − 2` games in all, which is 9 here, and no method can guarantee fewer.

## The brackets.

# $games (Number), $out (Number)
games-and-losers = Games played: { $games }. Players out: { $out }.
# $sum is a formula such as 3 + 3 + 2 + 2.
# $sum (String), $games (Number)
games-in-all = Games: `{ $sum } = { $games }`.
# $games (Number)
games-so-far = Games played: { $games }.
first-district = District 1
second-district = District 2
# $player (String), $opponent (String)
two-are-stronger = It cannot be { $player }: both { $opponent } and the winner are stronger.
# $count (Number)
candidates-left = Still to find: { $count }.

## For the teacher.

lesson-cups-topic = Counting by matching
lesson-cups-questions =
    How many games do you expect for 7 players? For 16? For 100?
    What happens in every game, whoever wins it?
    Can you find the number of games without drawing the bracket?
    Who could have beaten the second strongest player?
    Why can Ana not be the second strongest, although she won a game?
lesson-cups-mistakes =
    Pupils count rounds instead of games, or count a [bye](bye) as a game. A bye knocks nobody out.
    They halve and add, `4 + 2 + 1`, and get lost when the number is odd. Count the losers instead.
    They forget the two games of the final cup when they add up the districts.
    They assume that the beaten finalist is second best. That player is only the best of one half of the bracket.
    They rule out whoever lost in round 1. What matters is whom you lost to, and not when.
lesson-cups-support =
    Play a cup of rock, paper, scissors. Each loser sits down and puts one counter in a pot, and the class counts the pot.
    Make a table of players and games for 2, 3, 4 and 5 players before asking for a rule.
    For steps 3 and 4, deal eight number cards face down and let a referee say only which of two is higher. Younger pupils can read `⌈log₂ n⌉` as “the number of rounds”.
lesson-cups-extension =
    A cup has 100 players. How many games, rounds and byes are there? (There are 99 games, 7 rounds and 28 byes.)
    How many games are there if a player is out only after two defeats? (`2n − 2`, or `2n − 1` if the winner loses once.)
    Eight players are placed by lot, and the stronger always wins. How likely is the second strongest to reach the final? (`4/7`: four of the seven other places are in the other half.)
lesson-cups-solution =
    Step 1: Seven players need 6 games, whoever wins them. Match each game with the player who lost it: everyone but the winner is matched exactly once, so n players need `n − 1` games.
    Step 2: Every split takes 10 games. Districts of a, b and c players take `(a − 1) + (b − 1) + (c − 1) = 8` games, and the three winners take 2 more.
    Step 3: Mark Finn, Ben and Eva, who lost to the winner, Chen. Each of the others lost to somebody who is weaker than Chen, and so has at least two stronger players above them.
    Step 4: The three candidates need two more games, and Finn wins, though he lost in round 1. That makes `7 + 2 = 9` games. In general it is `n − 1` for the cup and at most `⌈log₂ n⌉ − 1` for the play-off.
