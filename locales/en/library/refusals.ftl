### Why an edit is refused, and what to do about it.

## Each is shown by itself.

refusal-empty-name = A player needs a name.
# $limit (Number)
refusal-name-too-long = A name can have at most { $limit } characters.
# $limit (Number), $rating (Number)
refusal-rating-too-high = A rating is at most { $limit }, not { $rating }.
# $limit (Points)
refusal-unsound-scoring = A win must be worth more than a loss and at most { $limit }, with a draw between them. A bye cannot be worth more than a win, nor an absence more than a draw.
refusal-too-few-players = At least two players are needed.
# $limit (Number)
refusal-too-many-players = This system takes at most { $limit } players.
# $team (String)
refusal-empty-team = { $team } needs at least one player.
# $team (String), $players (Number), $seats (Number)
refusal-not-the-squares-size =
    { $players ->
        [one] { $team } has { $players } player, but the square is for { $seats }.
       *[other] { $team } has { $players } players, but the square is for { $seats }.
    }
# $first (Number), $second (Number)
refusal-unequal-teams = The teams have { $first } and { $second } players. Make them equal; the others can be reserves.
# $tiebreaks (Number), $categories (Number), $prizes (Number)
refusal-ranking-out-of-range = An event has at most { $tiebreaks } tie-breaks and { $categories } categories, and a list at most { $prizes } prizes.
refusal-match-needs-two = A match is for exactly two players.
# $tiebreaks (Number), $games (Number)
refusal-tie-out-of-range = A tie has up to { $tiebreaks } tie-breaks, each part has 1 to { $games } games, and a cup needs a decider.
# $seats (Number), $players (Number)
refusal-districts-do-not-add-up = The districts have { $seats } places for { $players } players. The two must be equal, with no district empty.
refusal-no-lot-is-due = There is nothing to decide by lot here.
refusal-would-change-results = That would change what the games already played have decided.
# $team (String), $limit (Number)
refusal-team-too-large = { $team } can have at most { $limit } players, not counting reserves.
# $limit (Number)
refusal-cycles-out-of-range = The number of cycles must be from 1 to { $limit }.
# $least (Number), $limit (Number)
refusal-rounds-out-of-range = The number of rounds must be from { $least } to { $limit }.
refusal-already-started = That is fixed once the tournament has started. To change it, go back to the entry list in Settings.
refusal-not-started = The tournament has not started.
refusal-not-in-this-system = That cannot be done in this system.
# $id (String)
refusal-unknown-player = There is no player with id { $id }.
# $id (String)
refusal-id-used-twice = Two players have the id { $id }.
# $id (String)
refusal-game-id-used-twice = Two games have the id { $id }.
# A tie is the games between two players in one round of a knockout.
# $id (String)
refusal-tie-id-used-twice = Two ties have the id { $id }.
# $id (String), $round (Number)
refusal-paired-twice = The player with id { $id } is in round { $round } twice.
refusal-not-the-schedule = The games do not match the system’s schedule.
# $round (Number), $board (Number)
refusal-no-such-game = Round { $round } has no board { $board }.
refusal-has-games = A player who has been paired cannot be removed. Withdraw the player instead.
refusal-all-rounds-paired = All rounds have been paired. You can add more in Settings.
refusal-not-the-next-round = That is no longer the next round, so nothing has been changed.
# $round (Number)
refusal-round-is-published = Round { $round } is published. Change its boards on the Rounds tab.
# $board (Number)
refusal-board-has-result = Board { $board } has a result. Clear it first.
refusal-rest-cannot-meet = The players without a game cannot be paired with each other within the rules. Unpair another board, or pair them by hand.
refusal-no-games = A round needs at least one game.
# $round (Number)
refusal-too-few-present = Fewer than two players are present for round { $round }.
refusal-scoring-rules-out-baku = Baku acceleration needs a win worth two draws, and nothing for a loss.
# $round (Number)
refusal-no-pairing-left = No pairing is left for round { $round }: each one would bring a rematch or break another rule.
refusal-cannot-take-seat = A substitute must be a team-mate who is not already playing and has not withdrawn. Choose another player.
# $round (Number)
refusal-seat-settled = The game in round { $round } already has a result, so its player cannot be replaced. Choose a later round, or clear the result.
# $round (Number)
refusal-two-seats = One player would have two games in round { $round }. Cancel the later substitution first.
refusal-check-in-is-open = Check-in is open.
refusal-check-in-would-empty-draft = The next round already has a draft. Discard the draft to open check-in.
# $boards (String), $round (Number)
refusal-result-missing = Board { $boards } of round { $round } has no result.
# $boards (String), $round (Number)
refusal-results-missing = Boards { $boards } of round { $round } have no result.
