system-keizer = Keizer
bye-with-notice = absence excusée
bye-for-the-club = joue pour le club
heading-keizer-score = Score
heading-keizer-value = Valeur
heading-keizer-share = Part
keizer-own-value = Valeur propre
title-keizer-sum = Score : { $score }
note-keizer = Le score est la valeur propre du joueur, plus la valeur de l’adversaire pour chaque victoire et la moitié de celle-ci pour chaque nulle. Une ronde sans partie rapporte une part de la valeur propre : { $notice } pour une absence excusée, { $none } pour une absence non excusée, { $club } si l’on joue pour le club et { $odd } pour une exemption. À score égal, le numéro de départ décide.
note-keizer-one-pass = Les valeurs sont celles du classement de la ronde précédente.
note-keizer-restless = Certaines places changent à chaque nouveau calcul des scores. Les valeurs sont celles de l’avant-dernier classement.
tiebreak-unsuited-keizer = { $code } ne sert pas dans le système Keizer, où le numéro de départ décide à score égal.
breach-too-soon = { $names } ont joué ensemble à la ronde { $round } : cette nouvelle rencontre vient plus tôt que ne le prévoient les réglages. L’appariement n’y recourt qu’à défaut d’autre solution.
refusal-keizer-out-of-range = La première place peut valoir de 1 à { $limit }, et une absence rapporte au plus la valeur entière du joueur.
rounds-both = Rondes { $first } et { $second }
refusal-sitting-open =
    { $are-several ->
        [yes] Les échiquiers { $boards } n’ont pas encore leurs deux résultats.
       *[no] L’échiquier { $boards } n’a pas encore ses deux résultats.
    }
note-two-games = Les adversaires jouent deux parties, la seconde couleurs inversées. Les deux résultats commencent par le score du joueur de gauche.
system-double-elimination = Double élimination
cup-winners-bracket = Tableau des gagnants
cup-losers-bracket = Tableau des perdants
cup-grand-final = Grande finale
cup-reset = Seconde grande finale
cup-loser-of = Perdant du duel { $number }
section-lettered = Groupe { $letter }
history-groups =
    Création de { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    } et d’une phase finale
history-draw-stage = Qualifiés inscrits
history-keep-stage = Tirage conservé après une correction
refusal-stage-has-results = Cette phase a des résultats. Pour refaire son tirage, choisissez d’abord « Revenir aux inscrits » dans ses réglages.
refusal-nobody-has-qualified = Les qualifiés ne sont pas encore connus.
