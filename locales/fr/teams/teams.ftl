teams-in-list =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    } dans la liste.
venues-are-shared =
    { $count ->
        [one] Deux d’entre elles partagent une salle
       *[other] { $count } paires d’équipes partagent une salle
    } et reçoivent des numéros qui leur évitent de jouer à domicile en même temps.
boards-a-match = Échiquiers
players-a-team = Joueurs par équipe
teams-meet = Rencontres
meet-once = Aller simple
meet-twice = Aller-retour
match-for-third = Un match pour la troisième place
roster-order = Ordre des joueurs
as-listed = Selon la liste
team-numbers = Numéros des équipes
ranked-by = Classement aux
first-is-at-home = L’équipe première nommée reçoit
colours-of-first = L’équipe première nommée a les
colours-odd-white = Blancs aux échiquiers impairs
colours-odd-black = Blancs aux échiquiers pairs
colours-in-pairs = Blancs aux éch. 1, 4, 5, 8…
colours-all-white = Blancs à tous les échiquiers
board-order = Ordre des échiquiers à vérifier
order-of-roster = Selon la liste de l’équipe
order-by-rating = Par Elo
order-free = Ordre libre
order-tolerance = Tolérance (points Elo)
colour-preferences = Préférences de couleur
preferences-a = Type A : fortes seulement
preferences-b = Type B : faibles aussi
preferences-none = Aucune
secondary-for-colours = Le score secondaire aide à attribuer les couleurs
bye-game-points = Points de partie de l’exempt
team-tiebreaks = Départages des équipes
team-tiebreaks-about = Ils séparent, dans cet ordre, les équipes à égalité.
level-match-about = Ils tranchent, dans cet ordre, un match nul. Si l’égalité persiste, vous désignez le vainqueur d’un barrage ou d’un tirage au sort.
teams-apart-about = Ces équipes ne sont jamais appariées entre elles.
board-prizes = Prix par échiquier
board-prizes-about = Si vous n’indiquez pas de nombre de parties, un joueur doit avoir joué la moitié des matchs de son équipe.
by-percentage = Pourcentage
by-performance = Performance
least-games = Minimum de parties
penalties = Pénalités
penalties-about = Des points retirés aux scores d’une équipe. Le classement en indique le motif. Un nombre négatif est un bonus.
match-points-off = Points de match retirés
game-points-off = Points de partie retirés
penalty-reason = Motif
add-penalty = Ajouter la pénalité
penalty-is-incomplete = Indiquez combien de points sont retirés, et pourquoi.
rosters-about = Les premiers joueurs de chaque équipe jouent, sauf si vous modifiez la composition d’un match. Pour changer un joueur d’équipe, choisissez son nom.
in-no-team = Sans équipe : { $names }. Donnez-leur-en une dans la liste des inscrits.
team-is-short =
    { $count ->
        [one] { $count } échiquier reste vide.
       *[other] { $count } échiquiers restent vides.
    }
team-rating = Elo moyen des meilleurs joueurs
add-a-player = Ajouter un joueur
add-to-team = Ajouter un joueur à { $team }
not-a-player = « { $typed } » ne contient pas de nom.
venue = Salle de jeu
team-page = Matchs et résultats
team-withdraws = Retirer l’équipe
team-returns = Réintégrer l’équipe
line-ups-and-date = Compositions et date
line-ups-done = Terminé
own-date = Date, si autre que la ronde
who-plays = Qui joue
tap-who-is-out = Touchez le joueur absent. Les autres remontent et un remplaçant entre.
board-numbered = Échiquier { $board }
usual-line-up = Composition habituelle
forfeits-match = Déclarer forfait
wrong-board-order = { $team } ne respecte pas l’ordre des échiquiers : { $above } joue devant { $below }.
boards-and-players = Échiquiers et joueurs
schiller-heading = Schiller pour { $teams } équipes de { $players }
schiller-limits = Un Schiller accepte de 2 à { $teams } équipes, de 1 à { $players } joueurs chacune.
team-lettered = Équipe { $letter }
schiller-fairness = Est-ce équitable ?
schiller-is-complete = Chacun rencontre une fois chaque joueur des autres équipes, et n’a jamais deux parties dans une ronde.
schiller-imbalance =
    { $most ->
        [0] Chacun a autant de fois les Blancs que les Noirs.
       *[other] Pour chaque joueur, l’écart entre Blancs et Noirs est de { $most } au plus.
    }
schiller-longest-run =
    { $most ->
        [1] Personne n’a deux fois de suite la même couleur.
       *[other] Personne n’a la même couleur plus de { $most } fois de suite.
    }
