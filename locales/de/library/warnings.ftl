warning-in-later-round = { $round-name }: { $warning }
warning-result-changes-hands = Brett { $board } behält sein Ergebnis { $result }. Was { $from } dort erzielt hat ({ $mark }), ginge an { $to }.
warning-boards-move-up = Diese Runde ist schon veröffentlicht, und die Partien ab Brett { $board } würden je ein Brett aufrücken.
breach-rematch = { $names } trafen in Runde { $round } aufeinander. Zwei Spieler begegnen sich nur einmal (C.04.3, C1).
breach-forbidden = { $names } sollen laut den Einstellungen des Turniers nicht gegeneinander spielen.
breach-second-bye = { $name } hatte schon ein Freilos oder einen Sieg ohne Partie und darf das Freilos nicht erhalten (C.04.3, C2).
breach-several-byes = Mehr als ein Spieler hat das Freilos. Pro Runde gibt es höchstens eines (C.04.1, 3).
breach-three-running =
    { $colour ->
        [white] { $name } hat zum dritten Mal in Folge Weiß, entgegen einer absoluten Farbpräferenz (C.04.3, 1.7).
       *[black] { $name } hat zum dritten Mal in Folge Schwarz, entgegen einer absoluten Farbpräferenz (C.04.3, 1.7).
    }
breach-lopsided =
    { $colour ->
        [white] { $name } hat mindestens drei Weißpartien mehr als Schwarzpartien, entgegen einer absoluten Farbpräferenz (C.04.3, 1.7).
       *[black] { $name } hat mindestens drei Schwarzpartien mehr als Weißpartien, entgegen einer absoluten Farbpräferenz (C.04.3, 1.7).
    }
