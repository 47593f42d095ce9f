refusal-too-many-members = Le nombre de membres est limité à { $limit }.
club-title-members = Membres
club-title-events = Tournois
club-title-opponents = Face-à-face
club-heading-event = Tournoi
club-heading-events = Tournois
club-heading-date = Date
club-heading-last = Dernière partie
club-heading-after = Elo du club
club-pace-standard = Standard
club-pace-rapid = Rapide
club-pace-blitz = Blitz
club-title-ratings = Elo du club · { $pace }
club-provisional = provisoire
series-unnamed = Nouveau circuit
series-total = Total
series-heading-game-points = Points marqués
series-heading-points = Points du circuit
series-dropped = non retenu
series-too-few = tournois : { $played } sur { $needed }
series-shared = moyenne de { $points }, pour les places { $places }
series-by-points = Chaque tournoi rapporte les points que le joueur y a marqués.
series-by-place = Points selon la place : { $points }. Chacune des places suivantes rapporte { $rest }.
series-best =
    { $best ->
        [one] Seul { $best } résultat compte, le meilleur. Les autres sont entre parenthèses.
       *[other] Les { $best } meilleurs résultats comptent. Les autres sont entre parenthèses.
    }
series-least = Nombre de tournois à jouer pour figurer au classement : { $least }.
series-unfinished = Le tournoi « { $event } » n’est pas terminé et compte en l’état.
series-has-versions = Il existe plusieurs versions de « { $event } ». Celle qui a le plus de résultats compte ou, à défaut, la dernière modifiée. Supprimez les autres.
series-in-bin = Le tournoi « { $event } » est dans la corbeille et ne compte pas.
series-unreadable = Le tournoi « { $event } » est illisible et ne compte pas.
series-missing = Le tournoi « { $event } » n’est pas sur cet appareil et ne compte pas.
series-first-places = Premières places
series-all-results = Tous les résultats
series-best-result = Meilleur résultat
series-events = Tournois joués
series-last-event = Dernier tournoi
