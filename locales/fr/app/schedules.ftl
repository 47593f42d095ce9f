berger-table = Table de Berger
berger-heading =
    { $players ->
        [one] Table de Berger pour { $players } joueur
       *[other] Table de Berger pour { $players } joueurs
    }
scheveningen-heading = Match Scheveningen, { $rows } contre { $columns }
rounds-and-games =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }, { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
run-this = En faire un tournoi
names = Noms
one-name-a-line = Un nom par ligne
no-room-for = Il y a plus de noms que de places dans la table, qui laisse donc de côté { $names }.
player-numbered = Joueur { $number }
team-size = Taille de l’équipe
other-team-size = Taille de l’autre équipe
cycles = Nombre de parties
cycle = Cycle { $number }
round-count = Rondes
swap-rounds = Intervertir les deux dernières rondes du premier cycle, pour que personne n’ait trois fois de suite la même couleur
colours = Couleurs
fair = Au plus équitable
simple = Même couleur pour toute l’équipe
crosstable = Grille
square = Carré
round-heading = Ronde
round = Ronde { $number }
board = Échiquier { $number }
rests = Exempt
berger-legend = Les joueurs sont désignés par leur numéro de départ.
crosstable-legend = Le petit nombre indique la ronde.
berger-square-legend = Chaque case donne la ronde où ses deux joueurs se rencontrent. C’est un carré latin symétrique.
row-has-white = le joueur de gauche a les Blancs
row-has-black = le joueur de gauche a les Noirs
teams-legend = Le nombre dans chaque case indique la ronde.
how-fair = Est-ce équitable ?
ideal-schedule = Une table idéale
condition-players = Chaque joueur a aussi souvent les Blancs que les Noirs.
condition-rounds = À chaque ronde, chaque équipe a aussi souvent les Blancs que les Noirs.
condition-alternation = Chaque joueur change de couleur à chaque ronde.
conditions-clash = Ces conditions sont vérifiées partie par partie. Aucune table ne remplit à la fois la 2 et la 3, car deux adversaires qui commencent avec la même couleur et alternent toujours ne pourraient jamais se rencontrer. Une table idéale remplit la 1 et la 2, et ne donne à personne trois fois de suite la même couleur.
holds = remplie
nearly-holds = remplie autant que possible
does-not-hold = non remplie
two-cannot-be-fair = Un match simple à deux contre deux ne peut pas être équitable. Si chaque équipe a une fois les Blancs à chacune des deux rondes, quelqu’un a deux fois la même couleur. Le rejouer couleurs inversées rétablit l’équilibre.
play-two-cycles = Jouer en aller-retour
imbalance =
    { $difference ->
        [0] Exactement.
        [1] À un près, car un nombre impair ne se partage pas en deux.
       *[other] Écart de { $difference } au plus.
    }
repeats =
    { $longest-run ->
        [0] Aucune répétition.
        [1] Aucune répétition.
        [2] { $repeats ->
            [one] { $repeats } répétition en tout, et jamais trois fois de suite la même couleur.
           *[other] { $repeats } répétitions en tout, et jamais trois fois de suite la même couleur.
        }
       *[other] { $repeats ->
            [one] { $repeats } répétition, avec la même couleur jusqu’à { $longest-run } fois de suite.
           *[other] { $repeats } répétitions, avec la même couleur jusqu’à { $longest-run } fois de suite.
        }
    }
games-per-opponent = Parties contre chaque adversaire
single-cycle = Une
double-cycle = Deux
more-cycles = 3 ou plus
