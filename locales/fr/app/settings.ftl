system = Système
suggested = conseillé
numbers = Ordre de départ
seeding-rating = Elo pour l’ordre de départ
by-lot = Au sort
by-rating = Par Elo
by-hand = À la main
clubs-apart = Séparer les joueurs d’un même club dans les dernières rondes
start-round-one = Lancer la ronde 1
rounds-impossible =
    Trop de rondes : à { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }, on peut jouer au plus { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } sans répéter une rencontre.
rounds-uncertain =
    { $players ->
        [one] Avec { $players } joueur, l’appariement peut devenir impossible après la ronde { $round }.
       *[other] Avec { $players } joueurs, l’appariement peut devenir impossible après la ronde { $round }.
    } Choisissez moins de rondes, ou un toutes rondes.
settings = Réglages
schedule-is-fixed = La table des rencontres a été fixée au lancement.
scoring = Barème
scoring-about = Un changement s’applique à toutes les parties, même celles déjà jouées.
win-draw-loss = Victoire, nulle, défaite
custom = Autre
win = Victoire
draw = Nulle
loss = Défaite
bye = Exempt
not-points = « { $typed } » n’est pas un nombre de points. Saisissez un nombre comme 3, ½ ou 0,7.
lots = Tirages au sort
lots-about = Tout ce qui est tiré au sort découle de la graine aléatoire, si bien que chacun peut refaire le tirage.
lot-number = Graine aléatoire
new-lot = Nouvelle graine
not-a-seed = La graine aléatoire doit être un nombre entier de 19 chiffres au plus.
start-over = Recommencer
start-over-about = Toutes les rondes sont supprimées et les joueurs conservés. Vous pouvez annuler, et une copie avec les résultats reste dans la corbeille de la page d’accueil.
back-to-entries = Revenir aux inscrits
file = Fichier
file-about = Un navigateur peut vider son stockage. Enregistrez le tournoi dans un fichier pour le mettre à l’abri, ou pour l’ouvrir sur un autre ordinateur.
round-robin-in-brief = Chacun rencontre tous les autres. Le plus équitable, pour peu de joueurs.
swiss-in-brief = Les joueurs de même score se rencontrent. Pour beaucoup de joueurs et peu de rondes.
knockout-in-brief = Le perdant est éliminé. Le plus rapide pour désigner un vainqueur.
match-in-brief = Deux joueurs disputent une série de parties.
team-match-in-brief = Deux équipes s’affrontent échiquier contre échiquier. Pour une soirée.
scheveningen-in-brief = Chacun rencontre toute l’équipe adverse. Pour deux petites équipes.
