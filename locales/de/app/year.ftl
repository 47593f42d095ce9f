sections = Gruppen
all-sections = Alle Gruppen
overview = Übersicht
section-count =
    { $count ->
        [one] { $count } Gruppe
       *[other] { $count } Gruppen
    }
split-into-sections = In Gruppen aufteilen
move-to-section = In andere Gruppe verschieben
this-section = Diese Gruppe
this-section-about = Name, Ort, Termine und Schiedsrichter gelten für alle Gruppen. System, Runden und Preise hat jede Gruppe für sich.
own-tiebreaks = Sie hat eigene Feinwertungen
own-timetable = Sie hat eine eigene Bedenkzeit und einen eigenen Zeitplan
arrange-sections = Gruppen umbenennen, hinzufügen oder zusammenlegen und Bretter nummerieren
keep-one-section = Mindestens eine Gruppe muss angehakt sein.
sections-export-about = Eine Datei für alle angehakten Gruppen. Einzelne Tabellen finden Sie im Reiter „Export“ der jeweiligen Gruppe.
prize-lists = Preisträgerlisten
file-of-sections = Quadrille-Datei
rating-reports-about = Ein Bericht für jede angehakte Gruppe, alle in einem ZIP-Archiv.
members-and-series = Mitglieder und Serien
series = Serien
event-count =
    { $count ->
        [one] { $count } Turnier
       *[other] { $count } Turniere
    }
add-to-members = Als Mitglieder aufnehmen
next-evening = Nächster Abend
next-evening-of = Nächster Abend nach „{ $event }“
next-evening-about = Legt ein neues Turnier mit denselben Einstellungen und Spielern an, in dem noch niemand eingecheckt ist. Dieses bleibt unverändert.
open-all-and-club = Alle { $events } öffnen, mit Mitgliedern und Serien
restore-club = Mitglieder und Serien wiederherstellen
club-restored = Die Mitglieder und Serien wurden wiederhergestellt.
club-left-out = Die Liste der Mitglieder und Serien ist nicht lesbar und wird weggelassen.
club-not-loaded = Die Mitglieder und Serien sind im Moment nicht lesbar, daher wurde nichts geändert.
club-not-saved = Der Browser hat die Mitglieder und Serien nicht gespeichert. Sichern Sie alle Turniere, bevor Sie diesen Tab schließen.
boards-clash = { $first } und { $second } haben jetzt eine Brettnummer gemeinsam. Wenn Sie die Bretter neu nummerieren, drucken Sie die Paarungen noch einmal.
renumber-boards = Bretter neu nummerieren
