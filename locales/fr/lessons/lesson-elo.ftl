lesson-elo-title = La courbe Elo
lesson-elo-summary = Ce que deux classements Elo disent d’une partie.
lesson-elo-difference-title = Seul l’écart compte
lesson-elo-difference-story = Un [Elo](rating) est une prévision. La courbe transforme l’écart entre deux Elo en score qu’Ana peut espérer sur 100 parties contre Ben.
lesson-elo-difference-task = Fais glisser les Elo jusqu’à ce qu’Ana puisse espérer 75 points.
lesson-elo-difference-moral = Une avance d’environ 190 points Elo vaut trois points sur quatre, chez les débutants comme chez les champions. La courbe s’aplatit, car personne ne peut marquer plus de 100 %.
lesson-elo-change-title = Comment varie un Elo
lesson-elo-change-story = Après une partie, l’[Elo](rating) varie de `K × (résultat − score attendu)`, où une victoire vaut 1 et une nulle ½. Pour la plupart des joueurs, K vaut 20.
lesson-elo-change-task = Trouve des Elo pour lesquels une nulle rapporte à Ana au moins 5 points Elo.
lesson-elo-change-moral = Seules les surprises font bouger un Elo, et si les deux joueurs ont le même K, l’un gagne ce que l’autre perd. Sauf pour les tout meilleurs, la FIDE ramène à 400 tout écart supérieur : une victoire rapporte donc toujours quelque chose.
axis-lead = Elo d’Ana moins Elo de Ben
axis-score = Points d’Ana sur 100 parties
rating-down = { $player } : { $points } de moins
rating-up = { $player } : { $points } de plus
expects =
    { $score ->
        [one] Avec un écart Elo de { $lead }, Ana peut espérer { $score } point sur 100.
       *[other] Avec un écart Elo de { $lead }, Ana peut espérer { $score } points sur 100.
    }
changes-for = Son Elo varie de { $win } pour une victoire, de { $draw } pour une nulle et de { $loss } pour une défaite.
lesson-elo-topic = Graphiques et espérance
lesson-elo-questions =
    Que représente chaque axe ? Où est le point quand les deux Elo sont égaux ?
    Que devient le point si les deux Elo augmentent de 200 ?
    Si Ana peut espérer 75 points, combien Ben peut-il en espérer ? Comment le voit-on à la forme de la courbe ?
    Pourquoi la courbe ne peut-elle pas être une droite ?
    Peut-on perdre des points Elo sans perdre la partie ?
lesson-elo-mistakes =
    Les élèves lisent 75 points comme 75 victoires. Ce peut être aussi 50 victoires et 50 nulles.
    Ils comparent les Elo par leur rapport. La prévision est la même pour 1600 contre 1400 que pour 2200 contre 2000.
    Ils doublent l’avance et s’attendent à un avantage double. Une avance de 190 donne 75 points, mais 380 n’en donne que 91.
    Ils mettent 75 dans la formule au lieu de 0,75. Le score attendu y est celui d’une seule partie.
    Ils pensent qu’une nulle ne change rien. Ce n’est vrai que si le score attendu de chacun est d’un demi-point.
lesson-elo-support =
    Laissez Ben à 1600 et ne déplacez qu’Ana. Dressez un tableau pour des avances de 0, 100, 200 et 400. (Les scores sont 50, 64, 76 et 92.)
    Énoncez d’abord la règle avec des mots : ce qu’on a obtenu, moins ce qui était attendu, le tout multiplié par 20.
lesson-elo-extension =
    Le score attendu d’Ana est de 0,25 par partie. Montrer que si c’est exactement sa moyenne, son Elo ne dérive pas. (Une victoire et trois défaites donnent `15 − 3 · 5 = 0`.)
    Comparer la courbe à `100 / (1 + 10^(−d/400))` pour une avance d. (On trouve 74,9 pour 190, et 90,9 pour 400, là où la table de la FIDE donne 92.)
    Pourquoi les nouveaux joueurs ont-ils `K = 40`, et les plus forts `K = 10` ? (Un grand K corrige vite un Elo mal estimé, un petit garde stable un Elo fiable.)
lesson-elo-solution =
    Étape 1 : placer Ana 190 points au-dessus de Ben, par exemple 1790 contre 1600. La table de la FIDE donne 75 points pour toute avance de 189 à 197, et les curseurs vont de dix en dix.
    Étape 2 : une nulle rapporte `20 · (0,5 − E)`, où E est le score attendu d’Ana. Cela fait au moins 5 quand E vaut au plus 0,25 : Ana doit donc avoir au moins 190 points de moins que Ben. À 1600 contre 1790, elle gagne 15 pour une victoire et 5 pour une nulle, et perd 5 pour une défaite.
