lesson-modular-title = Tables de groupe et calcul modulo n
lesson-modular-summary = Construis des carrés latins avec une formule, et démontre quand elle marche.
lesson-modular-tables-title = Additionner et multiplier
lesson-modular-tables-story = Quand on calcule [modulo n](modulo), on ne garde que le reste de la division par `n`. La table d’addition est toujours un [carré latin](latin-square). Et la table de multiplication, si l’on enlève 0 ?
lesson-modular-tables-task = Choisis une conjecture, puis fais varier `n` jusqu’à éliminer les autres.
lesson-modular-tables-moral = Si `n = a·b` avec des facteurs plus petits, `a·b` donne 0 et gâche la table. Si `n` est premier, toute multiplication peut être inversée, et les nombres de 1 à `n − 1` forment un [groupe](group).
lesson-modular-group-proof-title = Preuve : toute table de groupe est latine
lesson-modular-group-proof-story = Dans un [groupe](group), on peut déplacer les parenthèses, multiplier par 1 ne change rien, et chaque élément a un inverse qui le ramène à 1.
lesson-modular-group-proof-task = Démontre à partir de ces règles qu’aucune ligne ni colonne n’a de répétition.
lesson-modular-group-proof-moral = Tout groupe donne un carré latin, car un inverse permet de simplifier. L’addition modulo `n` donne aussi un groupe, avec 0 à la place de 1.
lesson-modular-latin-title = Un carré à partir d’une formule
lesson-modular-latin-story = Numérote les lignes `i` et les colonnes `j` à partir de 0. Dans chaque case, écris `a·i + j` [modulo n](modulo) : chaque ligne est ainsi celle du dessus, décalée de `a` places vers la gauche.
lesson-modular-latin-task = Choisis une conjecture, puis fais varier `n` et `a` pour éliminer les autres.
lesson-modular-latin-moral = Le carré semble être latin si et seulement si `a` et `n` sont [premiers entre eux](coprime). Des exemples ne peuvent pas couvrir tous les `n` : ce n’est donc encore qu’une [conjecture](conjecture).
lesson-modular-latin-proof-title = Preuve : quand le carré est latin
lesson-modular-latin-proof-story = Nous affirmons que la table de `a·i + j` modulo `n` est latine si et seulement si `a` et `n` sont [premiers entre eux](coprime). Le signe `≡` signifie « a le même reste dans la division par `n` ».
lesson-modular-latin-proof-task = Construis la preuve pas à pas.
lesson-modular-latin-proof-moral = « Si et seulement si » demandait deux arguments : un diviseur commun impose une répétition, et sans diviseur commun il n’y en a pas. Si `n` est premier, tout `a` de 1 à `n − 1` convient.
lesson-modular-pairs-title = Deux formules à la fois
lesson-modular-pairs-story = Pose la table de `a·i + j` sur celle de `b·i + j`. Elles sont [orthogonales](orthogonal) si les `n²` couples apparaissent tous, qu’elles soient latines ou non.
lesson-modular-pairs-task = Choisis une conjecture, puis trouve des cas qui éliminent les autres.
lesson-modular-pairs-moral = Tout semble dépendre de la différence `a − b`. Pour deux carrés latins orthogonaux, il faudrait que `a`, `b` et `a − b` soient tous [premiers avec](coprime) `n`.
lesson-modular-pairs-proof-title = Preuve : quand deux tables sont orthogonales
lesson-modular-pairs-proof-story = Nous affirmons que les tables de `a·i + j` et de `b·i + j` sont [orthogonales](orthogonal) si et seulement si `a − b` est premier avec `n`. Il y a `n²` cases : tous les couples apparaissent donc si aucun ne se répète.
lesson-modular-pairs-proof-task = Construis la preuve pas à pas.
lesson-modular-pairs-proof-moral = Pour tout `n` impair, `a = 2` et `b = 1` donnent des carrés latins orthogonaux. Pour `n` pair, rien ne convient : `a` et `b` doivent être impairs, et `a − b` est alors pair.
lesson-modular-by-hand-title = À la recherche d’une transversale
lesson-modular-by-hand-story = Une [transversale](transversal) a une case dans chaque ligne et chaque colonne, et montre chaque symbole une fois. Un carré ne peut avoir de [compagnon](mate) orthogonal que s’il a des transversales.
lesson-modular-by-hand-task = Choisis cinq cases de ce genre pour `n = 5`. Puis choisis-en cinq pour `n = 6`, et cherches-en une sixième.
lesson-modular-by-hand-moral = Pour `n = 6`, la seule case de la ligne libre et de la colonne libre répète un symbole. Est-ce de la malchance, ou en est-il toujours ainsi ?
lesson-modular-search-title = Essayer tous les choix
lesson-modular-search-story = La table d’addition modulo `n` s’appelle le [carré cyclique](cyclic). L’ordinateur essaie maintenant toutes les façons de choisir les cases et compte les [transversales](transversal).
lesson-modular-search-task = Choisis une conjecture, puis fais varier `n` jusqu’à éliminer les autres.
lesson-modular-search-moral = Pour `n` impair, la diagonale principale est une transversale, car elle contient `2·i` et 2 est premier avec `n`. Pour `n` pair, la recherche n’en trouve aucune, mais ne dit pas pourquoi.
lesson-modular-transversal-proof-title = Preuve : pas de transversale si n est pair
lesson-modular-transversal-proof-story = Supposons que `n` soit pair et que le [carré cyclique](cyclic) ait une transversale. Nous allons additionner ses symboles de deux façons.
lesson-modular-transversal-proof-task = Construis la preuve jusqu’à obtenir une contradiction.
lesson-modular-transversal-proof-moral = Un carré cyclique d’ordre pair n’a pas de transversale, donc aucun [compagnon](mate). D’autres carrés d’ordre pair peuvent en avoir un, comme le montre la leçon suivante.
lesson-modular-topic = Arithmétique modulaire et preuve
lesson-modular-questions =
    Quel cas permettrait de départager ces deux conjectures ? Prévois son résultat avant de l’essayer.
    Pourquoi un seul contre-exemple règle-t-il le sort d’une conjecture, alors que dix cas favorables n’y suffisent pas ?
    Quand peut-on simplifier par un facteur modulo `n`, et à quel endroit de chaque preuve le fait-on ?
    Où la dernière preuve utilise-t-elle le fait que `n` est pair ?
lesson-modular-mistakes =
    Les élèves simplifient comme avec des nombres ordinaires. Montrez que `4·1 ≡ 4·4` modulo 6.
    Ils confondent « impair » et « premier » avant d’essayer 9, et « ne divise pas » et « premier avec » avant d’essayer `a = 4` avec `n = 6`.
    Ils ne démontrent qu’un sens du « si et seulement si ».
    Ils comptent à partir de 1, comme dans les leçons précédentes. Ici, lignes, colonnes et symboles commencent à 0.
    Ils concluent qu’aucun carré d’ordre pair n’a de compagnon. La preuve ne concerne que les carrés cycliques.
lesson-modular-support =
    Dessinez une horloge à `n` heures et parcourez-la par sauts de `a` heures. Les heures visitées forment la première colonne.
    Suivez chaque preuve avec les nombres de sa figure avant de passer aux lettres.
    Pour une séance plus courte, faites les étapes 3 à 6, ou 7 à 9. Aucune de ces deux parties n’utilise les groupes.
lesson-modular-extension =
    Demandez aux élèves de fermer l’écran et de rédiger une preuve de mémoire.
    Quand la table de `a·i + b·j` est-elle latine ? (Quand `a` et `b` sont tous deux premiers avec `n`.)
    Combien de carrés `a·i + j` peuvent être latins et deux à deux orthogonaux ? (Un de moins que le plus petit facteur premier de `n`.)
    Tout carré latin est-il une table de groupe ? En trouver un d’ordre 5 dont la première ligne et la première colonne sont dans l’ordre, et où `(x·y)·z` et `x·(y·z)` peuvent différer.
lesson-modular-solution =
    Étape 1 : `n` doit être premier. Le cas `n = 9` élimine les deux autres conjectures.
    Étape 2 : on suppose `g·x = g·y` et on multiplie à gauche par l’inverse de `g`. Le nombre demandé est 5.
    Étapes 3 et 4 : `a` et `n` doivent être premiers entre eux. Essayer `n = 6` avec `a = 4` et `a = 3`, puis `a = 5`. Une colonne a une répétition quand `n` divise `a·(i − k)`. Le nombre demandé est 3.
    Étapes 5 et 6 : `a − b` doit être premier avec `n`. Essayer `n = 4`, `a = 3`, `b = 1`. Un couple répété donne `(a − b)·(i − k) ≡ 0`. La ligne demandée est la 2.
    Étape 7 : pour `n = 5`, prendre la diagonale principale. Pour `n = 6`, prendre les colonnes 0, 1, 2, 4 et 5 dans les lignes 0 à 4.
    Étapes 8 et 9 : `n` doit être impair ; essayer 4 et 9. La somme des symboles vaut `S = n·(n − 1)/2`, soit 15 pour `n = 6`, et aussi `2·S` modulo `n`. Donc `n` divise `S`, ce qui est faux pour `n` pair.
modular-tables-opening = La table de multiplication est latine…
modular-latin-opening = Le carré est latin…
modular-pairs-opening = Les deux tables sont orthogonales…
modular-search-opening = Le carré cyclique a une transversale…
modular-when-always = pour tout `n`.
modular-when-odd-or-two = si et seulement si `n` est impair ou vaut 2.
modular-when-prime = si et seulement si `n` est premier.
modular-when-coprime = si et seulement si `a` et `n` n’ont pas de facteur commun autre que 1.
modular-when-no-divisor = si et seulement si `a` vaut 1 ou ne divise pas `n`.
modular-when-one-odd = sauf si `a` et `n` sont tous deux pairs.
modular-when-different = dès qu’elles sont différentes.
modular-when-slopes-coprime = si et seulement si `a` et `b` sont premiers entre eux.
modular-when-difference-coprime = si et seulement si `a − b` et `n` sont premiers entre eux.
modular-when-odd = si et seulement si `n` est impair.
modular-when-odd-prime = si et seulement si `n` est un nombre premier impair.
modular-when-not-two-or-six = sauf si `n` vaut 2 ou 6.
modular-addition = Addition modulo { $n }
modular-multiplication = Multiplication modulo { $n }
modular-rule = { $formula } modulo { $n }
modular-two-rules = { $first } et { $second } modulo { $n }
modular-is-latin = { $latin ->
    [yes] { $formula } est latin
   *[no] { $formula } n’est pas latin
}
modular-pairs-shown = { $orthogonal ->
    [yes] { $shown } couples sur { $all } : tables orthogonales
   *[no] { $shown } couples sur { $all } : tables non orthogonales
}
modular-transversals-found = Transversales : { $count }
modular-cells-chosen = Cases choisies : { $count } sur { $all }.
modular-cells-clash = Les cases en pointillés ont une ligne, une colonne ou un symbole en commun. Choisis de nouveau l’une d’elles pour la retirer.
proof-group-suppose-question = On veut montrer que la ligne `g` n’a pas de répétition. Par quoi commencer ?
proof-group-suppose-line = Supposons que `g·x = g·y` dans les colonnes `x` et `y`.
proof-group-suppose-slip-1 = Supposons que `x = y`, de sorte que `g·x = g·y`.
proof-group-suppose-reason-1 = C’est supposer ce qu’on veut obtenir. Pars de deux valeurs égales dans la table.
proof-group-suppose-slip-2 = Prenons `g = 3` et lisons sa ligne sur la figure.
proof-group-suppose-reason-2 = Cela vérifie une seule ligne d’un seul groupe. La preuve doit couvrir tous les cas.
proof-group-inverse-question = Sur la figure, `g = 3`. Pour quel nombre `h` le produit `h·3` vaut-il 1 modulo 7 ?
proof-group-inverse-line = Il existe un inverse `h` tel que `h·g = 1`. Sur la figure, `5·3` donne 1.
proof-group-inverse-hint = Cherche le 1 dans la colonne du 3.
proof-group-cancel-question = Comment se débarrasser de `g` ?
proof-group-cancel-line = Multiplions à gauche par `h` : `h·g·x = h·g·y`, donc `x = y`.
proof-group-cancel-slip-1 = Soustrayons `g` des deux membres : il reste `x = y`.
proof-group-cancel-reason-1 = Un groupe n’a qu’une opération : on ne dispose pas de soustraction.
proof-group-cancel-slip-2 = Multiplions à droite par `h` : `g·x·h = g·y·h`, donc `x = y`.
proof-group-cancel-reason-2 = Alors `h` n’est pas à côté de `g`, et les règles ne permettent pas de changer l’ordre des facteurs.
proof-group-columns-question = Aucune ligne n’a donc de répétition. Et les colonnes ?
proof-group-columns-line = Si `x·g = y·g`, multiplier à droite par `h` donne `x = y`.
proof-group-columns-slip-1 = Chaque colonne est identique à une ligne, car `x·g = g·x` dans tout groupe.
proof-group-columns-reason-1 = C’est vrai sur la figure, mais pas dans tout groupe. Quand on tourne et retourne un triangle, l’ordre compte.
proof-group-columns-slip-2 = Si aucune ligne n’a de répétition, aucune colonne ne peut en avoir.
proof-group-columns-reason-2 = Pense à une table dont toutes les lignes sont identiques.
proof-latin-rows-question = Que se passe-t-il le long d’une ligne ?
proof-latin-rows-line = Seul `j` change le long d’une ligne, donc aucune ligne n’a de répétition.
proof-latin-rows-slip-1 = Les valeurs augmentent de `a`, donc une ligne peut avoir une répétition.
proof-latin-rows-reason-1 = Elles augmentent de `a` en descendant une colonne. Le long d’une ligne, `a·i` ne change pas.
proof-latin-rows-slip-2 = Une ligne n’est sans répétition que si `n` est premier.
proof-latin-rows-reason-2 = Sur la figure, `n = 6`. Lis n’importe quelle ligne.
proof-latin-columns-question = Quand les lignes `i` et `k` ont-elles la même valeur dans la colonne `j` ?
proof-latin-columns-line = Les lignes `i` et `k` coïncident quand `n` divise `a·(i − k)`.
proof-latin-columns-slip-1 = Les lignes `i` et `k` ne coïncident que si `a·i` est égal à `a·k`.
proof-latin-columns-reason-1 = Il suffit que les restes soient égaux. Sur la figure, `4·1` et `4·4` donnent tous deux 4.
proof-latin-columns-slip-2 = Les lignes `i` et `k` coïncident quand `n` divise `a·(i + k)`.
proof-latin-columns-reason-2 = Deux nombres ont le même reste quand `n` divise leur différence.
proof-latin-factor-question = Avec `n = 6` et `a = 4`, au bout de combien de lignes une colonne se répète-t-elle pour la première fois ?
proof-latin-factor-line = Si `a` et `n` ont un diviseur commun `d > 1`, alors `n` divise `a·(n/d)`, donc la ligne `n/d` répète la ligne 0.
proof-latin-factor-hint = Trouve le premier multiple non nul de 4 divisible par 6. Combien de fois contient-il 4 ?
proof-latin-coprime-question = Supposons maintenant que `a` et `n` soient premiers entre eux et que `n` divise `a·(i − k)`.
proof-latin-coprime-line = S’ils sont premiers entre eux, `n` divise `i − k`. Les deux numéros de ligne sont plus petits que `n`, donc `i = k`.
proof-latin-coprime-slip-1 = Tout nombre qui divise un produit divise l’un de ses facteurs, donc `i = k`.
proof-latin-coprime-reason-1 = Ce n’est pas vrai de tout nombre : 6 divise `4·3`. Il faut utiliser « premiers entre eux ».
proof-latin-coprime-slip-2 = S’ils sont premiers entre eux, `n` doit diviser `a`, ce qui est contradictoire.
proof-latin-coprime-reason-2 = Aucun facteur premier de `n` ne figure dans `a`. Où doivent-ils donc tous se trouver ?
proof-pairs-suppose-question = Comment écrire que les cases `(i, j)` et `(k, l)` montrent le même couple ?
proof-pairs-suppose-line = Supposons que `a·i + j ≡ a·k + l` et `b·i + j ≡ b·k + l`.
proof-pairs-suppose-slip-1 = Supposons que `a·i + j ≡ b·i + j` et `a·k + l ≡ b·k + l`.
proof-pairs-suppose-reason-1 = Cela dit que chaque case contient un double, comme (3, 3). Compare une case à l’autre.
proof-pairs-suppose-slip-2 = Supposons que `a·i + j ≡ b·k + l` et `b·i + j ≡ a·k + l`.
proof-pairs-suppose-reason-2 = Un couple serait alors l’autre lu à l’envers, mais (1, 2) et (2, 1) sont des couples différents.
proof-pairs-subtract-question = Comment éliminer les colonnes `j` et `l` ?
proof-pairs-subtract-line = En soustrayant, on obtient `(a − b)·(i − k) ≡ 0`.
proof-pairs-subtract-slip-1 = En additionnant, on obtient `(a + b)·(i − k) ≡ 0`.
proof-pairs-subtract-reason-1 = L’addition laisse `2·j` d’un côté et `2·l` de l’autre.
proof-pairs-subtract-slip-2 = En divisant, on obtient `a/b ≡ i/k`.
proof-pairs-subtract-reason-2 = Diviser ne supprime pas un terme ajouté, et modulo `n` ce n’est pas toujours possible.
proof-pairs-coprime-question = Qu’en déduit-on si `a − b` est premier avec `n` ?
proof-pairs-coprime-line = Si `a − b` est premier avec `n`, alors `i = k`, donc `j = l` : c’est la même case.
proof-pairs-coprime-slip-1 = Si `a − b` est premier avec `n`, alors `a ≡ b`, donc les deux tables sont identiques.
proof-pairs-coprime-reason-1 = On peut simplifier par le facteur qui est premier avec `n`. Que reste-t-il ?
proof-pairs-coprime-slip-2 = Si `a − b` est premier avec `n`, alors `i = k`, donc un couple se répète dans une ligne.
proof-pairs-coprime-reason-2 = Reporte `i = k` dans l’hypothèse de départ. Que dit-elle de `j` et de `l` ?
proof-pairs-factor-question = Prenons `n = 4` et `a − b = 2`. Dans quelle autre ligne le couple (0, 0) apparaît-il ?
proof-pairs-factor-line = Si `a − b` et `n` ont un diviseur commun `d > 1`, les deux tables coïncident sur toute la ligne `n/d`, donc (0, 0) y réapparaît.
proof-pairs-factor-hint = Il te faut une ligne `i`, autre que 0, telle que 4 divise `2·i`.
proof-transversal-symbols-question = Une transversale montre chaque symbole une fois. Quelle est leur somme ordinaire pour `n = 6` ?
proof-transversal-symbols-line = La somme des symboles est `S = n·(n − 1)/2`, celle des nombres de 0 à `n − 1`.
proof-transversal-symbols-hint = Les symboles sont 0, 1, 2, 3, 4 et 5.
proof-transversal-lines-question = Chaque symbole vaut `i + j` modulo `n`. Qu’est-ce que cela nous apprend sur la somme ?
proof-transversal-lines-line = Chaque ligne et chaque colonne sert une fois, donc la somme vaut aussi `S + S` modulo `n`.
proof-transversal-lines-slip-1 = Chaque ligne et chaque colonne sert une fois, donc la somme vaut aussi `n + n` modulo `n`.
proof-transversal-lines-reason-1 = Cela compte les lignes et les colonnes. Il faut additionner leurs numéros.
proof-transversal-lines-slip-2 = On ne peut rien dire de plus sans savoir quelles cases ont été choisies.
proof-transversal-lines-reason-2 = Additionne d’abord tous les `i`, puis tous les `j`. Leur ordre compte-t-il ?
proof-transversal-compare-question = Que donnent les deux sommes ?
proof-transversal-compare-line = Donc `S ≡ 2·S`, ce qui signifie que `n` divise `S`.
proof-transversal-compare-slip-1 = Donc `S = 2·S`, ce qui signifie que `S` vaut 0.
proof-transversal-compare-reason-1 = Les sommes ont le même reste, mais ne sont pas forcément égales.
proof-transversal-compare-slip-2 = Donc `S ≡ 2·S`, et en simplifiant par `S`, on obtient `1 ≡ 2`.
proof-transversal-compare-reason-2 = On ne peut simplifier que par un nombre qui est premier avec `n`. Cet argument exclurait aussi les ordres impairs.
proof-transversal-even-question = Pourquoi est-ce impossible pour `n` pair ?
proof-transversal-even-line = Or `S/n = (n − 1)/2` n’est pas un entier, puisque `n − 1` est impair.
proof-transversal-even-slip-1 = Or `S` est toujours impair, et un nombre pair ne peut pas diviser un nombre impair.
proof-transversal-even-reason-1 = Pour `n = 4`, la somme vaut 6, qui est pair.
proof-transversal-even-slip-2 = Or `S` est plus petit que `n`, donc `n` ne peut pas le diviser.
proof-transversal-even-reason-2 = Pour `n = 6`, tu as trouvé `S = 15`.
