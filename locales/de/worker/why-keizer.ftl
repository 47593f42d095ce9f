why-keizer-shorter-gap = Mit dem üblichen Abstand bis zu einer erneuten Begegnung lassen sich nicht alle paaren. In dieser Runde wird er auf { $gap } verkürzt.
why-keizer-places = Vor dieser Runde stand { $first } auf Platz { $first-place } und { $second } auf Platz { $second-place }.
why-keizer-highest = Gepaart wird in der Rangliste von oben nach unten. Wenn { $first } an der Reihe ist, steht { $second } am höchsten unter denen, die anwesend, noch frei und als Gegner möglich sind.
why-keizer-too-soon =
    { $first } und { $second } haben in Runde { $round } gegeneinander gespielt. Bis zur nächsten Begegnung { $gap ->
        [one] muss eine Runde
       *[other] müssen { $gap } Runden
    } dazwischenliegen.
why-keizer-kept-apart = Nach den Einstellungen dieses Turniers spielen { $first } und { $second } nicht gegeneinander.
why-keizer-strands = Würde { $first } gegen { $second } spielen, ließen sich nicht alle anderen paaren.
why-keizer-sits-out =
    Die Teilnehmerzahl ist ungerade. { $player } steht am tiefsten unter denen, die { $is-first ->
        [yes] noch nicht
       *[no] am seltensten
    } ausgesetzt haben und ohne die sich die übrigen paaren lassen.
why-keizer-balance = { $white } hat Weiß, denn im Vergleich zu Schwarz kam diese Farbe bisher seltener vor als beim Gegner.
why-keizer-reversed = { $white } hatte in der letzten Partie der beiden Schwarz und hat deshalb Weiß.
why-keizer-alternate = { $white } hat Weiß, damit beide gegenüber ihrer letzten Partie die Farbe wechseln.
why-keizer-lower = Sonst entscheidet nichts über die Farben. { $white } steht in der Rangliste tiefer und hat deshalb Weiß.
