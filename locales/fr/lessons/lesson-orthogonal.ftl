lesson-orthogonal-title = Carrés orthogonaux
lesson-orthogonal-summary = Deux carrés en un, et un carré sans compagnon.
lesson-orthogonal-nine-officers-title = Neuf officiers
lesson-orthogonal-nine-officers-story = Les régiments A, B et C envoient chacun un roi, une dame et une tour. Chaque ligne et chaque colonne doit contenir les trois grades et les trois régiments. Les grades sont en place.
lesson-orthogonal-nine-officers-task = Donne un régiment à chaque officier, sans qu’il y ait deux officiers identiques.
lesson-orthogonal-nine-officers-moral = Les grades forment un [carré latin](latin-square) et les régiments un autre ; ensemble, ils montrent chaque couple une fois. De tels carrés sont dits [orthogonaux](orthogonal).
lesson-orthogonal-overlay-title = L’un sur l’autre
lesson-orthogonal-overlay-story = Euler écrivait un carré en lettres latines et l’autre en lettres grecques. Ici, chaque ligne est celle du dessus, décalée d’une place dans le premier carré et de deux dans le second.
lesson-orthogonal-overlay-task = Un couple apparaîtra-t-il deux fois ? Superpose les carrés.
lesson-orthogonal-overlay-moral = Les 25 couples apparaissent : c’est un carré gréco-latin. Décaler d’une place et de deux marche pour tout [ordre](order) impair.
lesson-orthogonal-arrays-title = Tableaux des lignes et des colonnes
lesson-orthogonal-arrays-story = Ici, chaque lettre désigne simplement sa ligne : un couple répété signifie donc qu’un nombre apparaît deux fois dans une ligne. Des lettres qui désignent les colonnes testent celles-ci de la même façon.
lesson-orthogonal-arrays-task = Change deux nombres pour que chacun des deux jeux de lettres donne les 16 couples.
lesson-orthogonal-arrays-moral = Un tableau est latin si et seulement s’il est [orthogonal](orthogonal) à ces deux-là, bien qu’aucun des deux ne soit latin.
lesson-orthogonal-no-mate-title = Un carré sans compagnon
lesson-orthogonal-no-mate-story = Un carré orthogonal à un autre s’appelle son [compagnon](mate). Dans un compagnon de ce [carré cyclique](cyclic), les quatre A seraient dans des lignes et des colonnes différentes, et sur quatre nombres différents. Un tel ensemble de cases s’appelle une [transversale](transversal).
lesson-orthogonal-no-mate-task = Essaie de placer quatre A. Quand tu bloques, demande une transversale.
lesson-orthogonal-no-mate-moral = Ici, chaque nombre vaut `ligne + colonne − 1`, ou 4 de moins. Quatre cases de lignes et de colonnes différentes ont donc pour somme `10 + 10 − 4 = 16`, moins un certain nombre de fois 4. Or une transversale aurait pour somme `1 + 2 + 3 + 4 = 10`, qui n’est pas un multiple de 4.
lesson-orthogonal-other-kind-title = L’autre sorte
lesson-orthogonal-other-kind-story = Aucune suite d’échanges ne transforme le [carré cyclique](cyclic) en celui-ci, qui, lui, a des [transversales](transversal).
lesson-orthogonal-other-kind-task = Construis son [compagnon](mate) : donne à chaque lettre sa propre transversale.
lesson-orthogonal-other-kind-moral = Un carré a un compagnon si et seulement si ses cases se partagent en transversales. Sur les 576 carrés d’ordre 4, 144 ont un compagnon.
lesson-orthogonal-topic = Couples et preuve
lesson-orthogonal-questions =
    Combien d’officiers différents obtient-on avec trois grades et trois régiments ? Pourquoi chacun doit-il figurer exactement une fois dans le carré ?
    Pourquoi les régiments ne peuvent-ils pas simplement copier la disposition des grades ?
    Ne regarde que les cases d’une même lettre. Que peux-tu dire de leurs lignes, de leurs colonnes et de leurs nombres ?
    Tu as placé trois A et le quatrième ne va nulle part. Est-ce de la malchance ? Comment convaincre quelqu’un qui n’a pas essayé ?
    Dans le carré cyclique, quelle est la somme des nombres de quatre cases de lignes et de colonnes différentes ?
lesson-orthogonal-mistakes =
    Les élèves rendent le second carré latin et s’arrêtent là. Il faut aussi qu’aucun couple ne se répète : renvoyez-les au tableau des couples.
    Ils disent d’un carré seul qu’il est orthogonal. Il en faut deux, comme pour « parallèle ».
    Ils pensent qu’une transversale est forcément une diagonale, ou que toute diagonale en est une. À l’étape 5, la diagonale principale ne contient que des 1.
    Ils confondent « je n’en ai pas trouvé » et « il n’y en a pas ». C’est la somme de l’étape 4 qui fait passer de l’un à l’autre.
    Ils concluent de l’étape 4 qu’il n’y a pas de paire d’ordre 4. Seule cette classe de carrés échoue, comme le montre l’étape 5.
lesson-orthogonal-support =
    Prenez neuf cartes à jouer : le roi, la dame et le valet de trois couleurs. Une carte ne peut pas se répéter : il ne reste que les lignes et les colonnes à vérifier.
    Placez une lettre à la fois, et terminez-la avant de passer à la suivante.
    L’étape 3 est la plus abstraite, et les suivantes n’en ont pas besoin. À l’étape 4, faites calculer la somme de plusieurs choix de quatre cases avant de montrer le raisonnement.
lesson-orthogonal-extension =
    Pourquoi les décalages d’une et de deux places échouent-ils pour un ordre pair ? (À mi-hauteur, le second carré répète sa première ligne.)
    Étendre la somme de l’étape 4 à tout carré cyclique d’ordre pair n. (En calculant [modulo](modulo) n, la somme des cases vaut 0, mais `1 + 2 + … + n` a pour reste `n/2`.)
    Trouver un troisième carré orthogonal aux deux carrés de l’étape 5. (Les deux compagnons de la solution sont orthogonaux entre eux.)
lesson-orthogonal-solution =
    Étape 1 : les régiments, ligne par ligne, sont `ABC / CAB / BCA`. Le seul autre carré latin ayant cette première ligne copie les grades et ne donne que trois officiers différents.
    Étape 2 : aucun couple ne se répète. On compte à partir de 0, modulo 5 : la ligne r, colonne c contient `r + c` et `2r + c`. Leur différence donne r, puis l’un ou l’autre donne c : un couple n’appartient donc qu’à une case.
    Étape 3 : la ligne 2 contient deux 2 et la ligne 4 deux 4. Dans la colonne 3, remplacer le 2 par un 4 et le 4 par un 2. Le même échange dans la colonne 1 convient aussi.
    Étape 4 : c’est impossible. Quatre cases de lignes et de colonnes différentes ont toujours pour somme 4, 8, 12 ou 16, alors que 1, 2, 3 et 4 font 10. Sans transversale, on ne peut pas placer les A : il n’y a donc pas de compagnon.
    Étape 5 : le carré a 8 transversales, qui partagent ses cases de deux façons. Avec ABCD en première ligne, les compagnons sont `ABCD / CDAB / DCBA / BADC` et `ABCD / DCBA / BADC / CDAB`. En renommant les lettres, on obtient 48 compagnons en tout.
