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
