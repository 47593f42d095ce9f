site = Website
loading = Lädt
skip-to-content = Zum Inhalt springen
update-now = Aktualisieren
guide = Anleitung
how-do-i = Wie kann ich…
for-organisers = Für Turnierleiter
for-teachers = Für Lehrkräfte
cups-and-matches = Pokale und Wettkämpfe
guide-is-english = Diese Seite der Anleitung gibt es nur auf Englisch.
language-menu = Sprache
schedules = Spielpläne
no-such-page = Diese Seite gibt es nicht
to-start-page = Zur Startseite
headline =
    Schachturniere leiten.
    Mathematik entdecken.
lead = Schweizer System, Rundenturniere, K.-o.-Turniere und faire Mannschaftskämpfe. In einer Minute von der Namensliste zu Runde 1.
privacy = Kostenlos und ohne Konto. Alles bleibt in diesem Browser.
run-tournament = Turnier leiten
get-schedule = Spielplan erstellen
explore-squares = Lateinische Quadrate erkunden
showpiece = Ein Kampf { $size } gegen { $size }. Jede Zahl ist eine Runde. Helle Felder: Der Spieler links hat Weiß.
examples = Beispielturniere
