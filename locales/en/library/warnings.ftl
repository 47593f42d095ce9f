### Warnings to an arbiter who changes a Swiss round by hand.

## What a change would do

# The warning is one of the breach messages.
# $round-name (String), $warning (String)
warning-in-later-round = { $round-name }: { $warning }
# The mark is one side’s part of the result, such as 1 or ½. $from and $to are players.
# $board (Number), $result (String), $mark (String), $from (String), $to (String)
warning-result-changes-hands = Board { $board } keeps its result, { $result }. The { $mark } that { $from } scored there would go to { $to }.
# $board (Number)
warning-boards-move-up = This round is already published, and the games from board { $board } onwards would each move up a board.

## The rules that a change would break. C.04.1 and C.04.3 are chapters of FIDE’s handbook.

# $names (String), $round (Number)
breach-rematch = { $names } met in round { $round }. Two players meet only once (C.04.3, C1).
# $names (String)
breach-forbidden = { $names } are kept apart by this event’s settings.
# $name (String)
breach-second-bye = { $name } has already had a bye or a win without playing, and may not get the bye (C.04.3, C2).
breach-several-byes = More than one player has the bye. A round has one at most (C.04.1, 3).
# $name (String), $colour (Colour)
breach-three-running =
    { $colour ->
        [white] { $name } has White for the third time running, against an absolute colour preference (C.04.3, 1.7).
       *[black] { $name } has Black for the third time running, against an absolute colour preference (C.04.3, 1.7).
    }
# $name (String), $colour (Colour)
breach-lopsided =
    { $colour ->
        [white] { $name } has at least three more Whites than Blacks, against an absolute colour preference (C.04.3, 1.7).
       *[black] { $name } has at least three more Blacks than Whites, against an absolute colour preference (C.04.3, 1.7).
    }
