### Opening and exporting files.

## Names in a list

# $name (String)
file-quoted-name = “{ $name }”

## Why a file cannot be opened

open-no-event = This holds no event: it is neither a Quadrille file, TRF, PGN nor a Coronate backup.
# The kind is a name such as PDF.
# $kind (String)
open-unsupported = Quadrille does not read this kind of file ({ $kind }). Save it as XLSX or CSV, or paste its text.
# $name (String), $round (Number)
open-paired-twice = “{ $name }” is paired twice in round { $round }. Remove one pairing, and export again.
# $limit (Number)
open-backup-too-large = The backup is larger than { $limit } GB.
open-unreadable = The file cannot be read. It may have been moved or changed: choose it again.

## Damage to a saved file or to a backup of Coronate, which is another program.
## $near is a piece of the file.

# $is-coronate (Boolean)
damaged-cut-short =
    { $is-coronate ->
        [yes] This Coronate backup is damaged: the text breaks off before its end, as when a download is interrupted.
       *[no] The data is damaged: the text breaks off before its end, as when a download is interrupted.
    }
# $is-coronate (Boolean), $line (Number), $near (String)
damaged-garbled =
    { $is-coronate ->
        [yes] This Coronate backup is damaged: in line { $line }, a sign is missing or out of place at the end of “{ $near }”.
       *[no] The data is damaged: in line { $line }, a sign is missing or out of place at the end of “{ $near }”.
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
pgn-unclosed-comment = Line { $line }: a comment is not closed.
# $line (Number)
pgn-no-player = Line { $line }: the game does not name both White and Black.
# $line (Number)
pgn-own-opponent = Line { $line }: White and Black are the same player.
# $line (Number), $found (String)
pgn-unknown-result = Line { $line }: “{ $found }” is not a result.

## What to know of a file that was opened

# $line (Number), $other-line (Number)
remark-repeated-game = Line { $line }: the game repeats that of line { $other-line }, and counts once.
# $line (Number)
remark-two-results = Line { $line }: the moves end in another result than the tag’s, which is used.
# $line (Number), $name (String)
remark-unknown-opponent = Line { $line }: the opponent of “{ $name }” is unknown (“?”), so the game counts as a bye with its score.
# $line (Number)
remark-unknown-player = Line { $line }: the game names no player, and is left out.
# $lines (String)
remark-byes-without-result = Byes without a result were found, and score nothing. Lines: { $lines }.
# $player (String), $other (String), $fide-id (String)
remark-two-names = “{ $player }” and “{ $other }” are read as one player, since both have the FIDE ID { $fide-id }.
# $names (String)
remark-removed = Removed in Coronate, and so withdrawn here: { $names }.
remark-no-round-tags = Not every game gives its round, so the rounds follow the order of the games.
# $rounds (String)
remark-some-rounds = The file lacks some rounds. Those that it has ({ $rounds }) are numbered from 1.
# $count (Number)
remark-several-names = The games name { $count } events, and are read as one.
remark-no-byes = PGN does not record byes: a round without a game counts as an absence.
# $round (Number)
remark-byes-ahead = The byes of round { $round } are kept, and will count from its first result.
# $number (Number)
remark-nameless = Player { $number } has no name in the file, and goes by that number.
remark-adjustments = Score adjustments are not applied.
# $boards (String)
remark-disputed-results = The file has another result than the one entered, which stays. Boards: { $boards }.
# $boards (String)
remark-reversed-colours = The file has the colours the other way round; each player gets the file’s score. Boards: { $boards }.

## Quadrille’s own files

saved-foreign = This is not a Quadrille file.
# $version (Number), $known-version (Number)
saved-newer = A newer Quadrille saved this in format { $version }; this one reads up to format { $known-version }. Update Quadrille to open it.
# $explanation (String)
saved-inconsistent = The data contradicts itself. { $explanation }

## Text files

# $limit (Number)
text-too-large = The file is larger than { $limit } MB.
# $line (Number)
text-not-text = Line { $line } has bytes that are not text. The file is damaged, or of a kind that Quadrille does not read.

## What does not make sense in a file that was read

# $name (String)
doubt-heading = “{ $name }” is read as a player, but looks like a heading.
# $name (String)
doubt-total = “{ $name }” is read as a player, but looks like a total.
# $name (String)
doubt-stand-in = “{ $name }” is read as a player, but looks like a stand-in for nobody.
# $player (String), $other (String)
doubt-alike = “{ $player }” and “{ $other }” are read as two players, but may be one person.
# $player (String), $other (String), $fide-id (String)
doubt-shared-id = “{ $player }” and “{ $other }” are read as two players, but both have the FIDE ID { $fide-id }.
# $name (String), $round (Number)
doubt-twice-in-round = “{ $name }” is in round { $round } twice, and both count. Check the round, and whether two players have that name.
# $names (String)
doubt-no-games = No game was read for { $names }. If they played, their lines are damaged.

## What an exported file cannot hold: a sentence, and the items of its list

# The format is a name such as PGN. The list is made of the messages below.
# $format (String), $list (String)
loss-list = { $format } does not keep: { $list }. Quadrille’s own file (.json) keeps everything.
loss-event = the event in a form that can be opened again
loss-no-shows = players who never came
loss-players = some of the players
loss-system = the system of play
loss-results = some results or byes
loss-next-step = the rounds to come
loss-draft = the unpublished pairings
loss-absences = withdrawals and byes in later rounds
loss-names = names in full
loss-clubs = clubs
loss-particulars = some of the players’ particulars (birth, sex, labels or K)
loss-fixed-tables = fixed tables
loss-tiebreaks = how ties for places are broken
loss-prizes = prizes and categories
