file-quoted-name = „{ $name }“
open-no-event = Diese Datei enthält kein Turnier. Wählen Sie eine Quadrille-Datei, einen Turnierbericht (TRF), eine PGN-Datei oder eine Coronate-Sicherung.
open-unsupported = Quadrille liest diesen Dateityp nicht ({ $kind }). Speichern Sie die Datei als XLSX oder CSV oder fügen Sie ihren Text ein.
open-paired-twice = „{ $name }“ ist in Runde { $round } zweimal gepaart. Entfernen Sie eine der Paarungen in dem Programm, aus dem die Datei stammt, und exportieren Sie sie erneut.
open-backup-too-large = Die Sicherung ist zu groß zum Öffnen: Die Grenze liegt bei { $limit } GB.
open-unreadable = Die Datei lässt sich nicht lesen. Vielleicht wurde sie verschoben oder geändert; wählen Sie sie erneut aus.
damaged-cut-short =
    { $is-coronate ->
        [yes] Diese Coronate-Sicherung ist beschädigt: Der Text bricht vorzeitig ab, wie nach einem unterbrochenen Download. Versuchen Sie, eine vollständige Kopie zu bekommen.
       *[no] Die Daten sind beschädigt: Der Text bricht vorzeitig ab, wie nach einem unterbrochenen Download. Versuchen Sie, eine vollständige Kopie zu bekommen.
    }
damaged-garbled =
    { $is-coronate ->
        [yes] Diese Coronate-Sicherung ist beschädigt: In Zeile { $line } fehlt am Ende von „{ $near }“ ein Zeichen, oder es steht an der falschen Stelle.
       *[no] Die Daten sind beschädigt: In Zeile { $line } fehlt am Ende von „{ $near }“ ein Zeichen, oder es steht an der falschen Stelle.
    }
damaged-wrong-value =
    { $is-coronate ->
        [yes] Diese Coronate-Sicherung ist beschädigt: Am Ende von „{ $near }“ fehlt ein Wert, oder er ist falsch.
       *[no] Die Daten sind beschädigt: Am Ende von „{ $near }“ fehlt ein Wert, oder er ist falsch.
    }
pgn-too-many-games = Eine PGN-Datei darf höchstens { $games } Partien enthalten.
pgn-broken-tag = Zeile { $line }: Erwartet wird ein Tag wie [White "Lind, Maja"].
pgn-unclosed-comment = Zeile { $line }: Einem Kommentar fehlt die schließende Klammer.
pgn-no-player = Zeile { $line }: In der Partie fehlt der Name von Weiß oder Schwarz.
pgn-own-opponent = Zeile { $line }: Weiß und Schwarz sind derselbe Spieler.
pgn-unknown-result = Zeile { $line }: „{ $found }“ ist kein Ergebnis.
remark-repeated-game = Zeile { $line }: Diese Partie steht schon in Zeile { $other-line } und zählt nur einmal.
remark-two-results = Zeile { $line }: Das Ergebnis nach den Zügen weicht vom Result-Tag ab. Quadrille richtet sich nach dem Tag.
remark-unknown-opponent = Zeile { $line }: Der Gegner von „{ $name }“ ist unbekannt („?“), daher zählt die Partie als Freilos mit derselben Punktzahl.
remark-unknown-player = Zeile { $line }: Die Partie nennt keinen der beiden Spieler und wird weggelassen.
remark-byes-without-result = Einige Freilose haben kein Ergebnis und bringen daher keine Punkte. Zeilen: { $lines }.
remark-two-names = „{ $player }“ und „{ $other }“ gelten als ein Spieler, da beide die FIDE-ID { $fide-id } haben.
remark-removed = In Coronate entfernte Spieler erscheinen hier als zurückgetreten: { $names }.
remark-no-round-tags = Einige Partien haben keine Rundennummer, daher werden die Runden aus der Reihenfolge der Partien erschlossen.
remark-some-rounds = In der Datei fehlen Runden. Die vorhandenen ({ $rounds }) werden ab 1 neu nummeriert.
remark-several-names = Die Partien tragen { $count } verschiedene Turniernamen, werden aber als ein Turnier gelesen.
remark-no-byes = PGN kennt keine Freilose; wer in einer Runde keine Partie hat, gilt daher als abwesend.
remark-byes-ahead = Die Byes für Runde { $round } bleiben erhalten und zählen, sobald diese Runde ein Ergebnis hat.
remark-nameless = Spieler { $number } hat in der Datei keinen Namen, daher dient die Nummer als Name.
remark-adjustments = Die in Coronate vorgenommenen Punktkorrekturen werden nicht übernommen.
remark-disputed-results = Einige Ergebnisse der Datei weichen von den schon eingetragenen ab; die eingetragenen bleiben bestehen. Bretter: { $boards }.
remark-reversed-colours = Bei einigen Partien der Datei sind die Farben vertauscht. Jeder Spieler erhält die Punkte, die die Datei für ihn nennt. Bretter: { $boards }.
saved-foreign = Dies ist keine Quadrille-Datei.
saved-newer = Diese Daten hat eine neuere Version von Quadrille im Format { $version } gespeichert. Diese Version liest Formate bis { $known-version }. Aktualisieren Sie Quadrille, um sie zu öffnen.
saved-inconsistent = Die gespeicherten Daten sind widersprüchlich. { $explanation }
text-too-large = Die Datei ist zu groß zum Öffnen: Die Grenze liegt bei { $limit } MB.
text-not-text = Zeile { $line } enthält Daten, die kein Text sind. Die Datei ist beschädigt oder von einem Typ, den Quadrille nicht liest.
doubt-heading = „{ $name }“ wird als Spieler gelesen, sieht aber nach einer Überschrift aus.
doubt-total = „{ $name }“ wird als Spieler gelesen, sieht aber nach einer Summenzeile aus.
doubt-stand-in = „{ $name }“ wird als Spieler gelesen, sieht aber nach einem Platzhalter für ein Freilos oder einen leeren Platz aus.
doubt-alike = „{ $player }“ und „{ $other }“ werden als zwei Spieler gelesen, sind aber vielleicht dieselbe Person.
doubt-shared-id = „{ $player }“ und „{ $other }“ werden als zwei Spieler gelesen, haben aber beide die FIDE-ID { $fide-id }.
doubt-twice-in-round = „{ $name }“ kommt in Runde { $round } zweimal vor, und beide Einträge zählen. Prüfen Sie die Runde und ob zwei Spieler so heißen.
doubt-no-games = Für { $names } wurden keine Partien gefunden. Falls doch gespielt wurde, sind die betreffenden Zeilen der Datei beschädigt.
loss-list = In { $format } geht Folgendes verloren: { $list }. Die Quadrille-Datei (.json) bewahrt alles.
loss-event = das Turnier in einer Form, die sich wieder öffnen lässt
loss-no-shows = nie erschienene Spieler
loss-players = ein Teil der Spieler
loss-system = die Turnierform
loss-results = einige Ergebnisse oder Freilose
loss-next-step = die kommenden Runden
loss-draft = die unveröffentlichten Paarungen
loss-absences = Rücktritte und Byes in späteren Runden
loss-names = vollständige Namen
loss-clubs = Vereine
loss-particulars = einige Spielerdaten (Geburtsdatum, Geschlecht, Merkmale, K-Faktor oder Anmeldedaten)
loss-fixed-tables = feste Bretter
loss-tiebreaks = die Feinwertungen
loss-prizes = Preise und Kategorien
