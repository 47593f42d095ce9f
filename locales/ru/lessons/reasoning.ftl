## Tables of numbers.

figure-cell-lit = (отмечена)
figure-cell-wrong = (нарушает правило)
figure-cell = Строка { $row }, столбец { $column }: { $content }

## Testing a conjecture.

inquiry-choose = Выберите гипотезу и проверьте её.
inquiry-refuted = Найден контрпример: { $case }. Выберите другую гипотезу.
inquiry-rivals = { $rivals ->
    [1] Пока она верна, но верна и ещё одна. Найдите случай, где они расходятся.
   *[other] Пока она верна, но верны и ещё { $rivals }. Найдите случаи, где они расходятся.
}
inquiry-alone = Ваши примеры опровергают все остальные гипотезы.
inquiry-holds = Да при
inquiry-fails = Нет при

## Building a proof.

proof-so-far = Записанные строки доказательства
proof-complete = Доказательство закончено.
proof-answer = Ваш ответ
proof-check = Проверить
proof-needs-number = Введите целое число.
proof-not-that = Нет, не { $number }. { $hint }
