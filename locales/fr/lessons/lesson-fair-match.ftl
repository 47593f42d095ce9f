lesson-fair-match-title = Un match équitable
lesson-fair-match-summary = Trois souhaits d’organisateurs, et un problème de 1970.
lesson-fair-match-wishes-title = Trois souhaits
lesson-fair-match-wishes-story = Les Blancs jouent en premier, ce qui est un avantage. Dans une case foncée, le joueur de gauche a les Noirs. Les organisateurs ont trois souhaits, énumérés ci-dessous.
lesson-fair-match-wishes-task = Touche des cases jusqu’à réaliser à la fois le premier et le troisième souhait.
lesson-fair-match-wishes-moral = Chacun a tour à tour les Blancs et les Noirs. Mais à chaque ronde, toute une équipe a les Blancs : le score après la ronde 1 ne veut donc pas dire grand-chose.
lesson-fair-match-every-round-title = Équitable à chaque ronde
lesson-fair-match-every-round-story = Dans une case foncée, le joueur de gauche a les Noirs. Pour répartir les couleurs [équitablement](fair-shading), chaque ligne, chaque colonne et chaque ronde doit être à moitié foncée.
lesson-fair-match-every-round-task = Colorie le carré pour que tous les compteurs affichent 2:2.
lesson-fair-match-every-round-moral = Les deux premiers souhaits sont réalisés, mais plus le troisième. Est-ce seulement de la malchance ?
lesson-fair-match-clash-title = Deux souhaits incompatibles
lesson-fair-match-clash-story = La ronde 1 est équitable : Ana a les Blancs, tout comme Finn, de l’autre équipe. Ils devront bien se rencontrer à une ronde.
lesson-fair-match-clash-task = La case de leur partie est claire : qui a les Blancs deux fois de suite ? Rends-la foncée. Peuvent-ils tous deux continuer à alterner les couleurs ?
lesson-fair-match-clash-moral = Deux joueurs qui commencent avec la même couleur et alternent toujours ont besoin de la même couleur à chaque ronde : ils ne peuvent donc jamais se rencontrer. Quelle que soit la taille des équipes, les souhaits 2 et 3 sont incompatibles.
lesson-fair-match-by-mate-title = Colorier avec un compagnon
lesson-fair-match-by-mate-story = À huit contre huit, tâtonner prend du temps. Mais chaque lettre d’un [compagnon](mate) apparaît une fois par ligne, une fois par colonne et une fois avec chaque nombre.
lesson-fair-match-by-mate-task = Touche une lettre pour colorier toutes ses cases. Choisis quatre lettres, n’importe lesquelles.
lesson-fair-match-by-mate-moral = Cela marche pour tout [ordre](order) pair qui possède une paire [orthogonale](orthogonal), c’est-à-dire tous sauf 2 et 6.
lesson-fair-match-six-a-side-title = Six contre six
lesson-fair-match-six-a-side-story = En 1970, l’URSS rencontre la Yougoslavie à six contre six, et les organisateurs ne trouvent aucun calendrier équitable. Aucun carré d’ordre 6 n’a de [compagnon](mate) pour les aider.
lesson-fair-match-six-a-side-task = Essaie de colorier le [carré cyclique](cyclic), à la main ou avec la recherche de l’ordinateur. En cas d’échec, essaie d’autres carrés.
lesson-fair-match-six-a-side-moral = Le carré le plus évident n’a pas de coloriage équitable, mais celui-ci en a un. Un compagnon garantit un match équitable, mais un match équitable peut s’en passer.
lesson-fair-match-solved-title = Le problème de 1970 résolu
lesson-fair-match-solved-story = A. Bitman a confié la question à un ordinateur : parmi les carrés d’ordre 6 [vraiment différents](class), lesquels ont un [coloriage équitable](fair-shading) ?
lesson-fair-match-solved-task = Refais son calcul. Puis ouvre un carré colorié et fais-en un match.
lesson-fair-match-solved-moral = La plupart des carrés auraient convenu. Le carré cyclique, que tout le monde essaie d’abord, est l’un des rares à échouer.
lesson-fair-match-topic = Équilibre, parité et impossibilité
lesson-fair-match-questions =
    Que peut vouloir dire « équitable » ici : pour chaque joueur, ou pour chaque équipe à chaque ronde ?
    Quand tu colories une case, quels sont les trois compteurs qui changent ?
    Si deux joueurs commencent avec les Blancs et alternent toujours, quelles couleurs leur faut-il à la ronde 2 ? Et à la ronde 3 ?
    Pourquoi quatre lettres du compagnon conviennent-elles toujours, quel que soit ton choix ?
    Aucun carré d’ordre 6 n’a de compagnon. Peut-on en déduire qu’aucun n’a de coloriage équitable ?
lesson-fair-match-mistakes =
    Les élèves lisent l’alternance le long d’une ligne. Les rondes sont les nombres : il faut suivre les cases d’un joueur dans l’ordre 1, 2, 3, 4.
    Ils oublient qu’une case foncée donne les Blancs au joueur du haut.
    Ils colorient en damier. Cela équilibre lignes et colonnes, mais dans ce carré chaque ronde devient toute claire ou toute foncée.
    Ils confondent « autant de Blancs que de Noirs » et « Blancs et Noirs tour à tour ». Blancs, Blancs, Noirs, Noirs réalise le premier souhait, mais pas le troisième.
    Ils passent de « un compagnon donne un coloriage équitable » à « sans compagnon, pas de coloriage équitable ». L’étape 5 est le contre-exemple.
lesson-fair-match-support =
    Donnez à huit élèves un carton blanc d’un côté et noir de l’autre, et faites-leur mimer les rondes.
    Procédez ronde par ronde : coloriez deux des quatre 1, puis deux des 2, en surveillant les compteurs sur les bords.
    Les étapes 1 à 3 font une séance entière. Les autres supposent la leçon « { lesson-orthogonal-title } ».
lesson-fair-match-extension =
    Pourquoi n’y a-t-il pas de coloriage équitable à cinq contre cinq ? (Cinq parties ne se partagent pas en deux. Au mieux, on a trois et deux.)
    Le carré cyclique d’ordre 4 n’a pas de compagnon. Peut-on le colorier équitablement ? (Oui, de 12 façons.)
    Démontrer que c’est impossible pour le carré cyclique d’ordre 6. (On compte à partir de 0. Sur les cases foncées, les numéros de ligne, ceux de colonne et les symboles auraient chacun pour somme 45. Or un symbole vaut ligne plus colonne, moins 6 éventuellement : la somme des symboles est donc paire.)
lesson-fair-match-solution =
    Étape 1 : colorier tous les 2 et tous les 4, ou tous les 1 et tous les 3. Rien d’autre ne convient : deux joueurs qui alternent ne peuvent se rencontrer que s’ils ont commencé avec des couleurs différentes, donc toute une équipe doit commencer avec la même.
    Étape 2 : il y a 12 solutions. Dans l’une, Ana et Ben ont des cases foncées contre Eva et Gil, et Chen et Dara contre Finn et Hugo.
    Étape 3 : si la case est claire, Ana a les Blancs deux fois de suite ; si elle est foncée, c’est Finn. Quelle que soit la taille du match, une première ronde équitable donne les Blancs à un joueur de chaque équipe, et quand ces deux-là se rencontrent, l’un a forcément cessé d’alterner.
    Étape 4 : quatre lettres quelconques parmi les huit conviennent, soit 70 solutions. Chaque lettre colorie une case par ligne, par colonne et par ronde : quatre lettres en colorient donc quatre sur huit.
    Étape 5 : la recherche montre que le carré cyclique n’a pas de coloriage équitable. Appuyer sur « Carré au hasard » et colorier de nouveau : environ 19 carrés sur 20 conviennent.
    Étape 6 : sur les 22 classes, 16 ont un coloriage équitable. Les six autres ne contiennent que 480 des 9 408 carrés réduits, dont le carré cyclique.
