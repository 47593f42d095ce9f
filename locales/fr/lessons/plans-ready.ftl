plan-junior-ages = 8–11 ans
plan-junior-title = Une fois par ligne : une séance pour les 8–11 ans
plan-junior-lead = Inutile de savoir jouer aux échecs. Il faut un écran, du papier quadrillé, les valets, dames, rois et as d’un jeu de cartes par binôme, et une fiche par élève. À la fin, la classe sait définir un carré latin, en construire un et justifier chaque case.
plan-junior-pitfalls =
    Les enfants vérifient les lignes et oublient les colonnes. Dans chaque binôme, l’un surveille les lignes, l’autre les colonnes.
    Dans le calendrier, un nombre est une ronde, pas un score. Lisez une case à voix haute : « Ana rencontre Eva à la ronde 1. »
    Si les valeurs sont posées en décalant chaque ligne d’une place, les couleurs sont impossibles à finir. Saluez l’essai et demandez une autre deuxième ligne.
plan-middle-ages = 11–15 ans
plan-middle-title = D’un match à Euler : une séance pour les 11–15 ans
plan-middle-lead = Inutile de savoir jouer aux échecs. Il faut un écran et une fiche par élève. À la fin, la classe sait construire un carré latin de toute taille, compter ceux d’ordre 4 et reconnaître deux carrés orthogonaux.
plan-middle-pitfalls =
    Les échanges ne donnent pas tous les carrés : dès l’ordre 4, il y a plusieurs classes de carrés.
    Un carré cyclique d’ordre pair n’a pas de compagnon, or c’est celui que les élèves trouvent le plus souvent.
    Échouer à ranger les 36 officiers n’est pas une preuve. Celle de Tarry examine tous les cas.
plan-senior-ages = Dès 16 ans
plan-senior-title = Conjecture et preuve : une séance dès 16 ans
plan-senior-lead = La classe doit connaître les restes et les diviseurs communs. Il faut un écran, et du papier pour chacun. À chaque activité, recueillez une conjecture, testez-la à l’écran, puis seulement démontrez-la.
plan-senior-pitfalls =
    Des exemples ne font pas une preuve. Demandez chaque fois ce qui est vérifié et ce qui est démontré.
    On ne peut pas toujours simplifier par un facteur modulo n : `2 · 1` et `2 · 4` sont égaux modulo 6.
    Le corps à quatre éléments n’est pas le calcul modulo 4, où `2 · 2 = 0`.
plan-schedule-doing = Établir le calendrier de deux équipes de quatre.
plan-schedule-point = Pourquoi trois rondes ne suffisent-elles pas ? Chacun a quatre parties. Les élèves dictent les cases ; laissez un conflit à l’écran et faites-le expliquer.
plan-shift-doing = Trouver une règle pour toute taille.
plan-shift-point = Chaque ligne est celle du dessus, décalée d’une place. Pourquoi rien ne se répète-t-il en colonne ?
plan-junior-shift-point = Alignez cinq élèves portant des numéros ; à chaque nouvelle ligne, le premier passe au bout. Quelqu’un occupe-t-il deux fois la même place ?
plan-swaps-doing = Échanger lignes et colonnes.
plan-swaps-point = Demandez d’abord si un échange peut créer un conflit. Le carré reste latin : il en donne donc beaucoup d’autres.
plan-twelve-doing = Trouver tous les carrés 3×3.
plan-twelve-point = La première ligne s’écrit de `3 · 2 · 1 = 6` façons. Notez cela `3!` et demandez `4!`, qui vaut 24.
plan-reduced-doing = Par deux, finir le carré de toutes les façons.
plan-reduced-point = Étudiez les cas pour la ligne 2, colonne 2. Il y a quatre carrés réduits. Comment savoir qu’aucun ne manque ?
plan-sorting-doing = Trier un carré, puis raisonner à rebours.
plan-sorting-point = Chaque carré réduit donne `4! · 3! = 144` carrés : il y en a donc 576.
plan-guessing-doing = Deviner avant de compter.
plan-guessing-point = Les ordres 1 à 5 ont 1, 2, 12, 576 et 161 280 carrés.
plan-nine-doing = Donner un régiment à chaque officier.
plan-nine-point = Deux carrés latins sont orthogonaux si chaque couple apparaît une fois. Dans un match, le second peut donner la table de chaque partie.
plan-officers-doing = Essayer les 36 officiers d’Euler.
plan-officers-point = Laissez chercher avant de dire que nul ne dépasse 34 officiers différents. L’ordre 2 échoue aussi : faites voter sur l’ordre 10.
plan-ten-doing = Découvrir qui a bien voté.
plan-ten-point = Euler a conjecturé d’après deux cas, à tort. Seuls les ordres 2 et 6 sont impossibles.
plan-ranks-doing = Par deux, poser les cartes selon leur valeur.
plan-ranks-point = On retrouve le calendrier, avec des valeurs à la place des rondes. Demandez ce qui est pareil.
plan-suits-doing = Choisir ensemble les couleurs manquantes.
plan-suits-point = Il y a maintenant deux règles. Pour chaque carte, demandez quelles couleurs sont exclues, et pourquoi.
plan-cards-doing = Par deux, poser les seize cartes.
plan-cards-point = Partez de la première ligne à l’écran. Un binôme y recopie sa solution, et la classe cherche les quatre rois.
plan-formula-doing = Voter pour une conjecture, puis la tester.
plan-formula-point = Essayez `n = 6` avec `a = 2, 4, 5`. Un cas peut réfuter une conjecture, pas la démontrer.
plan-coprime-doing = S’accorder sur chaque pas de la preuve.
plan-coprime-point = Une équivalence demande deux arguments. Où utilise-t-on que `a` et `n` sont premiers entre eux ?
plan-pairs-doing = Chercher des paires qui échouent.
plan-pairs-point = Fixez `n` et faites varier `a` et `b`. Seul `a − b` compte.
plan-difference-doing = Chercher d’abord la preuve sur papier.
plan-difference-point = Soustraire élimine `j` et ramène à la preuve précédente. Pourquoi tout `n` pair échoue-t-il ?
plan-primes-doing = Prévoir les ordres qui conviennent.
plan-primes-point = Ce sont les nombres premiers. L’ordre 4 est-il impossible, ou est-ce la méthode qui échoue ?
plan-field-doing = Établir la table de multiplication.
plan-field-point = Modulo 4, on ne peut pas diviser par 2. Dans la nouvelle table, chaque ligne a un 1.
plan-set-doing = Vérifier les trois paires d’ordre 4.
plan-set-point = La formule est la même ; seule l’arithmétique a changé.
plan-dividing-doing = Adapter la preuve précédente.
plan-dividing-point = La division par `a − b` remplace « premiers entre eux ».
plan-fourth-doing = Tenter un quatrième carré.
plan-fourth-point = Faites proposer chaque symbole, et dire à la classe quel carré l’exclut.
plan-bound-doing = En faire une preuve.
plan-bound-point = Rien ici ne dépend d’une formule : la borne vaut pour tous les carrés. Donnez le dîner des seize en devoir.
plan-exit-doing = Le résoudre seul, sur papier.
plan-exit-point = Faites justifier une case. C’est la première grille de la fiche :
