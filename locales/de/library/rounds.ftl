cup-final = Finale
cup-semi-finals = Halbfinale
cup-quarter-finals = Viertelfinale
cup-round-of =
    { $players ->
        [16] Achtelfinale
       *[other] Runde der letzten { $players }
    }
cup-final-cup = Endrunde
cup-third-place = Um Platz 3
cup-second-place = Um Platz 2
cup-district = Bezirk { $number }
cup-districts = Bezirke
cup-game = Partie { $number }
phase-main = Hauptpartien
phase-tiebreak = Stechen { $rate }
tie-step-white-is-out = scheidet aus, wer Weiß hatte
tie-step-armageddon = Armageddon, wobei Schwarz ein Remis genügt
tie-step-sudden-death = einzelne Partien bis zum ersten Sieg
tie-step-lot = Losentscheid
tie-steps =
    { $games ->
        [one] { $games } Partie { $rate }, dann { $later }
       *[other] { $games } Partien { $rate }, dann { $later }
    }
tie-format =
    { $games ->
        [one] { $games } Partie. Bei Gleichstand: { $steps }.
       *[other] { $games } Partien. Bei Gleichstand: { $steps }.
    }
decider-white-is-out = Weiß scheidet aus
decider-armageddon = Armageddon
decider-sudden-death = Sudden Death
decider-lot = Los
decider-none = Unentschieden
round-leg = Durchgang { $leg }
round-numbered = Runde { $round }
date-in-words =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
date-with-weekday =
    { $weekday ->
        [1] Mo.
        [2] Di.
        [3] Mi.
        [4] Do.
        [5] Fr.
        [6] Sa.
       *[7] So.
    }, { $date }
date-with-time = { $date }, { $time }
verdict-waiting = Wartet auf ein früheres Ergebnis.
verdict-awaits-lot = Gleichstand. Das Los entscheidet.
verdict-level = Der Kampf endet unentschieden.
verdict-void = Beide sind nicht angetreten, also gewinnt niemand.
verdict-score = { $name } gewinnt.
verdict-draw = { $name } gewinnt durch ein Remis mit Schwarz.
verdict-lot = { $name } gewinnt durch Los.
verdict-walkover = { $name } gewinnt kampflos.
