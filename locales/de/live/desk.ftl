live-about = Ein QR-Code für das ganze Turnier. Handys und Bildschirme zeigen laufend die aktuellen Paarungen, Ergebnisse und Ranglisten, und Helfer können Ergebnisse eintragen.
before-going-live = Bevor Sie live gehen
what-leaves = Die Teilnehmerliste und die veröffentlichten Paarungen, Ergebnisse und Ranglisten verlassen dieses Gerät, samt den Namen, Titeln, Wertungszahlen und Vereinen darin.
who-reads = Wer den Link hat oder den Aushang sieht, kann sie lesen. Ändern kann mit diesem Link niemand etwas.
what-relay-sees = Sie laufen über einen Server, das Relay, und sind mit einem Schlüssel verschlüsselt, der nur im Link steht. Das Relay kann sie nicht lesen. Es sieht Netzwerkadressen, Zeiten und Datenmengen und behält womöglich, was es erhalten hat.
what-stays = Entwürfe, Geburtsdaten und die übrigen Spielerdaten bleiben hier, sofern Sie keinen Ersatz-Laptop einrichten. Zuschauer erhalten sie nie.
relay-address = Relay-Adresse
relay-about = Sie brauchen ein Nostr-Relay, das dieser Laptop und die Handys erreichen können.
how-to-get-relay = So richten Sie eines ein
go-live = Live gehen
bad-relay = Geben Sie die Adresse des Relays ein, etwa wss://relay.example.org oder ws://192.168.1.20:6969.
insecure-relay = Diese Seite wurde über https geöffnet. Der Browser erlaubt daher nur ein Relay, dessen Adresse mit wss:// beginnt.
keys-not-stored = Der Speicher des Browsers ist voll oder gesperrt, daher lassen sich die Schlüssel und Einträge des Live-Modus nicht speichern. Löschen Sie ein altes Turnier und versuchen Sie es erneut.
keys-unreadable = Die Live-Schlüssel dieses Turniers sind beschädigt oder stammen aus einer neueren Version von Quadrille. Aktualisieren Sie Quadrille, oder verwerfen Sie die Schlüssel und gehen Sie mit neuen Links wieder live.
too-large-for-live = Dieses Turnier ist zu groß zum Senden.
desk-online = Dieses Turnier ist live. Lassen Sie es in diesem Tab geöffnet, sonst wird nichts gesendet.
desk-offline = Das Relay antwortet nicht. Arbeiten Sie normal weiter: Sobald es antwortet, wird alles gesendet.
sent-by-other-tab = Verbunden ist der Tab, in dem dieses Turnier bearbeitet wird.
have-a-look = Ansehen

badge-live = Live
badge-offline = Live: getrennt
badge-standby = Ersatz
badge-standby-offline = Ersatz: getrennt
badge-ending = Live: endet
badge-disputes =
    { $count ->
        [one] { $count } Ergebnis zu klären
       *[other] { $count } Ergebnisse zu klären
    }

viewers = Zuschauer
viewers-about = Ein Link und ein Aushang gelten für alle Runden und alle Gruppen.
print-poster = Aushang drucken
projector-link = Link für TV oder Beamer
poster-live = Scannen für Paarungen, Ergebnisse und Rangliste
poster-lasts = Dieser Code gilt für das ganze Turnier.
revoke-poster = Aushang sperren
revoke-poster-warning = Der Aushang und sein Link werden ungültig, und Sie erhalten neue zum Verteilen. Die Links der Helfer gelten weiter.
links-are-local = Dieser Link funktioniert nur auf diesem Computer. Tragen Sie unter „Adressen“ solche ein, die für andere Geräte erreichbar sind.
the-link = Link

deputies = Helfer
deputies-about = Jeder Helfer trägt über einen eigenen Link Ergebnisse am Handy ein. Weicht ein Ergebnis von Ihrem ab, wartet es auf Ihre Entscheidung.
deputy-name = Name des Helfers
add-deputy = Helfer hinzufügen
bad-deputy-name = Geben Sie den Namen des Helfers mit höchstens { $most } Zeichen ein.
deputy-name-taken = Unter den Helfern gibt es den Namen { $name } schon.
too-many-deputies = Ein Turnier kann bis zu { $most } Helfer haben, die mit gesperrtem Link mitgezählt.
link-for = Link für { $name }
deputy-link-about = Wer diesen Link hat, kann unter diesem Namen Ergebnisse eintragen. Lassen Sie ihn vom Helfer scannen, und hängen Sie ihn nicht aus.
show-link = Link zeigen
revoke-link = Link sperren
revoked = Link gesperrt
revoke-deputy-warning = { $name } kann keine Ergebnisse mehr eintragen. Was schon bei der Turnierleitung angekommen ist, bleibt; was noch auf dem Handy liegt, wird dort aufgelistet.
all-entries = Ergebnisse von anderen Geräten ({ $count })
other-laptop = anderer Laptop
section-gone = Eine entfernte Gruppe
player-gone = ein entfernter Spieler
round-number = Runde { $round }

disputes = Zu klärende Ergebnisse
disputes-about = Diese Ergebnisse kamen von einem anderen Gerät und weichen vom jetzigen Stand des Turniers ab. Bis Sie entscheiden, ändert sich nichts.
results-wait =
    { $count ->
        [one] { $count } Ergebnis von einem anderen Gerät wartet auf Ihre Entscheidung.
       *[other] { $count } Ergebnisse von anderen Geräten warten auf Ihre Entscheidung.
    }
entered-by = Gemeldet ({ $sender }): { $result }
desk-has = Bei der Turnierleitung: { $result }
desk-has-none = Die Turnierleitung hat für diese Partie kein Ergebnis. Es wurde rückgängig gemacht oder gelöscht, oder die Partie wurde neu ausgelost oder auf dem anderen Laptop geführt.
not-paired-now = Diese beiden Spieler haben in dieser Runde derzeit keine veröffentlichte Partie.
enter-result = { $result } eintragen
keep-result = { $result } behalten
leave-open = Ohne Ergebnis lassen
dismiss-entry = Verwerfen
enter-missing =
    { $count ->
        [one] { $count } fehlendes Ergebnis eintragen
       *[other] { $count } fehlende Ergebnisse eintragen
    }
decline-all = Alle ablehnen
decline-all-warning = Bei all diesen Partien ({ $count }) bleibt das Turnier, wie es ist. Die abgelehnten Ergebnisse stehen weiter in der Liste unter „Helfer“.

standby = Ersatz-Laptop
standby-about = Ein zweiter Laptop hält eine Kopie des Turniers bereit und kann übernehmen, wenn dieser ausfällt.
copy-would-be-sent = Ein Ersatz-Laptop erhält das ganze Turnier, auch Entwürfe und Geburtsdaten. Die Kopie ist mit einem Schlüssel verschlüsselt, den Zuschauer und Helfer nicht haben.
copy-is-sent = Das ganze Turnier wird für einen Ersatz-Laptop gesendet, verschlüsselt mit einem Schlüssel, den Zuschauer und Helfer nicht haben.
set-up-standby = Ersatz einrichten
show-standby-link = Link für den Ersatz zeigen
standby-link = Link für den Ersatz-Laptop
standby-link-about = Öffnen Sie diesen Link auf dem zweiten Laptop. Wer ihn hat, kann alles lesen und das Turnier übernehmen. Sperren lässt er sich nur, indem Sie den Live-Modus beenden.
ask-to-stand-by = Dieser Laptop verbindet sich mit dem Relay unter { $relay } und speichert eine Kopie des ganzen Turniers in diesem Browser.
become-standby = Als Ersatz-Laptop nutzen
standing-by = Dieser Laptop folgt der Turnierleitung und kann nichts ändern. Lassen Sie das Turnier hier geöffnet, sonst veraltet die Kopie.
no-copy-yet = Die Kopie der Turnierleitung steht noch aus.
become-desk = Turnierleitung übernehmen
take-over-warning = Dieser Laptop übernimmt die Turnierleitung, und der andere wird zum Ersatz, sobald er davon erfährt. Hat er Ergebnisse, die in dieser Kopie fehlen, bleiben sie erhalten und werden Ihnen gezeigt.
stop-standing-by = Nicht mehr als Ersatz nutzen
stop-warning = Dieser Laptop verwirft die Schlüssel. Seine Kopie bleibt als gewöhnliches Turnier hier und folgt der Turnierleitung nicht mehr.
other-laptop-took-over = Ein anderer Laptop hat die Turnierleitung übernommen. Dieser ist jetzt ein Ersatz-Laptop.
other-version-kept = Zwei Laptops haben dieses Turnier bearbeitet, während sie keine Verbindung zueinander hatten. Beide Versionen bleiben erhalten.
other-versions = Andere Versionen
other-versions-about = Zwei Laptops haben dieses Turnier bearbeitet, während sie keine Verbindung zueinander hatten. Die abgelöste Version bleibt vollständig erhalten und steht auch auf der Startseite. Der Turnierleitung wird jedes abweichende Ergebnis gezeigt.
open-version = Version { $number } öffnen
hide-versions = Hinweis ausblenden

addresses = Adressen
addresses-about = Beide sind Teil jedes Links. Drucken Sie nach einer Änderung den Aushang neu, und verteilen Sie die Links erneut. Was auf einem früheren Relay liegt, wird nicht zurückgezogen.
site-address = Adresse von Quadrille für andere Geräte
bad-site = Geben Sie eine Webadresse ein, etwa http://192.168.1.20:8080/.
the-end = Nach dem Turnier
end-about = Wenn Sie den Live-Modus beenden, wird alles vom Relay zurückgezogen. Wenn Sie nichts tun, bleibt der letzte Stand 30 Tage lang lesbar.
end-live = Live-Modus beenden
end-warning = Alle Links werden ungültig, und die Liste, wer was eingetragen hat, wird gelöscht. Das Turnier und seine Ergebnisse bleiben hier. Wenn Sie wieder live gehen, gibt es neue Links.
withdrawing = Die Daten werden vom Relay zurückgezogen …
forget-keys = Schlüssel verwerfen
forget-warning = Was noch auf dem Relay liegt, lässt sich dann nicht mehr zurückziehen. Wer die Links hat, kann es bis zu 30 Tage lang lesen.
live-has-ended = Der Live-Modus ist beendet, und seine Daten sind zurückgezogen.
