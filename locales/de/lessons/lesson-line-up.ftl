lesson-line-up-title = In einer Reihe
lesson-line-up-summary = Können sich die Spieler immer so aufstellen, dass niemand gegen den Nächsten in der Reihe verloren hat?

lesson-line-up-photograph-title = Fürs Foto
lesson-line-up-photograph-story = Sechs Spieler haben ein [Rundenturnier](round-robin) beendet, und jeder Pfeil zeigt vom Sieger zum Verlierer. Niemand möchte direkt vor jemandem stehen, gegen den er verloren hat.
lesson-line-up-photograph-task = Vertausche Nachbarn, bis jeder Pfeil in der Reihe vorwärts zeigt.
lesson-line-up-photograph-moral = Es hat geklappt, obwohl die Ergebnisse voller Kreise sind. Klappt es immer?

lesson-line-up-one-at-a-time-title = Einer nach dem anderen
lesson-line-up-one-at-a-time-story = Hier sind die Ergebnisse eines anderen Rundenturniers. Beginne mit einem Spieler und hole die anderen nacheinander dazu. Alle Pfeile sollen dabei vorwärts zeigen.
lesson-line-up-one-at-a-time-task = Finde für jeden Neuen einen Platz in der Reihe. Gibt es eine Regel, die nie versagt?
lesson-line-up-one-at-a-time-moral = Kein fester Platz passt immer, wohl aber diese Regel: Geh von links die Reihe entlang, vorbei an allen, die dich geschlagen haben, und bleib vor dem Ersten stehen, der das nicht getan hat. Haben dich alle geschlagen, stell dich ans Ende. Die Pfeile auf beiden Seiten von dir zeigen dann vorwärts. Eine solche Reihe gibt es also immer, auch wenn Partien remis ausgingen.

lesson-line-up-topic = Algorithmen und Induktion
lesson-line-up-questions =
    Auf welche Ergebnisse kommt es bei einer bestimmten Reihe an, auf welche nicht?
    Ist der Erste in der Reihe der Beste?
    Wann kann ein Neuer am linken Ende stehen? Wann am rechten?
    Angenommen, keines der beiden Enden passt. Was muss dann irgendwo dazwischen geschehen?
    Warum klärt eine Regel für das Einfügen eines Spielers die Frage auch für tausend?
lesson-line-up-mistakes =
    Die Lernenden wollen, dass jeder alle rechts von sich geschlagen hat. Es zählen nur die Nachbarn.
    Sie sortieren nach der Zahl der Siege. Auch wer mehr Siege hat, kann gegen den Nächsten in der Reihe verloren haben.
    Sie prüfen nur eine Seite einer Lücke. Der Neue muss gegen den linken Nachbarn verloren und den rechten geschlagen haben.
    Sie schlagen „immer nach vorn“ oder „immer nach hinten“ vor. In Schritt 2 kann Ben nicht nach vorn, Chen nicht nach hinten und Dara an keines der Enden.
    Sie halten einen Erfolg für einen Beweis. Fragen Sie, was sie mit Ergebnissen täten, die sie noch nicht kennen.
lesson-line-up-support =
    Geben Sie sechs Kindern Namenskarten. Wer neu dazukommt, geht die Reihe entlang und fragt jedes: „Hast du mich geschlagen?“
    Schreiben Sie unter jeden Spieler S oder N für Sieg oder Niederlage des Neuen und suchen Sie ein N, auf das ein S folgt.
lesson-line-up-extension =
    Lassen Sie Zweiergruppen Ergebnisse für fünf Spieler erfinden, die sich ihrer Meinung nach nicht aufreihen lassen, und untereinander austauschen.
    Wann gibt es nur eine Reihe? (Genau dann, wenn die Ergebnisse keinen Kreis enthalten.)
    Finde einen Platz in einer Reihe von 15, indem du nur nach vier Partien fragst. (Frag den Spieler in der Mitte. Hast du verloren, such in der rechten Hälfte weiter, sonst in der linken.)
lesson-line-up-solution =
    Schritt 1: Eine Lösung ist Ben, Dara, Anna, Chen, Finn, Eva. Vom Anfang aus vertauscht man Anna und Ben, Eva und Finn, Chen und Dara, dann Anna und Dara. Eine Rangliste ist das nicht: Eva, die Letzte, hat Ben, den Ersten, geschlagen.
    Schritt 2: Nach der Regel kommt Ben hinter Anna, Chen nach vorn, Dara vor Ben, Eva vor Anna und Finn vor Dara. Die Reihe lautet Chen, Eva, Anna, Finn, Dara, Ben. Für Eva und Finn passt jeweils noch ein anderer Platz.
    Der Beweis: Der Neue bleibt vor dem Ersten stehen, der ihn nicht geschlagen hat. Der linke Nachbar, falls es einen gibt, hat ihn also geschlagen. Zu beiden neuen Nachbarn stimmt die Reihenfolge, und kein anderes Paar hat sich geändert. Eine Reihe aus einem Spieler stimmt, also auch jede längere.
