//! The lessons' activities.

use quadrille::text::Noun;

const TRANSVERSAL: Noun =
    Noun(["transversal", "transversals"], ["трансверсаль", "трансверсали", "трансверсалей"]);
const SHADING: Noun = Noun(["shading", "shadings"], ["раскраска", "раскраски", "раскрасок"]);

messages! {
    squares_found(count: usize) "Found: {count}" "Найдено: {count}";
    empty_shelf "Empty the shelf" "Очистить полку";
    your_guess(order: usize) "Your guess for order {order}" "Ваша догадка для порядка {order}";
    you_guessed(guess: &str) "you guessed {guess}" "ваша догадка: {guess}";
    count_them "Count" "Сосчитать";
    look_up "Look it up" "Посмотреть ответ";
    counting "Counting…" "Идёт подсчёт…";
    reduced_count "Reduced, ℓ" "Приведённых, ℓ";
    total_count "All, n! · (n − 1)! · ℓ" "Всего, n! · (n − 1)! · ℓ";
    published(source: &str) "published, not computed here: {source}" "из литературы, здесь не вычисляется: {source}";

    sort_and_search "Sort and search" "Разбить на классы и проверить";
    classes_found(reduced: &str, classes: usize) "The {reduced} reduced squares fall into {classes} classes." "Приведённых квадратов: {reduced}. Классов: {classes}.";
    classes_with_mate(count: usize) "Classes with a mate: {count}." "Классов, где есть ортогональный квадрат: {count}.";
    classes_shaded(count: usize) "Classes that can be shaded fairly: {count}." "Классов со справедливой раскраской: {count}.";
    transversal_count(count: usize) [count = super::lang().count(count, TRANSVERSAL)] "{count}" "{count}";
    shading_count(count: usize) [count = super::lang().count(count, SHADING)] "{count}" "{count}";
    is_cyclic " (cyclic)" " (циклический)";
    no_shading "impossible" "невозможно";

    message "Message" "Сообщение";
    first_message "KNIGHT" "ЛАДЬЯ";
    not_in_alphabet(character: char) "The code has no “{character}”. It knows English and Russian letters, the space and . , ! ?"
        "В коде нет знака «{character}». Есть русские и английские буквы, пробел и . , ! ?";
    sent "Sent" "Послано";
    received "Read" "Принято";
    row "Row" "Строка";
    column "Column" "Столбец";
    symbol "Symbol" "Символ";
    mate "Mate" "Второй символ";
    digit_of(part: &str, letter: usize, sign: &str) "{part} of letter {letter}: {sign}" "{part} буквы {letter}: {sign}";
    mended "mended" "исправлено";
    misread "misread" "неверно";
    error_seen "error" "ошибка";
}
