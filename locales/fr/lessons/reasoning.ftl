figure-cell-lit = (case marquée)
figure-cell-wrong = (enfreint la règle)
figure-cell = Ligne { $row }, colonne { $column } : { $content }
inquiry-choose = Choisis une conjecture, puis teste-la.
inquiry-refuted = Tu as trouvé un contre-exemple : { $case }. Choisis une autre conjecture.
inquiry-rivals = { $rivals ->
    [one] Elle tient pour l’instant, mais une autre aussi. Trouve un cas qui les départage.
   *[other] Elle tient pour l’instant, mais { $rivals } autres aussi. Trouve des cas qui les départagent.
}
inquiry-alone = Tes essais éliminent toutes les autres conjectures.
inquiry-holds = Oui pour
inquiry-fails = Non pour
proof-so-far = La preuve jusqu’ici
proof-complete = La preuve est terminée.
proof-answer = Ta réponse
proof-check = Vérifier
proof-needs-number = Tape un nombre entier.
proof-not-that = Ce n’est pas { $number }. { $hint }
