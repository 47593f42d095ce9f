files = Formats de fichier
import-file = Importer un fichier
import-hint = Ou déposez-le ici : classeur, CSV, TRF, PGN ou liste Elo de la FIDE.
pasted-text = Texte collé
reading-file = Lecture du fichier…
names-nobody = Aucun joueur n’a été trouvé dans ce fichier.
preview = Aperçu
sheet = Feuille
encoding-question = Le fichier n’indique pas son alphabet. Les noms s’affichent-ils correctement ?
merge-players = Les fusionner
leave-row-out = L’ignorer
cannot-merge = Ces joueurs ne peuvent pas être fusionnés, car un même joueur aurait alors deux parties dans une ronde.
date-question = Que signifie ici 03/04/2010 ?
day-first = 3 avril
month-first = 4 mars
repeated-names = Noms en double : { $count }
drop-hidden = Ignorer les lignes masquées
joining-team = { $team } : { $players }
drop-repeats = N’inscrire chaque nom qu’une fois
open-as-event = Ouvrir comme nouveau tournoi
open-all = Tout ouvrir ({ $events })
opened = Tournoi « { $event } » ouvert
from-a-file = { $event } (d’un fichier)
not-in-list = Personne ne correspond dans la liste Elo. Essayez le nom de famille seul, en lettres latines.
all-are-here = Tous ces tournois sont déjà là.
opened-many = Tournois ouverts : { $events }
new-event-of =
    { $players ->
        [one] Nouveau tournoi de { $players } joueur
       *[other] Nouveau tournoi de { $players } joueurs
    }
fill-results = { $round } : en reporter { $results }
rating-list-found =
    { $players ->
        [one] Liste Elo de la FIDE, avec { $players } joueur.
       *[other] Liste Elo de la FIDE, avec { $players } joueurs.
    } Gardez-la sur cet appareil pour chercher des joueurs et actualiser leur Elo dans l’onglet Joueurs. Elle remplace toute liste précédente.
keep-on-device = La garder sur cet appareil
rating-list-kept = La liste Elo est gardée sur cet appareil
rating-list-not-kept = Le navigateur n’a pas pu stocker la liste Elo. Vous pouvez l’utiliser jusqu’à la fermeture de cet onglet.
rating-list-about =
    { $players ->
        [one] { $file } · { $players } joueur
       *[other] { $file } · { $players } joueurs
    }
remove-list = Supprimer la liste
find-in-list = Ajouter depuis la liste FIDE, par nom ou code
standard = Standard
rapid = Rapide
blitz = Blitz
refresh-ratings = Actualiser les Elo
nothing-to-refresh = La liste n’a rien de nouveau pour ces joueurs.
found-by-name = Trouvé par le nom : { $details }
update-players =
    { $players ->
        [one] Actualiser { $players } joueur
       *[other] Actualiser { $players } joueurs
    }
federation = Fédération
fide-id = Code FIDE
fide-id-is = code { $id }
not-a-birth-date = « { $typed } » n’est pas une date de naissance. Saisissez une année, ou une date comme 23/04/2010.
as-a-file = En fichier ou en texte
tables = Tableaux
tables-about = Téléchargez un tableau pour un tableur, ou copiez-le en texte brut pour un message.
copy-as-text = Copier en texte
copy-from-here = Le navigateur n’autorise pas la copie automatique : copiez le texte ici
nothing-to-export = Il n’y a encore rien à mettre dans ce fichier.
whole-event = Tout le tournoi
whole-event-about = Téléchargez tous les tableaux en une page web pour le site de votre club, ou en un classeur. Les dates de naissance n’y figurent pas.
web-page = Page web
all-tables = Tous les tableaux, XLSX
pgn-about = Téléchargez les appariements en PGN, où il ne reste qu’à ajouter les coups. Vous pouvez aussi reporter les résultats de la ronde en cours depuis un PGN de ses parties.
tags-of-round = La ronde choisie
all-rounds = Toutes les rondes
results-from-pgn = Résultats d’un PGN
rating-report = Rapport Elo
rating-report-about = C’est le fichier de rapport de tournoi de la FIDE (TRF). Choisissez TRF16 pour les logiciels plus anciens.
city = Ville
time-control = Cadence
chief-arbiter = Arbitre en chef
deputy-arbiter = Arbitre adjoint
first-day = Premier jour
last-day = Dernier jour
round-days = Date et heure de chaque ronde
report-is-sound = Il ne manque rien au rapport.
report-has-flaws = Un responsable Elo pourrait renvoyer le rapport pour ces raisons :
only-ascii = Lettres latines sans accents (ASCII)
alphabet-western = Occidental
alphabet-cyrillic = Cyrillique
alphabet-central-european = Europe centrale
alphabet-baltic = Balte
alphabet-turkish = Turc
alphabet-greek = Grec
alphabet-other-latin = Autre latin
alphabet-hebrew = Hébreu
alphabet-arabic = Arabe
alphabet-vietnamese = Vietnamien
alphabet-thai = Thaï
alphabet-chinese = Chinois
alphabet-japanese = Japonais
alphabet-korean = Coréen
