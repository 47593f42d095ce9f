## The frame around every page.

# What a screen reader calls the links at the top of the page.
site = Site
loading = Loading
skip-to-content = Skip to the content
update-now = Update
guide = Guide
for-organisers = For organisers
for-teachers = For teachers
cups-and-matches = Cups and matches
# Shown above the guide in every language but English.
guide-is-english = The guide is in English only.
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
