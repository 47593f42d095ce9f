split-how = Mode de répartition
split-by-column = Selon la colonne « { $column } »
split-by-rating = Par tranches Elo
split-by-age = Par âge
split-into-groups = En groupes de même taille
split-into-quads = En quatuors
split-by-hand = À la main
split-rating-limits = Elo inférieur à
split-age-limits = Âge inférieur à
split-group-size = Joueurs par groupe
split-by-column-about = Les joueurs qui ont la même valeur dans cette colonne forment une section.
split-by-rating-about = Chaque joueur va dans la section la plus basse que permet son Elo. Les non-classés vont dans la plus basse de toutes.
split-by-age-about = Chaque joueur va dans la section la plus jeune que permet son âge. Ceux dont l’âge est inconnu vont dans l’open.
split-into-groups-about = Les groupes sont remplis par Elo décroissant. S’il ne reste que quelques joueurs, ils rejoignent le dernier groupe.
split-into-quads-about = Pris quatre par quatre selon l’Elo, les joueurs disputent un toutes rondes en trois rondes. S’il en reste, les cinq à sept derniers jouent trois rondes au système suisse.
split-by-hand-about = Tout le monde commence dans la première section. Vous pouvez ensuite déplacer des joueurs, ou coller une liste dans chaque section.
split-makes-one = Tout le monde se retrouverait dans une seule section.
split-makes-too-many = Cela ferait trop de sections : { $count }. La limite est de { $limit }.
split-into =
    { $count ->
        [one] Répartir en { $count } section
       *[other] Répartir en { $count } sections
    }
section-name-of = Nom de la section « { $section } »
pair-all = Apparier les sections prêtes
pair-ready =
    { $count ->
        [one] Apparier { $count } section
       *[other] Apparier { $count } sections
    }
publish-ready =
    { $count ->
        [one] Publier les appariements de { $count } section
       *[other] Publier les appariements de { $count } sections
    }
none-is-ready = Aucune section n’est prête à être appariée.
print-results = Imprimer les classements
ready-to-start = Prête à commencer
ready-to-pair = Ronde { $round } prête à apparier
ready-to-publish = Ronde { $round } appariée, pas encore publiée
draft-needs-a-look = Le brouillon de la ronde { $round } est périmé ou incomplet. Ouvrez la section pour le corriger.
waits-for-a-lot = Un duel attend son tirage au sort.
section-is-over = Terminée
boards-open =
    { $count ->
        [one] { $count } partie est encore en cours : { $boards }
       *[other] { $count } parties sont encore en cours : { $boards }
    }
board-range = Échiquiers { $first }–{ $last }
section-results = Résultats : { $done } sur { $all }
find-or-check-in = Cherchez un joueur, puis Entrée pour pointer
section-heading = Section
name-or-board = Nom ou n° d’échiquier
present-heading = Présent
is-present = { $player } est là
section-of = Section : { $player }
sections-about = Les numéros d’échiquier se suivent d’une section à l’autre, sauf si vous fixez le premier échiquier d’une section. Ouvrez une section pour régler son système, ses rondes et ses prix.
first-board = Premier échiquier
add-section = Ajouter une section
remove-section = Fusionner avec une autre
raise-section = Monter
remove-section-about = La section est supprimée, et ses joueurs rejoignent celle que vous choisissez. C’est possible tant qu’ils n’ont pas été appariés.
merge-into = Fusionner avec { $section }
join-sections = Tout fusionner en une liste
