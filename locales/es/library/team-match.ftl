score-to-win = { $points } para ganar
score-needs = necesita { $points } más
score-has-won = ya es inalcanzable
score-can-only-draw = solo puede empatar
score-cannot-catch-up = ya no puede empatar
team-verdict-wins-play-off = Gana { $team } tras un play-off.
team-verdict-wins-lot = Gana { $team } por sorteo.
mark-wins-play-off = ganó el play-off
mark-wins-lot = ganó el sorteo
history-decide =
    { $by-lot ->
        [yes] { $team } gana el sorteo
       *[no] { $team } gana el play-off
    }
history-undecide = El encuentro vuelve a quedar en empate
