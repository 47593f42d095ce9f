## The place, dates and arbiters

place-and-dates = Place, dates and arbiters
place-and-dates-about = These go on the printed sheets and into the rating report.
