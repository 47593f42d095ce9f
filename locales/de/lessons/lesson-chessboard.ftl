lesson-chessboard-title = Das Brett selbst
lesson-chessboard-summary = Häufe Weizen darauf, zerschneide es, verteile es an vier Springer und ziehe eine Gerade darüber.

lesson-chessboard-wheat-title = Der Lohn des Erfinders
lesson-chessboard-wheat-story = Der Legende nach bittet der Erfinder des Schachspiels den König um ein Weizenkorn auf dem ersten Feld, zwei auf dem zweiten, vier auf dem dritten und so weiter, immer doppelt so viele.
lesson-chessboard-wheat-task = Schätze, wie viel der ganze Weizen wiegt. Fülle dann das Brett.
lesson-chessboard-wheat-moral = Der König schuldet `2⁶⁴ − 1` Körner. Das ist mehr Weizen, als die ganze Welt in tausend Jahren ernten würde.

lesson-chessboard-sum-title = Ein Korn fehlt
lesson-chessboard-sum-story = Die Summen sind 1, 3, 7, 15, und auf dem jeweils nächsten Feld liegen 2, 4, 8, 16. Warum fehlt immer genau eins? Leih dir ein rotes Korn und beginne damit einen Haufen.
lesson-chessboard-sum-task = Fege ein Feld nach dem anderen auf deinen Haufen. Vergleiche ihn jedes Mal mit dem nächsten Feld.
lesson-chessboard-sum-moral = Im Haufen liegt so viel wie auf dem nächsten Feld. Kommt dieses dazu, verdoppelt er sich und gleicht wieder dem nächsten. Nach 64 Feldern enthält er `2⁶⁴` Körner. Gib das rote zurück, und es bleiben `2⁶⁴ − 1`.

lesson-chessboard-small-title = Ein kleines Brett zerschneiden
lesson-chessboard-small-story = Ein Schnitt folgt einer Linie zwischen den Feldern und geht gerade durch ein einziges Teil, von Rand zu Rand.
lesson-chessboard-small-task = Tippe auf die Linien, um dieses Brett in 12 Felder zu zerschneiden. Nimm dann ein neues Brett und versuche es mit weniger Schnitten.
lesson-chessboard-small-moral = Wie du auch vorgehst, es sind 11 Schnitte. Sieh in die Tabelle: Wie ändert jeder Schnitt die Zahl der Teile?

lesson-chessboard-whole-title = Das ganze Brett zerschneiden
lesson-chessboard-whole-story = Die Regel bleibt: Jeder Schnitt geht durch ein einziges Teil.
lesson-chessboard-whole-task = Sage voraus, wie viele Schnitte 64 Felder ergeben. Mache ein paar selbst und überlass den Rest dem Computer.
lesson-chessboard-whole-moral = Mit jedem Schnitt kommt genau ein Teil hinzu, also braucht man von 1 Teil bis zu 64 immer 63 Schnitte. Das ist ein [K.-o.-Turnier](knockout) rückwärts: Dort scheidet mit jeder Partie ein Spieler aus, also brauchen `n` Spieler `n − 1` Partien.

lesson-chessboard-stack-title = Die Teile stapeln
lesson-chessboard-stack-story = Jetzt werden die Teile vor jedem Schnitt gestapelt, die linken oberen Ecken aufeinander. Das Messer geht durch jedes Teil, das darunter liegt.
lesson-chessboard-stack-task = Stelle mit möglichst wenigen Schnitten 64 Felder her.
lesson-chessboard-stack-moral = Sechs Schnitte genügen, wenn jeder alle Teile halbiert. Wie man auch stapelt, ein Schnitt kann die Zahl der Teile höchstens verdoppeln. Fünf Schnitte ergeben also höchstens `2⁵ = 32`.

lesson-chessboard-knights-title = Vier Springer
lesson-chessboard-knights-story = Vier Springer wollen sich das Brett teilen. Jeder soll auf einem eigenen Teil stehen, und die Teile müssen [kongruent](congruent) sein: gleich in Form und Größe, auch wenn sie gedreht oder gespiegelt sind.
lesson-chessboard-knights-task = Wähle eine Farbe und ziehe über die Felder, um jedes der vier Teile auszumalen.
lesson-chessboard-knights-moral = Eine Vierteldrehung des Bretts kann jedes Teil in das nächste überführen; dann sind sie kongruent. Nur die Springer müssen getrennt bleiben, und das gelingt mit Teilen, die sich um die Mitte winden.

lesson-chessboard-line-title = Eine Gerade
lesson-chessboard-line-story = Eine Gerade durchquert ein Feld, wenn sie durch sein Inneres geht. Eine Ecke zu berühren oder an einer Seite entlangzulaufen, zählt nicht.
lesson-chessboard-line-task = Ziehe an den beiden Griffen, bis die Gerade möglichst viele Felder durchquert.
lesson-chessboard-line-moral = Die Diagonale durchquert nur 8 Felder, eine Gerade dicht daneben aber 15. Könnte eine geschicktere Gerade 16 schaffen?

lesson-chessboard-bound-title = Warum nicht sechzehn?
lesson-chessboard-bound-story = Im Inneren des Bretts gibt es 7 senkrechte und 7 waagerechte Linien. Ein Punkt markiert jede Stelle, an der deine Gerade eine davon kreuzt und in ein neues Feld eintritt.
lesson-chessboard-bound-task = Kreuze alle 14 inneren Linien, aber durchquere weniger als 15 Felder. Wo gehen die Felder verloren?
lesson-chessboard-bound-moral = Nach dem ersten Feld muss eine Gerade für jedes neue eine innere Linie kreuzen. Als Gerade kreuzt sie jede höchstens einmal, also ist `1 + 7 + 7 = 15` das Maximum. An einer Ecke verbraucht sie zwei Linien für ein Feld.

chessboard-guess = Deine Schätzung
chessboard-guess-first = Was davon kommt dem Gewicht des Weizens am nächsten?
chessboard-guess-passed = Deine Schätzung wurde auf Feld { $square } übertroffen.
chessboard-next-square = Nächstes Feld
chessboard-fill-row = Reihe füllen
chessboard-squares-filled = Ein Schachbrett mit Weizen auf { $squares } seiner Felder
chessboard-on-square = Körner auf Feld { $square }
chessboard-in-all = Körner insgesamt
chessboard-as-heavy-as = So schwer wie
chessboard-at-square = Bei Feld
chessboard-grain-weighs = Die Zahlen sind gerundet; ein Korn wird mit { $milligrams } mg angesetzt.
chessboard-grams = { $count } g
chessboard-kilograms = { $count } kg
chessboard-tonnes = { $count } t
chessboard-million-tonnes = { $count } Mio. t
chessboard-spoonful = Ein Löffel voll
chessboard-bag = Eine Tüte Mehl
chessboard-child = Ein Kind
chessboard-elephant = Ein Elefant
chessboard-cargo = Eine Schiffsladung
chessboard-pyramid = Die Cheops-Pyramide
chessboard-harvest = Eine Welternte
chessboard-under-a-spoonful =
    { $count ->
        [one] Bisher ist es { $count } Korn.
       *[other] Bisher sind es { $count } Körner, nicht einmal ein Löffel voll.
    }
chessboard-spoonfuls =
    { $count ->
        [one] Der Weizen würde einen Löffel füllen.
       *[other] Der Weizen würde { $count } Löffel füllen.
    }
chessboard-bags =
    { $count ->
        [one] Der Weizen wiegt mehr als eine Tüte Mehl.
       *[other] Der Weizen wiegt mehr als { $count } Tüten Mehl.
    }
chessboard-children =
    { $count ->
        [one] Der Weizen wiegt mehr als ein Kind.
       *[other] Der Weizen wiegt mehr als { $count } Kinder.
    }
chessboard-elephants =
    { $count ->
        [one] Der Weizen wiegt mehr als ein Elefant.
       *[other] Der Weizen wiegt mehr als { $count } Elefanten.
    }
chessboard-cargoes =
    { $count ->
        [one] Der Weizen würde ein Schiff füllen.
       *[other] Der Weizen würde { $count } Schiffe füllen.
    }
chessboard-pyramids =
    { $count ->
        [one] Der Weizen wiegt mehr als die Cheops-Pyramide.
       *[other] Der Weizen wiegt mehr als { $count } Cheops-Pyramiden.
    }
chessboard-harvests =
    { $count ->
        [one] Die ganze Welt bräuchte über ein Jahr, um so viel Weizen zu ernten.
       *[other] Die ganze Welt bräuchte über { $count } Jahre, um so viel Weizen zu ernten.
    }
chessboard-sweep = Nächstes Feld dazufegen
chessboard-your-heap = Körner in deinem Haufen
chessboard-only-borrowed = Dein Haufen ist das eine geliehene Korn, so viel wie auf Feld 1.
chessboard-heap-holds = In deinem Haufen liegen { $sum }, so viel wie auf Feld { $square }.

chessboard-board-to-cut = Brett zum Zerschneiden
chessboard-knife-keys = Die Pfeiltasten bewegen das Messer, die Eingabetaste schneidet.
chessboard-knife-at =
    Teil der Größe { $width } mal { $height } bei Zeile { $row }, Spalte { $column }: Schnitt nach seiner { $down ->
        [yes] Spalte
       *[no] Zeile
    } { $after }.
chessboard-cuts = Schnitte
chessboard-pieces = Teile
chessboard-cut-ten = 10 zufällige Schnitte
chessboard-cut-rest = Rest zerschneiden
chessboard-new-board = Neues Brett
chessboard-cuts-and-pieces = Schnitte: { $cuts }. Teile: { $pieces }.
chessboard-all-cut = Nach { $cuts } Schnitten sind alle { $squares } Felder getrennt.
chessboard-fewer-possible = Das waren { $cuts } Schnitte, und es geht mit weniger. Welche Schnitte haben die Zahl der Teile nicht verdoppelt?
chessboard-earlier-cuts = Schnitte bei früheren Brettern: { $counts }.

chessboard-board-to-paint = Brett zum Ausmalen
chessboard-paint-keys = Die Pfeiltasten bewegen, 1 bis 4 malen, 0 radiert. Halte die Umschalttaste, um beim Bewegen zu malen.
chessboard-brush = Teil { $piece }: { $squares } von { $wanted }
chessboard-eraser = Radierer
chessboard-all-round = Alle vier Teile zugleich malen, mit Vierteldrehungen
chessboard-square-holds =
    { $knight ->
        [yes] Springer auf { $square }
       *[no] { $square }
    }, { $piece ->
        [0] nicht ausgemalt
       *[other] Teil { $piece }
    }
chessboard-unpainted = Noch auszumalende Felder: { $squares }.
chessboard-many-knights = Teil { $piece } hat { $knights } Springer, darf aber nur einen haben.
chessboard-too-large = Teil { $piece } hat { $squares } Felder, aber vier gleiche Teile haben je { $wanted }.
chessboard-falls-apart = Teil { $piece } würde auseinanderfallen. Seine Felder müssen an den Seiten zusammenhängen, nicht nur an den Ecken.
chessboard-unlike = Die Teile { $piece } und { $other } haben verschiedene Formen, wie du sie auch drehst oder spiegelst.
chessboard-knights-parted = Die vier Teile sind kongruent, und jedes hat einen Springer.
chessboard-hint = Tipp
chessboard-hint-turn = Denk an ein Windrad. Was wäre, wenn eine Vierteldrehung des Bretts jedes Teil in das nächste überführt?
chessboard-hint-rings = Das Brett besteht aus vier Ringen um die Mitte, und in jedem steht ein Springer. Beginne innen und gib jedem Teil ein Viertel jedes Rings.
chessboard-hint-lines = Die gestrichelten Linien sind Schnitte einer Lösung, von der Mitte nach außen.

chessboard-line-keys = Die Pfeiltasten verschieben einen Griff ein wenig, mit der Umschalttaste um ein ganzes Feld.
chessboard-handle = Griff { $number }: { $right } von links, { $up } von unten
chessboard-squares-crossed = Durchquerte Felder
chessboard-best = Dein Rekord
chessboard-vertical = Gekreuzte Senkrechte
chessboard-horizontal = Gekreuzte Waagerechte
chessboard-corners = Ecken (zwei zugleich)
chessboard-no-square = Die Gerade läuft an den Seiten der Felder entlang und durchquert daher keines.
chessboard-crosses = Durchquerte Felder: { $count }.
chessboard-more-possible = Durchquerte Felder: { $count }. Es geht noch mehr.
chessboard-only-touches = Durchquerte Felder: { $count }. Wo die Gerade eine Ecke trifft, berührt sie zwei weitere nur.
chessboard-squares-sum = Durchquerte Felder: { $sum }.

lesson-chessboard-topic = Verdoppeln, Invarianten, Kongruenz und Beweise
lesson-chessboard-questions =
    Weizen: Auf welchem Feld liegt die Hälfte des ganzen Weizens? Wie verhält sich ein Feld zu allen Feldern davor?
    Schneiden: Was ändert sich mit jedem Schnitt, egal wo du ihn machst? Wo ist dir „eins weniger“ schon begegnet?
    Stapeln: Wie stark kann ein Schnitt die Zahl der Teile höchstens erhöhen?
    Springer: Wie viele Felder muss jedes Teil haben? Zwischen welchen Feldern muss ein Schnitt liegen?
    Gerade: Was muss geschehen, damit die Gerade in ein neues Feld eintritt? Was unterscheidet „niemand hat 16 gefunden“ von „16 ist unmöglich“?
lesson-chessboard-mistakes =
    Die Lernenden erwarten auf dem halben Brett die Hälfte des Weizens. Auf den ersten 32 Feldern liegen etwa 215 Tonnen, weniger als der viermilliardste Teil.
    Sie legen `2⁶⁴` Körner auf das letzte Feld. Beim ersten Feld wird nicht verdoppelt, also liegen auf dem letzten `2⁶³`.
    Sie antworten: 14 Schnitte, einer je Linie. Dabei werden mehrere Teile zugleich zerschnitten, was die erste Regel nicht erlaubt.
    Sie malen Teile mit gleicher Fläche, aber verschiedener Form, oder Teile, die nur an einer Ecke zusammenhängen.
    Sie halten die lange Diagonale für die beste Gerade oder zählen Felder mit, die nur berührt werden.
lesson-chessboard-support =
    Die vier Rätsel sind voneinander unabhängig und dauern je etwa 15 Minuten. Wählen Sie für eine kurze Stunde zwei oder drei aus.
    Zählen Sie echte Reiskörner auf die erste Reihe und schreiben Sie unter jedes Feld die bisherige Summe.
    Zerschneiden Sie ein Papierbrett aus 2 mal 3 Feldern und nennen Sie nach jedem Schnitt die Zahl der Teile.
    Teilen Sie für die Springer Transparentpapier zum Drehen aus. Nach dem zweiten Tipp lassen sich alle vier Teile zugleich malen.
    Legen Sie einen Faden über ein Papierbrett aus 3 mal 3 Feldern; dort ist das Maximum 5.
lesson-chessboard-extension =
    Wie lange würde es dauern, den Weizen zu zählen, ein Korn pro Sekunde? (Etwa 585 Milliarden Jahre.)
    Wie verhielte sich die Summe zum nächsten Feld, wenn die Körner jedes Mal verdreifacht würden? (Nimm von diesem Feld ein Korn weg und halbiere den Rest.)
    Wie viele Schnitte braucht ein Brett aus 3 mal 3 Feldern mit Stapeln? (Vier, denn das mittlere Feld hat vier Seiten.) Und bei 5 mal 5? (Sechs, obwohl `2⁵` größer als 25 ist.)
    Zwei Spieler zerschneiden abwechselnd ein Teil, und wer nicht mehr schneiden kann, verliert. Wer gewinnt auf dem Schachbrett? (Immer der erste, denn 63 ist ungerade.)
    Wie viele Felder kann eine Gerade auf einem Brett aus `m` mal `n` Feldern durchqueren? (`m + n − 1`.) Wie viele durchquert die Diagonale? (`m + n` minus den größten gemeinsamen Teiler der beiden.)
lesson-chessboard-solution =
    Insgesamt sind es `2⁶⁴ − 1`, also 18 446 744 073 709 551 615 Körner. Bei 50 mg je Korn sind das etwa 922 Milliarden Tonnen oder über 1150 Welternten von 800 Millionen Tonnen.
    Mit einem zusätzlichen Korn ergibt sich `1 + 1 = 2`, dann `2 + 2 = 4` und so weiter. Auf den ersten `n` Feldern liegen also `2ⁿ − 1` Körner.
    Mit jedem einzelnen Schnitt kommt ein Teil hinzu, also brauchen 12 Felder 11 Schnitte und 64 Felder 63.
    Mit Stapeln halbiert man dreimal die Breite und dreimal die Höhe. Fünf Schnitte ergeben höchstens 32 Teile.
    Das Teil eines Springers ist d4, d3 bis g3, g4 bis g8 und f8 bis a8. Vierteldrehungen um die Mitte ergeben die anderen drei. Auch das Spiegelbild an der Diagonale a1–h8 passt, und jede richtige Lösung wird anerkannt.
    Schiebt man die Diagonale ein wenig zur Seite, durchquert sie 15 Felder. Nach dem ersten Feld gibt es nur 14 innere Linien zu kreuzen, also ist 16 unmöglich. Die Diagonale selbst kreuzt alle 14, aber immer zwei zugleich.
