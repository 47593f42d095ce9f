lesson-euler-title = Les 36 officiers d’Euler
lesson-euler-summary = Un défilé célèbre, et une conjecture qui a tenu 177 ans.
lesson-euler-try-title = Place les officiers
lesson-euler-try-story = En 1782, Euler demande si 36 officiers, de six grades et de six régiments, un de chaque grade par régiment, peuvent se ranger en carré avec chaque grade et chaque régiment une fois par ligne et par colonne. Quatre régiments sont déjà en place.
lesson-euler-try-task = Place un E et un F dans chaque ligne et chaque colonne. Jusqu’où peux-tu t’approcher de 36 officiers différents ?
lesson-euler-try-moral = Sans répéter un régiment dans une ligne ou une colonne, personne ne peut dépasser 34 : deux officiers manquent, et deux autres apparaissent deux fois.
lesson-euler-search-title = L’ordinateur cherche
lesson-euler-search-story = Les quatre premiers régiments étaient peut-être mal placés. Pour un [compagnon](mate), il faut six [transversales](transversal) sans case commune, et l’ordinateur peut toutes les essayer.
lesson-euler-search-task = Cherche un compagnon. Puis tire d’autres carrés au hasard et relance la recherche.
lesson-euler-search-moral = C’est un échec à chaque fois. Mais cela ne prouve rien : il y a 812 851 200 carrés d’[ordre](order) 6.
lesson-euler-census-title = Tous à la fois
lesson-euler-census-story = Échanger des lignes, des colonnes ou des symboles ne change rien à l’existence d’un [compagnon](mate). Il suffit donc de trier les carrés en [classes](class) et d’essayer un carré de chacune.
lesson-euler-census-task = Trie tous les carrés d’ordre 6 et cherche un compagnon dans chaque classe.
lesson-euler-census-moral = On ne peut pas ranger les 36 officiers comme le demandait Euler. Gaston Tarry l’a démontré en 1900, en examinant les cas à la main.
lesson-euler-order-ten-title = Euler se trompait pour 10
lesson-euler-order-ten-story = Les ordres 2 et 6 échouent : Euler a donc [conjecturé](conjecture) que 10, 14, 18, etc. échouent aussi. Sa conjecture a tenu 177 ans.
lesson-euler-order-ten-task = Superpose ces deux carrés. Essaie ensuite les ordres 14 et 18.
lesson-euler-order-ten-moral = Parker a trouvé une paire d’ordre 10 en 1959. Dès 1960, Bose, Shrikhande et lui avaient montré que seuls 2 et 6 sont impossibles.
lesson-euler-topic = Conjecture et preuve par disjonction de cas
lesson-euler-questions =
    Chaque ligne a deux cases vides. Une fois la place de E choisie dans une ligne, qu’est-ce qui en découle ?
    Pourrait-il y avoir exactement 35 officiers différents ?
    L’ordinateur a échoué sur dix carrés. Que savons-nous de plus qu’avant, et qu’ignorons-nous encore ?
    Pourquoi suffit-il de tester un carré par classe ?
    De quels indices Euler disposait-il pour l’ordre 10 ? Combien d’exemples faut-il pour lui donner tort ?
lesson-euler-mistakes =
    Les élèves atteignent 36 officiers différents en répétant un régiment dans une ligne ou une colonne. C’est contraire à la règle, et le conflit est signalé : la limite de 34 vaut pour les carrés qui la respectent.
    Ils pensent qu’assez de recherches infructueuses font une preuve. L’étape 2 teste quelques carrés ; l’étape 3 les couvre tous.
    Ils pensent qu’un carré qui a des transversales a forcément un compagnon. Il en faut six sans case commune.
    Ils croient les grands ordres plus difficiles, si bien que 10 devrait échouer comme 6. Les grands carrés laissent plus de liberté.
lesson-euler-support =
    Faites d’abord la leçon « { lesson-orthogonal-title } », ou au moins ses neuf officiers.
    Mettez un E dans la première case vide, puis suivez les cases forcées de ligne en colonne jusqu’à ce que la chaîne se referme.
    Comparez une classe à une même main de cartes que l’on mélange : l’ordre change, mais pas ce qu’on peut faire de la main.
lesson-euler-extension =
    Démontrer que l’ordre 2 est impossible. (Dans chacun des deux carrés, une diagonale porte deux fois le même symbole, donc son couple se répète.)
    Démontrer qu’on ne peut pas atteindre 35. (S’il manque la tour de E, une tour est en double, et un officier de E aussi. Ce sont des officiers différents : il y a donc au moins deux doublons.)
    Montrer que le carré cyclique d’ordre 6 n’a pas de transversale. (Six cases de lignes et de colonnes différentes ont pour somme un multiple de 6, et 21 n’en est pas un.)
lesson-euler-solution =
    Étape 1 : les cases vides forment trois chaînes, qui se remplissent chacune de deux façons. Quatre des huit remplissages donnent 34 officiers, et quatre en donnent 30. Pour 34, compléter les six lignes, de gauche à droite, par EF, FE, EF, EF, FE et FE. La tour de E et le pion de F apparaissent alors deux fois.
    Étape 2 : ce carré a 8 transversales, mais quatre au plus sont sans case commune, et il en faut six pour un compagnon. Tout autre carré d’ordre 6 échoue aussi.
    Étape 3 : les 9 408 carrés réduits se répartissent en 22 classes. Dix n’ont aucune transversale, huit en ont 8, trois en ont 24, une en a 32, et aucune n’a de compagnon. Un échange fait dans les deux carrés les laisse orthogonaux : un seul échec règle donc toute une classe.
    Étape 4 : les 100 couples apparaissent une fois, et ce seul exemple réfute la conjecture. Les ordres 14 et 18 montrent 196 et 324 couples.
