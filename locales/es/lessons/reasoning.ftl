figure-cell-lit = (marcada)
figure-cell-wrong = (incumple la regla)
figure-cell = Fila { $row }, columna { $column }: { $content }

inquiry-choose = Elige una conjetura y ponla a prueba.
inquiry-refuted = Has encontrado un contraejemplo: { $case }. Elige otra conjetura.
inquiry-rivals = { $rivals ->
    [one] De momento encaja, pero también encaja otra. Busca un caso en el que discrepen.
   *[other] De momento encaja, pero también encajan otras { $rivals }. Busca casos en los que discrepen.
}
inquiry-alone = Tus casos descartan todas las demás conjeturas.
inquiry-holds = Sí para
inquiry-fails = No para

proof-so-far = La demostración hasta ahora
proof-complete = La demostración está completa.
proof-answer = Tu respuesta
proof-check = Comprobar
proof-needs-number = Escribe un número entero.
proof-not-that = No es { $number }. { $hint }
