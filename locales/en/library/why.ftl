### Why a round is paired as it is, in words for the players.
### A name cannot be declined and its bearer’s sex is unknown, so word each sentence to need neither.

## Parts that other messages include

# The players who have the same score. Other messages put this after "in", or make it their subject.
# $score (Points)
why-group =
    { $score ->
        [0.5] the group on { $score } point
        [one] the group on { $score } point
       *[other] the group on { $score } points
    }

## A round that departs from the rules

why-departure = This is not the pairing that the rules give: it was made by hand, or something has been changed since.
why-departure-impossible = The rules allow no pairing of this round at all, so it is the arbiter’s decision.
why-departure-elsewhere = { why-departure } The difference lies on other boards.
# $white (String), $black (String)
why-departure-board = { why-departure } By the rules, { $white } has White against { $black }.
# $player (String)
why-departure-bye = { why-departure } By the rules, { $player } has the bye.

## Facts of the round

# $player (String)
why-absent = { $player } is not taking part in this round.
# $player (String)
why-unseated = { $player } has not been given a board.
# $player (String), $other (String)
why-paired = { $player } and { $other } do meet in this round.
# $player (String), $other (String)
why-paired-by-rules = By the rules, { $player } and { $other } would meet.
# $player (String), $points (Points)
why-virtual-points =
    { $points ->
        [0.5] { $player } is accelerated: this score includes { $points } point for pairing only.
        [one] { $player } is accelerated: this score includes { $points } point for pairing only.
       *[other] { $player } is accelerated: this score includes { $points } points for pairing only.
    }
# $player (String), $score (Points)
why-bye =
    { $score ->
        [0.5] The number of players is odd, so the bye goes to the lowest score that can have it: { $player } has { $score } point.
        [one] The number of players is odd, so the bye goes to the lowest score that can have it: { $player } has { $score } point.
       *[other] The number of players is odd, so the bye goes to the lowest score that can have it: { $player } has { $score } points.
    }
# $players (String)
why-bye-barred = The bye cannot go to anyone who has had it, or a win’s points without playing: { $players }.
# $player (String)
why-last-for-bye = Of those who may have the bye, { $player } ranks lowest, by score and then by starting number.
# $player (String), $other (String), $points (Points)
why-same-score =
    { $points ->
        [0.5] { $player } and { $other } both have { $points } point.
        [one] { $player } and { $other } both have { $points } point.
       *[other] { $player } and { $other } both have { $points } points.
    }
# $player (String), $points (Points), $other (String), $other-points (Points)
why-scores =
    { $points ->
        [0.5] { $player } has { $points } point, and { $other } has { $other-points }.
        [one] { $player } has { $points } point, and { $other } has { $other-points }.
       *[other] { $player } has { $points } points, and { $other } has { $other-points }.
    }

## How a score group is paired

# $player (String)
why-last-in-bracket = Those at the end of the group move down first, and that is where { $player } stands.
# $player (String), $opponent (String), $gave-way (Boolean)
why-meets-resident =
    { $gave-way ->
        [yes] Having moved down, { $player } is first tried against the highest free player of the new group, { $opponent }, but that gave way.
       *[no] Having moved down, { $player } is first tried against the highest free player of the new group, { $opponent }.
    }
# $top is the size of the top half. The places are counted within the whole group.
# $score (Points), $players (Number), $top (Number), $player (String), $place (Number), $other (String), $other-place (Number)
why-halves =
    { $players ->
        [one] In { why-group }, { $players } player remains to be paired among themselves, the top { $top } against the rest: by starting number { $player } is no. { $place } of them and { $other } no. { $other-place }.
       *[other] In { why-group }, { $players } players remain to be paired among themselves, the top { $top } against the rest: by starting number { $player } is no. { $place } of them and { $other } no. { $other-place }.
    }
why-only-two = Once any players from higher groups have opponents, only these two are left in the group.
# $player (String), $other (String)
why-opposite = First meets first, second meets second, and so on: { $player } and { $other } have the same place in their halves.
# $opposite is the player with the same place in the other half.
# $player (String), $opposite (String)
why-transposed = In plain order { $player } would meet { $opposite }, but the bottom half was reordered.
why-exchanged = Both are of the same half: players were exchanged between the halves, because no reordering of the bottom half did as well.
# $player (String), $score (Points)
why-alone-in-group = { $player } is alone in { why-group }, and so moves down.
# $players (Number), $score (Points), $player (String)
why-odd-group =
    { $players ->
        [one] There is { $players } player in { why-group }, counting any from above; the number is odd, so one moves down: { $player }.
       *[other] There are { $players } players in { why-group }, counting any from above; the number is odd, so one moves down: { $player }.
    }
# $score (Points), $player (String)
why-no-game-in-group = In { why-group } the rules allow no game that lets the round be completed, so { $player } moves down.
# $players (Number), $score (Points), $games (Number), $player (String)
why-few-games-in-group =
    { $players ->
        [one] There is { $players } player in { why-group }, but the rules allow only { $games ->
                [one] { $games } game
               *[other] { $games } games
            } among them if the round is to be completed, so { $player } moves down.
       *[other] There are { $players } players in { why-group }, but the rules allow only { $games ->
                [one] { $games } game
               *[other] { $games } games
            } among them if the round is to be completed, so { $player } moves down.
    }

## The colour that a player is due. $history is a row of letters, such as "W B W".

# $player (String)
why-due-neither = { $player } has not played yet, and is due neither colour.
# $colour (Colour)
why-due-colour-letter =
    { $colour ->
        [white] W
       *[black] B
    }
# $player (String), $history (String), $colour (Colour)
why-due-mild =
    { $colour ->
        [white] { $player } has had { $history }, and is mildly due White, to alternate.
       *[black] { $player } has had { $history }, and is mildly due Black, to alternate.
    }
# $player (String), $history (String), $colour (Colour)
why-due-strong =
    { $colour ->
        [white] { $player } has had { $history }, and is strongly due White, to even the count.
       *[black] { $player } has had { $history }, and is strongly due Black, to even the count.
    }
# $player (String), $history (String), $colour (Colour)
why-due-absolute =
    { $colour ->
        [white] { $player } has had { $history }, and is absolutely due White, after two more of the other colour, or two running.
       *[black] { $player } has had { $history }, and is absolutely due Black, after two more of the other colour, or two running.
    }

## The rule that gave the colours

# $white (String)
why-colours-both = The rules give { $white } White: whoever is due a colour gets it.
# $white (String)
why-colours-stronger = The rules give { $white } White: both are due the same colour, and the stronger claim wins.
# $white (String)
why-colours-alternate = The rules give { $white } White: the claims are equal, so the two reverse the colours of the last time that theirs differed.
# $white (String)
why-colours-rank = The rules give { $white } White: the claims and the recent colours are alike, so the higher-ranked player gets the colour due.
# $white (String), $initial (Colour)
why-colours-initial =
    { $initial ->
        [white] The rules give { $white } White: the higher-ranked player gets the colour drawn for round 1, White, with an odd number among those taking part, and the other with an even one.
       *[black] The rules give { $white } White: the higher-ranked player gets the colour drawn for round 1, Black, with an odd number among those taking part, and the other with an even one.
    }

## A Swiss that is drawn by lot

why-lot-in-order = Round 1 goes by the starting numbers of those present: 1–2, 3–4 and so on. The first of each pair has White, and a last odd player has the bye.
# $player (String), $colour (Colour)
why-lot-first-colour =
    { $colour ->
        [white] { $player } has White in a first game.
       *[black] { $player } has Black in a first game.
    }
# $player (String), $colour (Colour)
why-lot-same-colour =
    { $colour ->
        [white] { $player } has White again.
       *[black] { $player } has Black again.
    }
# $player (String), $colour (Colour)
why-lot-other-colour =
    { $colour ->
        [white] { $player } changes colour, to White.
       *[black] { $player } changes colour, to Black.
    }
# $player (String), $score (Points), $is-first (Boolean)
why-lot-bye =
    { $is-first ->
        [yes] { $player } has the bye, on { $score ->
                [0.5] { $score } point
                [one] { $score } point
               *[other] { $score } points
            }, and has not had it before.
       *[no] { $player } has the bye, on { $score ->
                [0.5] { $score } point
                [one] { $score } point
               *[other] { $score } points
            }, and has had it before.
    }
why-lot-priorities = Nobody meets twice. Then, in this order, the draw avoids a second bye and one colour three times running, gives the bye to the lowest score, keeps scores close, and alternates colours.
why-lot-drawn = No pairing does better on these; any choice that remained was made by lot.
