lesson-complete-sets-title = Familles complètes de carrés
lesson-complete-sets-summary = Des corps finis, une géométrie à 16 points et des dîners où tous se rencontrent une fois.
lesson-complete-sets-modulo-title = Plusieurs carrés à la fois
lesson-complete-sets-modulo-story = Voici les tables de `a·i + j` [modulo n](modulo) pour chaque `a` de 1 à `n − 1`. Si elles sont toutes latines et deux à deux [orthogonales](orthogonal), elles forment une [famille complète](complete-set).
lesson-complete-sets-modulo-task = Choisis une conjecture, puis fais varier `n` jusqu’à éliminer les autres.
lesson-complete-sets-modulo-moral = Si `n` est premier, chaque `a` et chaque différence `a − b` sont [premiers avec](coprime) `n` : la famille est donc complète. L’ordre 4 échoue ici, mais ce n’est peut-être que la faute de l’arithmétique choisie.
lesson-complete-sets-four-title = Une nouvelle arithmétique à quatre nombres
lesson-complete-sets-four-story = Dans un [corps](field), on peut diviser par tout sauf 0. Nous allons en construire un avec 0, 1, `x` et `x + 1`, et la règle `1 + 1 = 0`, d’où `x + x = 0`.
lesson-complete-sets-four-task = Vois pourquoi le calcul modulo 4 échoue, puis établis la nouvelle table de multiplication.
lesson-complete-sets-four-moral = Chaque ligne contient un 1, donc tout élément non nul a un inverse. Désormais, nous écrivons 2 pour `x` et 3 pour `x + 1`. Il existe un corps à `q` éléments si et seulement si `q` est une puissance d’un nombre premier.
lesson-complete-sets-together-title = Les carrés d’un corps
lesson-complete-sets-together-story = Revoici les tables de `a·i + j`, calculées cette fois dans le [corps](field) à `q` éléments. Notre [conjecture](conjecture) est qu’elles sont deux à deux orthogonales.
lesson-complete-sets-together-task = Choisis `a` et `b` pour vérifier les trois paires avec `q = 4`. Vérifie ensuite une paire pour 8 ou 9.
lesson-complete-sets-together-moral = Les ordres 4, 8 et 9 échouaient modulo `n`, mais conviennent dans un corps. L’ordre 9 compte à lui seul 28 paires à vérifier : une preuve ira plus vite.
lesson-complete-sets-field-proof-title = Preuve : un corps donne une famille complète
lesson-complete-sets-field-proof-story = Prends un [corps](field) quelconque à `q` éléments, et la table de `a·i + j` pour chaque `a` non nul. Le long d’une ligne, seul `j` change : aucune ligne n’a donc de répétition.
lesson-complete-sets-field-proof-task = Démontre que les tables sont latines et deux à deux orthogonales.
lesson-complete-sets-field-proof-moral = Pour toute puissance `q` d’un nombre premier, il existe `q − 1` carrés deux à deux orthogonaux. La preuve n’utilise que la soustraction et la division par un élément non nul.
lesson-complete-sets-fourth-title = De la place pour un quatrième ?
lesson-complete-sets-fourth-story = Voici trois carrés d’ordre 4 deux à deux [orthogonaux](orthogonal), et la première ligne d’un quatrième. Penses-tu qu’on puisse le terminer ?
lesson-complete-sets-fourth-task = Essaie chacun des quatre symboles dans la case marquée.
lesson-complete-sets-fourth-moral = Une seule case suffit à nous arrêter : chaque carré lui a pris l’un de ses symboles. Cela suggère qu’à l’ordre `n`, il n’y a jamais plus de `n − 1` carrés de ce genre.
lesson-complete-sets-bound-proof-title = Preuve : n − 1 est le maximum
lesson-complete-sets-bound-proof-story = Prends des carrés latins d’[ordre](order) `n` deux à deux orthogonaux, où `n` vaut au moins 2. Ils ne viennent pas forcément d’une formule.
lesson-complete-sets-bound-proof-task = Démontre qu’il y en a au plus `n − 1`.
lesson-complete-sets-bound-proof-moral = Voilà pourquoi une famille de `n − 1` carrés est dite [complète](complete-set). La borne n’est pas toujours atteinte : à l’ordre 6, il n’y a même pas de paire.
lesson-complete-sets-plane-title = Une géométrie à 16 points
lesson-complete-sets-plane-story = Appelons points les 16 cases. Une droite est une ligne, une colonne, ou les quatre cases d’un même symbole dans l’un de nos trois carrés. À ton avis, combien de droites passent par deux points ?
lesson-complete-sets-plane-task = Choisis des paires de points jusqu’à trouver une droite de chacun des cinq types.
lesson-complete-sets-plane-moral = Il y avait chaque fois exactement une droite, même si elle ne paraît pas rectiligne. Les 20 droites se répartissent en cinq directions de quatre parallèles chacune.
lesson-complete-sets-plane-proof-title = Preuve : une seule droite par deux points
lesson-complete-sets-plane-proof-story = Les droites sont les lignes, les colonnes et les cases d’un même symbole dans un carré d’une [famille complète](complete-set). On pourrait vérifier les 120 paires de points, mais compter va plus vite.
lesson-complete-sets-plane-proof-task = Démontre que par deux points passe exactement une droite.
lesson-complete-sets-plane-proof-moral = De plus, par chaque point passe une droite de chaque direction : les parallèles se comportent donc comme chez Euclide. Un tel système s’appelle un [plan affine](affine-plane).
lesson-complete-sets-dinner-title = Seize convives par tables de quatre
lesson-complete-sets-dinner-story = Seize personnes dînent ensemble plusieurs soirs, à quatre tables de quatre. Donne une case à chacune. Les lignes, les colonnes ou les symboles d’un carré peuvent alors décider qui partage une table.
lesson-complete-sets-dinner-task = Choisis les soirées pour que deux personnes quelconques partagent une table exactement une fois.
lesson-complete-sets-dinner-moral = Les personnes sont les points, les tables les droites et les soirées les directions. Chacun a 15 personnes à rencontrer, trois à la fois : il faut donc au moins cinq soirées.
lesson-complete-sets-topic = Corps finis et géométrie
lesson-complete-sets-questions =
    Qu’est-ce qui ne va pas, au juste, modulo 4, et qu’est-ce qui change dans le corps ?
    Pourquoi peut-on renommer les symboles d’un carré sans toucher aux autres ?
    « Au plus `n − 1` » garantit-il qu’il y en a `n − 1` ?
    En quel sens quatre cases éparpillées forment-elles une droite ?
    Avant de construire le plan de table, peux-tu dire combien de soirées il faudra ?
lesson-complete-sets-mistakes =
    Les élèves lisent 2 et 3 dans le corps comme des nombres ordinaires. Ils désignent `x` et `x + 1`, d’où `2·2 = 3` et `2 + 2 = 0`.
    Ils ne comparent chaque carré qu’au premier. « Deux à deux » porte sur toutes les paires.
    Ils croient que l’échec d’une construction prouve que les carrés n’existent pas. L’ordre 4 échoue modulo 4 et a pourtant une famille complète.
    Ils s’attendent à ce que tout carré latin donne une nouvelle soirée. Le carré cyclique est proposé pour montrer que non.
lesson-complete-sets-support =
    Faites d’abord la leçon sur l’arithmétique modulo `n`, ou au moins ses étapes 3 à 6.
    Écrivez au tableau la table d’addition des quatre éléments avant l’étape 2.
    Commencez par le dîner : faites chercher sur papier le cas de neuf personnes par tables de trois, puis placez seize élèves selon le plan de table.
    Les étapes 5 à 9 ne demandent pas d’algèbre si l’on admet les trois carrés.
lesson-complete-sets-extension =
    Placer 25 personnes par tables de cinq. Combien faut-il de soirées ? (Six.)
    Montrer que 36 personnes par tables de six ne peuvent pas toutes se rencontrer exactement une fois. (Deux des sept soirées donneraient les lignes et les colonnes, et les autres cinq carrés orthogonaux d’ordre 6.)
    Ajouter un nouveau point par direction, et une droite passant par ces nouveaux points. Vérifier que deux quelconques des 21 droites se coupent alors une fois.
    Construire le corps à neuf éléments à partir des nombres modulo 3 et d’un `x` tel que `x² = −1`.
lesson-complete-sets-solution =
    Étape 1 : `n` doit être premier. Le cas `n = 9` élimine les deux autres conjectures.
    Étape 2 : modulo 4, `2·2 = 0`. Dans le corps, `x·x = x + 1`, `x·(x + 1) = 1` et `(x + 1)·(x + 1) = x`.
    Étapes 3 et 4 : les paires sont 1 et 2, 1 et 3, 2 et 3. On divise `a·(i − k) = 0` par `a`, et `(a − b)·(i − k) = 0` par `a − b`. L’ordre 9 a 8 carrés.
    Étapes 5 et 6 : on met en ordre la première ligne de chaque carré. La case sous le coin ne peut pas valoir 0 et diffère d’un carré à l’autre. L’ordre 10 a au plus 9 carrés.
    Étape 7 : prendre le point en haut à gauche avec son voisin de droite, puis avec chaque point de la deuxième ligne.
    Étape 8 : un point est sur 5 droites, qui atteignent 15 points différents.
    Étape 9 : utiliser les lignes, les colonnes et les carrés 1, 2 et 3, mais pas le carré cyclique.
sets-modulo-opening = Ces tables forment une famille complète…
sets-field-of-four = Multiplication dans le corps à quatre éléments
sets-pairs-checked = Paires de carrés vérifiées pour q = { $order } : { $checked } sur { $all }.
sets-square = Carré { $number }
sets-rows = Lignes
sets-columns = Colonnes
sets-cyclic = Carré cyclique
sets-fourth-symbol = Symbole
sets-fourth-choose = Choisis un symbole pour la case marquée du carré 4.
sets-fourth-column = La première colonne du carré 4 contient maintenant deux zéros.
sets-fourth-repeats = Les carrés { $square } et 4 montrent maintenant deux fois le couple ({ $symbol }, { $symbol }) : ils ne sont pas orthogonaux.
sets-pick-points = Choisis deux points.
sets-joined-by = Une seule droite relie ces points. Son type : { $direction }.
sets-lines-through = La ligne, la colonne ou le carré qui relie chaque point à P
sets-guests = Les convives
sets-times-met = Nombre de rencontres de chaque paire
sets-schedule = Qui dîne avec qui
sets-evening = Soirée { $number }
sets-meetings = Paires réunies une fois : { $once }. Jamais : { $never }. Plusieurs fois : { $repeatedly }.
proof-four-fault-question = Pourquoi les nombres modulo 4 ne forment-ils pas un corps ?
proof-four-fault-line = Modulo 4, aucun multiple de 2 ne vaut 1, donc on ne peut pas diviser par 2.
proof-four-fault-slip-1 = Modulo 4, `3·3` vaut 1, donc on ne peut pas diviser par 3.
proof-four-fault-reason-1 = Cela fait de 3 son propre inverse : on peut donc diviser par 3. Quelle ligne n’a pas de 1 ?
proof-four-fault-slip-2 = Un corps ne peut pas avoir un nombre pair d’éléments.
proof-four-fault-reason-2 = Les nombres modulo 2 forment un corps. Cherche une ligne sans 1.
proof-four-square-question = La nouvelle table doit être latine et sans 0. Que vaut `x·x` ?
proof-four-square-line = On a forcément `x·x = x + 1`.
proof-four-square-slip-1 = On a forcément `x·x = 1`.
proof-four-square-reason-1 = Alors `x·(x + 1) = 1 + x`, qui figure déjà dans la dernière colonne.
proof-four-square-slip-2 = On a forcément `x·x = x`.
proof-four-square-reason-2 = Cette ligne contient déjà `x·1 = x`.
proof-four-mixed-question = Développe `x·(x + 1)`.
proof-four-mixed-line = Alors `x·(x + 1) = x·x + x = 1`.
proof-four-mixed-slip-1 = Alors `x·(x + 1) = x·x + 1 = x`.
proof-four-mixed-reason-1 = Il faut multiplier par `x` les deux termes de la parenthèse.
proof-four-mixed-slip-2 = Alors `x·(x + 1) = x·x + x = 0`.
proof-four-mixed-reason-2 = Remplace `x·x` par `x + 1`. Les deux `x` s’annulent, mais il reste quelque chose.
proof-four-last-question = Développe `(x + 1)·(x + 1)`.
proof-four-last-line = Enfin, `(x + 1)² = x·x + 1 = x`.
proof-four-last-slip-1 = Enfin, `(x + 1)² = x·x + x + 1 = 0`.
proof-four-last-reason-1 = Il y a deux termes croisés, et `x + x = 0`.
proof-four-last-slip-2 = Enfin, `(x + 1)² = x·x = x + 1`.
proof-four-last-reason-2 = Tu as oublié le terme `1·1`.
proof-field-columns-question = Supposons que les lignes `i` et `k` coïncident dans une colonne. Qu’en déduit-on ?
proof-field-columns-line = Une répétition dans une colonne donne `a·(i − k) = 0`. En divisant par `a`, on obtient `i = k`.
proof-field-columns-slip-1 = Une répétition dans une colonne donne `a·(i − k) = 0`. Comme `q` est premier, `i = k`.
proof-field-columns-reason-1 = Le nombre d’éléments n’est pas forcément premier : sur la figure, c’est 4. Que peut-on faire dans tout corps ?
proof-field-columns-slip-2 = Une répétition dans une colonne donne `a·(i − k) = 1`, ce qu’aucun corps ne permet.
proof-field-columns-reason-2 = Soustrais `a·k + j` de `a·i + j`. Deux valeurs égales ont pour différence 0.
proof-field-pairs-question = Supposons que les carrés associés à `a` et à `b` montrent un même couple aux lignes `i` et `k`.
proof-field-pairs-line = Un couple répété donne `(a − b)·(i − k) = 0`. En divisant par `a − b`, on obtient `i = k`, donc la même case.
proof-field-pairs-slip-1 = Un couple répété donne `(a − b)·(i − k) = 0`. En divisant par `i − k`, on obtient `a = b`, donc tous les carrés sont égaux.
proof-field-pairs-reason-1 = Nous avons choisi deux carrés différents : le facteur que l’on sait non nul est donc `a − b`.
proof-field-pairs-slip-2 = Aucun couple ne se répète, car deux carrés latins différents sont toujours orthogonaux.
proof-field-pairs-reason-2 = Modulo 4, `i + j` et `3·i + j` sont tous deux latins et ne montrent que 8 couples.
proof-field-count-question = Combien de carrés le corps à neuf éléments donne-t-il ?
proof-field-count-line = Il y a un carré pour chaque `a` non nul, ce qui en fait `q − 1`.
proof-field-count-hint = Compte les valeurs de `a`. Laquelle est interdite ?
proof-bound-rename-question = Comment rendre les premières lignes identiques en gardant les carrés orthogonaux ?
proof-bound-rename-line = On renomme les symboles de chaque carré pour que sa première ligne soit 0, 1, 2…
proof-bound-rename-slip-1 = On déplace les colonnes de chaque carré pour que sa première ligne soit 0, 1, 2…
proof-bound-rename-reason-1 = Déplacer les colonnes d’un carré change les cases qui se superposent : des couples peuvent se répéter.
proof-bound-rename-slip-2 = On efface la première ligne de chaque carré pour y écrire 0, 1, 2…
proof-bound-rename-reason-2 = Changer une seule ligne crée des répétitions dans les colonnes.
proof-bound-zero-question = Que peut contenir la case sous le coin en haut à gauche ?
proof-bound-zero-line = La case sous le coin ne vaut pas 0, car sa colonne a déjà un 0.
proof-bound-zero-slip-1 = La case sous le coin vaut 1, car elle est dans la ligne suivante.
proof-bound-zero-reason-1 = Seules les premières lignes ont été mises en ordre. Regarde le carré 2.
proof-bound-zero-slip-2 = La case sous le coin peut contenir n’importe lequel des `n` symboles.
proof-bound-zero-reason-2 = Chaque carré est latin. Qu’y a-t-il juste au-dessus de cette case ?
proof-bound-differ-question = Deux carrés peuvent-ils avoir le même symbole `s` dans cette case ?
proof-bound-differ-line = Deux carrés n’y ont jamais le même symbole `s`, car leurs premières lignes montrent déjà `(s, s)`.
proof-bound-differ-slip-1 = Deux carrés n’y ont jamais le même symbole, car des carrés orthogonaux diffèrent en chaque case.
proof-bound-differ-reason-1 = Ils coïncident sur toute la première ligne. Chaque couple tel que (2, 2) doit apparaître une fois.
proof-bound-differ-slip-2 = Deux carrés peuvent y avoir le même symbole, s’ils diffèrent ailleurs.
proof-bound-differ-reason-2 = Superpose ces deux carrés. À quel autre endroit verrais-tu le couple `(s, s)` ?
proof-bound-count-question = Combien peut-il donc y avoir, au plus, de carrés d’ordre 10 deux à deux orthogonaux ?
proof-bound-count-line = Il faut à chaque carré son propre symbole de 1 à `n − 1` : il y a donc au plus `n − 1` carrés.
proof-bound-count-hint = Les symboles vont de 0 à 9. Combien d’entre eux peuvent occuper cette case ?
proof-plane-twice-question = Pourquoi deux points ne peuvent-ils pas être sur deux droites différentes ?
proof-plane-twice-line = Par deux points passe au plus une droite, sinon une ligne, une colonne ou une superposition aurait une répétition.
proof-plane-twice-slip-1 = Par deux points passe au plus une droite, car deux traits rectilignes ne se croisent qu’une fois.
proof-plane-twice-reason-1 = Nos droites sont des ensembles de cases, pas forcément alignées. Utilise ce que tu sais des carrés.
proof-plane-twice-slip-2 = Par deux points passe au plus une droite, car des droites différentes n’ont jamais de point commun.
proof-plane-twice-reason-2 = Chaque ligne coupe chaque colonne. Seules les droites d’un même type ne se coupent jamais.
proof-plane-lines-question = Combien de droites passent par un point P ?
proof-plane-lines-line = Un point P est sur 5 droites : sa ligne, sa colonne et une par carré.
proof-plane-lines-hint = Le point a un numéro sur chacune des petites figures.
proof-plane-points-question = Combien d’autres points ces droites atteignent-elles en tout ?
proof-plane-points-line = Chacune a 3 autres points, et aucun n’est compté deux fois : elles atteignent `5·3 = 15` points.
proof-plane-points-hint = Laisse P de côté et compte le reste de chaque droite.
proof-plane-general-question = Ce sont tous les autres points. Que donne le même calcul à l’ordre `n` ?
proof-plane-general-line = À l’ordre `n`, elles atteignent `(n + 1)·(n − 1) = n² − 1` points, soit tous les autres.
proof-plane-general-slip-1 = À l’ordre `n`, elles atteignent `(n − 1)·(n − 1)` points, soit tous les autres.
proof-plane-general-reason-1 = Cela compte les droites des carrés, mais pas la ligne ni la colonne.
proof-plane-general-slip-2 = À l’ordre `n`, elles atteignent `(n + 1)·n = n² + n` points, soit tous les autres.
proof-plane-general-reason-2 = Il n’y a que `n²` points. Tu as compté P sur chaque droite.
