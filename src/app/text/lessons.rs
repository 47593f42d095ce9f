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

    pupils "Ana Ben Chen Dara Eva Finn Gil Hugo Ida Jon Kim Leo Mia Noor Omar Pia"
        "Аня Боря Вера Гоша Даша Егор Женя Зоя Илья Катя Лёва Маша Нина Олег Петя Рита";
    games_and_losers(games: usize, out: usize) "Games played: {games}. Players out: {out}." "Сыграно партий: {games}. Выбыло: {out}.";
    games_in_all(sum: &str, games: usize) "Games: {sum} = {games}." "Партий: {sum} = {games}.";
    games_so_far(games: usize) "Games played: {games}." "Сыграно партий: {games}.";
    first_district "District 1" "Округ 1";
    second_district "District 2" "Округ 2";
    two_are_stronger(name: &str, other: &str) "Not {name}: both {other} and the winner are stronger." "Не {name}: сильнее и {other}, и победитель.";
    candidates_left(count: usize) "Still to find: {count}." "Осталось найти: {count}.";

    three_masters "Lasker Chigorin Pillsbury" "Ласкер Чигорин Пильсбери";
    beat "beat" "победа над следующим";
    lost_to "lost to" "поражение от следующего";
    but_lost(loser: &str, winner: &str) "But {loser} lost to {winner}." "Но в партии {loser} — {winner} побеждает {winner}.";
    change_places(a: &str, b: &str) "Swap {a} and {b}" "Поменять местами: {a} и {b}";
    sits_out "Sits out the first round" "Пропускает первый круг";
    cup_winners(names: &str) "Winners so far: {names}." "Уже побеждали: {names}.";
    arrows_backward(count: usize) "Arrows that point backward: {count}." "Стрелок, смотрящих назад: {count}.";
    next_comes(name: &str) "Where can {name} stand?" "Куда может встать {name}?";
    here "Here" "Сюда";

    turn "Turn" "Повернуть";
    two_different_numbers "Choose two different numbers." "Выберите два разных номера.";
    which_round(field: usize, i: usize, j: usize) "With n = {field}, in which round does {i} meet {j}?" "При n = {field} в каком туре {i} играет с {j}?";
    round_worked_out(verdict: &str, sum: &str, white: usize) "{verdict}: {sum}. Number {white} has White." "{verdict}: {sum}. Белыми играет номер {white}.";

    show_solution "Show the solution" "Показать решение";
    hide_solution "Hide the solution" "Скрыть решение";
    the_two_met "The two met" "Эти двое встречались";
    games_of_leavers(others: usize, theirs: usize) [all = others + theirs]
        "{others} games among the others (■) + {theirs} of the two (●) = {all}." "Партии остальных (■) и этих двоих (●): {others} + {theirs} = {all}.";
    day_games(day: usize, games: usize) "Day {day}: {games}" "День {day}: {games}";
    games_in_run(games: usize) "Games in the chosen days: {games}." "Партий за выбранные дни: {games}.";
    another_diary "Another diary" "Другой дневник";
    masters "Masters, a" "Мастеров, a";
    grandmasters "Grandmasters, b" "Гроссмейстеров, b";
    within_and_between(within: usize, between: usize, sizes: String)
        "Games within the groups (■): {within}. Between them (●): {between}. Sizes found: {sizes}."
        "Партий внутри групп (■): {within}. Между группами (●): {between}. Найденные размеры: {sizes}.";
}
