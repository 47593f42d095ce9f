lesson-chessboard-title = L’échiquier lui-même
lesson-chessboard-summary = Couvre-le de blé, découpe-le, partage-le entre quatre cavaliers et traces-y une droite.
lesson-chessboard-wheat-title = La récompense de l’inventeur
lesson-chessboard-wheat-story = Selon la légende, l’inventeur des échecs demande au roi un grain de blé sur la première case, deux sur la deuxième, quatre sur la troisième, et ainsi de suite en doublant à chaque fois.
lesson-chessboard-wheat-task = Devine combien pèsera tout ce blé. Puis remplis l’échiquier.
lesson-chessboard-wheat-moral = Le roi doit `2⁶⁴ − 1` grains. C’est plus de blé que le monde entier n’en produirait en mille ans.
lesson-chessboard-sum-title = À un grain près
lesson-chessboard-sum-story = Les totaux sont 1, 3, 7, 15, et les cases suivantes portent 2, 4, 8, 16 grains. Pour voir pourquoi il manque toujours un grain au total, emprunte un grain rouge et commence un tas avec lui.
lesson-chessboard-sum-task = Verse les cases une à une sur ton tas. À chaque fois, compare-le à la case suivante.
lesson-chessboard-sum-moral = Le tas est égal à la case suivante : quand on y verse cette case, il double et devient égal à celle d’après. Après 64 cases, il contient `2⁶⁴` grains. Rends le grain rouge : il en reste `2⁶⁴ − 1`.
lesson-chessboard-small-title = Découper un petit échiquier
lesson-chessboard-small-story = Une coupe suit une ligne entre les cases et traverse tout droit un seul morceau, d’un bord à l’autre.
lesson-chessboard-small-task = Touche les lignes pour découper cet échiquier en 12 cases. Puis prends-en un nouveau et essaie d’y arriver en moins de coupes.
lesson-chessboard-small-moral = Quoi que tu fasses, il faut 11 coupes. Regarde le tableau : que devient le nombre de morceaux à chaque coupe ?
lesson-chessboard-whole-title = Découper tout l’échiquier
lesson-chessboard-whole-story = La règle est la même : chaque coupe traverse un seul morceau.
lesson-chessboard-whole-task = Prévois combien de coupes il faudra pour obtenir 64 cases. Fais-en quelques-unes, puis laisse l’ordinateur terminer.
lesson-chessboard-whole-moral = Chaque coupe ajoute exactement un morceau : pour passer de 1 à 64, il faut donc toujours 63 coupes. C’est un [tournoi à élimination directe](knockout) joué à l’envers : chaque partie y retire un joueur, si bien qu’il faut `n − 1` parties pour `n` joueurs.
lesson-chessboard-stack-title = Empiler les morceaux
lesson-chessboard-stack-story = Cette fois, on empile les morceaux avant chaque coupe, en superposant leurs coins en haut à gauche. Le couteau traverse tous les morceaux placés sous sa lame.
lesson-chessboard-stack-task = Obtiens 64 cases avec le moins de coupes possible.
lesson-chessboard-stack-moral = Six coupes suffisent si chacune partage tous les morceaux en deux moitiés. Quel que soit l’empilement, une coupe peut au mieux doubler le nombre de morceaux : cinq coupes en donnent donc au plus `2⁵ = 32`.
lesson-chessboard-knights-title = Quatre cavaliers
lesson-chessboard-knights-story = Quatre cavaliers veulent se partager l’échiquier. Chacun doit se trouver sur son propre morceau, et les morceaux doivent être [superposables](congruent) : de même forme et de même taille, quitte à les tourner ou à les retourner.
lesson-chessboard-knights-task = Choisis une couleur et glisse sur les cases pour peindre chacun des quatre morceaux.
lesson-chessboard-knights-moral = Un quart de tour de l’échiquier peut amener chaque morceau sur le suivant, ce qui les rend superposables. Il reste seulement à séparer les cavaliers, et des morceaux qui s’enroulent autour du centre y parviennent.
lesson-chessboard-line-title = Une seule droite
lesson-chessboard-line-story = Une droite traverse une case si elle passe par l’intérieur. Toucher un coin ou longer un côté ne compte pas.
lesson-chessboard-line-task = Déplace les deux poignées pour que la droite traverse le plus de cases possible.
lesson-chessboard-line-moral = La diagonale ne traverse que 8 cases, mais une droite juste à côté en traverse 15. Une droite mieux choisie pourrait-elle en traverser 16 ?
lesson-chessboard-bound-title = Pourquoi pas seize ?
lesson-chessboard-bound-story = À l’intérieur de l’échiquier, il y a 7 lignes verticales et 7 horizontales. Un point marque chaque endroit où ta droite coupe l’une d’elles et entre dans une nouvelle case.
lesson-chessboard-bound-task = Coupe les 14 lignes intérieures en traversant moins de 15 cases. Où perd-on des cases ?
lesson-chessboard-bound-moral = Après sa première case, une droite doit couper une ligne intérieure pour entrer dans chaque nouvelle case. Or elle coupe chacune une fois au plus : le maximum est donc `1 + 7 + 7 = 15`. En passant par un coin, elle dépense deux lignes pour une seule case.
chessboard-guess = Ton estimation
chessboard-guess-first = Qu’est-ce qui se rapprochera le plus du poids du blé ?
chessboard-guess-passed = Ton estimation a été dépassée à la case { $square }.
chessboard-next-square = Case suivante
chessboard-fill-row = Remplir la rangée
chessboard-squares-filled = Un échiquier avec du blé sur { $squares } de ses cases
chessboard-on-square = Grains sur la case { $square }
chessboard-in-all = Grains en tout
chessboard-as-heavy-as = Poids comparable
chessboard-at-square = À la case
chessboard-grain-weighs = Les valeurs sont arrondies, et l’on compte { $milligrams } mg par grain.
chessboard-grams = { $count } g
chessboard-kilograms = { $count } kg
chessboard-tonnes = { $count } t
chessboard-million-tonnes =
    { $count ->
        [one] { $count } million de t
       *[other] { $count } millions de t
    }
chessboard-spoonful = Une cuillerée
chessboard-bag = Un paquet de farine
chessboard-child = Un enfant
chessboard-elephant = Un éléphant
chessboard-cargo = Une cargaison
chessboard-pyramid = La Grande Pyramide
chessboard-harvest = Une récolte mondiale
chessboard-under-a-spoonful =
    { $count ->
        [one] Pour l’instant, il y a { $count } grain.
       *[other] Pour l’instant, il y a { $count } grains : pas de quoi remplir une cuillère.
    }
chessboard-spoonfuls =
    { $count ->
        [one] Le blé remplirait { $count } cuillère.
       *[other] Le blé remplirait { $count } cuillères.
    }
chessboard-bags =
    { $count ->
        [one] Le blé pèse plus qu’un paquet de farine.
       *[other] Le blé pèse plus que { $count } paquets de farine.
    }
chessboard-children =
    { $count ->
        [one] Le blé pèse plus qu’un enfant.
       *[other] Le blé pèse plus que { $count } enfants.
    }
chessboard-elephants =
    { $count ->
        [one] Le blé pèse plus qu’un éléphant.
       *[other] Le blé pèse plus que { $count } éléphants.
    }
chessboard-cargoes =
    { $count ->
        [one] Le blé remplirait un cargo.
       *[other] Le blé remplirait { $count } cargos.
    }
chessboard-pyramids =
    { $count ->
        [one] Le blé pèse plus que la Grande Pyramide.
       *[other] Le blé pèse plus que { $count } Grandes Pyramides.
    }
chessboard-harvests =
    { $count ->
        [one] Il faudrait plus d’un an au monde entier pour produire ce blé.
       *[other] Il faudrait plus de { $count } ans au monde entier pour produire ce blé.
    }
chessboard-sweep = Verser la case suivante
chessboard-your-heap = Grains dans ton tas
chessboard-only-borrowed = Ton tas n’a que le grain emprunté : autant que la case 1.
chessboard-heap-holds = Ton tas vaut { $sum } : autant que la case { $square }.
chessboard-board-to-cut = Échiquier à découper
chessboard-knife-keys = Les flèches déplacent le couteau, et Entrée coupe.
chessboard-knife-at =
    Morceau de { $width } sur { $height }, ligne { $row }, colonne { $column } : couper après sa { $down ->
        [yes] colonne
       *[no] ligne
    } { $after }.
chessboard-cuts = Coupes
chessboard-pieces = Morceaux
chessboard-cut-ten = Faire 10 coupes au hasard
chessboard-cut-rest = Couper tout le reste
chessboard-new-board = Nouvel échiquier
chessboard-cuts-and-pieces = Coupes : { $cuts }. Morceaux : { $pieces }.
chessboard-all-cut = Les { $squares } cases sont séparées après { $cuts } coupes.
chessboard-fewer-possible = Il t’a fallu { $cuts } coupes, et on peut faire mieux. Lesquelles n’ont pas doublé le nombre de morceaux ?
chessboard-earlier-cuts = Aux essais précédents : { $counts }.
chessboard-board-to-paint = Échiquier à peindre
chessboard-paint-keys = Déplace-toi avec les flèches, peins avec 1 à 4 et efface avec 0. Maintiens Maj pour peindre en te déplaçant.
chessboard-brush = Morceau { $piece } : { $squares } sur { $wanted }
chessboard-eraser = Gomme
chessboard-all-round = Peindre les quatre morceaux à la fois, par quarts de tour
chessboard-square-holds =
    { $knight ->
        [yes] Cavalier en { $square }
       *[no] { $square }
    }, { $piece ->
        [0] case non peinte
       *[other] morceau { $piece }
    }
chessboard-unpainted = Cases encore à peindre : { $squares }.
chessboard-many-knights = Le morceau { $piece } a { $knights } cavaliers, alors qu’il ne doit en avoir qu’un.
chessboard-too-large = Le morceau { $piece } a { $squares } cases, mais quatre morceaux égaux en ont { $wanted } chacun.
chessboard-falls-apart = Le morceau { $piece } n’est pas d’un seul tenant. Ses cases doivent se toucher par les côtés, pas seulement par les coins.
chessboard-unlike = Les morceaux { $piece } et { $other } n’ont pas la même forme, même tournés ou retournés.
chessboard-knights-parted = Les quatre morceaux sont superposables, et chacun a son cavalier.
chessboard-hint = Indice
chessboard-hint-turn = Pense à un moulin à vent. Et si un quart de tour de l’échiquier amenait chaque morceau sur le suivant ?
chessboard-hint-rings = L’échiquier forme quatre anneaux autour de son centre, avec un cavalier dans chacun. Pars du milieu et donne à chaque morceau un quart de chaque anneau.
chessboard-hint-lines = Les pointillés sont des coupes d’une solution, du centre vers le bord.
chessboard-line-keys = Les flèches déplacent un peu une poignée, ou d’une case entière avec Maj.
chessboard-handle = Poignée { $number } : à { $right } du bord gauche, à { $up } du bas
chessboard-squares-crossed = Cases traversées
chessboard-best = Ton record
chessboard-vertical = Lignes verticales coupées
chessboard-horizontal = Lignes horizontales coupées
chessboard-corners = Coins, où deux se croisent
chessboard-no-square = La droite longe les côtés des cases : elle n’en traverse aucune.
chessboard-crosses = Cases traversées : { $count }.
chessboard-more-possible = Cases traversées : { $count }. On peut faire mieux.
chessboard-only-touches = Cases traversées : { $count }. Là où la droite passe par un coin, elle ne fait qu’en toucher deux autres.
chessboard-squares-sum = Cases traversées : { $sum }.
lesson-chessboard-topic = Doublements, invariants, figures superposables et preuve
lesson-chessboard-questions =
    Le blé : sur quelle case se trouve la moitié de tout le blé ? Que vaut une case par rapport à toutes les précédentes réunies ?
    Le découpage : qu’est-ce qui change à chaque coupe, où qu’on la fasse ? Où as-tu déjà rencontré « un de moins » ?
    L’empilement : que peut faire une coupe, au mieux, au nombre de morceaux ?
    Les cavaliers : combien de cases chaque morceau doit-il avoir ? Entre quelles cases faut-il forcément couper ?
    La droite : que faut-il pour qu’elle entre dans une nouvelle case ? Quelle différence y a-t-il entre « personne n’a trouvé 16 » et « 16 est impossible » ?
lesson-chessboard-mistakes =
    Les élèves s’attendent à trouver la moitié du blé sur la moitié de l’échiquier. Les 32 premières cases en portent environ 215 tonnes, moins d’une part sur quatre milliards.
    Ils mettent `2⁶⁴` grains sur la dernière case. On ne double pas pour la première case : la dernière en porte donc `2⁶³`.
    Ils répondent 14 coupes, une par ligne. Cela coupe plusieurs morceaux à la fois, ce que la première règle interdit.
    Ils peignent des morceaux de même aire mais de formes différentes, ou des morceaux qui ne tiennent que par un coin.
    Ils prennent la grande diagonale pour la meilleure droite, ou comptent les cases qu’elle ne fait que toucher.
lesson-chessboard-support =
    Les quatre casse-tête sont indépendants et prennent environ 15 minutes chacun : choisissez-en deux ou trois pour une séance courte.
    Posez de vrais grains de riz sur la première rangée et écrivez chaque total sous sa case.
    Découpez un échiquier en papier de 2 cases sur 3 en annonçant le nombre de morceaux après chaque coupe.
    Pour les cavaliers, distribuez du papier calque à faire tourner. Après le deuxième indice, les élèves peuvent peindre les quatre morceaux à la fois.
    Tendez un fil sur un échiquier en papier de 3 cases sur 3, où le maximum est 5.
lesson-chessboard-extension =
    Combien de temps faudrait-il pour compter le blé, à un grain par seconde ? (Environ 585 milliards d’années.)
    Si l’on triplait les grains à chaque fois, que vaudrait le total par rapport à la case suivante ? (On retire un grain de cette case et on prend la moitié du reste.)
    Combien de coupes faut-il pour un échiquier de 3 sur 3 en empilant ? (Quatre, car la case centrale a quatre côtés.) Et de 5 sur 5 ? (Six, bien que `2⁵` dépasse 25.)
    Deux joueurs coupent un morceau à tour de rôle, et celui qui ne peut plus couper perd. Qui gagne sur un échiquier ? (Le premier, quoi qu’il fasse, car 63 est impair.)
    Combien de cases une droite peut-elle traverser sur un échiquier de `m` sur `n` ? (`m + n − 1`.) Et la diagonale ? (`m + n` moins leur plus grand diviseur commun.)
lesson-chessboard-solution =
    Le blé totalise `2⁶⁴ − 1` grains, soit 18 446 744 073 709 551 615. À 50 mg le grain, cela fait environ 922 milliards de tonnes, soit plus de 1 150 récoltes mondiales de 800 millions de tonnes.
    Un grain de plus donne `1 + 1 = 2`, puis `2 + 2 = 4`, et ainsi de suite : les `n` premières cases portent donc `2ⁿ − 1` grains.
    Chaque coupe simple ajoute un morceau : il faut 11 coupes pour 12 cases, et 63 pour 64.
    En empilant, on divise trois fois la largeur par deux, et trois fois la hauteur. Cinq coupes font au plus 32 morceaux.
    Le morceau d’un cavalier est d4, d3 à g3, g4 à g8 et f8 à a8. Des quarts de tour autour du centre donnent les trois autres. Son symétrique par rapport à la diagonale a1–h8 convient aussi, et toute réponse juste est acceptée.
    Un peu décalée sur le côté, la diagonale traverse 15 cases. Il n’y a que 14 lignes intérieures à couper après la première case, donc 16 est impossible. La diagonale elle-même coupe les 14, mais deux par deux.
