lesson-four-play-four-title = Quatre contre quatre
lesson-four-play-four-summary = Le calendrier d’un match par équipes est un carré latin.
lesson-four-play-four-schedule-title = Chacun contre chacun
lesson-four-play-four-schedule-story = Voici deux équipes de quatre. Chacun doit rencontrer tous les joueurs de l’autre équipe, et personne ne peut jouer deux parties à la fois. Chaque case est une partie.
lesson-four-play-four-schedule-task = Écris un numéro de ronde, de 1 à 4, dans chaque case. Touche une case, puis un numéro.
lesson-four-play-four-schedule-moral = Chaque ronde apparaît une fois dans chaque ligne et une fois dans chaque colonne. Un tel tableau s’appelle un [carré latin](latin-square).
lesson-four-play-four-rule-title = Une règle pour toute taille
lesson-four-play-four-rule-story = À vingt contre vingt, tâtonner ne suffira pas. Regarde comment on passe de la première ligne à la deuxième.
lesson-four-play-four-rule-task = Continue de la même façon jusqu’à la dernière ligne. Puis essaie un autre [ordre](order) (le nombre de lignes).
lesson-four-play-four-rule-moral = C’est le [carré cyclique](cyclic). La ronde de chaque case vaut `ligne + colonne − 1` ; si cela dépasse l’ordre, on retire l’ordre. C’est comme additionner sur le cadran d’une horloge, et cela marche pour tous les ordres.
lesson-four-play-four-swap-title = On échange, il reste latin
lesson-four-play-four-swap-story = Ana aimerait rencontrer Eva en dernier, et Ben aimerait la rencontrer en premier. Inutile de tout recommencer.
lesson-four-play-four-swap-task = Fais glisser des lignes ou des colonnes par leur prénom jusqu’à les satisfaire tous les deux.
lesson-four-play-four-swap-moral = Un échange ne peut pas créer de conflit, car chaque ligne et chaque colonne garde ses symboles. Un carré latin en donne beaucoup d’autres.
lesson-four-play-four-play-title = Place au jeu
lesson-four-play-four-play-story = Il manque une chose : qui a les Blancs ? Dans une case claire, c’est le joueur de gauche ; dans une case foncée, celui du haut. La leçon « { lesson-fair-match-title } » montre comment répartir les couleurs.
lesson-four-play-four-play-task = Fais de ce carré un match, avec les noms de ton choix.
lesson-four-play-four-play-moral = Les joueurs d’échecs appellent cela le système de Scheveningen, du nom de la station balnéaire néerlandaise où il a servi en 1923.
lesson-four-play-four-topic = Régularités et logique
lesson-four-play-four-questions =
    Avant d’écrire : combien y a-t-il de parties, et combien faut-il de rondes au minimum ?
    Que signifieraient deux 3 dans une ligne pour ce joueur ? Et deux 3 dans une colonne ?
    Quelle case peux-tu maintenant remplir à coup sûr, et comment le sais-tu ?
    Quand chaque ligne est celle du dessus décalée d’une place, pourquoi aucun numéro ne se répète-t-il dans une colonne ?
    Quand on échange deux lignes, que deviennent les numéros de chaque colonne ?
lesson-four-play-four-mistakes =
    Les élèves prennent un numéro pour un score ou un échiquier. Montrez une case et faites-la lire à voix haute : « Ana rencontre Eva à la ronde 1. »
    Ils vérifient les lignes et oublient les colonnes. Laissez le conflit à l’écran et demandez qui joue deux fois.
    Ils pensent que les diagonales ou les blocs 2×2 comptent, comme au sudoku. Seules les lignes et les colonnes comptent.
    Ils pensent qu’un carré sans conflit peut toujours être terminé. C’est impossible si une ligne commence par 1, 2, 3 et que la dernière colonne a déjà un 4.
    À l’étape 3, ils déplacent les lignes pour Ana et contrarient le souhait de Ben. Demandez-leur de ne regarder que la colonne d’Eva.
lesson-four-play-four-support =
    Placez huit élèves sur deux rangs face à face. Après chaque ronde, un rang se décale d’une place, et la classe note les rencontres.
    Commencez sur papier à trois contre trois, avec des jetons de trois couleurs.
    Placez d’abord les quatre 1, puis les quatre 2 : chaque numéro est une ronde entière.
lesson-four-play-four-extension =
    À vingt contre vingt, quand le 13e joueur rencontre-t-il le 15e de l’autre équipe ? (À la ronde 7, car `13 + 15 − 1 − 20 = 7`.)
    Décaler chaque ligne de deux places au lieu d’une. Pour quels ordres le carré est-il latin ? (Les ordres impairs. Un décalage de k places convient quand k et l’ordre sont [premiers entre eux](coprime).)
    Des échanges peuvent-ils transformer le carré cyclique en `1234 / 2143 / 3412 / 4321` ? (Non. Dans ce carré, deux lignes quelconques se décomposent en deux blocs 2×2 de la forme `ab / ba`. Les échanges conservent cette propriété, que le carré cyclique n’a pas.)
lesson-four-play-four-solution =
    Étape 1 : il y a 16 parties et au plus 4 par ronde, donc il faut quatre rondes. Une solution, ligne par ligne, est `1234 / 2143 / 3412 / 4321`. Les 576 carrés latins d’ordre 4 sont tous acceptés.
    Étape 2 : les trois dernières lignes sont `34512 / 45123 / 51234`. En descendant une colonne, on ajoute 1 à chaque fois, 5 étant suivi de 1 : les cinq numéros apparaissent avant qu’aucun ne revienne. Il en va de même pour tout ordre.
    Étape 3 : la colonne d’Eva doit commencer par 4, 1. C’est déjà le cas de la dernière colonne : il suffit de la faire glisser en tête, ou de faire glisser la ligne du bas tout en haut. Les prénoms restent en place, et les rondes se déplacent.
    Étape 4 : appuyer sur « En faire un match » et saisir deux équipes. Le carré est celui de l’étape 1, colorié pour que chacun ait deux fois les Blancs. La leçon « { lesson-fair-match-title } » explique comment.
