site = Site
loading = Chargement
skip-to-content = Aller au contenu
update-now = Mettre à jour
guide = Guide
how-do-i = Comment faire…
for-organisers = Pour les organisateurs
for-teachers = Pour les enseignants
cups-and-matches = Coupes et matchs
guide-is-english = Cette page du guide n’existe qu’en anglais.
language-menu = Langue
schedules = Tables
no-such-page = Cette page n’existe pas
to-start-page = Aller à l’accueil
headline =
    Organisez un tournoi d’échecs.
    Découvrez ses mathématiques.
lead = Système suisse, toutes rondes, élimination directe et matchs par équipes équitables. D’une liste de noms à la ronde 1 en une minute.
privacy = Gratuit et sans compte. Tout reste dans ce navigateur.
run-tournament = Organiser un tournoi
get-schedule = Obtenir une table
explore-squares = Explorer les carrés latins
showpiece = Un match à { $size } contre { $size }. Chaque nombre est une ronde. Cases claires : le joueur de gauche a les Blancs.
examples = Exemples de tournois
