lesson-cups-title = Combien de parties dans une coupe ?
lesson-cups-summary = Compte les parties d’un tournoi à élimination directe, et trouve le vrai deuxième.
lesson-cups-play-title = Joue une coupe
lesson-cups-play-story = Dans une [coupe](knockout), celui qui perd une partie est éliminé. Quand le nombre de joueurs ne tombe pas juste, certains sont [exempts](bye) à la première ronde.
lesson-cups-play-task = Devine combien de parties il faudra. Puis touche un gagnant dans chaque partie jusqu’à ce qu’il ne reste qu’un joueur.
lesson-cups-play-moral = Les deux compteurs sont toujours égaux, car chaque partie élimine exactement un joueur. Tous doivent être éliminés sauf le vainqueur : pour n joueurs, il faut donc `n − 1` parties.
lesson-cups-districts-title = Coupes de quartier
lesson-cups-districts-story = Onze joueurs habitent trois quartiers. Chaque quartier organise sa [coupe](knockout), puis les trois vainqueurs disputent une coupe finale.
lesson-cups-districts-task = Des quartiers d’autres tailles feraient-ils économiser une partie ? Essaie trois autres répartitions des joueurs.
lesson-cups-districts-moral = Le tableau change, mais il faut toujours éliminer dix joueurs, un par partie.
lesson-cups-second-best-title = Qui est le deuxième ?
lesson-cups-second-best-story = Dans cette coupe, le plus fort a gagné à chaque partie. La médaille d’argent est allée au finaliste battu.
lesson-cups-second-best-task = Marque tous ceux qui pourraient être le vrai deuxième en force.
lesson-cups-second-best-moral = Le deuxième en force ne peut perdre que contre le plus fort. C’est donc quelqu’un que le vainqueur a battu, et cela a pu arriver à n’importe quelle ronde.
lesson-cups-play-off-title = Un barrage pour la deuxième place
lesson-cups-play-off-story = Dans une coupe à n joueurs, le vainqueur joue au plus `⌈log₂ n⌉` parties : ici, trois. Ses trois adversaires disputent maintenant une petite coupe entre eux.
lesson-cups-play-off-task = Touche chaque partie du barrage pour voir qui est le plus fort.
lesson-cups-play-off-moral = Le deuxième en force avait été éliminé à la ronde 1. Trouver les deux meilleurs demande en tout `n + ⌈log₂ n⌉ − 2` parties, soit 9 ici, et aucune méthode ne peut en garantir moins.
games-and-losers = Parties jouées : { $games }. Joueurs éliminés : { $out }.
games-in-all = Parties : `{ $sum } = { $games }`.
games-so-far = Parties jouées : { $games }.
first-district = Quartier 1
second-district = Quartier 2
two-are-stronger = Ce ne peut pas être { $player } : { $opponent } et le vainqueur sont tous deux plus forts.
candidates-left = Encore à trouver : { $count }.
lesson-cups-topic = Compter par correspondance
lesson-cups-questions =
    Combien de parties prévois-tu pour 7 joueurs ? Pour 16 ? Pour 100 ?
    Que se passe-t-il à chaque partie, quel que soit le gagnant ?
    Peux-tu trouver le nombre de parties sans dessiner le tableau ?
    Qui a pu battre le deuxième en force ?
    Pourquoi Ana ne peut-elle pas être la deuxième en force, bien qu’elle ait gagné une partie ?
lesson-cups-mistakes =
    Les élèves comptent les rondes au lieu des parties, ou comptent une [exemption](bye) comme une partie. Une exemption n’élimine personne.
    Ils divisent par deux et additionnent, `4 + 2 + 1`, et se perdent quand le nombre est impair. Mieux vaut compter les perdants.
    Ils oublient les deux parties de la coupe finale en additionnant les quartiers.
    Ils supposent que le finaliste battu est le deuxième. Il n’est que le meilleur d’une moitié du tableau.
    Ils écartent ceux qui ont perdu à la ronde 1. Ce qui compte, c’est contre qui l’on a perdu, pas quand.
lesson-cups-support =
    Organisez une coupe de pierre-feuille-ciseaux. Chaque perdant s’assoit et met un jeton dans un pot, puis la classe compte les jetons.
    Dressez un tableau du nombre de parties pour 2, 3, 4 et 5 joueurs avant de demander une règle.
    Pour les étapes 3 et 4, distribuez huit cartes numérotées face cachée ; un arbitre dit seulement laquelle de deux cartes est la plus forte. Les plus jeunes peuvent lire `⌈log₂ n⌉` comme « le nombre de rondes ».
lesson-cups-extension =
    Une coupe réunit 100 joueurs. Combien y a-t-il de parties, de rondes et d’exempts ? (99 parties, 7 rondes et 28 exempts.)
    Combien y a-t-il de parties si l’on n’est éliminé qu’après deux défaites ? (`2n − 2`, ou `2n − 1` si le vainqueur perd une fois.)
    Huit joueurs sont placés par tirage au sort, et le plus fort gagne toujours. Quelle est la probabilité que le deuxième en force atteigne la finale ? (`4/7` : quatre des sept autres places sont dans l’autre moitié.)
lesson-cups-solution =
    Étape 1 : pour sept joueurs, il faut 6 parties, quels que soient les gagnants. On associe chaque partie à son perdant : chacun, sauf le vainqueur, est associé exactement une fois, d’où `n − 1` parties pour n joueurs.
    Étape 2 : toute répartition demande 10 parties. Des quartiers de a, b et c joueurs demandent `(a − 1) + (b − 1) + (c − 1) = 8` parties, et les trois vainqueurs 2 de plus.
    Étape 3 : marquer Finn, Ben et Eva, qui ont perdu contre le vainqueur, Chen. Chacun des autres a perdu contre un joueur plus faible que Chen, et a donc au moins deux joueurs plus forts devant lui.
    Étape 4 : les trois candidats jouent deux parties de plus, et Finn l’emporte, malgré sa défaite à la ronde 1. Cela fait `7 + 2 = 9` parties. En général, il en faut `n − 1` pour la coupe et au plus `⌈log₂ n⌉ − 1` pour le barrage.
