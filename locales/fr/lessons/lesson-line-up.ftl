lesson-line-up-title = En file
lesson-line-up-summary = Peut-on toujours aligner les joueurs sans qu’aucun ait perdu contre le suivant ?
lesson-line-up-photograph-title = Pour la photo
lesson-line-up-photograph-story = Six joueurs ont terminé un [tournoi toutes rondes](round-robin), et chaque flèche va du gagnant au perdant. Personne ne veut se trouver juste avant un joueur qui l’a battu.
lesson-line-up-photograph-task = Échange des voisins jusqu’à ce que toutes les flèches de la file aillent vers l’avant.
lesson-line-up-photograph-moral = C’est réussi, bien que les résultats soient pleins de cycles. Est-ce toujours possible ?
lesson-line-up-one-at-a-time-title = Un par un
lesson-line-up-one-at-a-time-story = Voici les résultats d’un autre tournoi toutes rondes. Commence avec un joueur et fais entrer les autres un à un, en gardant toutes les flèches vers l’avant.
lesson-line-up-one-at-a-time-task = Trouve une place dans la file pour chaque nouveau venu. Existe-t-il une règle infaillible ?
lesson-line-up-one-at-a-time-moral = Aucune place fixe ne convient toujours, mais cette règle, si : longe la file depuis la gauche, passe tous ceux qui t’ont battu et arrête-toi avant le premier qui ne t’a pas battu. Si tous t’ont battu, mets-toi au bout. Les flèches vont alors vers l’avant de chaque côté de toi : une file existe donc toujours, même s’il y a eu des nulles.
lesson-line-up-topic = Algorithmes et récurrence
lesson-line-up-questions =
    Quels résultats comptent pour une file donnée, et lesquels ne comptent pas ?
    Le premier de la file est-il le meilleur joueur ?
    Quand un nouveau venu peut-il se placer tout à gauche ? Et tout à droite ?
    Suppose qu’aucun des deux bouts ne convienne. Que se passe-t-il forcément quelque part entre les deux ?
    Pourquoi une règle pour ajouter un joueur résout-elle la question pour mille ?
lesson-line-up-mistakes =
    Les élèves veulent que chacun ait battu tous les joueurs à sa droite. Seuls les voisins comptent.
    Ils trient selon le nombre de victoires. Un joueur qui en a plus peut tout de même avoir perdu contre le suivant.
    Ils ne vérifient qu’un côté de la place. Le nouveau venu doit avoir perdu contre le joueur de gauche et battu celui de droite.
    Ils proposent « toujours en premier » ou « toujours en dernier ». À l’étape 2, Ben ne peut pas aller en premier, Chen ne peut pas aller en dernier, et Dara ne peut faire ni l’un ni l’autre.
    Ils prennent une réussite pour une preuve. Demandez ce qu’ils feraient de résultats qu’ils n’ont pas vus.
lesson-line-up-support =
    Donnez des étiquettes de prénoms à six élèves, et faites longer la file au nouveau venu, qui demande à chacun : « M’as-tu battu ? »
    Écrivez V ou D sous chaque joueur selon la victoire ou la défaite du nouveau venu, et cherchez un D suivi d’un V.
lesson-line-up-extension =
    Chaque binôme invente des résultats pour cinq joueurs qu’il croit impossibles à aligner, puis les échange avec un autre.
    Quand n’y a-t-il qu’une seule file ? (Si et seulement si les résultats n’ont pas de cycle.)
    Trouver une place dans une file de 15 en ne demandant que quatre résultats. (On interroge le joueur du milieu. Si l’on a perdu, on cherche dans la moitié droite ; sinon, dans la gauche.)
lesson-line-up-solution =
    Étape 1 : une solution est Ben, Dara, Ana, Chen, Finn, Eva. Depuis la position de départ, échanger Ana et Ben, Eva et Finn, Chen et Dara, puis Ana et Dara. Ce n’est pas un classement : Eva, la dernière, a battu Ben, le premier.
    Étape 2 : selon la règle, Ben va après Ana, Chen en premier, Dara avant Ben, Eva avant Ana, et Finn avant Dara. La file est Chen, Eva, Ana, Finn, Dara, Ben. Eva et Finn ont chacun une autre place possible.
    La preuve : le nouveau venu s’arrête avant le premier joueur qui ne l’a pas battu, donc son voisin de gauche, s’il existe, l’a battu. Les deux nouveaux voisinages sont corrects, et aucun autre n’a changé. Une file d’un seul joueur est correcte, donc toutes les files plus longues aussi.
