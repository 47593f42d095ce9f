paper = Druck
paper-about = Paarungen, Ranglisten, Ergebniszettel, Namensschilder und mehr, für A4 oder Letter.
choose-and-print = Ausdruck wählen
what-to-print = Was drucken?
print-pages =
    { $pages ->
        [one] { $pages } Seite drucken
       *[other] { $pages } Seiten drucken
    }
which-pages = Seiten
pages-of = { $first }–{ $last } von { $all }
pages-not-previewed =
    { $pages ->
        [one] Die Vorschau endet hier. Der Ausdruck hat noch { $pages } weitere Seite.
       *[other] Die Vorschau endet hier. Der Ausdruck hat noch { $pages } weitere Seiten.
    }
event-is-deleted = Dieses Turnier wurde gelöscht
draft-not-printed = Die nächste Runde ist noch ein Entwurf. Veröffentlichen Sie sie, um sie zu drucken.
projector = Beamer
projector-about = Öffnet ein zweites Fenster für die Leinwand im Saal. Es folgt Ihren Eingaben und zeigt nur veröffentlichte Runden.
open-projector = Beamer-Fenster öffnen
window-blocked = Der Browser hat das Fenster blockiert. Erlauben Sie Pop-ups für diese Seite.
projector-shows = Anzeigen
by-board = Paarungen
by-name = Paarungen nach Namen
hall-square = Rundenquadrat
hall-message = Mitteilung für den Saal
message-is-cut = Auf dem Beamer ist Platz für etwa { $most } Zeichen; das Ende wird womöglich abgeschnitten.
projected-round = Gezeigte Runde
round-in-play = Laufende Runde
minutes-to-round = Minuten bis zur Runde
start-countdown = Countdown starten
stop-countdown = Countdown stoppen
round-in = Rundenbeginn in { $time }
round-starts = Die Runde beginnt
previous-page = Vorige Seite
next-page = Nächste Seite
hold-page = Auf dieser Seite bleiben
full-screen = Vollbild
phones = Handys der Spieler
phones-about = Die Spieler können eine Lesekopie der Paarungen öffnen, ohne Geburtsdaten. Teilen Sie einen neuen Link, wenn Sie weitere Ergebnisse eingetragen haben.
share = Teilen
one-round = Eine Runde
qr-code = QR-Code des Links
print-qr = QR-Code drucken
scan-to-find = Scannen und Brett finden
copy-link = Link kopieren
open-link = Link öffnen
as-page = Als Webseite herunterladen
too-large-for-qr = Das ist zu groß für einen QR-Code. Zeigen Sie weniger Spalten oder senden Sie den Link oder die Webseite.
too-large-for-link = Das ist zu groß für einen Link. Laden Sie es als Webseite herunter und senden Sie diese Datei.
link-is-local = Dieser Link funktioniert nur auf diesem Computer. Senden Sie für andere Geräte die Webseite oder öffnen Sie Quadrille unter einer Adresse, die diese Geräte erreichen.
snapshot-taken = Stand dieser Kopie: { $time }. Spätere Ergebnisse ändern sie nicht.
find-your-name = Ihren Namen suchen
link-does-not-open = Dieser Link lässt sich nicht öffnen
link-damaged = Der Link ist beschädigt oder abgeschnitten. Bitten Sie die Turnierleitung, ihn noch einmal oder als Datei zu senden.
link-too-large = Dieser Link ist für Quadrille zu groß. Bitten Sie die Turnierleitung, stattdessen eine Datei zu senden.
link-newer = Dieser Link stammt aus einer neueren Version von Quadrille. Aktualisieren Sie Quadrille, um ihn zu öffnen.
live = Live
live-in-brief = Ein QR-Code für das ganze Turnier, ein Fernseher im Nebenraum, ein Ersatz-Laptop und Ergebnisse von den Handys der Helfer. Dazu ist ein Server nötig, das sogenannte Relay.
set-up-live = Live-Modus einrichten
manage-live = Aushang, Helfer und Ersatz
standby-cannot-edit = Dies ist der Ersatz-Laptop. Um hier zu bearbeiten, klicken Sie neben dem Turniernamen auf „Ersatz“ und übernehmen Sie.
