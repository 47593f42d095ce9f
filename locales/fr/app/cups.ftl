knockout-heading =
    { $players ->
        [one] Élimination directe à { $players } joueur
       *[other] Élimination directe à { $players } joueurs
    }
not-for-this-list = ne convient pas à cette liste
not-known-yet = Joueurs encore inconnus
each-tie = Chaque duel
own-format = Modifier les détails
games = Parties
rate = Cadence du départage
tie-break = Départage { $number }
add-tie-break = Ajouter un départage
remove-tie-break = Supprimer ce départage
if-still-level = Si l’égalité persiste
play-off = Barrage
none = Aucun
third-place = Troisième place
true-second = Barrage pour la 2e place
districts = Coupes de district
by-club = Par club
by-sizes = Par taille
district-sizes = Joueurs par district, par exemple 8, 5, 3
not-sizes = Saisissez le nombre de joueurs de chaque district, en séparant par des virgules.
match-length = Durée
fixed-games = Un nombre de parties
first-to = Un nombre de victoires
play-on = Jouer toutes les parties même si le match est décidé
legs = Manches
board-one = Couleur de la première équipe à l’échiquier 1
tie-may-change = Vous pouvez modifier ces règles tant que cela ne touche aucune partie déjà jouée.
champion = Vainqueur : { $player }
have-byes = Qualification sans jouer : { $names }.
upsets = Plus grandes surprises
bracket = Tableau
goes-through = se qualifie
bracket-keys = Sélectionnez un duel pour voir ses parties. Vous pouvez aussi l’atteindre avec la touche Tab et taper 1, = ou 0 pour saisir son prochain résultat, du point de vue des Blancs.
see-bracket = Voir le tableau
on-to = Suite : { $round }
whole-tie = Tout le duel
lot-is-due = { $names } : égalité, le duel se décide par tirage au sort.
settle-it = Départager
draw-the-lot = Tirer au sort
won-the-lot = { $player } gagne au tirage au sort
withdraws = Forfait : { $player } abandonne
is-back = { $player } est de retour
opponent-walks-over = Son prochain adversaire se qualifie sans jouer.
results-set-aside = Ces résultats ne comptent plus, car un résultat antérieur a été modifié. Ils compteront de nouveau si vous annulez cette modification.
forget-them = Les oublier
running-score = Score en cours
preset-classical = Coupe classique
preset-club = Soirée de club
preset-world-cup-2019 = Coupe du monde 2019
preset-world-cup-2023 = Coupe du monde 2023
preset-world-cup-2025 = Coupe du monde 2025
