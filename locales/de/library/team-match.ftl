score-to-win = { $points } zum Sieg
score-needs = braucht noch { $points }
score-has-won = ist uneinholbar
score-can-only-draw = kann nur noch ausgleichen
score-cannot-catch-up = kann nicht mehr aufholen
team-verdict-wins-play-off = { $team } gewinnt nach Stichkampf.
team-verdict-wins-lot = { $team } gewinnt durch Los.
mark-wins-play-off = Sieg im Stichkampf
mark-wins-lot = Sieg durch Los
history-decide =
    { $by-lot ->
        [yes] Das Los fiel auf { $team }
       *[no] { $team } hat den Stichkampf gewonnen
    }
history-undecide = Der Kampf gilt wieder als unentschieden
