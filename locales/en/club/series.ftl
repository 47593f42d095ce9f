### Series: tables over several events.

all-series = Series
new-series = New series
series-about = A series is one table over several events, such as a Grand Prix or a season. It follows every correction that you make to them.
no-such-series = There is no such series on this device
everyone = Everyone
series-category = Category
series-is-empty = There are no results to count yet. The events of the series are chosen under Settings.

## Its settings

see-table = See the table
series-name = Name of the series
series-events-about = Tick the events that count. “Next evening” adds its event by itself.
series-points = Points
series-points-about = Places are counted within each section, after its tie-breaks. Leave a number empty if there is no such rule.
event-gives = Each event gives
by-game-points = The points scored
by-place = Points for the place
points-for-places = Points for each place. The last is also for every lower place.
best-results = Best results that count
least-events = Events needed for a place
series-tiebreaks-about = They are applied in this order to players with the same total. In each of them, more is better.
series-categories-about = A category ranks its own players by their points in the whole series. Ages go by the year of the first event.
who-is-in = Who is in it
delete-series = Delete the series
delete-series-about = Its events stay as they are.
# $count (Number)
show-all-events = Show all the events ({ $count })
