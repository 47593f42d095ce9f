why-team-mates-parted = Allein nach den holländischen Regeln hätte { $white } Weiß gegen { $black }. Punktgleiche Spieler haben die Gegner getauscht, damit weniger Vereinskollegen aufeinandertreffen.
why-team-bye = Die Zahl der Mannschaften ist ungerade, also ist eine spielfrei: die mit den wenigsten Punkten, dann den meisten gespielten Wettkämpfen, dann der höchsten Nummer. Das ist { $team } mit der Punktzahl { $score }.
why-team-needed = Diese wären zuerst an der Reihe, doch ohne eine von ihnen ließen sich nicht alle anderen paaren: { $teams }.
why-team-group = Die { $teams } noch ungepaarten Mannschaften mit der Punktzahl { $score } lassen sich untereinander paaren, daher kommt keine von unten hinzu.
why-team-upfloaters =
    { $teams ->
        [one] Eine noch ungepaarte Mannschaft hat
       *[other] { $teams } noch ungepaarte Mannschaften haben
    } die Punktzahl { $score }. Um die Punktgruppe aufzufüllen, rücken möglichst wenige Mannschaften mit möglichst vielen Punkten von unten auf: { $upfloaters }.
why-team-opposite = Nach Nummern geordnet spielt, wenn möglich, die obere Hälfte der Punktgruppe gegen die untere. Dabei stehen sich { $team } und { $other } gegenüber.
why-team-apart = { $team } und { $other } treffen nicht aufeinander. { $reason }

why-team-round-left-open = Sonst ließen sich nicht alle anderen Mannschaften paaren.
why-team-floated-up = Eine der beiden wird in einer höheren Punktgruppe gebraucht, die zuerst gepaart wird.
why-team-more-upfloaters = Sonst müssten mehr Mannschaften aus tieferen Punktgruppen aufrücken.
why-team-lower-upfloater = Sonst würde eine Mannschaft aus einer tieferen Punktgruppe aufrücken als nötig.
why-team-next-group = Sonst bräuchte die nächste Punktgruppe mehr Mannschaften von unten.
why-team-floats-again = Sonst würde eine Mannschaft aufrücken, die schon in der vorigen Runde einen Gegner mit anderer Punktzahl hatte.
why-team-later-upfloater = Nichts wäre schlechter, doch von den Mannschaften, die aufrücken könnten, wählen die Regeln die mit den niedrigsten Nummern.
why-team-bracket-left-open = Sonst ließe sich der Rest ihrer Punktgruppe nicht paaren.
why-team-wishes = Sonst bekämen mehr Mannschaften nicht die Farbe, die ihnen zusteht.
why-team-strong-wishes = Sonst bekämen mehr Mannschaften eine Farbe nicht, auf die sie einen starken Anspruch haben.
why-team-floater-meets-upfloater = Sonst hätte eine Mannschaft wie schon in der vorigen Runde einen Gegner mit anderer Punktzahl.
why-team-order = Nichts wäre schlechter, doch von gleich guten Paarungen wählen die Regeln die erste in der Reihenfolge der Nummern.

why-team-has-not-played = { $team } hat noch keinen Wettkampf gespielt und keinen Anspruch auf eine Farbe.
why-team-no-wish = { $team } hatte an Brett 1 { $had } und hat keinen Anspruch auf eine Farbe.
why-team-wish =
    { $team } hatte an Brett 1 { $had } und hat { $is-strong ->
        [yes] Anspruch
       *[no] einen schwachen Anspruch
    } auf { $colour ->
        [white] Weiß
       *[black] Schwarz
    }.
why-team-colours = { $team } hat an Brett 1 Weiß. { $reason }
why-team-colour-initial = Beide haben noch nicht gespielt. Die höher stehende Mannschaft bekommt daher bei ungerader Nummer die für Runde 1 ausgeloste Farbe, bei gerader Nummer die andere.
why-team-colour-granted = So wird jeder Anspruch auf eine Farbe erfüllt.
why-team-colour-stronger = Beiden steht dieselbe Farbe zu, und der stärkere Anspruch geht vor.
why-team-colour-balance = Diese Mannschaft hatte Weiß im Vergleich zu Schwarz seltener als die andere.
why-team-colour-latest = Die Farben sind umgekehrt wie beim letzten Mal, als die beiden verschiedene hatten.
why-team-colour-first = Beide hatten dieselben Farben, daher bekommt die höher stehende Mannschaft die Farbe, die ihr zusteht.
why-team-colour-alternation = Sonst entscheidet nichts, daher wechselt die höher stehende Mannschaft gegenüber ihrem letzten Wettkampf die Farbe.
