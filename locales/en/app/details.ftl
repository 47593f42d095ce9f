## The place, dates and arbiters

place-and-dates = Place, dates and arbiters
place-and-dates-about = These go on the printed sheets and into the rating report.

## What the pairings show

details-columns = Columns
details-columns-title = Columns of the pairings
details-columns-about = Your choice applies on the screen, on paper, on the projector, and in links and exports.
details-column-number = Starting number
details-column-title = Title
details-column-rating = Rating
details-column-club = Club or team
details-column-score = Points before the round

## The date and time of each round

details-fill-about = Enter the date and time of the first round, then fill in the others with one click.
details-every-week = Every week
details-every-day = Every day
details-minutes-apart = Minutes between starts
details-same-day = One after another
details-needs-day = Enter the date of the first round, and the others will follow from it.
details-needs-time = Enter the time of the first round, and the others will follow from it.
# $round is a name such as "Round 3".
# $round (String)
details-time-of = { $round }: starting time

## The look of the printed sheets

details-sheets = Printed sheets
details-sheets-about = Add your club’s logo and a line of your own, and choose what the pairings show.
details-footer = Line at the foot of each sheet
details-logo = Logo
details-logo-choose = Choose a logo
details-logo-remove = Remove the logo
# $pixels (Number), $kilobytes (Number)
details-logo-about = The image is scaled down to at most { $pixels } pixels and { $kilobytes } kB. It is saved with the event, but left out of links.
details-logo-unreadable = That file could not be read as an image. Choose a PNG or JPEG file of up to 20 MB.
