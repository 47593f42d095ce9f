find-board = Tapez un nom puis Entrée pour trouver l’échiquier
method = Appariement
dutch = Hollandais FIDE
initial-colour = Couleur du n° 1 à la ronde 1
baku = Accélération de Bakou, pour beaucoup de joueurs et peu de rondes
kept-apart = Rencontres interdites
kept-apart-about = Ces joueurs ne sont jamais appariés entre eux. Trop d’interdictions peuvent rendre une ronde impossible à apparier.
clubs-never-meet = Pas de rencontre entre joueurs d’un même club
keep-apart = Séparer deux joueurs
and-whom = ne doit pas rencontrer
allow = Autoriser la rencontre { $names }
pairing = Appariement…
working-it-out = Calcul en cours…
worker-failed = Le calcul n’a pas pu être lancé. Rien n’a changé. Vérifiez la connexion et réessayez.
draft = brouillon
draft-about = Vérifiez les appariements, modifiez-les au besoin, puis publiez-les.
publish-round = Publier la ronde { $round }
pair-again = Réapparier
pair-by-hand = Apparier à la main
pair-the-rest = Apparier les autres
pair-on = Apparier la ronde suivante en comptant nulles les parties en cours
discard-draft = Supprimer le brouillon
draft-is-stale = Des résultats, des joueurs ou des réglages ont changé depuis la création de ce brouillon.
has-no-game = encore sans partie
bye-worth =
    { $points ->
        [0.5] { $bye }, { $points } point
        [one] { $bye }, { $points } point
       *[other] { $bye }, { $points } points
    }
without-game =
    { $players ->
        [one] { $players } joueur est présent mais sans partie.
       *[other] { $players } joueurs sont présents mais sans partie.
    } Si vous publiez la ronde ainsi, tout joueur sans partie sera compté absent.
hall-is-empty = Moins de deux joueurs sont notés présents pour la prochaine ronde.
counted-as-draw = Pour l’appariement, une partie sans résultat compte comme nulle.
did-not-come = Défaite par forfait : { $names }.
later-rounds-stay = La ronde a été corrigée. À partir de la ronde { $round }, les appariements restent inchangés.
place-moved = place { $from } → { $to }
points-moved =
    { $to ->
        [0.5] { $from } → { $to } point
        [one] { $from } → { $to } point
       *[other] { $from } → { $to } points
    }
half-for-missed = Donner ½ point par ronde manquée
second-half-point = { $player } a maintenant plusieurs exemptions à ½ point. Vérifiez que le règlement du tournoi le permet.
could-play = { $white } et { $black } n’ont pas de partie à la ronde { $round } et pourraient se rencontrer.
seat-them = Les apparier
player = Joueur
why = Pourquoi ?
why-this = Expliquer ou modifier cet appariement
why-not = Pourquoi pas…
why-not-these = Pourquoi pas { $player } contre { $opponent } ?
against-whom = Contre
change = Modifier
with-whom = Échanger ou apparier avec
swap-colours = Inverser les couleurs
swap-seats = { $first } et { $second } échangent leurs places
pair-these = { $white } a les Blancs contre { $black }
break-up = Défaire cet appariement
give-bye = Rendre exempt
fixed-table = Table fixe
do-it-anyway = Le faire quand même
few-letters = Nom ou numéro
nobody-found = Aucun joueur ne correspond à ce nom.
several-found = Plusieurs joueurs correspondent. Tapez plus de lettres, ou le numéro de départ.
entry-list = Liste
attendance = Présences
check-in = Tapez un nom puis Entrée pour pointer
open-check-in = Ouvrir le pointage
checked-in = { $player } a pointé pour la ronde { $round }.
present-of = Présents : { $present } sur { $all }
was-paired = apparié
present-in-round = Présents à la ronde { $round } : { $present } sur { $all }
attendance-of = { $player } à la ronde { $round }
draft-is-ready = La ronde { $round } est appariée. Son brouillon attend dans l’onglet Rondes.
remove-no-shows =
    { $players ->
        [one] Supprimer { $players } joueur non pointé
       *[other] Supprimer { $players } joueurs non pointés
    }
gone-or-not-come = abandon ou non pointé
