//! Tie-breaks, ratings, categories and prizes.

use quadrille::standings::tiebreak::Value;

messages! {
    list "List" "Список";
    overall "Overall" "Общий зачёт";
    ratings "Ratings" "Рейтинги";
    after_round "After round" "После тура";
    find_player "Find a player" "Найти участника";
    standings_help "Press a figure to see its sum, or a name for the player's card. The marked figures separate neighbours on equal points."
        "Нажмите на число, чтобы увидеть расчёт, или на имя — чтобы открыть карточку. Выделены показатели, которые разводят соседей с равными очками.";
    sort_by "Order" "Порядок";
    by_number "Number" "Номер";

    round_column "Round" "Тур";
    opponent "Opponent" "Соперник";
    result "Result" "Итог";
    counts "Counts" "В зачёт";
    sum "Sum" "Сумма";
    is_cut "cut" "отброшено";
    koya_limit(limit: Value) "Here the limit is {limit}." "Здесь порог равен {limit}.";
    mean_of(count: usize, value: Value) "Divided by {count}: {value}." "Делим на {count}: {value}.";
    mean_and_difference(count: usize, value: Value) "Divided by {count}, plus the difference for the score: {value}." "Делим на {count} и прибавляем поправку за результат: {value}.";
    least_rating(value: Value) "The lowest rating that expects this score against them: {value}." "Наименьший рейтинг с таким ожидаемым результатом против них: {value}.";
    not_tied_here "Nobody was level with this player when it came to this tie-break." "Когда дошло до этого показателя, с этим участником никто не делил место.";
    direct_rule "Several games against one opponent count as their mean. Those who are level here are compared again among themselves. The table shows the place that results."
        "Несколько партий с одним соперником берутся в среднем. Равные здесь сравниваются ещё раз между собой. В таблице показано получившееся место.";
    direct_rule_unmet "They have not all met. A player is placed only if nobody could catch up by winning the games not played (C.07, 6.3)."
        "Встречались не все. Место присуждается, только если никто не догнал бы участника, выиграв несыгранные партии (C.07, 6.3).";

    place_is(place: &str) "place {place}" "место {place}";
    performance_is(rating: i32) "performance {rating}" "перформанс {rating}";
    place_by_round "Place by round" "Место по турам";
    floated_down "floated down" "спуск в нижнюю группу";
    floated_up "floated up" "подъём в верхнюю группу";
    expected "Expected" "Ожидание";
    set_k "Set each player's K in the list of players." "Коэффициент K задаётся в списке участников.";
    rating_change(change: &str, k: i32) "Rating change: {change}, with K = {k}." "Изменение рейтинга: {change} при K = {k}.";
    first_rating(rating: i32) "First rating: {rating}." "Первый рейтинг: {rating}.";
    too_few_games "A first rating takes five games against rated opponents." "Для первого рейтинга нужно пять партий с соперниками, имеющими рейтинг.";
    no_first_rating "A first event without a point is not rated." "Первый турнир без очков не обсчитывается.";
    rating_too_low(rating: i32) "{rating} is below 1400, the lowest rating that is published." "{rating} — ниже 1400, наименьшего публикуемого рейтинга.";

    shared_place "A shared place" "Делёж места";
    share_again "Share it again" "Снова поделить";
    or_put_in_order "Or put them in the order that was decided in the hall." "Или расставьте их в порядке, который определился в зале.";
    as_play_off "Record as a play-off" "Записать как итог переигровки";
    as_lot "Record as a lot" "Записать как жребий";
    put_higher(name: &str) "Move up: {name}" "Выше: {name}";
    take_off(name: &str) "Remove: {name}" "Убрать: {name}";

    tiebreaks "Tie-breaks" "Дополнительные показатели";
    tiebreaks_about "They separate equal scores in this order, by FIDE's rules of March 2026. Announce them before the start."
        "В этом порядке они определяют места при равенстве очков, по правилам ФИДЕ от марта 2026 года. Объявите их до начала.";
    usual_lists "Usual lists" "Обычные наборы";
    add_tiebreak "Add a tie-break" "Добавить показатель";
    as_codes "The list in FIDE's codes" "Список в кодах ФИДЕ";
    modifiers "After a code: /C1 cuts the lowest, /M1 the highest too, /P counts forfeits as games, /R reverses, /F takes Fore Buchholz, /L+1 raises Koya's limit by ½, /U1400 rates the unrated."
        "После кода: /C1 отбрасывает худший результат, /M1 — ещё и лучший, /P считает неявки партиями, /R обращает порядок, /F берёт предварительный Бухгольц, /L+1 поднимает порог Койя на ½, /U1400 назначает рейтинг тем, у кого его нет.";
    changed_after_start "The tie-breaks were changed after play began. Tell the players." "Показатели изменены после начала игры. Сообщите участникам.";

    prize_rules "Prizes and categories" "Призы и категории";
    prize_rules_about "Each category has its own table. A player takes one prize, the largest, and tied players share." "У каждой категории своя таблица. Участник получает один приз — наибольший; равные по очкам делят свои.";
    prize_amounts "Prizes, such as 100, 60, 40" "Призы, например 100, 60, 40";
    not_an_amount(word: &str) "“{word}” is not an amount. Write 1200 or 12.50, with a comma and a space between prizes." "«{word}» — не сумма. Пишите 1200 или 12.50, а между призами ставьте запятую и пробел.";
    on_equal_points "On equal points" "При равных очках";
    equally "Share equally" "Поровну";
    by_hort "Hort's system" "По Горту";
    by_tiebreak "By tie-break" "По показателям";
    category(number: usize) "Category {number}" "Категория {number}";
    category_name "Category" "Категория";
    add_category "Add a category" "Добавить категорию";
    remove_category "Remove this category" "Убрать эту категорию";
    born "Born" "Дата рождения";
    born_from "Born from" "Год рождения с";
    born_by "Born up to" "Год рождения по";
    rated_from "Rated from" "Рейтинг от";
    rated_to "Rated up to" "Рейтинг до";
    not_a_number(typed: &str) "“{typed}” is not a number up to 9999." "«{typed}» — не число до 9999.";
    sex "Sex" "Пол";
    anyone "Any" "Любой";
    women "Female" "Женский";
    men "Male" "Мужской";
    label "Label" "Метка";
    labels "Labels, with commas between" "Метки через запятую";
    best_of_club "Players who count for a club" "Зачётных участников в клубе";

    expects(lead: i32, score: i32) "Difference {lead}: Ana expects {score} points of 100." "Разница {lead}: ожидание Ани — {score} из 100.";
    changes_for(changes: [String; 3]) [win = &changes[0], draw = &changes[1], loss = &changes[2]]
        " A win gives her {win}, a draw {draw}, a loss {loss}." " Победа даст ей {win}, ничья {draw}, поражение {loss}.";
}
