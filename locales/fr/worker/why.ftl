why-group =
    { $score ->
        [0.5] le groupe à { $score } point
        [one] le groupe à { $score } point
       *[other] le groupe à { $score } points
    }

why-departure = Ce n’est pas l’appariement que donnent les règles : il a été fait à la main, ou quelque chose a changé depuis que la ronde a été appariée.
why-departure-impossible = Les règles ne permettent aucun appariement pour cette ronde : c’est donc à l’arbitre de décider.
why-departure-elsewhere = { why-departure } La différence porte sur d’autres échiquiers.
why-departure-board = { why-departure } Selon les règles, { $white } aurait les Blancs contre { $black }.
why-departure-bye = { why-departure } Selon les règles, l’exempt serait { $player }.

why-absent = { $player } ne participe pas à cette ronde.
why-unseated = { $player } n’a pas d’échiquier attribué.
why-paired = { $player } et { $other } se rencontrent bien à cette ronde.
why-paired-by-rules = Selon les règles, { $player } et { $other } se rencontreraient.
why-virtual-points =
    { $points ->
        [0.5] L’appariement est accéléré : le score affiché pour { $player } comprend donc { $points } point qui ne compte que pour l’appariement.
        [one] L’appariement est accéléré : le score affiché pour { $player } comprend donc { $points } point qui ne compte que pour l’appariement.
       *[other] L’appariement est accéléré : le score affiché pour { $player } comprend donc { $points } points qui ne comptent que pour l’appariement.
    }
why-bye =
    { $score ->
        [0.5] Le nombre de joueurs est impair, donc l’exempt est pris au score le plus bas que les règles permettent : { $player } a { $score } point.
        [one] Le nombre de joueurs est impair, donc l’exempt est pris au score le plus bas que les règles permettent : { $player } a { $score } point.
       *[other] Le nombre de joueurs est impair, donc l’exempt est pris au score le plus bas que les règles permettent : { $player } a { $score } points.
    }
why-bye-barred = Nul ne peut être exempt s’il l’a déjà été, ou s’il a reçu les points d’un gain sans jouer. Cela exclut { $players }.
why-last-for-bye = Parmi ceux qui peuvent être exempts, { $player } occupe le dernier rang, au score puis au numéro de départ.
why-same-score =
    { $points ->
        [0.5] { $player } et { $other } ont le même score : { $points } point.
        [one] { $player } et { $other } ont le même score : { $points } point.
       *[other] { $player } et { $other } ont le même score : { $points } points.
    }
why-scores =
    { $points ->
        [0.5] { $player } a { $points } point, et { $other } en a { $other-points }.
        [one] { $player } a { $points } point, et { $other } en a { $other-points }.
       *[other] { $player } a { $points } points, et { $other } en a { $other-points }.
    }

why-last-in-bracket = Les derniers d’un groupe sont les premiers à descendre, et c’est là que se trouve { $player }.
why-meets-resident =
    { $gave-way ->
        [yes] Après sa descente, { $player } devrait rencontrer le joueur le mieux placé encore non apparié du nouveau groupe. C’est { $opponent }, mais une autre règle l’a emporté.
       *[no] Après sa descente, { $player } rencontre normalement le joueur le mieux placé encore non apparié du nouveau groupe. C’est { $opponent }.
    }
why-halves =
    { $players ->
        [one] Dans { why-group }, il reste { $players } joueur à apparier, la moitié haute ({ $top }) contre les autres. Dans l’ordre des numéros de départ, { $player } y occupe le rang { $place } et { $other } le rang { $other-place }.
       *[other] Dans { why-group }, il reste { $players } joueurs à apparier, la moitié haute ({ $top }) contre les autres. Dans l’ordre des numéros de départ, { $player } y occupe le rang { $place } et { $other } le rang { $other-place }.
    }
why-only-two = Il ne reste que ces deux joueurs dans le groupe, une fois appariés ceux qui ont pu y descendre.
why-opposite = Le premier de la moitié haute rencontre le premier de la moitié basse, le deuxième rencontre le deuxième, et ainsi de suite. { $player } et { $other } ont le même rang dans leurs moitiés respectives.
why-transposed = Dans l’ordre normal, { $player } rencontrerait { $opposite }, mais la moitié basse a été permutée.
why-exchanged = Les deux joueurs étaient au départ dans la même moitié du groupe. Des joueurs ont été échangés entre les moitiés, car aucune permutation de la moitié basse ne donnait un aussi bon appariement.
why-alone-in-group = Il n’y a personne d’autre dans { why-group }, donc { $player } descend.
why-odd-group =
    { $players ->
        [one] Il y a { $players } joueur dans { why-group }, en comptant ceux qui ont pu y descendre. Ce nombre est impair, donc quelqu’un doit descendre : { $player }.
       *[other] Il y a { $players } joueurs dans { why-group }, en comptant ceux qui ont pu y descendre. Ce nombre est impair, donc quelqu’un doit descendre : { $player }.
    }
why-no-game-in-group = Les règles n’autorisent dans { why-group } aucune partie qui permette d’apparier le reste de la ronde, donc { $player } descend.
why-few-games-in-group =
    { $players ->
        [one] Il y a { $players } joueur dans { why-group }, mais les règles n’y autorisent que { $games ->
                [one] { $games } partie
               *[other] { $games } parties
            } si l’on veut apparier le reste de la ronde. { $player } descend donc.
       *[other] Il y a { $players } joueurs dans { why-group }, mais les règles n’autorisent que { $games ->
                [one] { $games } partie
               *[other] { $games } parties
            } entre eux si l’on veut apparier le reste de la ronde. { $player } descend donc.
    }

why-due-neither = { $player } n’a pas encore joué et n’a donc pas de préférence de couleur.
why-due-colour-name =
    { $colour ->
        [white] Blancs
       *[black] Noirs
    }
why-due-mild =
    { $colour ->
        [white] { $player } a eu { $history }, d’où une préférence faible pour les Blancs, afin d’alterner les couleurs.
       *[black] { $player } a eu { $history }, d’où une préférence faible pour les Noirs, afin d’alterner les couleurs.
    }
why-due-strong =
    { $colour ->
        [white] { $player } a eu { $history }, d’où une préférence forte pour les Blancs, afin d’équilibrer les couleurs.
       *[black] { $player } a eu { $history }, d’où une préférence forte pour les Noirs, afin d’équilibrer les couleurs.
    }
why-due-absolute =
    { $colour ->
        [white] { $player } a eu { $history }, d’où une préférence absolue pour les Blancs. C’est le cas après deux parties de suite avec les Noirs, ou au moins deux de plus avec les Noirs qu’avec les Blancs.
       *[black] { $player } a eu { $history }, d’où une préférence absolue pour les Noirs. C’est le cas après deux parties de suite avec les Blancs, ou au moins deux de plus avec les Blancs qu’avec les Noirs.
    }

why-colours-both = Les règles donnent les Blancs à { $white } : les préférences sont compatibles, donc chacune est respectée.
why-colours-stronger = Les règles donnent les Blancs à { $white } : les deux joueurs préfèrent la même couleur, et la préférence la plus forte l’emporte.
why-colours-alternate = Les règles donnent les Blancs à { $white } : les préférences sont de même force, donc on inverse les couleurs de la dernière fois où l’un avait les Blancs et l’autre les Noirs.
why-colours-rank = Les règles donnent les Blancs à { $white } : les préférences sont de même force et les couleurs précédentes ne tranchent pas, donc la préférence du joueur le mieux placé est respectée.
why-colours-initial =
    { $initial ->
        [white] Les règles donnent les Blancs à { $white }. Le tirage au sort de la ronde 1 a donné les Blancs : le joueur le mieux placé a donc les Blancs si son numéro parmi les participants est impair, et les Noirs s’il est pair.
       *[black] Les règles donnent les Blancs à { $white }. Le tirage au sort de la ronde 1 a donné les Noirs : le joueur le mieux placé a donc les Noirs si son numéro parmi les participants est impair, et les Blancs s’il est pair.
    }

why-lot-in-order = À la ronde 1, les joueurs présents sont appariés dans l’ordre des numéros de départ : 1–2, 3–4, etc. Le premier de chaque paire a les Blancs, et s’il reste un joueur à la fin, il est exempt.
why-lot-first-colour =
    { $colour ->
        [white] { $player } n’a pas encore joué et commence avec les Blancs.
       *[black] { $player } n’a pas encore joué et commence avec les Noirs.
    }
why-lot-same-colour =
    { $colour ->
        [white] { $player } a de nouveau les Blancs.
       *[black] { $player } a de nouveau les Noirs.
    }
why-lot-other-colour =
    { $colour ->
        [white] { $player } avait les Noirs la dernière fois et a maintenant les Blancs.
       *[black] { $player } avait les Blancs la dernière fois et a maintenant les Noirs.
    }
why-lot-bye =
    { $is-first ->
        [yes] L’exempt est { $player }, qui a { $score ->
                [0.5] { $score } point
                [one] { $score } point
               *[other] { $score } points
            } et ne l’a encore jamais été.
       *[no] L’exempt est { $player }, qui a { $score ->
                [0.5] { $score } point
                [one] { $score } point
               *[other] { $score } points
            } et l’a déjà été.
    }
why-lot-priorities = Deux joueurs ne se rencontrent jamais deux fois. Ensuite, l’appariement cherche, dans cet ordre, à n’exempter personne une deuxième fois, à ne donner à personne trois fois de suite la même couleur, à exempter le score le plus bas, à opposer des scores proches et à alterner les couleurs.
why-lot-drawn = Aucun autre appariement ne répond mieux à ces objectifs. Les choix restants ont été tirés au sort.
