## The frame around every page.

# What a screen reader calls the links at the top of the page.
site = Site
loading = Loading
skip-to-content = Skip to the content
update-now = Update
guide = Guide
# The page of the guide that lists common tasks.
how-do-i = How do I…
for-organisers = For organisers
for-teachers = For teachers
cups-and-matches = Cups and matches
# Shown above a page of the guide that has no translation.
guide-is-english = This page of the guide is in English only.
# The label of the menu of languages.
language-menu = Language
schedules = Schedules
no-such-page = There is no such page
to-start-page = Go to the start page

## The start page.

# The line break is kept.
headline =
    Run a chess tournament.
    See the mathematics.
lead = Swiss pairings, round robins, knockouts and fair team matches. Go from a list of names to round 1 in a minute.
privacy = Free, with no account. Everything stays in this browser.
run-tournament = Run a tournament
get-schedule = Get a schedule
explore-squares = Explore Latin squares
# $size (Number)
showpiece = A match of { $size } against { $size }. Each number is a round. Light cells: the player on the left has White.
examples = Example tournaments
