### The sections of an event.

## What they are called until the organiser renames them

section-others = Others
section-open = Open
# The limit is an age or a rating.
# $limit (Number)
section-under = Under { $limit }
# $number (Number)
section-group = Group { $number }
# $number (Number)
section-quad = Quad { $number }
section-swiss = Small Swiss

## History

# $sections (Number)
history-split =
    { $sections ->
        [one] Split the list into { $sections } section
       *[other] Split the list into { $sections } sections
    }
# $section (String)
history-add-section = Added the section { $section }
# $old (String), $new (String)
history-rename-section = Renamed the section { $old } to { $new }
# $section (String)
history-raise-section = Moved the section { $section } up
# $section (String), $other (String)
history-join = Merged the section { $section } into { $other }
history-set-own = Changed which settings are shared
history-renumber = Changed the board numbers
history-pair-all = Made the pairings
history-publish-all = Published the pairings
history-check-in-all = Opened check-in

## Refusals

refusal-no-such-section = The event has no such section.
# $limit (Number)
refusal-too-many-sections = The greatest number of sections in an event is { $limit }.
# $limit (Number)
refusal-bad-section-name = A section needs a name. The greatest number of characters is { $limit }.
# $player (String)
refusal-cannot-move = { $player } has already been paired, and so cannot change section.
# $section (String)
refusal-section-is-closed = The section { $section } has started with a fixed list, and cannot take more players.

## What can be printed for all sections, each in its own round

title-all-pairings = Pairings by board
title-all-by-name = Pairings by name
title-all-slips = Result slips
# $section (String)
refusal-section-name-is-taken = Another section is called “{ $section }”.
history-join-sections = Merged all the sections
