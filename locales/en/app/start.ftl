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
to-start-page = To the start page

## The start page.

# The line break is kept.
headline =
    Run the tournament.
    See the mathematics.
lead = Berger tables, Swiss pairings and fair team matches, from a list of names to round 1 in a minute.
privacy = Free, with no account. Everything stays in this browser.
run-tournament = Run a tournament
get-schedule = Get a schedule
explore-squares = Explore Latin squares
# $size (Number)
showpiece = { $size } play { $size }. Each cell is a game: its number is the round, and it is light where the row has White.
examples = Examples to look around in
