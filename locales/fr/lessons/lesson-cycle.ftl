lesson-cycle-title = Un cycle à trois
lesson-cycle-summary = Celui qui fait les appariements peut-il choisir le vainqueur ?
lesson-cycle-strongest-title = Qui est le plus fort ?
lesson-cycle-strongest-story = Vers 1900, Lasker battait Tchigorine, Tchigorine battait Pillsbury, et Pillsbury prenait le dessus sur Lasker. Chaque flèche va du gagnant au perdant.
lesson-cycle-strongest-task = Classe-les pour que personne n’ait perdu contre un moins bien classé. Essaie au moins trois ordres.
lesson-cycle-strongest-moral = Le premier, quel qu’il soit, a perdu contre quelqu’un. « Plus fort que » n’est pas comme « plus grand que » : cette relation n’est pas [transitive](transitive) et peut tourner en rond.
lesson-cycle-choose-winner-title = Choisis le vainqueur
lesson-cycle-choose-winner-story = Les trois disputent une [coupe](knockout), et chaque partie finit comme l’indiquent les flèches. L’un d’eux doit être [exempt](bye) à la première ronde, et c’est toi qui décides lequel.
lesson-cycle-choose-winner-task = Fais gagner la coupe à chacun des trois, tour à tour.
lesson-cycle-choose-winner-moral = L’exempt gagne toujours : le seul joueur qui pourrait le battre est éliminé par celui qu’il bat. Dans une vraie coupe, l’onglet « Analyse » montre le poids des appariements.
master-lasker = Lasker
master-chigorin = Tchigorine
master-pillsbury = Pillsbury
lesson-cycle-topic = Ordre et logique
lesson-cycle-questions =
    Si Ana est plus grande que Ben, et Ben plus grand que Chen, que peux-tu en déduire ? Est-ce pareil avec « a battu » ?
    De combien de façons peut-on classer trois joueurs ? Faut-il toutes les essayer pour être sûr qu’aucune ne convient ?
    Avant de choisir l’exempt, peux-tu dire qui gagnera ?
    Le vainqueur d’une coupe est-il forcément le meilleur joueur ?
lesson-cycle-mistakes =
    Les élèves lisent une flèche à l’envers. Elle va du gagnant au perdant.
    Ils ne vérifient que les voisins. Dans l’ordre Lasker, Tchigorine, Pillsbury, les deux flèches vont vers l’avant, mais le dernier a battu le premier.
    Ils concluent que l’un des résultats était un coup de chance. Les styles de jeu peuvent faire durer un tel cycle.
    Ils disent que l’exempt gagne parce qu’il est reposé. Les résultats sont fixés ; seules les rencontres changent.
lesson-cycle-support =
    Rebaptisez les joueurs pierre, ciseaux et feuille, que les élèves connaissent déjà.
    Placez trois élèves en triangle, chacun montrant celui qu’il bat, puis demandez-leur de se ranger dans l’ordre.
lesson-cycle-extension =
    Trois parties sans nulle peuvent finir de huit façons. Combien forment un cycle ? (Deux.)
    Trois dés portent 2, 4, 9 ; 1, 6, 8 ; et 3, 5, 7, chaque nombre deux fois. Lequel est le meilleur ? (Aucun : chacun bat le suivant, et le dernier bat le premier, cinq fois sur neuf.)
    On ajoute un quatrième joueur qui perd contre les trois autres. L’organisateur peut-il encore choisir le vainqueur ? (Oui : il apparie son favori avec le nouveau venu.)
lesson-cycle-solution =
    Étape 1 : aucun classement ne convient. Chacun a perdu contre l’un des autres, donc le premier a perdu contre un moins bien classé. Sur les six classements, trois contredisent un résultat et trois en contredisent deux. L’étape est réussie après trois essais.
    Étape 2 : si Lasker est exempt, Tchigorine bat Pillsbury et perd contre Lasker. Si Tchigorine est exempt, Pillsbury bat Lasker et perd contre Tchigorine. Si Pillsbury est exempt, Lasker bat Tchigorine et perd contre Pillsbury.
