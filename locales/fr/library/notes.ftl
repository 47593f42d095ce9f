note-open-games =
    { $games ->
        [one] Provisoire : { $games } partie n’a pas encore de résultat.
       *[other] Provisoire : { $games } parties n’ont pas encore de résultat.
    }
note-early-games =
    { $games ->
        [one] Les points comprennent { $games } partie jouée en avance.
       *[other] Les points comprennent { $games } parties jouées en avance.
    }
note-fifty-percent = Règle des 50 % : un joueur qui abandonne en ayant joué moins de la moitié des parties ne figure pas au classement, et ces parties ne comptent pour personne (FIDE C.05, 6.6). Elles sont entre parenthèses dans la grille américaine.
note-booked-forfeits = Les forfaits des rondes à venir sont entre parenthèses et ne comptent pas encore dans les points.
note-cup-places = En élimination directe, le classement dépend de la ronde atteinte et non des points.
note-berger-legend = Le premier numéro de chaque paire a les Blancs.
note-square-legend = Chaque case donne la ronde, puis le résultat éventuel. Cases claires : le joueur de gauche a les Blancs.
note-square-columns = En colonnes, les joueurs de l’équipe « { $team } ».
note-ratings = Estimation d’après les tables de la FIDE, sur toutes les parties comptant pour l’Elo contre des adversaires classés, même celles que le classement écarte.
note-assumed-year = Le tournoi n’a pas de dates : K vaut donc 40 pour ceux qui sont juniors en { $year }.
note-substitution-from-leg = { $substitute } remplace { $player } à partir de la manche { $round }.
note-substitution = { $substitute } remplace { $player } à partir de la ronde { $round }.
team-verdict-drawn = Match nul.
team-verdict-wins = { $team } l’emporte.
team-verdict-wins-on-tiebreak = { $team } l’emporte au départage ({ $tiebreak }) : { $figure } contre { $other-figure }.
