### The pages about all the sections of an event.

## Splitting a list

split-how = How to split
# $column (String)
split-by-column = By the column “{ $column }”
split-by-rating = By rating bands
split-by-age = By age
split-into-groups = Into groups of one size
split-into-quads = Into quads
split-by-hand = By hand
split-rating-limits = Rated under
split-age-limits = Aged under
split-group-size = Players in a group
split-by-column-about = Players who have the same entry in this column make a section.
split-by-rating-about = Each player goes to the lowest section that his or her rating allows. Unrated players go to the lowest of all.
split-by-age-about = Each player goes to the youngest section that his or her age allows. Players of unknown age go to the open one.
split-into-groups-about = The groups are filled by rating, from the top. If only a few players are left over, they join the last group.
split-into-quads-about = Each four by rating play a round robin of three rounds. If players are left over, the lowest five to seven play a Swiss of three rounds.
split-by-hand-about = Everyone starts in the first section. You can then move players, or paste a list into each section.
split-makes-one = This would put everyone in one section.
# $count (Number), $limit (Number)
split-makes-too-many = This would make too many sections: { $count }. The limit is { $limit }.
# $count (Number)
split-into =
    { $count ->
        [one] Split into { $count } section
       *[other] Split into { $count } sections
    }
# $section (String)
section-name-of = Name of the section “{ $section }”

## The overview

pair-all = Pair all that are ready
# $count (Number)
pair-ready =
    { $count ->
        [one] Pair { $count } section
       *[other] Pair { $count } sections
    }
# $count (Number)
publish-ready =
    { $count ->
        [one] Publish the pairings of { $count } section
       *[other] Publish the pairings of { $count } sections
    }
none-is-ready = No section is ready to be paired.
print-results = Print the standings
ready-to-start = Ready to start
# $round (Number)
ready-to-pair = Ready to pair round { $round }
# $round (Number)
ready-to-publish = Round { $round } is paired, and not published yet
# $round (Number)
draft-needs-a-look = The draft of round { $round } is out of date or incomplete. Open the section to correct it.
waits-for-a-lot = A tie waits for its lot.
section-is-over = Finished
# $count (Number), $boards (String)
boards-open =
    { $count ->
        [one] { $count } board is still playing: { $boards }
       *[other] { $count } boards are still playing: { $boards }
    }
# $first (Number), $last (Number)
board-range = Boards { $first }–{ $last }
# $done (Number), $all (Number)
section-results = Results: { $done } of { $all }

## The players

find-or-check-in = Find a player, and press Enter to check in
section-heading = Section
name-or-board = Name or board number
present-heading = Present
# $player (String)
is-present = { $player } is present
# $player (String)
section-of = Section of { $player }

## The settings

sections-about = Board numbers run on from one section to the next, unless you give a section its first board. Open a section to set its system, rounds and prizes.
first-board = First board
add-section = Add a section
remove-section = Merge into another section
raise-section = Move up
remove-section-about = The section is taken away, and its players join the one that you choose. This is possible until they have been paired.
# $section (String)
merge-into = Merge into { $section }
join-sections = Merge all into one list
