why-not-if =
    { $case ->
        [1] Wenn { $player } gegen { $opponent } spielen würde
        [2] Wenn stattdessen { $player } von einem tieferen Rang abfloaten würde
       *[3] Wenn { $player } spielfrei wäre
    }

why-not-c6 = { why-not-if }, blieben in { why-group } mehr Spieler ohne Gegner: { $instead } statt { $best }.
why-not-c7 = { why-not-if }, müssten Spieler mit mehr Punkten aus { why-group } abfloaten: { $instead } statt { $best }.
why-not-c8 = { why-not-if }, blieben wegen der Abfloater aus { why-group } in der nächsten Punktgruppe mehr Spieler ohne Gegner: { $instead } statt { $best }.
why-not-c8-scores = { why-not-if }, müssten wegen der Abfloater aus { why-group } Spieler mit mehr Punkten aus der nächsten Punktgruppe abfloaten: { $instead } statt { $best }.
why-not-c9 = { why-not-if }, ginge das Freilos in { why-group } an einen Spieler mit mehr ungespielten Runden: { $instead } statt { $best }.
why-not-c10 = { why-not-if }, hätten in { why-group } mehr der Führenden und ihrer Gegner in der Schlussrunde am Ende mindestens drei Partien mehr mit der einen Farbe als mit der anderen: { $instead } statt { $best }.
why-not-c11 = { why-not-if }, hätten in { why-group } mehr der Führenden und ihrer Gegner in der Schlussrunde dreimal in Folge dieselbe Farbe: { $instead } statt { $best }.
why-not-c12 = { why-not-if }, bekämen in { why-group } mehr Spieler nicht ihre bevorzugte Farbe: { $instead } statt { $best }.
why-not-c13 = { why-not-if }, bliebe in { why-group } bei mehr Spielern eine starke Farbpräferenz unerfüllt: { $instead } statt { $best }.
why-not-c14 = { why-not-if }, müssten in { why-group } mehr Spieler die zweite Runde in Folge abfloaten: { $instead } statt { $best }.
why-not-c15 = { why-not-if }, träfen in { why-group } mehr Spieler die zweite Runde in Folge auf einen Gegner mit mehr Punkten: { $instead } statt { $best }.
why-not-c16 = { why-not-if }, müssten in { why-group } mehr Spieler abfloaten, die das schon vor zwei Runden mussten: { $instead } statt { $best }.
why-not-c17 = { why-not-if }, träfen in { why-group } mehr Spieler wie schon vor zwei Runden auf einen Gegner mit mehr Punkten: { $instead } statt { $best }.
why-not-c18 = { why-not-if }, fielen Spieler noch tiefer, die von oben zu { why-group } gestoßen sind und schon in der vorigen Runde abfloaten mussten. Ihre Punktzahlen wären { $instead } statt { $best }.
why-not-c19 = { why-not-if }, wäre in { why-group } der Punktabstand für Spieler größer, die schon in der vorigen Runde einen Gegner mit mehr Punkten hatten: { $instead } statt { $best }.
why-not-c20 = { why-not-if }, fielen Spieler noch tiefer, die von oben zu { why-group } gestoßen sind und schon vor zwei Runden abfloaten mussten. Ihre Punktzahlen wären { $instead } statt { $best }.
why-not-c21 = { why-not-if }, wäre in { why-group } der Punktabstand für Spieler größer, die schon vor zwei Runden einen Gegner mit mehr Punkten hatten: { $instead } statt { $best }.

why-not-met = { $player } und { $other } haben in Runde { $round } gegeneinander gespielt und dürfen kein zweites Mal aufeinandertreffen.
why-not-forbidden = Nach den Einstellungen des Turniers spielen { $player } und { $other } in dieser Runde nicht gegeneinander.
why-not-same-colour =
    { $colour ->
        [white] { $player } und { $other } müssen beide Weiß bekommen und können daher nicht gegeneinander spielen.
       *[black] { $player } und { $other } müssen beide Schwarz bekommen und können daher nicht gegeneinander spielen.
    }

why-not-completion = { why-not-if }, ließen sich nicht alle anderen regelgerecht paaren.
why-not-bye-score =
    { $instead ->
        [0.5] { why-not-if }, ginge das Freilos an einen Spieler mit { $instead } Punkt statt { $best }.
        [one] { why-not-if }, ginge das Freilos an einen Spieler mit { $instead } Punkt statt { $best }.
       *[other] { why-not-if }, ginge das Freilos an einen Spieler mit { $instead } Punkten statt { $best }.
    }
why-not-order = { why-not-if }, wären die Paarungen in { why-group } ebenso gut. Von gleich guten Möglichkeiten wählen die Regeln aber die erste in einer festen Reihenfolge.
why-not-nothing = { why-not-if }, ließe sich die Runde ebenso gut paaren. Das Los hat entschieden.
why-not-no-scores = keine

why-not-lot-no-second-bye = { why-not-if }, ginge das Freilos an einen Spieler, der es schon öfter hatte.
why-not-lot-three-running = { why-not-if }, hätten mehr Spieler dreimal in Folge dieselbe Farbe: { $instead } statt { $best }.
why-not-lot-lowest-bye = { why-not-if }, ginge das Freilos an einen Spieler mit mehr Punkten.
why-not-lot-close-scores = { why-not-if }, lägen die Punktzahlen der Gegner in der Runde insgesamt weiter auseinander.
why-not-lot-alternation = { why-not-if }, hätten mehr Spieler dieselbe Farbe wie in ihrer letzten Partie: { $instead } statt { $best }.
why-not-lot-balance = { why-not-if }, ginge dieselbe Farbe erneut an Spieler, die sie schon öfter hatten.
