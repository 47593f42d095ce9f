who-competes = Qui joue
individuals = Individuels
other-systems = Autres systèmes…
choose-a-system = Choisir un système
how-much-time = Combien de temps avez-vous ?
hours-in-all = Heures en tout
minutes-a-round = Minutes par ronde
not-hours = « { $typed } » n’est pas un nombre d’heures. Tapez par exemple 3 ou 2,5.
about-hours =
    environ { $hours ->
        [0.5] { $hours } heure
        [one] { $hours } heure
       *[other] { $hours } heures
    }
any-number-of-rounds = nombre de rondes libre
keizer-in-brief = Un classement pour un club qui se réunit chaque semaine. Les présents sont appariés.
double-elimination-in-brief = Une coupe avec repêchage, pour que personne ne reparte après une seule partie.
groups = Groupes
groups-and-play-off = Groupes et phase finale
groups-in-brief = De petits toutes rondes, puis une coupe pour les meilleurs. Plusieurs parties pour tous, et une finale.
keizer-gap = Rondes avant une revanche
keizer-values = Valeurs et absences
keizer-top = Valeur de la 1re place
keizer-values-about = Chaque place vaut un de moins que la précédente. Si vous n’indiquez rien, la première vaut 1½ fois le nombre de joueurs. Une ronde sans partie rapporte cette part de la valeur propre du joueur :
keizer-with-notice = Excusée
keizer-without-notice = Non excusée
keizer-for-the-club = Joue pour le club
keizer-odd-one-out = Exempt
keizer-passes = Calculer les scores
keizer-repeated = Jusqu’à stabilité
keizer-once = Une fois par ronde
keizer-help = Sélectionnez un score pour voir son calcul, ou un nom pour voir les parties du joueur.
missed-with-notice = Compter les rondes manquées comme des absences excusées
end-season = Clore la saison
go-on-with-season = Poursuivre la saison
progress-in-round = ronde { $round }
progress-before-round = avant la ronde { $round }
two-games-a-round = Deux parties par ronde, couleurs inversées
both-games-at-once = Jouer les deux parties d’un coup
double-rounds = Rondes doubles
pair-rounds = Apparier les rondes { $first } et { $second }
publish-rounds = Publier les rondes { $first } et { $second }
take-back-rounds = Retirer les rondes { $first } et { $second }
reset-final = Rejouer la grande finale si le joueur invaincu la perd
double-heading = Double élimination à { $players }
more-systems = Autres systèmes
keizer-score-is = score { $score }
half-for-missed-games = Donner ½ point par partie manquée
double-about = Les deux tableaux se jouent en parallèle avec les mêmes numéros de ronde : chacun est donc au repos à certaines rondes.
