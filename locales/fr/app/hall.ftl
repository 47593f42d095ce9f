paper = Impression
paper-about = Appariements, classement, fiches de résultat, chevalets, etc., au format A4 ou Letter.
choose-and-print = Choisir quoi imprimer
what-to-print = À imprimer
print-pages =
    { $pages ->
        [one] Imprimer { $pages } page
       *[other] Imprimer { $pages } pages
    }
which-pages = Pages
pages-of = { $first }–{ $last } sur { $all }
pages-not-previewed =
    { $pages ->
        [one] L’aperçu s’arrête ici. L’impression compte { $pages } page de plus.
       *[other] L’aperçu s’arrête ici. L’impression compte { $pages } pages de plus.
    }
event-is-deleted = Ce tournoi a été supprimé
draft-not-printed = La prochaine ronde est encore un brouillon. Publiez-la pour l’imprimer.
projector = Projecteur
projector-about = Ouvre une seconde fenêtre pour l’écran de la salle. Elle suit la saisie des résultats et ne montre que les rondes publiées.
open-projector = Ouvrir la fenêtre de projection
window-blocked = Le navigateur a bloqué la fenêtre. Autorisez les fenêtres pop-up pour ce site.
projector-shows = Afficher
by-board = Appariements
by-name = Appariements par nom
hall-square = Carré du match
hall-message = Un message pour la salle
message-is-cut = Le projecteur peut afficher environ { $most } caractères : la fin risque d’être coupée.
projected-round = Ronde à afficher
round-in-play = Ronde en cours
minutes-to-round = Minutes avant la ronde
start-countdown = Lancer le décompte
stop-countdown = Arrêter le décompte
round-in = Début de la ronde dans { $time }
round-starts = La ronde commence
previous-page = Page précédente
next-page = Page suivante
hold-page = Rester sur cette page
full-screen = Plein écran
phones = Téléphones des joueurs
phones-about = Les joueurs peuvent ouvrir une copie des appariements en lecture seule, sans les dates de naissance. Partagez un nouveau lien après avoir saisi d’autres résultats.
share = Partager
one-round = Une ronde
qr-code = Code QR du lien
print-qr = Imprimer le code QR
scan-to-find = Scannez pour trouver votre échiquier
copy-link = Copier le lien
open-link = Ouvrir le lien
as-page = Télécharger en page web
too-large-for-qr = C’est trop volumineux pour un code QR. Affichez moins de colonnes, ou envoyez le lien ou la page web.
too-large-for-link = C’est trop volumineux pour un lien. Téléchargez plutôt la page web et envoyez ce fichier.
link-is-local = Ce lien ne fonctionne que sur cet ordinateur. Pour les autres appareils, envoyez la page web, ou ouvrez Quadrille depuis une adresse web qui leur est accessible.
snapshot-taken = Cette copie date du { $time }. Elle ne suit pas les résultats ultérieurs.
find-your-name = Cherchez votre nom
link-does-not-open = Ce lien ne s’ouvre pas
link-damaged = Le lien est endommagé ou tronqué. Demandez à l’organisateur de le renvoyer, ou d’envoyer un fichier.
link-too-large = Ce lien est trop volumineux pour Quadrille. Demandez à l’organisateur d’envoyer plutôt un fichier.
link-newer = Ce lien a été créé par une version plus récente de Quadrille. Mettez Quadrille à jour pour l’ouvrir.
live = Direct
live-in-brief = Un seul code QR pour tout le tournoi, un téléviseur dans une autre salle, un ordinateur de secours et des résultats envoyés du téléphone des adjoints. Il faut pour cela un serveur, appelé relais.
set-up-live = Configurer le direct
manage-live = Affiche, adjoints et secours
standby-cannot-edit = Cet ordinateur est celui de secours. Pour modifier ici, appuyez sur « Secours » à côté du nom du tournoi et prenez la main.
