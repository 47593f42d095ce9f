why-group =
    { $score ->
        [0.5] der Gruppe mit { $score } Punkt
        [one] der Gruppe mit { $score } Punkt
       *[other] der Gruppe mit { $score } Punkten
    }

why-departure = Das ist nicht die Paarung, die sich aus den Regeln ergibt: Sie wurde von Hand gesetzt, oder seit der Auslosung hat sich etwas geändert.
why-departure-impossible = Die Regeln lassen für diese Runde überhaupt keine Paarung zu, daher muss der Schiedsrichter entscheiden.
why-departure-elsewhere = { why-departure } Die Abweichung betrifft andere Bretter.
why-departure-board = { why-departure } Nach den Regeln hätte { $white } Weiß gegen { $black }.
why-departure-bye = { why-departure } Nach den Regeln wäre { $player } spielfrei.

why-absent = { $player } nimmt an dieser Runde nicht teil.
why-unseated = { $player } ist keinem Brett zugeteilt.
why-paired = { $player } und { $other } spielen in dieser Runde tatsächlich gegeneinander.
why-paired-by-rules = Nach den Regeln würden { $player } und { $other } gegeneinander spielen.
why-virtual-points =
    { $points ->
        [0.5] Es wird beschleunigt gepaart. Die Punktzahl für { $player } enthält daher { $points } Punkt, der nur für die Auslosung zählt.
        [one] Es wird beschleunigt gepaart. Die Punktzahl für { $player } enthält daher { $points } Punkt, der nur für die Auslosung zählt.
       *[other] Es wird beschleunigt gepaart. Die Punktzahl für { $player } enthält daher { $points } Punkte, die nur für die Auslosung zählen.
    }
why-bye =
    { $score ->
        [0.5] Die Teilnehmerzahl ist ungerade, daher geht das Freilos an jemanden mit der niedrigsten Punktzahl, die die Regeln zulassen: { $player } hat { $score } Punkt.
        [one] Die Teilnehmerzahl ist ungerade, daher geht das Freilos an jemanden mit der niedrigsten Punktzahl, die die Regeln zulassen: { $player } hat { $score } Punkt.
       *[other] Die Teilnehmerzahl ist ungerade, daher geht das Freilos an jemanden mit der niedrigsten Punktzahl, die die Regeln zulassen: { $player } hat { $score } Punkte.
    }
why-bye-barred = Wer schon das Freilos hatte oder ohne Partie die Punkte für einen Sieg erhalten hat, darf das Freilos nicht bekommen. Das schließt { $players } aus.
why-last-for-bye = Von allen, die das Freilos bekommen dürfen, steht { $player } am tiefsten, nach Punkten und dann nach Startnummer.
why-same-score =
    { $points ->
        [0.5] { $player } und { $other } haben beide { $points } Punkt.
        [one] { $player } und { $other } haben beide { $points } Punkt.
       *[other] { $player } und { $other } haben beide { $points } Punkte.
    }
why-scores =
    { $points ->
        [0.5] { $player } hat { $points } Punkt, { $other } hat { $other-points }.
        [one] { $player } hat { $points } Punkt, { $other } hat { $other-points }.
       *[other] { $player } hat { $points } Punkte, { $other } hat { $other-points }.
    }

why-last-in-bracket = Wer am Ende einer Punktgruppe steht, muss zuerst in die nächsttiefere wechseln („abfloaten“), und dort steht { $player }.
why-meets-resident =
    { $gave-way ->
        [yes] { $player } kommt von oben und träfe normalerweise auf den ranghöchsten noch ungepaarten Spieler der neuen Punktgruppe. Das ist { $opponent }, doch eine andere Regel hatte Vorrang.
       *[no] { $player } kommt von oben und trifft normalerweise auf den ranghöchsten noch ungepaarten Spieler der neuen Punktgruppe. Das ist { $opponent }.
    }
why-halves =
    { $players ->
        [one] In { why-group } ist noch { $players } Spieler zu paaren, die oberen { $top } gegen die übrigen. Nach Startnummern geordnet ist { $player } darunter Nr. { $place } und { $other } Nr. { $other-place }.
       *[other] In { why-group } sind noch { $players } Spieler zu paaren, die oberen { $top } gegen die übrigen. Nach Startnummern geordnet ist { $player } darunter Nr. { $place } und { $other } Nr. { $other-place }.
    }
why-only-two = Nur diese beiden bleiben in der Punktgruppe übrig, nachdem etwaige Spieler von oben gepaart sind.
why-opposite = Der Erste der oberen Hälfte spielt gegen den Ersten der unteren, der Zweite gegen den Zweiten und so weiter. { $player } und { $other } stehen in ihren Hälften an derselben Stelle.
why-transposed = In der normalen Reihenfolge träfe { $player } auf { $opposite }, doch die untere Hälfte wurde umgestellt.
why-exchanged = Beide standen anfangs in derselben Hälfte der Punktgruppe. Zwischen den Hälften wurden Spieler ausgetauscht, weil keine Umstellung der unteren Hälfte ebenso gute Paarungen ergab.
why-alone-in-group = { $player } ist in { why-group } allein und muss daher abfloaten, also in eine tiefere Punktgruppe wechseln.
why-odd-group =
    { $players ->
        [one] In { why-group } ist { $players } Spieler, etwaige Spieler von oben mitgezählt. Die Zahl ist ungerade, also muss jemand in eine tiefere Punktgruppe abfloaten: { $player }.
       *[other] In { why-group } sind { $players } Spieler, etwaige Spieler von oben mitgezählt. Die Zahl ist ungerade, also muss jemand in eine tiefere Punktgruppe abfloaten: { $player }.
    }
why-no-game-in-group = Die Regeln erlauben in { why-group } keine Partie, bei der sich der Rest der Runde noch paaren ließe. Daher muss { $player } in eine tiefere Punktgruppe abfloaten.
why-few-games-in-group =
    { $players ->
        [one] In { why-group } ist { $players } Spieler, doch die Regeln erlauben dort nur { $games ->
                [one] { $games } Partie
               *[other] { $games } Partien
            }, wenn sich der Rest der Runde noch paaren lassen soll. Daher muss { $player } in eine tiefere Punktgruppe abfloaten.
       *[other] In { why-group } sind { $players } Spieler, doch die Regeln erlauben unter ihnen nur { $games ->
                [one] { $games } Partie
               *[other] { $games } Partien
            }, wenn sich der Rest der Runde noch paaren lassen soll. Daher muss { $player } in eine tiefere Punktgruppe abfloaten.
    }

why-due-neither = { $player } hat noch nicht gespielt und daher keine Farbpräferenz.
why-due-colour-name =
    { $colour ->
        [white] Weiß
       *[black] Schwarz
    }
why-due-mild =
    { $colour ->
        [white] { $player } hatte { $history } und hat daher eine schwache Präferenz für Weiß, damit die Farben wechseln.
       *[black] { $player } hatte { $history } und hat daher eine schwache Präferenz für Schwarz, damit die Farben wechseln.
    }
why-due-strong =
    { $colour ->
        [white] { $player } hatte { $history } und hat daher eine starke Präferenz für Weiß, damit sich die Farben ausgleichen.
       *[black] { $player } hatte { $history } und hat daher eine starke Präferenz für Schwarz, damit sich die Farben ausgleichen.
    }
why-due-absolute =
    { $colour ->
        [white] { $player } hatte { $history } und hat daher eine absolute Präferenz für Weiß. Sie gilt nach zweimal Schwarz in Folge oder bei mindestens zwei Partien mehr mit Schwarz als mit Weiß.
       *[black] { $player } hatte { $history } und hat daher eine absolute Präferenz für Schwarz. Sie gilt nach zweimal Weiß in Folge oder bei mindestens zwei Partien mehr mit Weiß als mit Schwarz.
    }

why-colours-both = Nach den Regeln hat { $white } Weiß: Die Präferenzen widersprechen sich nicht, also wird jede erfüllt.
why-colours-stronger = Nach den Regeln hat { $white } Weiß: Beide bevorzugen dieselbe Farbe, und die stärkere Präferenz geht vor.
why-colours-alternate = Nach den Regeln hat { $white } Weiß: Die Präferenzen sind gleich stark, also tauschen beide die Farben, die sie hatten, als zuletzt einer Weiß und der andere Schwarz hatte.
why-colours-rank = Nach den Regeln hat { $white } Weiß: Die Präferenzen sind gleich stark und die bisherigen Farben ergeben keinen Unterschied, also wird die Präferenz des ranghöheren Spielers erfüllt.
why-colours-initial =
    { $initial ->
        [white] Nach den Regeln hat { $white } Weiß. Für Runde 1 wurde Weiß ausgelost, also hat der ranghöhere Spieler Weiß, wenn seine Nummer unter den Mitspielenden ungerade ist, und Schwarz, wenn sie gerade ist.
       *[black] Nach den Regeln hat { $white } Weiß. Für Runde 1 wurde Schwarz ausgelost, also hat der ranghöhere Spieler Schwarz, wenn seine Nummer unter den Mitspielenden ungerade ist, und Weiß, wenn sie gerade ist.
    }

why-lot-in-order = In Runde 1 werden die Anwesenden nach Startnummern gepaart: 1–2, 3–4 und so weiter. Der Erste jedes Paares hat Weiß, und wer am Ende übrig bleibt, ist spielfrei.
why-lot-first-colour =
    { $colour ->
        [white] { $player } hat noch nicht gespielt und beginnt mit Weiß.
       *[black] { $player } hat noch nicht gespielt und beginnt mit Schwarz.
    }
why-lot-same-colour =
    { $colour ->
        [white] { $player } hat wieder Weiß.
       *[black] { $player } hat wieder Schwarz.
    }
why-lot-other-colour =
    { $colour ->
        [white] { $player } hatte zuletzt Schwarz und hat jetzt Weiß.
       *[black] { $player } hatte zuletzt Weiß und hat jetzt Schwarz.
    }
why-lot-bye =
    { $is-first ->
        [yes] { $player } ist mit { $score ->
                [0.5] { $score } Punkt
                [one] { $score } Punkt
               *[other] { $score } Punkten
            } spielfrei, und zwar zum ersten Mal.
       *[no] { $player } ist mit { $score ->
                [0.5] { $score } Punkt
                [one] { $score } Punkt
               *[other] { $score } Punkten
            } spielfrei, und zwar nicht zum ersten Mal.
    }
why-lot-priorities = Niemand trifft zweimal auf denselben Gegner. Danach versucht die Auslosung in dieser Reihenfolge, niemandem ein zweites Freilos zu geben, niemandem dreimal in Folge dieselbe Farbe zu geben, das Freilos an die niedrigste Punktzahl zu vergeben, Gegner mit ähnlicher Punktzahl zu paaren und die Farben abzuwechseln.
why-lot-drawn = Keine andere Paarung erfüllt diese Ziele besser. Wo noch eine Wahl blieb, hat das Los entschieden.
