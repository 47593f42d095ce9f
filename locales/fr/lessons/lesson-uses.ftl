lesson-uses-title = À quoi ils servent
lesson-uses-summary = Un code qui corrige ses propres erreurs, et un échiquier magique.
lesson-uses-find-error-title = Un carré détecte une erreur
lesson-uses-find-error-story = Donne à chaque lettre une case d’un [carré latin](latin-square) 8×8. Pour envoyer une lettre, envoie sa ligne, sa colonne et le symbole de sa case.
lesson-uses-find-error-task = Joue le rôle des parasites : touche un chiffre pour le changer.
lesson-uses-find-error-moral = Deux chiffres quelconques déterminent le troisième : un seul chiffre faux est donc toujours repéré. Mais le destinataire ne peut pas savoir lequel est faux.
lesson-uses-mend-error-title = Deux carrés la corrigent
lesson-uses-mend-error-story = Envoie maintenant un quatrième symbole, pris dans un [compagnon orthogonal](mate). Deux quelconques des quatre suffisent à retrouver la case.
lesson-uses-mend-error-task = Change l’un des quatre symboles envoyés pour une lettre. Puis essaie d’en changer deux.
lesson-uses-mend-error-moral = Trois symboles justes l’emportent sur un faux, mais deux faux, c’est trop. Les codes QR utilisent un code plus grand de la même famille pour résister aux rayures.
lesson-uses-magic-title = Un carré magique
lesson-uses-magic-story = Le nombre choisit un groupe de quatre (`1–4`, `5–8`, `9–12`, `13–16`), et la lettre une place dans ce groupe. Ainsi, 1A vaut 1, 2A vaut 5 et 4D vaut 16.
lesson-uses-magic-task = Termine le [compagnon](mate) en observant les sommes.
lesson-uses-magic-moral = Des couples différents donnent des nombres différents. Chaque ligne et chaque colonne contient une fois chaque groupe et une fois chaque place : toutes ont donc la même somme. Ici, les diagonales aussi, ce qui donne un [carré magique](magic-square).
lesson-uses-chessboard-title = 260 sur l’échiquier
lesson-uses-chessboard-story = Une paire [orthogonale](orthogonal) d’[ordre](order) 8 numérote l’échiquier de 1 à 64. Les lignes et les colonnes ont toujours la bonne somme, mais les diagonales dépendent de l’ordre des lignes.
lesson-uses-chessboard-task = Deux lignes voisines ont été échangées. Fais-les glisser à leur place.
lesson-uses-chessboard-moral = Les deux carrés ont maintenant aussi tous les symboles sur chaque diagonale, ou des symboles de même somme. Et 260 est le huitième de `1 + 2 + … + 64`.
message = Message
first-message = CAVALIER
not-in-alphabet = Le code n’a pas de « { $character } ». Utilise des lettres latines sans accent ou des lettres russes, des espaces et les signes . , ! ?
sent = Envoyé
received = Décodé
row = Ligne
column = Colonne
symbol = Symbole
mate = Compagnon
digit-of = { $part } de la lettre { $position } : { $sign }
mended = corrigée
misread = mal lue
error-seen = erreur
lesson-uses-topic = Codes et numération de position
lesson-uses-questions =
    La ligne et la colonne désignent déjà la lettre. Que gagne-t-on à envoyer aussi le symbole ?
    L’un des trois chiffres est faux. Combien y a-t-il de lettres de départ possibles ?
    Sur combien des quatre positions les codes de deux lettres différentes peuvent-ils coïncider ?
    Pourquoi chaque nombre de 1 à 16 apparaît-il exactement une fois ?
    Peux-tu trouver la somme d’une ligne sans regarder le carré ?
lesson-uses-mistakes =
    Les élèves pensent que le code cache le message. Tout le monde peut le lire ; son rôle est de résister aux erreurs.
    Ils confondent détecter une erreur et la corriger. Le destinataire ne voit pas quel chiffre est encadré : cachez la ligne du haut et demandez ce qui a été envoyé.
    Ils pensent qu’avec deux carrés, tout dégât est réparable. Deux erreurs peuvent donner une mauvaise lettre sans que rien n’alerte le destinataire.
    Ils calculent 2A comme `4 · 2 + 1`. Le nombre 2 signifie qu’un seul groupe de quatre précède : c’est donc `4 · 1 + 1`.
    Ils s’attendent à ce que toute paire orthogonale donne un carré magique. Les lignes et les colonnes conviennent toujours, mais pas forcément les diagonales.
lesson-uses-support =
    Faites jouer par deux avec un carré d’ordre 3 : un élève annonce une ligne, une colonne et un symbole, et peut mentir une fois. L’autre dit s’il a menti.
    Écrivez la table de `1A = 1` à `4D = 16` avant l’étape 3.
    Les deux étapes sur les codes et les deux sur les carrés magiques peuvent se faire des jours différents.
lesson-uses-extension =
    À l’étape 1, changer deux chiffres pour que l’erreur passe inaperçue. (Changer la colonne, puis remplacer le symbole par celui de la nouvelle case.)
    Pourquoi ne pas simplement envoyer trois fois la ligne et la colonne ? (Cela corrige aussi une erreur, mais demande six chiffres au lieu de quatre.)
    Construire un carré magique d’ordre 5. (Décaler les lignes de deux places dans un carré et de trois dans l’autre. La somme est 65.)
lesson-uses-solution =
    Étape 1 : tout changement isolé donne « ? ». Deux cases d’un carré latin ont en commun au plus la ligne, la colonne ou le symbole, jamais deux des trois : un seul changement ne transforme donc jamais une lettre en une autre. Mais en se fiant tour à tour à deux des trois chiffres, on obtient trois lettres différentes.
    Étape 2 : deux lettres coïncident sur au plus une des quatre positions. Après une erreur, la vraie lettre coïncide avec le code reçu sur trois positions, et toute autre lettre sur deux au plus. Après deux erreurs, la lettre est illisible ou mal lue.
    Étape 3 : les deux dernières lignes sont BADC et CDAB. Le carré magique a pour lignes `1, 6, 11, 16` ; `12, 15, 2, 5` ; `14, 9, 8, 3` et `7, 4, 13, 10`. Dans chaque alignement, les groupes donnent `0 + 4 + 8 + 12` et les places `1 + 2 + 3 + 4`, soit 34.
    Étape 4 : échanger les lignes 2 et 3. Dans chaque alignement, les groupes donnent `8 · (0 + 1 + … + 7) = 224` et les places `1 + 2 + … + 8 = 36`, soit 260.
