lesson-how-many-title = Combien y en a-t-il ?
lesson-how-many-summary = Devine, puis compte.
lesson-how-many-collect-title = Collectionne les carrés d’ordre 3
lesson-how-many-collect-story = Il y a un seul [carré latin](latin-square) d’[ordre](order) 1, et deux d’ordre 2. Chaque nouveau carré d’ordre 3 que tu construis va sur l’étagère.
lesson-how-many-collect-task = Remplis le carré. Puis fais glisser ses lignes et ses colonnes pour trouver tous les autres.
lesson-how-many-collect-moral = Il y en a douze : 6 façons d’écrire la première ligne, puis 2 façons d’écrire la deuxième, et la troisième est forcée.
lesson-how-many-reduced-title = Carrés réduits
lesson-how-many-reduced-story = Il y a trop de carrés d’ordre 4 pour une étagère. Ne regarde donc que les carrés [réduits](reduced) : ceux dont la première ligne et la première colonne sont dans l’ordre.
lesson-how-many-reduced-task = Termine ce carré de toutes les façons possibles. Appuie sur « Recommencer » après chacune.
lesson-how-many-reduced-moral = Il y en a quatre. Avec un 3 ou un 4 à la ligne 2, colonne 2, le reste est forcé ; un 1 à cet endroit laisse deux possibilités.
lesson-how-many-sort-title = Tout carré peut être réduit
lesson-how-many-sort-story = Il suffit de compter les [carrés réduits](reduced), car en triant n’importe quel carré, on obtient l’un d’eux.
lesson-how-many-sort-task = Fais glisser les colonnes jusqu’à ce que la première ligne soit `1 2 3 4`. Puis trie les trois lignes du dessous.
lesson-how-many-sort-moral = Fais maintenant le chemin inverse : les [`n!`](factorial) façons de ranger les colonnes et les `(n − 1)!` façons de ranger les lignes du dessous donnent toutes des carrés différents. Ainsi, ℓ carrés réduits donnent en tout `L = n! · (n − 1)! · ℓ` carrés. Ici, cela fait `24 · 6 · 4 = 576`.
lesson-how-many-guess-title = Devine, puis compte
lesson-how-many-guess-story = L’ordinateur fait comme toi : il compte les [carrés réduits](reduced), puis il multiplie.
lesson-how-many-guess-task = Devine le nombre de carrés de chaque [ordre](order) avant de les compter. Continue jusqu’à l’ordre 7.
lesson-how-many-guess-moral = Personne ne connaît de formule rapide pour ℓ. Les ordres 8 à 11 ont occupé les chercheurs de 1967 à 2005.
squares-found = Trouvés : { $count }
empty-shelf = Vider l’étagère
your-guess = Ton estimation pour l’ordre { $order }
you-guessed = tu as proposé { $guess }
count-them = Compter
look-up = Consulter
order-n = Ordre, n
reduced-count = Carrés réduits, ℓ
total-count = Tous les carrés, `n! · (n − 1)! · ℓ`
published = valeur publiée, non calculée ici : { $source }
lesson-how-many-topic = Dénombrement méthodique
lesson-how-many-questions =
    De combien de façons peut-on écrire la première ligne à l’ordre 3 ? Une fois qu’elle est écrite, quel choix reste-t-il ?
    Comment sais-tu que tu les as tous trouvés, et aucun deux fois ?
    Dans le carré réduit, quels nombres peuvent aller à la ligne 2, colonne 2 ? Qu’entraîne chacun d’eux ?
    Pourquoi réordonne-t-on les quatre colonnes, mais seulement trois lignes ?
    Les premiers totaux sont 1, 2, 12, 576. À quoi t’attends-tu ensuite, et pourquoi ?
lesson-how-many-mistakes =
    Les élèves considèrent qu’un carré tourné ou recolorié reste le même. Ici, deux carrés sont différents dès qu’ils diffèrent en une case.
    Ils additionnent les choix, `6 + 2`, au lieu de les multiplier. Dessinez l’arbre : chacune des 6 premières lignes a 2 branches.
    Ils s’arrêtent à trois carrés réduits, sans voir qu’un 1 à la ligne 2, colonne 2 permet de terminer de deux façons.
    Ils multiplient par `4! · 4!`. Chaque carré est alors compté quatre fois, car chacune de ses quatre lignes aurait pu être amenée en tête.
    Leurs estimations pour les ordres 5 à 7 sont bien trop basses. Notez-les au tableau avant chaque calcul : tout l’intérêt est dans la surprise.
lesson-how-many-support =
    Dressez d’abord ensemble la liste des six rangements de 1, 2, 3, et donnez-en un à chaque binôme comme première ligne.
    Découpez un carré de papier en colonnes pour le trier, recollez-le, puis découpez-le en lignes.
    Les plus jeunes peuvent s’arrêter après l’étape 2 et passer directement aux estimations, sans la formule.
lesson-how-many-extension =
    Compter autrement les carrés d’ordre 4. (Sous 1234, il y a 9 deuxièmes lignes possibles. Trois se complètent de 4 façons et six de 2, ce qui fait 24 ; et `24 · 24 = 576`.)
    À un carré par seconde, combien de temps faudrait-il pour voir tous ceux d’ordre 6 ? (Près de 26 ans.)
    Montrer, sans les carrés réduits, que le nombre de carrés d’ordre n est toujours divisible par `n!`. (Renommer les symboles les regroupe en familles de cette taille.)
lesson-how-many-solution =
    Étape 1 : sous la première ligne 123, les autres lignes sont `231 / 312` ou `312 / 231`. Il y a 6 premières lignes, d’où `6 · 2 = 12` carrés. Pour les réunir, parcourir les six rangements des colonnes, échanger les deux lignes du bas, puis les parcourir de nouveau.
    Étape 2 : sous la première ligne, les quatre carrés sont `2143 / 3412 / 4321`, `2143 / 3421 / 4312`, `2341 / 3412 / 4123` et `2413 / 3142 / 4321`. La case de la ligne 2, colonne 2 ne peut pas contenir 2 : en y essayant 1, 3 et 4, on n’oublie rien.
    Étape 3 : ranger les colonnes dans l’ordre deuxième, quatrième, première, troisième, puis échanger les lignes 2 et 4. On obtient `1234 / 2143 / 3412 / 4321`. Chaque carré se trie d’une seule façon, donc chaque carré réduit représente `24 · 6 = 144` carrés.
    Étape 4 : les ordres 1 à 7 ont 1, 1, 1, 4, 56, 9 408 et 16 942 080 carrés réduits. Les totaux sont 1, 2, 12, 576, 161 280, 812 851 200 et 61 479 419 904 000. Par exemple, `120 · 24 · 56 = 161 280`.
