warning-in-later-round = { $round-name } : { $warning }
warning-result-changes-hands = L’échiquier { $board } garde son résultat, { $result }. Le { $mark } marqué par { $from } irait à { $to }.
warning-boards-move-up = Cette ronde est déjà publiée, et à partir de l’échiquier { $board } chaque partie remonterait d’un échiquier.
breach-rematch = { $names } ont joué ensemble à la ronde { $round }. Deux joueurs ne se rencontrent qu’une fois (C.04.3, C1).
breach-forbidden = Les réglages de ce tournoi interdisent la rencontre entre { $names }.
breach-second-bye = { $name } a déjà eu une exemption ou une victoire sans jouer, et ne peut pas recevoir l’exemption (C.04.3, C2).
breach-several-byes = Plusieurs joueurs sont exempts. Une ronde a au plus un exempt (C.04.1, 3).
breach-three-running =
    { $colour ->
        [white] { $name } a les Blancs pour la troisième fois de suite, malgré une préférence de couleur absolue (C.04.3, 1.7).
       *[black] { $name } a les Noirs pour la troisième fois de suite, malgré une préférence de couleur absolue (C.04.3, 1.7).
    }
breach-lopsided =
    { $colour ->
        [white] { $name } a au moins trois parties de plus avec les Blancs qu’avec les Noirs, malgré une préférence de couleur absolue (C.04.3, 1.7).
       *[black] { $name } a au moins trois parties de plus avec les Noirs qu’avec les Blancs, malgré une préférence de couleur absolue (C.04.3, 1.7).
    }
