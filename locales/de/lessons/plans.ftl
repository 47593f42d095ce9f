plan-unnamed = Mein Stundenentwurf
plan-size =
    { $stops ->
        [one] { $stops } Station
       *[other] { $stops } Stationen
    } · { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
plan-how-to-present = Unter „Vorführen“ geht es mit → oder der Vorwärtstaste des Presenters zur nächsten Station. Ein Fazit erscheint erst, wenn Sie B, den Punkt oder die Schwarzbild-Taste des Presenters drücken.
minutes = Minuten
the-class = Was die Klasse tut
the-point = Worauf es ankommt
traps = Stolpersteine
plan-make = Eigenen Entwurf erstellen
plan-edit = Entwurf ändern
plan-afresh = Arbeit der letzten Klasse löschen
plan-not-copied = Der Browser erlaubt kein automatisches Kopieren. Kopieren Sie den Link aus der Adresszeile.
plan-finish = Beenden
plan-relies-on = „{ $step }“ baut auf „{ $needed }“ aus der Lektion „{ $lesson }“ auf. Setzen Sie diesen Schritt davor, falls die Klasse ihn noch nicht kennt.

plan-does-not-open = Dieser Stundenentwurf lässt sich nicht öffnen
plan-damaged = Der Link ist beschädigt oder abgeschnitten. Kopieren Sie ihn noch einmal vollständig oder lassen Sie sich einen neuen schicken.
plan-unknown-step = Station { $number } des Entwurfs ist ein Schritt, den Quadrille nicht kennt. Vielleicht ist der Link beschädigt oder stammt aus einer neueren Version.
plan-no-such-stop = Der Link führt zu einer Station hinter dem Ende des Entwurfs. Sie können den Entwurf selbst öffnen:
plan-see-ready = Fertige Entwürfe ansehen

plan-editor = Stundenentwurf erstellen
plan-editor-help = Der Link enthält den ganzen Entwurf. Speichern Sie ihn als Lesezeichen oder geben Sie ihn im Kollegium weiter.
plan-view = Ansehen und drucken
plan-name = Name des Entwurfs
plan-start-from = Mit fertigem Entwurf beginnen
plan-started-from = Die Stationen sind jetzt die von „{ $plan }“.
plan-stops = Stationen
plan-is-empty = Der Entwurf hat noch keine Stationen. Fügen Sie Schritte aus den Lektionen hinzu oder beginnen Sie mit einem fertigen Entwurf.
plan-is-full = Ein Entwurf kann höchstens { $most } Stationen haben.
plan-add-stops = Stationen hinzufügen
plan-add = „{ $step }“ hinzufügen
plan-add-puzzle = Rätsel hinzufügen
plan-has-it = im Entwurf
plan-minutes-unit = Min.
plan-move-up = „{ $step }“ nach oben
plan-move-down = „{ $step }“ nach unten
plan-remove = „{ $step }“ entfernen
plan-removed = „{ $step }“ wurde entfernt.

exit-puzzle-title = Abschlussrätsel
exit-puzzle-story = Dieses Rätsel hat genau eine Lösung, und du musst nie raten.
exit-puzzle-task = Fülle die leeren Felder so, dass jede Zahl in jeder Zeile und jeder Spalte einmal vorkommt.
exit-puzzle-moral = Ein Feld ist erzwungen, wenn seine Zeile und seine Spalte alle Zahlen bis auf eine ausschließen oder wenn für eine Zahl in einer Zeile oder Spalte nur noch ein Platz bleibt.
exit-puzzle-source = Arbeitsblatt { $number } · { $order }×{ $order } · { $difficulty }
