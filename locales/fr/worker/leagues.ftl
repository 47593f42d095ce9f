league-gap-board-order =
    Le fichier ne donne pas l’ordre des échiquiers pour { $matches ->
        [one] { $matches } match
       *[other] { $matches } matchs
    }. Ils y sont rangés par Elo, ce qui influe sur les départages par échiquier, mais sur aucun score.
league-gap-match-points = Le fichier n’indique pas ce que rapporte un match. Ici, les points de match priment : 2 pour une victoire et 1 pour un match nul. Vous pouvez changer cela dans les réglages.
league-gap-schedule = Les matchs ne forment pas le calendrier d’un seul championnat : il y a peut-être plusieurs divisions, ou il manque des rondes. Ils s’ouvrent tels qu’ils ont été joués, comme les rondes d’un système suisse par équipes.
league-gap-forfeited-matches =
    Dans { $count ->
        [one] { $count } cas
       *[other] { $count } cas
    }, les joueurs d’une équipe gagnent par forfait sans que le fichier nomme d’adversaire. L’équipe est exempte et marque tous les points.
league-gap-tiebreak = Le départage « { $code } » est inconnu : il est ignoré.
league-gap-abnormal-points = L’enregistrement 299 attribue d’autres points à un type de résultat. Il n’est pas appliqué.
league-misfit = Les parties ne peuvent pas être regroupées en matchs. { $reason }
league-no-rosters = Le fichier n’indique pas qui joue dans quelle équipe : il n’a aucun enregistrement 013 ou 310.
league-not-in-one-team = { $name } ne figure dans aucune équipe, ou figure dans deux.
league-not-one-opponent = À la ronde { $round }, les joueurs de l’équipe { $team } ne rencontrent pas tous une même équipe adverse.
league-bad-record = L’enregistrement d’équipe de la ligne { $line } est illisible, ou cite une équipe ou un joueur absent du fichier.
league-gap-empty-boards = Certains matchs ou échiquiers n’ont aucune partie dans le fichier. Un PGN ne note ni les gains sur un échiquier vide ni les matchs gagnés par forfait : vérifiez donc les scores des matchs.
trf-flaw-matches-open = Certains matchs n’ont qu’une partie de leurs résultats. D’autres logiciels comptent déjà ces parties : leurs scores d’équipe différeront donc de ceux-ci.
