figure-cell-lit = (markiert)
figure-cell-wrong = (verletzt die Regel)
figure-cell = Zeile { $row }, Spalte { $column }: { $content }

inquiry-choose = Wähle eine Vermutung und prüfe sie.
inquiry-refuted = Du hast ein Gegenbeispiel gefunden: { $case }. Wähle eine andere Vermutung.
inquiry-rivals = { $rivals ->
    [one] Bisher passt sie, aber eine andere auch. Finde einen Fall, in dem sie sich widersprechen.
   *[other] Bisher passt sie, aber { $rivals } andere auch. Finde Fälle, in denen sie sich widersprechen.
}
inquiry-alone = Deine Fälle schließen alle anderen Vermutungen aus.
inquiry-holds = Ja für
inquiry-fails = Nein für

proof-so-far = Der Beweis bis hierher
proof-complete = Der Beweis ist vollständig.
proof-answer = Deine Antwort
proof-check = Prüfen
proof-needs-number = Gib eine ganze Zahl ein.
proof-not-that = { $number } stimmt nicht. { $hint }
