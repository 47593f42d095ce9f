cup-final = Finale
cup-semi-finals = Demi-finales
cup-quarter-finals = Quarts de finale
cup-round-of = { $ties }es de finale
cup-final-cup = Coupe finale
cup-third-place = Pour la 3e place
cup-second-place = Pour la 2e place
cup-district = District { $number }
cup-districts = Districts
cup-game = Partie { $number }
phase-main = Parties principales
phase-tiebreak = Départage { $rate }
tie-step-white-is-out = élimination de celui qui avait les Blancs
tie-step-armageddon = Armageddon, où la nulle qualifie les Noirs
tie-step-sudden-death = une partie à la fois jusqu’à la première victoire
tie-step-lot = tirage au sort
tie-steps =
    { $games ->
        [one] { $games } partie { $rate }, puis { $later }
       *[other] { $games } parties { $rate }, puis { $later }
    }
tie-format =
    { $games ->
        [one] { $games } partie. En cas d’égalité : { $steps }.
       *[other] { $games } parties. En cas d’égalité : { $steps }.
    }
decider-white-is-out = Blancs éliminés
decider-armageddon = Armageddon
decider-sudden-death = Mort subite
decider-lot = Tirage au sort
decider-none = Match nul
round-leg = Manche { $leg }
round-numbered = Ronde { $round }
date-in-words =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
date-with-weekday =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    } { $date }
date-with-time = { $date }, { $time }
verdict-waiting = En attente d’un résultat précédent.
verdict-awaits-lot = Égalité. Un tirage au sort décide.
verdict-level = Match nul.
verdict-void = Aucun des deux joueurs n’est venu : il n’y a pas de vainqueur.
verdict-score = { $name } l’emporte.
verdict-draw = { $name } l’emporte en faisant nulle avec les Noirs.
verdict-lot = { $name } l’emporte par tirage au sort.
verdict-walkover = { $name } l’emporte par forfait.
