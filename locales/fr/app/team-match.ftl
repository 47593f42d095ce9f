top-boards-last = Les premiers échiquiers se rencontrent à la dernière ronde
settle-match = Départager le match
settle-match-about = Les équipes sont à égalité. Vous pouvez en rester au match nul, tirer au sort, ou organiser un barrage et noter qui l’a gagné.
won-play-off = { $team } gagne le barrage
leave-drawn = En rester au match nul
score-by-round = Score par ronde
points-of-both-cycles = Les points sont les totaux des deux cycles.
resettle-match = Modifier la décision
