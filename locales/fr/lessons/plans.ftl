plan-unnamed = Ma séance
plan-size =
    { $stops ->
        [one] { $stops } activité
       *[other] { $stops } activités
    } · { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
plan-how-to-present = En mode « Présenter », → ou le bouton d’avance d’une télécommande passe à l’activité suivante. Une conclusion ne s’affiche que si vous appuyez sur B, sur le point ou sur le bouton d’écran noir.
minutes = Minutes
the-class = Ce que fait la classe
the-point = À faire ressortir
traps = Pièges fréquents
plan-make = Créer votre séance
plan-edit = Modifier cette séance
plan-afresh = Effacer le travail précédent
plan-not-copied = Le navigateur n’autorise pas la copie automatique. Copiez le lien depuis la barre d’adresse.
plan-finish = Terminer
plan-relies-on = « { $step } » s’appuie sur « { $needed } », de la leçon « { $lesson } ». Placez cette dernière étape avant, sauf si la classe l’a déjà vue.
plan-does-not-open = Cette séance ne s’ouvre pas
plan-damaged = Le lien est abîmé ou tronqué. Recopiez-le en entier, ou demandez-en un nouveau à la personne qui l’a envoyé.
plan-unknown-step = L’activité { $number } de la séance est une étape que Quadrille ne connaît pas. Le lien est peut-être abîmé, ou vient d’une version plus récente.
plan-no-such-stop = Le lien mène à une activité située après la fin de la séance. Vous pouvez ouvrir la séance elle-même :
plan-see-ready = Voir les séances prêtes
plan-editor = Créer une séance
plan-editor-help = Le lien contient toute la séance : ajoutez-le à vos favoris ou envoyez-le à un collègue.
plan-view = Voir et imprimer
plan-name = Nom de la séance
plan-start-from = Partir d’une séance prête
plan-started-from = Les activités sont maintenant celles de « { $plan } ».
plan-stops = Activités
plan-is-empty = La séance n’a pas encore d’activités. Ajoutez des étapes des leçons, ou partez d’une séance prête.
plan-is-full = Une séance compte au plus { $most } activités.
plan-add-stops = Ajouter des activités
plan-add = Ajouter « { $step } »
plan-add-puzzle = Ajouter cette grille
plan-has-it = dans la séance
plan-minutes-unit = min
plan-move-up = Monter « { $step } »
plan-move-down = Descendre « { $step } »
plan-remove = Retirer « { $step } »
plan-removed = L’activité « { $step } » a été retirée.
exit-puzzle-title = Grille de fin de séance
exit-puzzle-story = Cette grille a exactement une solution, et tu n’as jamais besoin de deviner.
exit-puzzle-task = Remplis les cases vides pour que chaque ligne et chaque colonne contienne une fois chaque nombre.
exit-puzzle-moral = Une case est forcée quand sa ligne et sa colonne éliminent tous les nombres sauf un, ou quand un nombre n’a plus qu’une place dans une ligne ou une colonne.
exit-puzzle-source = Fiche { $number } · { $order }×{ $order } · { $difficulty }
