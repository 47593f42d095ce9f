follow-live = Suivre le tournoi en direct
ask-to-connect = Ce lien reçoit les appariements et les résultats du serveur { $relay }, qui verra votre adresse réseau. Ne vous connectez que si le lien vient de l’organisateur.
connect = Se connecter
live-link-damaged = Le lien est endommagé ou incomplet. Scannez de nouveau le code, ou demandez le lien à l’organisateur.
link-withdrawn = Ce lien a été retiré
link-withdrawn-about = L’organisateur a arrêté le direct ou posé une nouvelle affiche. Si le tournoi est toujours en cours, scannez le nouveau code.
nothing-yet = Rien n’est encore arrivé de l’ordinateur de l’organisateur. Si cela dure, vérifiez la date de cet appareil.
connecting = Connexion…
no-connection = Pas de connexion.
relay-refused = Le relais refuse : { $reason }
desk-silent = Le poste central n’envoie rien pour le moment.
updated-just-now = Mis à jour à l’instant.
updated-seconds-ago =
    { $count ->
        [one] Mis à jour il y a { $count } seconde.
       *[other] Mis à jour il y a { $count } secondes.
    }
updated-minutes-ago =
    { $count ->
        [one] Mis à jour il y a { $count } minute.
       *[other] Mis à jour il y a { $count } minutes.
    }
updated-on = Dernière mise à jour : { $time }.
live-section = Section
live-round = Ronde
board-number = Échiquier { $table }
match-and-board = Match { $table }, échiquier { $board }
played-on = Ce match a lieu le { $day }.
game-between = { $white } – { $black }
table-is-cut = Seules les { $count } premières lignes sont affichées. Utilisez la recherche pour trouver les autres.

find-my-player = Cherchez votre joueur, ce téléphone le retiendra
my-player = Mon joueur
change-player = Changer
plays-against =
    { $colour ->
        [white] Blancs contre { $opponent }
       *[black] Noirs contre { $opponent }
    }
as-projector = Afficher sur TV ou projecteur

entering-as = Les résultats sont saisis sous le nom « { $name } ».
find-game = Chercher un échiquier ou un joueur
no-round-yet = Aucune ronde n’a encore été publiée.
second-game = Partie 2
player-wins = { $name } gagne
drawn = Nulle
forfeits = Non jouée
desk-has-already = Le poste central a déjà { $result }. Un résultat différent attendra la décision de l’arbitre.
your-entries = Vos saisies
entries-waiting =
    { $count ->
        [one] Le poste central n’a pas encore confirmé { $count } saisie. Gardez cette page ouverte.
       *[other] Le poste central n’a pas encore confirmé { $count } saisies. Gardez cette page ouverte.
    }
entries-not-stored = Le stockage de ce téléphone est plein ou bloqué. Ne fermez pas cette page avant que toutes les saisies soient acceptées.
too-many-entries = Un lien permet de saisir jusqu’à { $most } résultats. Demandez-en un nouveau à l’arbitre.
deputy-revoked = L’arbitre a révoqué ce lien ou arrêté le direct.
tell-the-arbiter = Les saisies ci-dessous qui ne sont pas acceptées ne sont peut-être pas parvenues au poste central. Montrez-les à l’arbitre.

entry-queued = En attente
entry-sent = Envoyée
entry-accepted = Acceptée
entry-disputed = En litige
entry-declined = Refusée
entry-replaced = Corrigée
