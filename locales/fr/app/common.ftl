close = Fermer
cancel = Renoncer
save = Enregistrer
more = Plus
print = Imprimer
page = Page
view = Vue
name = Nom
rating = Elo
players = Joueurs
rounds = Rondes
and-more = et { $count } de plus
player-count =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
point-count =
    { $points ->
        [0.5] { $points } point
        [one] { $points } point
       *[other] { $points } points
    }
fewer = { $field } : un de moins
more-of = { $field } : un de plus
number-between = Saisissez un nombre entier de { $least } à { $most }.
on-to-page = Suite : { $range }
date-locale = fr
calendar-date = { $day }/{ $month }/{ $year }
lab = Labo
open-in-lab = Ouvrir dans le Labo
own-square = Ce match suit un carré du Labo.
use-usual-schedule = Utiliser la table habituelle
copied = Copié.
counting = Comptage…
