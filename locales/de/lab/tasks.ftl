task-set = Als Aufgabe stellen
task-goal = Ziel
task-goal-complete = Ergänzen
task-goal-transversal = Transversale finden
task-goal-mate = Partner finden
task-goal-shade = Fair färben
task-allow-hints = Tipps erlauben
task-drops-second = Dieses Ziel verwendet nur das erste Quadrat; Kartenfarben, Regimenter oder zweite Symbole entfallen. Für ein Rätsel mit beiden Quadraten verschicken Sie den Link zu seinem Schritt in der Lektion.
task-checking = Lösbarkeit wird geprüft…
task-not-checked = Die Prüfung wurde abgebrochen, daher gibt es noch keinen Link.
task-project = Der Klasse den QR-Code zeigen
task-try = Als Schüler testen
task-scan = Scannen und Aufgabe öffnen
task-link-is-local = Dieser Link funktioniert nur auf diesem Computer. Öffnen Sie Quadrille unter einer Webadresse, die auch die Geräte der Klasse erreichen.

task-too-large = Dieses Ziel ist für Quadrate bis zur Ordnung { $limit } möglich, und dieses hat die Ordnung { $order }.
task-needs-latin = Dieses Ziel braucht ein vollständiges lateinisches Quadrat. Füllen Sie zuerst die leeren Felder und beheben Sie alle Konflikte.
task-nothing-to-do = Die Klasse hätte nichts zu tun. Radieren Sie einige Felder aus oder wählen Sie ein anderes Ziel.
task-clues-do-not-fit = Dieses Quadrat hat einen Partner, aber keinen, der zu den Einträgen im zweiten Quadrat passt. Radieren Sie einige davon aus oder leeren Sie es.
task-no-completion = Dieses Quadrat lässt sich nicht ergänzen. Beheben Sie alle Konflikte oder radieren Sie einige Felder aus.
task-no-transversal = Dieses Quadrat hat keine Transversale. Wählen Sie ein anderes Quadrat oder ein anderes Ziel.
task-no-mate = Dieses Quadrat hat keinen Partner. Wählen Sie ein anderes Quadrat oder ein anderes Ziel.
task-no-shading = Dieses Quadrat lässt sich nicht fair färben. Wählen Sie ein anderes Quadrat oder ein anderes Ziel.

task-title = Deine Aufgabe
task-complete = Fülle die leeren Felder so, dass jedes Symbol in jeder Zeile und jeder Spalte einmal vorkommt.
task-transversal =
    { $cells ->
        [one] Wähle { $cells } Feld: eines in jeder Zeile, eines in jeder Spalte und eines mit jedem Symbol.
       *[other] Wähle { $cells } Felder: eines in jeder Zeile, eines in jeder Spalte und eines mit jedem Symbol.
    }
task-mate = Gib jedem Feld ein zweites Symbol. Keines darf sich in einer Zeile oder Spalte wiederholen, und keine zwei Felder dürfen dasselbe Paar enthalten.
task-shade = Färbe Felder, bis in jeder Zeile, in jeder Spalte und bei jedem Symbol genau die Hälfte der Felder dunkel ist.
task-shade-odd = Färbe Felder, bis jede Zeile, jede Spalte und jedes Symbol { $fewer } oder { $more } dunkle Felder hat.

task-tell = Mehr verraten
task-nudge-transversal = In Zeile { $row } fehlt noch ein Feld. Suche eines, dessen Spalte und Symbol du noch nicht benutzt hast.
task-nudge-mate = Sieh dir Zeile { $row }, Spalte { $column } an. Schließe die zweiten Symbole aus, die in dieser Zeile, in dieser Spalte und in den Feldern mit demselben ersten Symbol stehen.
task-nudge-shade = In Zeile { $row } ist Platz für ein weiteres dunkles Feld. Suche eines, bei dessen Spalte und Symbol auch noch Platz ist.
task-nudge-remove = So lässt sich die Aufgabe nicht zu Ende lösen. Sieh dir noch einmal an, was du in Zeile { $row } gemacht hast.
task-tell-write = Setze { $symbol } in Zeile { $row }, Spalte { $column }.
task-tell-choose = Wähle das Feld in Zeile { $row }, Spalte { $column }.
task-tell-shade = Färbe das Feld in Zeile { $row }, Spalte { $column }.
task-tell-remove = Nimm zurück, was du in Zeile { $row }, Spalte { $column } gemacht hast.
task-no-hint = Für dieses Quadrat gibt es keinen Tipp. Frag deine Lehrkraft.

task-solved = Gelöst!
task-show-teacher = Halte deinen Bildschirm hoch, damit deine Lehrkraft ihn sieht.
task-hints-used = Genutzte Tipps: { $count }
task-see-answer = Meine Lösung ansehen
task-show-sign = Schild wieder zeigen
task-damaged = Ein Teil dieses Links fehlt oder wurde verändert. Scanne den Code noch einmal oder bitte deine Lehrkraft um den Link.
