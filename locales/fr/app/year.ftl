sections = Sections
all-sections = Toutes les sections
overview = Vue d’ensemble
section-count =
    { $count ->
        [one] { $count } section
       *[other] { $count } sections
    }
split-into-sections = Répartir en sections
move-to-section = Changer de section
this-section = Cette section
this-section-about = Le nom, le lieu, les dates et les arbitres sont communs aux sections. Chacune a son système, ses rondes et ses prix.
own-tiebreaks = Elle a ses propres départages
own-timetable = Elle a sa propre cadence et ses propres horaires
arrange-sections = Renommer, ajouter ou fusionner des sections, et numéroter leurs échiquiers
keep-one-section = Au moins une section doit être cochée.
sections-export-about = Un seul fichier pour toutes les sections cochées. Les tableaux isolés sont dans l’onglet Exporter de chaque section.
prize-lists = Palmarès
file-of-sections = Fichier Quadrille
rating-reports-about = Un rapport par section cochée, le tout dans une archive ZIP.
members-and-series = Membres et circuits
series = Circuits
event-count =
    { $count ->
        [one] { $count } tournoi
       *[other] { $count } tournois
    }
add-to-members = Ajouter aux membres
next-evening = Soirée suivante
next-evening-of = Soirée suivante après « { $event } »
next-evening-about = Crée un tournoi avec les mêmes réglages et les mêmes joueurs, sans que personne soit pointé. Celui-ci reste tel quel.
open-all-and-club = Tout ouvrir ({ $events }), avec les membres et circuits
restore-club = Restaurer les membres et circuits
club-restored = Les membres et les circuits ont été restaurés.
club-left-out = La liste des membres et des circuits est illisible et a été omise.
club-not-loaded = Impossible de lire les membres et les circuits pour le moment : rien n’a été modifié.
club-not-saved = Le navigateur n’a pas stocké les membres et les circuits. Sauvegardez tous les tournois avant de fermer cet onglet.
boards-clash = { $first } et { $second } ont maintenant un numéro d’échiquier en commun. Si vous renumérotez les échiquiers, réimprimez les appariements.
renumber-boards = Renuméroter les échiquiers
