lesson-court-cards-title = Les seize cartes
lesson-court-cards-summary = Un vieux casse-tête de cartes, avec deux règles à respecter à la fois.
lesson-court-cards-ranks-title = D’abord les valeurs
lesson-court-cards-ranks-story = Prends les valets, les dames, les rois et les as d’un jeu de cartes. Ce sont les quatre valeurs. Oublie pour l’instant les couleurs (pique, cœur, carreau, trèfle).
lesson-court-cards-ranks-task = Remplis le carré pour que chaque ligne et chaque colonne contienne les quatre valeurs.
lesson-court-cards-ranks-moral = Aucune valeur ne revient deux fois dans une ligne ou une colonne : tu as construit un [carré latin](latin-square).
lesson-court-cards-suits-title = Puis les couleurs
lesson-court-cards-suits-story = Les valeurs sont en place, et certaines cartes ont déjà leur couleur. Dans un jeu, il n’y a qu’un roi de cœur, et qu’un exemplaire de chaque autre carte.
lesson-court-cards-suits-task = Donne une couleur à chaque carte. Il faut les quatre couleurs dans chaque ligne et chaque colonne, et aucune carte ne doit apparaître deux fois.
lesson-court-cards-suits-moral = Les valeurs forment un carré latin, et les couleurs un autre. Ensemble, ils montrent chaque carte une fois. Deux carrés qui s’accordent ainsi sont dits [orthogonaux](orthogonal).
lesson-court-cards-both-title = Les seize à la fois
lesson-court-cards-both-story = La première ligne est posée, et les douze autres cartes sont dans la réserve. Fais glisser une carte sur le carré, ou choisis une case puis une carte.
lesson-court-cards-both-task = Pose les autres cartes pour que chaque ligne et chaque colonne contienne les quatre valeurs et les quatre couleurs.
lesson-court-cards-both-moral = Regarde les quatre rois. Ils sont dans des lignes et des colonnes différentes, et de couleurs différentes. C’est vrai pour chaque valeur, et voilà pourquoi les deux règles vont ensemble.
lesson-court-cards-diagonals-title = Les diagonales aussi
lesson-court-cards-diagonals-story = Voici plus difficile. Les deux grandes diagonales, d’un coin à l’autre, doivent maintenant respecter les règles elles aussi. Commence par les deux coins du bas.
lesson-court-cards-diagonals-task = Pose les cartes pour que chaque ligne, chaque colonne et les deux diagonales contiennent les quatre valeurs et les quatre couleurs.
lesson-court-cards-diagonals-moral = Dix alignements respectent les deux règles. Regarde les quatre coins, puis les quatre cartes du milieu : on y trouve aussi toutes les valeurs et toutes les couleurs.
lesson-court-cards-show-diagonals = Voir les diagonales
lesson-court-cards-diagonals-shown = Il faut les quatre valeurs et les quatre couleurs sur chacune de ces deux diagonales.
lesson-court-cards-diagonal-repeats =
    { $is-from-left ->
        [yes] La diagonale qui part d’en haut à gauche contient une répétition : { $symbol }.
       *[no] La diagonale qui part d’en haut à droite contient une répétition : { $symbol }.
    }
lesson-court-cards-topic = Logique et recherche méthodique
lesson-court-cards-questions =
    Quelles cartes ne peuvent pas aller dans cette case ? Comment le sais-tu ?
    Dans quelle case reste-t-il le moins de choix ?
    Où sont les quatre rois ? Que remarques-tu sur leurs lignes et leurs colonnes ?
    As-tu la même réponse que ton voisin ? Les deux peuvent-elles être justes ?
lesson-court-cards-mistakes =
    Les élèves vérifient les lignes et oublient les colonnes.
    Ils donnent toujours la même couleur à une valeur : les couleurs semblent justes, mais une carte apparaît quatre fois.
    Ils obtiennent chaque ligne de valeurs en décalant d’une place celle du dessus. Aucun choix de couleurs ne convient à ce carré : il faut changer les valeurs, leur vérification n’est pas en cause.
lesson-court-cards-support =
    Donnez de vraies cartes à chaque binôme, ou imprimez « Cartes à découper » depuis « Fiches ».
    Faites vérifier les valeurs par un élève et les couleurs par l’autre.
    Commencez avec neuf cartes : trois valeurs dans trois couleurs.
lesson-court-cards-extension =
    La première ligne étant fixée, il y a 12 façons de terminer, dont 2 seulement respectent les règles sur les diagonales. La classe trouvera-t-elle les deux ?
    La première ligne peut être posée de `24 × 24 = 576` façons. Combien chaque casse-tête a-t-il de solutions en tout ? Il y en a 6 912 et 1 152.
    Essayer avec quatre cartes : deux valeurs dans deux couleurs. Pourquoi est-ce impossible ?
lesson-court-cards-solution =
    Notons 1a, 2b, 3c et 4d les cartes de la première ligne, avec un chiffre pour la valeur et une lettre pour la couleur.
    Les autres lignes peuvent alors être `3d 4c 1b 2a`, `4b 3a 2d 1c` et `2c 1d 4a 3b`. Les règles sont aussi respectées sur les diagonales.
    À la deuxième étape, chaque case est forcée : on élimine les couleurs de sa ligne, de sa colonne et des autres cartes de même valeur.
