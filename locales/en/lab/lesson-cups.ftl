### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-cups-title = How many games in a cup?
lesson-cups-summary = One fewer than there are players, and a few more to settle second place.

## The step “play”.

lesson-cups-play-title = Play a cup
lesson-cups-play-story = Whoever loses a game is out. When the players do not pair off evenly, some sit out the first round.
lesson-cups-play-task = Guess how many games it will take. Then tap a winner in each game until one player is left.
lesson-cups-play-moral = The two counts are always equal, because each game knocks out exactly one player. Everyone but the winner must go out, so n players need n − 1 games.

## The step “districts”.

lesson-cups-districts-title = District cups
lesson-cups-districts-story = Eleven players live in three districts. Each district holds its own cup, and the three winners then play a final cup.
lesson-cups-districts-task = Could districts of different sizes save a game? Try three other ways of splitting the players.
lesson-cups-districts-moral = The bracket changes, but ten players must still go out, one in each game.

## The step “second-best”.

lesson-cups-second-best-title = Who is second best?
lesson-cups-second-best-story = In this cup the stronger player won every game. The silver medal went to the beaten finalist.
lesson-cups-second-best-task = Mark everyone who might really be the second strongest.
lesson-cups-second-best-moral = The second strongest player can lose only to the strongest. So it must be someone the winner beat, and that could have been in any round.

## The step “play-off”.

lesson-cups-play-off-title = A play-off for second place
lesson-cups-play-off-story = In a cup of n players, the winner plays at most ⌈log₂ n⌉ games: here, three. Those three opponents now play a little cup of their own.
lesson-cups-play-off-task = Tap each game of the play-off to see who is stronger.
lesson-cups-play-off-moral = The second strongest player went out in round 1. Finding the top two takes n + ⌈log₂ n⌉ − 2 games in all, which is 9 here, and no method can guarantee fewer.

## The brackets.

# $games (Number), $out (Number)
games-and-losers = Games played: { $games }. Players out: { $out }.
# $sum is a formula such as 3 + 3 + 2 + 2.
# $sum (String), $games (Number)
games-in-all = Games: { $sum } = { $games }.
# $games (Number)
games-so-far = Games played: { $games }.
first-district = District 1
second-district = District 2
# $player (String), $opponent (String)
two-are-stronger = It cannot be { $player }: both { $opponent } and the winner are stronger.
# $count (Number)
candidates-left = Still to find: { $count }.

## For the teacher.

lesson-cups-topic = TODO
lesson-cups-questions = TODO
lesson-cups-mistakes = TODO
lesson-cups-support = TODO
lesson-cups-extension = TODO
lesson-cups-solution = TODO
