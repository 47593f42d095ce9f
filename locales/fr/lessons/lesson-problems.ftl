lesson-problems-title = Trois problèmes
lesson-problems-summary = Cherche d’abord, puis regarde la solution.
lesson-problems-did-they-meet-title = Se sont-ils rencontrés ?
lesson-problems-did-they-meet-story = Deux joueurs ont quitté un [tournoi toutes rondes](round-robin), l’un après 10 parties et l’autre après une seule. En tout, 55 parties ont été jouées. Ont-ils joué l’un contre l’autre ?
lesson-problems-did-they-meet-task = Trouve un tournoi d’exactement 55 parties.
lesson-problems-did-they-meet-moral = Les autres ont joué entre eux `55 − 10 = 45` parties si ces deux-là se sont rencontrés, et 44 sinon. Un toutes rondes complet compte 1, 3, 6, …, 36, 45, 55 parties, mais jamais 44. Ils se sont donc rencontrés, et il y avait 12 joueurs.
lesson-problems-twenty-games-title = Vingt parties
lesson-problems-twenty-games-story = Un joueur s’entraîne pendant 77 jours : au moins une partie par jour, et au plus 12 par semaine. Y a-t-il forcément une suite de jours consécutifs totalisant exactement 20 parties ?
lesson-problems-twenty-games-task = Trouve une telle suite dans cet agenda : touche son premier jour, puis le dernier.
lesson-problems-twenty-games-moral = Oui, toujours. Écris les 77 totaux cumulés, puis récris-les en ajoutant 20. Cela fait 154 nombres, dont aucun ne dépasse `132 + 20 = 152`. [Deux sont forcément égaux](pigeonhole), et ils viennent de listes différentes. Un total en dépasse donc un autre de 20.
lesson-problems-masters-title = Maîtres et grands maîtres
lesson-problems-masters-story = Dans un [tournoi toutes rondes](round-robin) entre maîtres (au nombre de a) et grands maîtres (b), chacun a marqué la moitié de ses points contre des maîtres. Chaque groupe a donc pris à l’autre autant de points qu’il s’en est partagé en son sein.
lesson-problems-masters-task = Il y a donc autant de parties au sein des groupes (■) qu’entre eux (●). Trouve trois tailles de tournoi pour lesquelles c’est vrai.
lesson-problems-masters-moral = L’équation `a(a − 1)/2 + b(b − 1)/2 = ab` équivaut à `a + b = (a − b)²`. Le nombre de joueurs est donc un carré parfait.
show-solution = Voir la solution
hide-solution = Masquer la solution
the-two-met = Ils se sont rencontrés
staircase-legend = Chaque marque est une partie entre le joueur dont le numéro est au-dessus et celui dont le numéro est à droite.
diary-legend = Chaque ligne est une semaine, et chaque nombre indique les parties jouées en un jour.
games-of-leavers = Parties entre les autres (■) et parties des deux qui ont abandonné (●) : `{ $others } + { $theirs } = { $all }`.
day-games = Jour { $day } : { $games }
games-in-run = Parties des jours choisis : { $games }.
another-diary = Autre agenda
masters = Maîtres, a
grandmasters = Grands maîtres, b
within-and-between = Parties au sein des groupes (■) : { $within }. Entre eux (●) : { $between }. Tailles trouvées : { $sizes }.
lesson-problems-topic = Nombres triangulaires, principe des tiroirs et algèbre
lesson-problems-questions =
    Combien y a-t-il de parties dans un toutes rondes complet à m joueurs ? Quels totaux sont impossibles ?
    Si les deux qui ont abandonné se sont rencontrés, combien de parties concernent au moins l’un d’eux ?
    Comment trouver le nombre de parties d’une suite de jours à partir de deux totaux cumulés ?
    Combien vaut au plus le dernier total cumulé ?
    Combien de points les maîtres marquent-ils entre eux, quels que soient les résultats ?
lesson-problems-mistakes =
    Les élèves comptent 11 parties pour les deux qui ont abandonné, même s’ils se sont rencontrés. Leur partie commune est alors comptée deux fois.
    Ils trouvent un tournoi qui convient et s’arrêtent. La question n’est réglée qu’une fois l’autre cas exclu.
    Ils prennent une suite trouvée dans un agenda pour une réponse valable pour tous.
    Ils trouvent deux nombres égaux parmi les 154 sans dire pourquoi ils sont dans des listes différentes. Les totaux augmentent toujours, car il y a une partie chaque jour.
    Dans le troisième problème, ils cherchent qui a gagné chaque partie. Chaque partie distribue un point : il suffit de compter les parties.
lesson-problems-support =
    Comptez d’abord les parties pour 2, 3, 4… joueurs, et rapprochez ces nombres de l’escalier de la figure.
    Essayez un petit agenda : 7 jours, au plus 10 parties en tout, et une suite d’exactement 3 parties. La même preuve donne 14 nombres, dont aucun ne dépasse 13.
    Dans le troisième problème, fixez un grand maître et faites varier les maîtres jusqu’à l’égalité des compteurs. Essayez ensuite avec trois grands maîtres.
    Chaque problème est indépendant et prend environ 15 minutes.
lesson-problems-extension =
    Et si 56 parties avaient été jouées dans le premier problème ? (Les autres en auraient joué 46 ou 45 : les deux ne se seraient donc pas rencontrés.)
    La preuve pour 20 parties vaut-elle pour 21 ? Pour 22 ? (Pour 21, oui. Pour 22, on ajoute à la liste un total de 0 : cela fait 156 nombres de 0 à 154.)
    Trouver tous les couples (a, b) du troisième problème. (S’ils diffèrent de k, ce sont les nombres triangulaires `k(k + 1)/2` et `k(k − 1)/2`.)
lesson-problems-solution =
    Étape 1 : choisir 12 joueurs et cocher « Ils se sont rencontrés ». Les m autres joueurs ont joué entre eux `m(m − 1)/2` parties, soit 45 si les deux se sont rencontrés et 44 sinon. Neuf joueurs donnent 36 et dix donnent 45, donc 44 est impossible.
    Étape 2 : pour trouver une suite, partir du jour 1 ; ajouter le jour suivant tant que la somme est inférieure à 20, et retirer le premier jour tant qu’elle dépasse 20. Pour la preuve, les 77 totaux cumulés sont distincts et valent au plus `11 · 12 = 132`. Avec les mêmes augmentés de 20, on a 154 nombres de 1 à 152 : un total est donc égal à un total antérieur plus 20. Les jours qui les séparent comptent exactement 20 parties.
    Étape 3 : les couples 3 et 1, 6 et 3, 10 et 6, 15 et 10 donnent 4, 9, 16 et 25 joueurs. Les maîtres se partagent `a(a − 1)/2` points, et en prennent donc autant aux grands maîtres. De même, les grands maîtres en prennent `b(b − 1)/2` aux maîtres. Ensemble, ce sont les points des ab parties entre les groupes. En doublant, on obtient `a² − a + b² − b = 2ab`, d’où `a + b = (a − b)²`.
