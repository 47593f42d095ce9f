play-off-name = Phase finale
preliminary-name = Qualifications
stage-numbered = Phase finale { $number }
split-snake-about = Les meilleurs joueurs sont répartis en serpentin : du premier groupe au dernier, puis en sens inverse, et ainsi de suite. Chaque groupe est un toutes rondes.
places-going-on = Places qualificatives
make-groups =
    Créer { $count ->
        [one] { $count } groupe
       *[other] { $count } groupes
    } et une phase finale
groups-heading = { $players } joueurs en { $groups } groupes
groups-cost =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } dans les groupes, puis { $ties ->
        [one] { $ties } duel
       *[other] { $ties } duels
    } en phase finale
groups-limits = Cette page accepte jusqu’à { $players } joueurs, en 2 à { $groups } groupes d’au moins deux.
crossing-about = B2 est le deuxième du groupe B. Les deux qualifiés d’un groupe ne peuvent se retrouver qu’en finale.
next-stage = Phase suivante
next-stage-about = Une fois toutes les parties terminées, les meilleurs passent dans une nouvelle section. Elle se joue par élimination directe, sauf si vous lui choisissez un autre système.
add-stage = Ajouter une phase finale
stage-waits = Personne n’est encore qualifié : la section « { $section } » n’est pas terminée.
stage-is-ready =
    { $count ->
        [one] { $count } joueur est qualifié
       *[other] { $count } joueurs sont qualifiés
    } pour « { $stage } ».
stage-is-tied = Les places { $places } de « { $section } » sont ex æquo. Pour savoir qui se qualifie, sélectionnez la place dans son classement, puis notez un barrage ou tirez au sort.
stage-is-reopened = La section « { $section } » n’est plus terminée : les qualifiés pour « { $stage } » peuvent changer.
stage-seeds-changed = Après une correction, les mêmes joueurs se qualifient pour « { $stage } », mais dans un autre ordre, ce qui donnerait d’autres appariements.
stage-qualifiers-changed = Une correction a changé les qualifiés pour « { $stage } » : { $come } et non plus { $gone }.
stage-qualifiers-come = Après une correction, ces joueurs se qualifient aussi pour « { $stage } » : { $come }.
stage-qualifiers-gone = Après une correction, ces joueurs ne se qualifient plus pour « { $stage } » : { $gone }.
stage-results-stay =
    { $results ->
        [one] Le résultat déjà saisi est conservé
       *[other] Les { $results } résultats déjà saisis sont conservés
    }, sauf si vous recommencez cette phase dans ses réglages.
enter-qualifiers = Inscrire les qualifiés
draw-stage-again = Refaire le tirage
keep-stage = Garder tel quel
stage-settings = Ouvrir ses réglages
