members = Membres
members-about = Tenez la liste de ceux qui jouent dans votre club. Un nouveau tournoi peut y puiser ses joueurs, et chaque membre a une page avec ses tournois, ses parties et ses scores. La liste reste dans ce navigateur et ne contient aucune coordonnée.
add-members = Ajouter des membres
members-from-file = Depuis un fichier
members-from-event = Depuis un tournoi
all-events = Tous les tournois
members-names = Noms, un par ligne
find-member = Chercher un membre
members-added = Nouveaux membres : { $count }.
members-added-and-known = Nouveaux membres : { $count }. Déjà dans la liste : { $known }.
same-person = Est-ce la même personne ?
different-people = Non, ce sont deux personnes
merge-as = Fusionner sous « { $name } »
merged = La fiche « { $old } » a été fusionnée avec « { $name } ».
table-not-copied = Le navigateur n’a pas autorisé la copie. Enregistrez plutôt le tableau dans un fichier.
club-out-of-reach = Les membres et les circuits sont inaccessibles
club-unreadable = Les membres et les circuits sont illisibles
no-such-member = Ce membre n’existe pas sur cet appareil
member-events = Tournois
head-to-head = Face-à-face
member-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
member-has-not-played = Aucun tournoi de cet appareil n’a encore rien à montrer ici.
member-rated = Elo { $rating }
member-born = naissance en { $year }
edit-member = Modifier le membre
first-club-rating = Premier Elo du club
merge-with = Chercher une autre fiche de la même personne
merge-in = Fusionner avec « { $name } »
remove-member = Supprimer de la liste
member-removed = { $name } n’est plus dans la liste. Les tournois gardent son nom.
make-anonymous = Anonymiser
anonymous-warning = Le nom, la date de naissance, le club et les identifiants seront effacés de la liste et de tous les tournois de cet appareil, et ces tournois perdront leurs points de restauration. Les parties et les Elo restent, sous un nom comme « Ancien membre 1 ». Les fichiers déjà enregistrés ne changent pas. Cette action est irréversible.
former-member = Ancien membre { $number }
now-anonymous = Les parties figurent désormais sous le nom « { $name } ».
rated-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
rated-games-provisional =
    { $games ->
        [one] provisoire, après { $games } partie
       *[other] provisoire, après { $games } parties
    }
rating-course = L’Elo est passé de { $start } à { $now }, avec un minimum de { $least } et un maximum de { $most }.
club-rating = Elo du club
keep-club-rating = Tenir un Elo du club
club-rating-about = L’Elo du club est calculé sur les parties entre vos membres, par ordre de date. Si vous corrigez un ancien résultat, tous les chiffres suivants s’ajustent. Standard, rapide et blitz sont tenus à part, et chacun peut fixer l’ordre de départ d’un tournoi.
pace = Type d’Elo
no-rated-games = Aucune partie de ce type comptant pour l’Elo n’a encore opposé deux membres.
rating-rules = Mode de calcul
rating-rules-about = Un membre part de l’Elo qu’il avait à son entrée dans la liste. Chaque partie le fait varier de K fois la différence entre le score obtenu et le score attendu. K est doublé pour les dix premières parties.
rating-start = Elo initial des non-classés
rated-events = Tournois pris en compte
rated-events-about = Un tournoi compte en standard, en rapide ou en blitz selon sa cadence. Choisissez « Hors Elo » pour un essai ou une copie.
usual-pace = Un tournoi sans cadence compte en
pace-as-usual = Cadence non indiquée
pace-by-clock = { $pace }, d’après sa cadence
rating-left-out = Hors Elo
pace-of = Elo de « { $event } »
add-member = Ajouter un membre
tick-who-came = Cocher les présents
ticking-done = Terminé
no-member-left = Aucun membre encore attendu ne porte ce nom.
is-in-section = { $player } est déjà dans la section { $section }.
seed-by-club-rating = Ordonner selon l’Elo du club
update-club-ratings = Actualiser les Elo du club
evening-made = Le tournoi « { $event } » est prêt. Pointez les présents.
evening-made-in-series = Le tournoi « { $event } » est prêt et compte pour { $series }. Pointez les présents.
