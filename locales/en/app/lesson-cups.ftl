### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-cups-title = The games of a cup
lesson-cups-summary = One fewer than the players, and a few more for second place.

## The step “play”.

lesson-cups-play-title = Play a cup
lesson-cups-play-story = Whoever loses a game is out. When the players do not pair off evenly, some sit out the first round.
lesson-cups-play-task = Guess the number of games. Then tap a winner in each, until one player is left.
lesson-cups-play-moral = The two counts never part, because each game puts exactly one player out. All but one must go, so n players need n − 1 games.

## The step “districts”.

lesson-cups-districts-title = District cups
lesson-cups-districts-story = Eleven players live in three districts. Each district holds its own cup, and the three winners play a final one.
lesson-cups-districts-task = Can another split save a game? Try three more.
lesson-cups-districts-moral = The bracket changes, but ten players must still go out, one in each game.

## The step “second-best”.

lesson-cups-second-best-title = Who is second best?
lesson-cups-second-best-story = In this cup the stronger player won every game. The silver medal went to the beaten finalist.
lesson-cups-second-best-task = Mark everyone who might really be the second strongest.
lesson-cups-second-best-moral = The second strongest can lose only to the strongest. So it is one of those whom the winner beat, in whichever round.

## The step “play-off”.

lesson-cups-play-off-title = A play-off for second
lesson-cups-play-off-story = The winner of a cup of n plays at most ⌈log₂ n⌉ games: here, three. Those three opponents now play a little cup of their own.
lesson-cups-play-off-task = Tap the play-off's games to see who is stronger.
lesson-cups-play-off-moral = The true second went out in round 1. In all it takes n + ⌈log₂ n⌉ − 2 games, here 9, and no method can promise fewer.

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
two-are-stronger = Not { $player }: both { $opponent } and the winner are stronger.
# $count (Number)
candidates-left = Still to find: { $count }.
