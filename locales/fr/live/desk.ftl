live-about = Un seul code QR pour tout le tournoi. Téléphones et écrans suivent en temps réel les appariements, les résultats et le classement, et des adjoints peuvent saisir les résultats.
before-going-live = Avant de lancer le direct
what-leaves = La liste des inscrits ainsi que les appariements, résultats et classements publiés quittent cet appareil, avec les noms, titres, Elo et clubs qui y figurent.
who-reads = Toute personne qui a le lien ou voit l’affiche peut les lire. Ce lien ne permet de rien modifier.
what-relay-sees = Ils passent par un serveur appelé relais, chiffrés avec une clé que seul le lien contient. Le relais ne peut pas les lire. Il voit les adresses réseau, les heures et les tailles, et peut conserver ce qu’il a reçu.
what-stays = Les brouillons, les dates de naissance et les autres données des joueurs restent ici, sauf si vous configurez un ordinateur de secours. Les spectateurs ne les reçoivent jamais.
relay-address = Adresse du relais
relay-about = Il vous faut un relais Nostr accessible depuis cet ordinateur et les téléphones.
how-to-get-relay = Comment en installer un
go-live = Lancer le direct
bad-relay = Saisissez l’adresse du relais, par exemple wss://relay.example.org ou ws://192.168.1.20:6969.
insecure-relay = Cette page a été ouverte en https : le navigateur n’autorise donc qu’un relais dont l’adresse commence par wss://.
keys-not-stored = Le stockage du navigateur est plein ou bloqué : les clés et les saisies du direct ne peuvent pas être conservées. Supprimez un ancien tournoi et réessayez.
keys-unreadable = Les clés du direct de ce tournoi sont endommagées, ou viennent d’une version plus récente de Quadrille. Mettez Quadrille à jour, ou oubliez les clés et relancez le direct avec de nouveaux liens.
too-large-for-live = Ce tournoi est trop volumineux pour être envoyé.
desk-online = Ce tournoi est en direct. Gardez-le ouvert dans cet onglet, sinon rien n’est envoyé.
desk-offline = Le relais ne répond pas. Continuez normalement : tout sera envoyé dès qu’il répondra.
sent-by-other-tab = L’onglet connecté est celui qui modifie ce tournoi.
have-a-look = Voir

badge-live = En direct
badge-offline = Direct : déconnecté
badge-standby = Secours
badge-standby-offline = Secours : déconnecté
badge-ending = Direct : arrêt
badge-disputes =
    { $count ->
        [one] { $count } résultat à trancher
       *[other] { $count } résultats à trancher
    }

viewers = Spectateurs
viewers-about = Un seul lien et une seule affiche servent pour toutes les rondes et toutes les sections.
print-poster = Imprimer l’affiche
projector-link = Lien pour TV ou projecteur
poster-live = Scannez pour voir appariements, résultats et classement
poster-lasts = Ce code reste le même pendant tout le tournoi.
revoke-poster = Révoquer l’affiche
revoke-poster-warning = L’affiche et son lien cessent de fonctionner, et vous en recevez de nouveaux à distribuer. Les liens des adjoints restent valables.
links-are-local = Ce lien ne fonctionne que sur cet ordinateur. Sous « Adresses », saisissez des adresses accessibles aux autres appareils.
the-link = Lien

deputies = Adjoints
deputies-about = Chaque adjoint saisit les résultats sur un téléphone, avec son propre lien. Un résultat qui contredit le vôtre attend votre décision.
deputy-name = Nom de l’adjoint
add-deputy = Ajouter un adjoint
bad-deputy-name = Saisissez le nom de l’adjoint, en { $most } caractères au plus.
deputy-name-taken = Un adjoint s’appelle déjà { $name }.
too-many-deputies = Un tournoi peut avoir jusqu’à { $most } adjoints, y compris ceux dont le lien est révoqué.
link-for = Lien pour { $name }
deputy-link-about = Quiconque a ce lien peut saisir des résultats sous ce nom. Faites-le scanner par l’adjoint, et ne l’affichez pas au mur.
show-link = Afficher le lien
revoke-link = Révoquer le lien
revoked = Lien révoqué
revoke-deputy-warning = { $name } ne pourra plus saisir de résultats. Ceux qui sont parvenus au poste central sont conservés ; ceux qui sont encore sur le téléphone y seront listés.
all-entries = Résultats d’autres appareils ({ $count })
other-laptop = l’autre ordinateur
section-gone = Une section supprimée
player-gone = un joueur supprimé
round-number = Ronde { $round }

disputes = Résultats à trancher
disputes-about = Ces résultats viennent d’un autre appareil et diffèrent de l’état actuel du tournoi. Rien ne change tant que vous n’avez pas choisi.
results-wait =
    { $count ->
        [one] { $count } résultat d’un autre appareil attend votre décision.
       *[other] { $count } résultats d’autres appareils attendent votre décision.
    }
entered-by = Envoyé par { $sender } : { $result }
desk-has = Au poste central : { $result }
desk-has-none = Le poste central n’a pas de résultat pour cette partie. Il a été annulé ou effacé, ou bien la partie a été réappariée ou enregistrée sur l’autre ordinateur.
not-paired-now = Ces deux joueurs n’ont actuellement aucune partie publiée à cette ronde.
enter-result = Saisir { $result }
keep-result = Garder { $result }
leave-open = Laisser sans résultat
dismiss-entry = Ignorer
enter-missing =
    { $count ->
        [one] Saisir { $count } résultat manquant
       *[other] Saisir les { $count } résultats manquants
    }
decline-all = Tout refuser
decline-all-warning = Le tournoi reste inchangé pour toutes ces parties ({ $count }). Les résultats refusés restent dans la liste sous « Adjoints ».

standby = Ordinateur de secours
standby-about = Un second ordinateur garde une copie du tournoi et peut prendre la relève si celui-ci tombe en panne.
copy-would-be-sent = L’ordinateur de secours reçoit tout le tournoi, avec les brouillons et les dates de naissance. La copie est chiffrée avec une clé que n’ont ni les spectateurs ni les adjoints.
copy-is-sent = Tout le tournoi est envoyé pour un ordinateur de secours, chiffré avec une clé que n’ont ni les spectateurs ni les adjoints.
set-up-standby = Configurer un secours
show-standby-link = Afficher le lien de secours
standby-link = Lien pour l’ordinateur de secours
standby-link-about = Ouvrez ce lien sur le second ordinateur. Quiconque l’a peut tout lire et prendre le contrôle du tournoi. Il ne peut être révoqué qu’en arrêtant le direct.
ask-to-stand-by = Cet ordinateur va se connecter au relais { $relay } et garder une copie de tout le tournoi dans ce navigateur.
become-standby = Utiliser comme secours
standing-by = Cet ordinateur suit le poste central et ne peut rien modifier. Gardez le tournoi ouvert ici, sinon la copie prend du retard.
no-copy-yet = En attente de la copie du poste central.
become-desk = Devenir le poste central
take-over-warning = Cet ordinateur devient le poste central, et l’autre passe en secours dès qu’il en est informé. Si l’autre a des résultats qui manquent à cette copie, ils sont conservés et vous sont présentés.
stop-standing-by = Ne plus utiliser comme secours
stop-warning = Cet ordinateur oublie les clés. Sa copie reste ici comme un tournoi ordinaire et ne suit plus le poste central.
other-laptop-took-over = Un autre ordinateur est devenu le poste central. Celui-ci sert désormais de secours.
other-version-kept = Deux ordinateurs ont modifié ce tournoi alors qu’ils étaient coupés l’un de l’autre. Les deux versions sont conservées.
other-versions = Autres versions
other-versions-about = Deux ordinateurs ont modifié ce tournoi alors qu’ils étaient coupés l’un de l’autre. La version écartée est conservée en entier et figure aussi sur la page d’accueil. Chaque résultat qui diffère est présenté au poste central.
open-version = Ouvrir la version { $number }
hide-versions = Masquer cet avis

addresses = Adresses
addresses-about = Les deux font partie de chaque lien. Après un changement, réimprimez l’affiche et redistribuez les liens. Ce que détient un ancien relais n’en est pas retiré.
site-address = Adresse de Quadrille pour les autres appareils
bad-site = Saisissez une adresse web, par exemple http://192.168.1.20:8080/.
the-end = Après le tournoi
end-about = Arrêter le direct retire tout du relais. Si vous ne faites rien, le dernier état reste lisible pendant 30 jours.
end-live = Arrêter le direct
end-warning = Tous les liens cessent de fonctionner, et la liste de qui a saisi quoi est supprimée. Le tournoi et ses résultats restent ici. Relancer le direct donne de nouveaux liens.
withdrawing = Retrait des données du relais…
forget-keys = Oublier les clés
forget-warning = Ce que le relais détient encore ne pourra plus être retiré. Ceux qui ont les liens pourront le lire pendant 30 jours au plus.
live-has-ended = Le direct est terminé et ses données ont été retirées.
