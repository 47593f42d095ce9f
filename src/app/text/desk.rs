//! The Swiss arbiter's desk.

use quadrille::text::nouns::PLAYER;

use super::count;

messages! {
    find_board "Find a player’s board with Enter" "Поиск доски игрока; Enter переходит к ней";
    method "Pairing" "Жеребьёвка";
    dutch "FIDE Dutch" "Голландская ФИДЕ";
    initial_colour "Top seed’s colour in round 1" "Цвет первого номера в 1-м туре";
    baku "Baku acceleration, for a large field with few rounds" "Бакинское ускорение: для большого состава и малого числа туров";
    kept_apart "Kept apart" "Запрещённые пары";
    kept_apart_about "These players are never paired. Many such pairs can make a round impossible."
        "Эти участники не попадут в одну пару. Если таких пар много, тур может стать невозможным.";
    clubs_never_meet "Club-mates never meet" "Одноклубники не встречаются";
    keep_apart "Keep two players apart" "Развести двух участников";
    and_whom "must not meet" "не встречается с";
    allow(names: &str) "Let {names} meet" "Разрешить встречу: {names}";

    pairing "Pairing…" "Жеребьёвка…";
    working_it_out "Working it out…" "Идёт расчёт…";
    worker_failed "The calculation could not be run. Nothing has changed. Check the connection and try again."
        "Не удалось выполнить расчёт. Ничего не изменилось. Проверьте соединение и повторите.";
    draft "draft" "черновик";
    draft_about "Check it, change it if need be, then publish." "Проверьте, при необходимости измените и объявите.";
    publish_round(round: usize) "Publish round {round}" "Объявить {round}-й тур";
    pair_again "Pair again" "Повторить жеребьёвку";
    pair_by_hand "Pair by hand" "Составить вручную";
    pair_the_rest "Pair the rest" "Составить остальные пары";
    pair_on "Pair on, counting open games as draws" "Составить пары, считая неоконченные партии ничьими";
    discard_draft "Discard the draft" "Удалить черновик";
    draft_is_stale "Results, players or settings have changed since this draft was made."
        "После составления черновика изменились результаты, состав или настройки.";
    has_no_game "no game yet" "соперник не назначен";
    without_game(n: usize) [players = count(n, PLAYER)]
        "Present but without a game: {players}. Published like this, that counts as an absence."
        "Без соперника: {players}. Если объявить тур так, им будет засчитан пропуск.";
    hall_is_empty "Fewer than two players are marked as present for the next round."
        "На следующий тур отмечено меньше двух участников.";
    counted_as_draw "For pairing, that counts as a draw." "При жеребьёвке это считается ничьей.";
    did_not_come(names: &str) "Forfeited: {names}." "Неявка: {names}.";
    later_rounds_stay(round: usize)
        "The round is corrected. Pairings from round {round} on stay as they were."
        "Тур исправлен. Пары с {round}-го тура остаются прежними.";
    place_moved(from: &str, to: &str) "place {from} → {to}" "место {from} → {to}";
    half_for_missed "½ for each round missed" "По ½ за каждый пропущенный тур";
    second_half_point(name: &str) "{name} now has more than one half-point bye. Check that the event’s rules allow it."
        "{name}: это уже не первый пропуск с ½ очка. Проверьте, допускает ли это положение.";
    could_play(white: &str, black: &str, round: usize)
        "{white} and {black} have no game in round {round}, and could play each other."
        "{white} и {black} остались без соперника в {round}-м туре и могут сыграть друг с другом.";
    seat_them "Seat them together" "Посадить за одну доску";

    player "Player" "Участник";
    why "Why?" "Почему?";
    why_this "Why this pairing? Change it" "Почему такая пара? Изменить";
    why_not "Why not…" "Почему не…";
    why_not_these(a: &str, b: &str) "Why not {a} against {b}?" "Почему не {a} – {b}?";
    against_whom "Against" "Соперник";
    change "Change" "Изменить";
    with_whom "Swap or pair with" "Поменять местами или свести с";
    swap_colours "Swap colours" "Поменять цвета";
    swap_seats(a: &str, b: &str) "{a} and {b} swap seats" "{a} и {b} меняются местами";
    pair_these(white: &str, black: &str) "{white} has White against {black}" "{white} (белые) – {black}";
    break_up "Break up this board" "Разбить пару";
    give_bye "Give the bye" "Оставить без пары";
    fixed_table "Fixed table" "Постоянный стол";
    do_it_anyway "Do it anyway" "Всё равно изменить";
    few_letters "A few letters, or a number" "Несколько букв или номер";
    nobody_found "Nobody has such a name." "Такого участника нет.";
    several_found "Several players fit. Type more, or their number." "Подходит несколько участников. Введите больше букв или номер.";

    entry_list "List" "Список";
    attendance "Attendance" "Явка";
    check_in "Find a player; Enter checks in" "Поиск участника; Enter отмечает явку";
    open_check_in "Open check-in" "Начать регистрацию";
    checked_in(name: &str, round: usize) "{name} is in for round {round}." "{name} играет в {round}-м туре.";
    present_of(present: usize, all: usize) "{present} of {all} present" "играют {present} из {all}";
    was_paired "paired" "играл(а)";
}
