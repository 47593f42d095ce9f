system-keizer = Keizer
bye-with-notice = entschuldigt
bye-for-the-club = im Einsatz für den Verein
heading-keizer-score = Wertung
heading-keizer-value = Wert
heading-keizer-share = Anteil
keizer-own-value = Eigener Wert
title-keizer-sum = Wertung: { $score }
note-keizer = Die Wertung ist der eigene Wert, dazu für jeden Sieg der Wert des Gegners und für jedes Remis die Hälfte davon. Eine Runde ohne Partie bringt einen Anteil des eigenen Werts: { $notice } entschuldigt, { $none } unentschuldigt, { $club } beim Einsatz für den Verein und { $odd } bei Freilos. Bei gleicher Wertung entscheidet die Startnummer.
note-keizer-one-pass = Die Werte stammen aus der Rangliste der Runde davor.
note-keizer-restless = Einige Plätze wechseln bei jeder Neuberechnung. Die Werte stammen aus der vorletzten Rangfolge.
tiebreak-unsuited-keizer = { $code } wird im Keizer-System nicht verwendet: Bei gleicher Wertung entscheidet dort die Startnummer.
breach-too-soon = { $names } trafen in Runde { $round } aufeinander; die Wiederholung kommt also früher, als die Einstellungen vorsehen. Die Auslosung tut das nur, wenn es nicht anders geht.
refusal-keizer-out-of-range = Der erste Platz kann einen Wert von 1 bis { $limit } haben, und eine Abwesenheit bringt höchstens den vollen eigenen Wert.
rounds-both = Runden { $first } und { $second }
refusal-sitting-open =
    { $are-several ->
        [yes] An den Brettern { $boards }
       *[no] An Brett { $boards }
    } liegen noch nicht beide Ergebnisse vor.
note-two-games = Jedes Paar spielt zweimal, beim zweiten Mal mit vertauschten Farben. In beiden Ergebnissen stehen die Punkte des linken Spielers vorn.
system-double-elimination = Doppel-K.-o.
cup-winners-bracket = Gewinnerseite
cup-losers-bracket = Verliererseite
cup-grand-final = Großes Finale
cup-reset = Zweites großes Finale
cup-loser-of = Verlierer aus { $number }
section-lettered = Gruppe { $letter }
history-groups =
    { $groups ->
        [one] Eine Gruppe
       *[other] { $groups } Gruppen
    } und eine Endrunde angelegt
history-draw-stage = Qualifizierte eingetragen
history-keep-stage = Auslosung nach einer Korrektur beibehalten
refusal-stage-has-results = Diese Phase hat schon Ergebnisse. Um sie neu auszulosen, wählen Sie in ihren Einstellungen zuerst „Zurück zur Teilnehmerliste“.
refusal-nobody-has-qualified = Es steht noch nicht fest, wer sich qualifiziert hat.
