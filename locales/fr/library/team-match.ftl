score-to-win = { $points } pour gagner
score-needs = il lui manque { $points }
score-has-won = victoire assurée
score-can-only-draw = ne peut plus qu’égaliser
score-cannot-catch-up = ne peut plus égaliser
team-verdict-wins-play-off = { $team } l’emporte après un barrage.
team-verdict-wins-lot = { $team } l’emporte par tirage au sort.
mark-wins-play-off = gagne le barrage
mark-wins-lot = gagne au tirage au sort
history-decide =
    { $by-lot ->
        [yes] { $team } gagne au tirage au sort
       *[no] { $team } gagne le barrage
    }
history-undecide = Le match redevient nul
