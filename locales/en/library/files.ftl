### Opening and exporting files.

## Names in a list

# $name (String)
file-quoted-name = “{ $name }”

## Why a file cannot be opened

open-no-event = There is no event in this file. Choose a Quadrille file, a tournament report (TRF), a PGN file or a Coronate backup.
# The kind is a name such as PDF.
# $kind (String)
open-unsupported = Quadrille does not read this kind of file ({ $kind }). Save it as XLSX or CSV, or paste its text.
# $name (String), $round (Number)
open-paired-twice = “{ $name }” is paired twice in round { $round }. Remove one of the pairings in the program that made the file, then export it again.
# $limit (Number)
open-backup-too-large = The backup is too large to open: the limit is { $limit } GB.
open-unreadable = The file cannot be read. It may have been moved or changed, so choose it again.

## Damage to a saved file or to a backup of Coronate, which is another program.
## $near is a piece of the file.

# $is-coronate (Boolean)
damaged-cut-short =
    { $is-coronate ->
        [yes] This Coronate backup is damaged: the text stops before the end, as happens when a download is interrupted. Try to get a complete copy.
       *[no] The data is damaged: the text stops before the end, as happens when a download is interrupted. Try to get a complete copy.
    }
# $is-coronate (Boolean), $line (Number), $near (String)
damaged-garbled =
    { $is-coronate ->
        [yes] This Coronate backup is damaged: in line { $line }, a character is missing or out of place at the end of “{ $near }”.
       *[no] The data is damaged: in line { $line }, a character is missing or out of place at the end of “{ $near }”.
    }
# $is-coronate (Boolean), $near (String)
damaged-wrong-value =
    { $is-coronate ->
        [yes] This Coronate backup is damaged: a value is missing or wrong at the end of “{ $near }”.
       *[no] The data is damaged: a value is missing or wrong at the end of “{ $near }”.
    }

## Faults in a PGN file

# $games (Number)
pgn-too-many-games = A PGN file can have at most { $games } games.
# $line (Number)
pgn-broken-tag = Line { $line }: expected a tag such as [White "Lind, Maja"].
# $line (Number)
pgn-unclosed-comment = Line { $line }: a comment has no closing bracket.
# $line (Number)
pgn-no-player = Line { $line }: the game does not name both White and Black.
# $line (Number)
pgn-own-opponent = Line { $line }: White and Black are the same player.
# $line (Number), $found (String)
pgn-unknown-result = Line { $line }: “{ $found }” is not a result.

## What to know of a file that was opened

# $line (Number), $other-line (Number)
remark-repeated-game = Line { $line }: this game repeats the one in line { $other-line }, and is counted only once.
# $line (Number)
remark-two-results = Line { $line }: the result after the moves differs from the Result tag. Quadrille goes by the tag.
# $line (Number), $name (String)
remark-unknown-opponent = Line { $line }: the opponent of “{ $name }” is unknown (“?”), so the game counts as a bye worth the same points.
# $line (Number)
remark-unknown-player = Line { $line }: the game names neither player, and is left out.
# $lines (String)
remark-byes-without-result = Some byes have no result, so they score nothing. Lines: { $lines }.
# $player (String), $other (String), $fide-id (String)
remark-two-names = “{ $player }” and “{ $other }” are read as one player, since both have the FIDE ID { $fide-id }.
# $names (String)
remark-removed = Players who were removed in Coronate are shown here as withdrawn: { $names }.
remark-no-round-tags = Some games have no round number, so the rounds are worked out from the order of the games.
# $rounds (String)
remark-some-rounds = Some rounds are missing from the file. Those that it has ({ $rounds }) are renumbered from 1.
# $count (Number)
remark-several-names = The games carry { $count } different event names, but are read as one event.
remark-no-byes = PGN does not record byes, so a player with no game in a round is counted as absent.
# $round (Number)
remark-byes-ahead = The byes for round { $round } are kept, and will count from the moment that round has a result.
# $number (Number)
remark-nameless = Player { $number } has no name in the file, so the number is used as the name.
remark-adjustments = The score adjustments made in Coronate are not applied.
# $boards (String)
remark-disputed-results = Some results in the file differ from those already entered, which have been kept. Boards: { $boards }.
# $boards (String)
remark-reversed-colours = Some games in the file have the colours the other way round. Each player gets the score that the file gives them. Boards: { $boards }.

## Quadrille’s own files

saved-foreign = This is not a Quadrille file.
# $version (Number), $known-version (Number)
saved-newer = This was saved by a newer version of Quadrille, in format { $version }. This version reads formats up to { $known-version }. Update Quadrille to open it.
# $explanation (String)
saved-inconsistent = The saved data is inconsistent. { $explanation }

## Text files

# $limit (Number)
text-too-large = The file is too large to open: the limit is { $limit } MB.
# $line (Number)
text-not-text = Line { $line } contains data that is not text. The file is damaged, or of a kind that Quadrille does not read.

## What does not make sense in a file that was read

# $name (String)
doubt-heading = “{ $name }” is read as a player, but looks like a heading.
# $name (String)
doubt-total = “{ $name }” is read as a player, but looks like a total.
# $name (String)
doubt-stand-in = “{ $name }” is read as a player, but looks like a placeholder for a bye or an empty seat.
# $player (String), $other (String)
doubt-alike = “{ $player }” and “{ $other }” are read as two players, but may be one person.
# $player (String), $other (String), $fide-id (String)
doubt-shared-id = “{ $player }” and “{ $other }” are read as two players, but both have the FIDE ID { $fide-id }.
# $name (String), $round (Number)
doubt-twice-in-round = “{ $name }” appears twice in round { $round }, and both entries count. Check the round, and whether two players share that name.
# $names (String)
doubt-no-games = No games were found for { $names }. If they did play, their lines in the file are damaged.

## What an exported file cannot hold: a sentence, and the items of its list

# The format is a name such as PGN. The list is made of the messages below.
# $format (String), $list (String)
loss-list = { $format } does not keep the following: { $list }. Quadrille’s own file (.json) keeps everything.
loss-event = the event in a form that can be opened again
loss-no-shows = players who never turned up
loss-players = some of the players
loss-system = the type of tournament
loss-results = some results or byes
loss-next-step = the rounds to come
loss-draft = the unpublished pairings
loss-absences = withdrawals and byes in later rounds
loss-names = full names
loss-clubs = clubs
loss-particulars = some player details (date of birth, sex, labels, K-factor or sign-up details)
loss-fixed-tables = fixed tables
loss-tiebreaks = the tie-break rules
loss-prizes = prizes and categories
