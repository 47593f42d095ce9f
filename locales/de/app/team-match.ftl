top-boards-last = Spitzenbretter treffen sich in der letzten Runde
settle-match = Kampf entscheiden
settle-match-about = Der Kampf steht unentschieden. Sie können es dabei belassen, das Los entscheiden lassen oder einen Stichkampf austragen und den Sieger eintragen.
won-play-off = { $team } hat den Stichkampf gewonnen
leave-drawn = Unentschieden lassen
score-by-round = Stand je Runde
points-of-both-cycles = Die Punkte sind die Summe beider Durchgänge.
resettle-match = Entscheidung ändern
