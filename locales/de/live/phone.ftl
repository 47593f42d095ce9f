follow-live = Das Turnier live verfolgen
ask-to-connect = Dieser Link holt Paarungen und Ergebnisse von einem Server unter { $relay }, der dabei Ihre Netzwerkadresse sieht. Verbinden Sie sich nur, wenn der Link vom Veranstalter stammt.
connect = Verbinden
live-link-damaged = Der Link ist beschädigt oder unvollständig. Scannen Sie den Code erneut, oder bitten Sie den Veranstalter um den Link.
link-withdrawn = Dieser Link wurde zurückgezogen
link-withdrawn-about = Der Veranstalter hat den Live-Modus beendet oder den Aushang erneuert. Falls das Turnier noch läuft, scannen Sie den neuen Code.
nothing-yet = Vom Laptop des Veranstalters ist noch nichts angekommen. Bleibt das so, prüfen Sie das Datum auf diesem Gerät.
connecting = Verbindung wird aufgebaut …
no-connection = Keine Verbindung.
relay-refused = Das Relay lehnt ab: { $reason }
desk-silent = Die Turnierleitung sendet derzeit nicht.
updated-just-now = Gerade aktualisiert.
updated-seconds-ago =
    { $count ->
        [one] Vor { $count } Sekunde aktualisiert.
       *[other] Vor { $count } Sekunden aktualisiert.
    }
updated-minutes-ago =
    { $count ->
        [one] Vor { $count } Minute aktualisiert.
       *[other] Vor { $count } Minuten aktualisiert.
    }
updated-on = Zuletzt aktualisiert: { $time }.
live-section = Gruppe
live-round = Runde
board-number = Brett { $table }
match-and-board = Kampf { $table }, Brett { $board }
played-on = Dieser Kampf ist am { $day }.
game-between = { $white } – { $black }
table-is-cut = Nur die ersten { $count } Zeilen werden gezeigt. Die übrigen finden Sie über die Suche.

find-my-player = Suchen Sie Ihren Spieler, das Handy merkt ihn sich
my-player = Mein Spieler
change-player = Ändern
plays-against =
    { $colour ->
        [white] Weiß gegen { $opponent }
       *[black] Schwarz gegen { $opponent }
    }
as-projector = Auf TV oder Beamer zeigen

entering-as = Ergebnisse werden im Namen von { $name } eingetragen.
find-game = Brett oder Spieler suchen
no-round-yet = Es ist noch keine Runde veröffentlicht.
second-game = Partie 2
player-wins = { $name } gewinnt
drawn = Remis
forfeits = Nicht gespielt
desk-has-already = Die Turnierleitung hat schon { $result }. Über ein anderes Ergebnis entscheidet der Schiedsrichter.
your-entries = Ihre Einträge
entries-waiting =
    { $count ->
        [one] Die Turnierleitung hat { $count } Eintrag noch nicht bestätigt. Lassen Sie diese Seite geöffnet.
       *[other] Die Turnierleitung hat { $count } Einträge noch nicht bestätigt. Lassen Sie diese Seite geöffnet.
    }
entries-not-stored = Der Speicher dieses Handys ist voll oder gesperrt. Schließen Sie diese Seite erst, wenn alle Einträge angenommen sind.
too-many-entries = Mit einem Link lassen sich bis zu { $most } Ergebnisse eintragen. Bitten Sie den Schiedsrichter um einen neuen.
deputy-revoked = Der Schiedsrichter hat diesen Link gesperrt oder den Live-Modus beendet.
tell-the-arbiter = Die nicht angenommenen Einträge unten haben die Turnierleitung womöglich nicht erreicht. Zeigen Sie sie dem Schiedsrichter.

entry-queued = Wartet
entry-sent = Gesendet
entry-accepted = Angenommen
entry-disputed = Strittig
entry-declined = Abgelehnt
entry-replaced = Korrigiert
