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

why-departure = This is not the pairing that the rules give: it was made by hand, or something has changed since the round was paired.
why-departure-impossible = The rules allow no pairing at all for this round, so the arbiter has to decide.
why-departure-elsewhere = { why-departure } The difference is on other boards.
# $white (String), $black (String)
why-departure-board = { why-departure } By the rules, { $white } would have White against { $black }.
# $player (String)
why-departure-bye = { why-departure } By the rules, { $player } would have the bye.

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
        [0.5] Pairings are accelerated, so the score shown for { $player } includes { $points } point that counts only for pairing.
        [one] Pairings are accelerated, so the score shown for { $player } includes { $points } point that counts only for pairing.
       *[other] Pairings are accelerated, so the score shown for { $player } includes { $points } points that count only for pairing.
    }
# $player (String), $score (Points)
why-bye =
    { $score ->
        [0.5] The number of players is odd, so the bye goes to a player on the lowest score that the rules allow: { $player } has { $score } point.
        [one] The number of players is odd, so the bye goes to a player on the lowest score that the rules allow: { $player } has { $score } point.
       *[other] The number of players is odd, so the bye goes to a player on the lowest score that the rules allow: { $player } has { $score } points.
    }
# $players (String)
why-bye-barred = Nobody may have the bye who has already had it, or has been given the points for a win without playing. That rules out { $players }.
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
why-last-in-bracket = Players at the bottom of a group are the first to move down, and that is where { $player } stands.
# $player (String), $opponent (String), $gave-way (Boolean)
why-meets-resident =
    { $gave-way ->
        [yes] Having moved down, { $player } would normally meet the highest-ranked player still unpaired in the new group. That is { $opponent }, but another rule took priority.
       *[no] Having moved down, { $player } would normally meet the highest-ranked player still unpaired in the new group. That is { $opponent }.
    }
# $top is the size of the top half. The places are counted within the whole group.
# $score (Points), $players (Number), $top (Number), $player (String), $place (Number), $other (String), $other-place (Number)
why-halves =
    { $players ->
        [one] In { why-group }, { $players } player remains to be paired, the top { $top } against the rest. In order of starting number, { $player } is no. { $place } among them and { $other } is no. { $other-place }.
       *[other] In { why-group }, { $players } players remain to be paired, the top { $top } against the rest. In order of starting number, { $player } is no. { $place } among them and { $other } is no. { $other-place }.
    }
why-only-two = These are the only two left in the group, once any players who moved down into it have been paired.
# $player (String), $other (String)
why-opposite = The first player in the top half meets the first in the bottom half, the second meets the second, and so on. { $player } and { $other } have the same place in their halves.
# $opposite is the player with the same place in the other half.
# $player (String), $opposite (String)
why-transposed = In the normal order { $player } would meet { $opposite }, but the bottom half was reordered.
why-exchanged = Both players started in the same half of the group. Players were exchanged between the halves, because no reordering of the bottom half gave as good a pairing.
# $player (String), $score (Points)
why-alone-in-group = { $player } is alone in { why-group }, and so moves down.
# $players (Number), $score (Points), $player (String)
why-odd-group =
    { $players ->
        [one] There is { $players } player in { why-group }, including any who moved down into it. That is an odd number, so one has to move down: { $player }.
       *[other] There are { $players } players in { why-group }, including any who moved down into it. That is an odd number, so one has to move down: { $player }.
    }
# $score (Points), $player (String)
why-no-game-in-group = The rules allow no game within { why-group } that would let the rest of the round be paired, so { $player } moves down.
# $players (Number), $score (Points), $games (Number), $player (String)
why-few-games-in-group =
    { $players ->
        [one] There is { $players } player in { why-group }, but the rules allow only { $games ->
                [one] { $games } game
               *[other] { $games } games
            } among them if the rest of the round is to be paired. So { $player } moves down.
       *[other] There are { $players } players in { why-group }, but the rules allow only { $games ->
                [one] { $games } game
               *[other] { $games } games
            } among them if the rest of the round is to be paired. So { $player } moves down.
    }

## A player’s colour preference. $history lists the colours so far, such as "White, Black, White".

# $player (String)
why-due-neither = { $player } has not played yet, and so has no colour preference.
# $colour (Colour)
why-due-colour-name =
    { $colour ->
        [white] White
       *[black] Black
    }
# $player (String), $history (String), $colour (Colour)
why-due-mild =
    { $colour ->
        [white] { $player } had { $history }, and so has a mild preference for White, to alternate colours.
       *[black] { $player } had { $history }, and so has a mild preference for Black, to alternate colours.
    }
# $player (String), $history (String), $colour (Colour)
why-due-strong =
    { $colour ->
        [white] { $player } had { $history }, and so has a strong preference for White, to even out the colours.
       *[black] { $player } had { $history }, and so has a strong preference for Black, to even out the colours.
    }
# $player (String), $history (String), $colour (Colour)
why-due-absolute =
    { $colour ->
        [white] { $player } had { $history }, and so has an absolute preference for White. That applies after two Blacks in a row, or at least two more Blacks than Whites.
       *[black] { $player } had { $history }, and so has an absolute preference for Black. That applies after two Whites in a row, or at least two more Whites than Blacks.
    }

## The rule that gave the colours

# $white (String)
why-colours-both = The rules give White to { $white }: the preferences do not clash, so each is granted.
# $white (String)
why-colours-stronger = The rules give White to { $white }: both players prefer the same colour, and the stronger preference wins.
# $white (String)
why-colours-alternate = The rules give White to { $white }: the preferences are equally strong, so the players swap the colours that they had the last time one had White and the other Black.
# $white (String)
why-colours-rank = The rules give White to { $white }: the preferences are equally strong and earlier colours do not separate the players, so the higher-ranked player’s preference is granted.
# $white (String), $initial (Colour)
why-colours-initial =
    { $initial ->
        [white] The rules give White to { $white }. White was the colour drawn for round 1, so the higher-ranked player has White if their number among those taking part is odd, and Black if it is even.
       *[black] The rules give White to { $white }. Black was the colour drawn for round 1, so the higher-ranked player has Black if their number among those taking part is odd, and White if it is even.
    }

## A Swiss that is drawn by lot

why-lot-in-order = In round 1 the players present are paired in order of starting number: 1–2, 3–4 and so on. The first of each pair has White, and a player left over at the end has the bye.
# $player (String), $colour (Colour)
why-lot-first-colour =
    { $colour ->
        [white] { $player } has not played yet, and starts with White.
       *[black] { $player } has not played yet, and starts with Black.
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
        [white] { $player } had Black last time, and now has White.
       *[black] { $player } had White last time, and now has Black.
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
why-lot-priorities = No two players meet twice. After that the pairing tries, in this order, to give nobody a second bye, to give nobody the same colour three times in a row, to give the bye to the lowest score, to keep opponents’ scores close, and to alternate colours.
why-lot-drawn = No other pairing meets these aims better. Any choice that remained was made by lot.
