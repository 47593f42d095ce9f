close = Schließen
cancel = Abbrechen
save = Speichern
more = Mehr
print = Drucken
page = Seite
view = Ansicht
name = Name
rating = Elo
players = Spieler
rounds = Runden
and-more = und { $count } weitere
player-count = { $players } Spieler
point-count =
    { $points ->
        [0.5] { $points } Punkt
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
fewer = { $field }: eins weniger
more-of = { $field }: eins mehr
number-between = Geben Sie eine ganze Zahl von { $least } bis { $most } ein.
on-to-page = Weiter: { $range }
date-locale = de-DE
calendar-date = { $day }.{ $month }.{ $year }
lab = Labor
open-in-lab = Im Labor öffnen
own-square = Dieser Kampf folgt einem Quadrat aus dem Labor.
use-usual-schedule = Üblichen Spielplan nutzen
copied = Kopiert.
counting = Zählung läuft…
