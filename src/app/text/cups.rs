//! Knockouts, matches, and what results reveal.

use quadrille::tournament::systems::cup::Preset;

pub fn preset(preset: Preset) -> &'static str {
    let lang = super::lang();
    match preset {
        Preset::Classical => lang.pick("Classical cup", "Классический кубок"),
        Preset::Club => lang.pick("Club evening", "Клубный вечер"),
        Preset::WorldCup2019 => lang.pick("World Cup 2019", "Кубок мира 2019"),
        Preset::WorldCup2023 => "2023",
        Preset::WorldCup2025 => "2025",
    }
}

messages! {
    knockout_heading(players: usize) [players = super::player_count(players)] "Knockout for {players}" "Олимпийская система: {players}";
    not_for_this_list "not for this list" "не для этого списка";
    not_known_yet "Players not known yet" "Участники ещё не известны";
    each_tie "Each tie" "Каждая встреча";
    own_format "Change the details" "Настроить подробнее";
    games "Games" "Партии";
    rate "Tie-break at" "Тай-брейк с контролем";
    tie_break(number: usize) "Tie-break {number}" "Тай-брейк {number}";
    add_tie_break "Add a tie-break" "Добавить тай-брейк";
    remove_tie_break "Remove this tie-break" "Убрать этот тай-брейк";
    if_still_level "If it ends level" "При равном счёте";
    play_off "Play-off" "Дополнительные встречи";
    none "None" "Нет";
    third_place "Third place" "За третье место";
    true_second "True second" "За второе место";
    districts "District cups" "Кубки округов";
    by_club "By club" "По клубам";
    by_sizes "By size" "По числу мест";
    district_sizes "Sizes, such as 8, 5, 3" "Размеры, например 8, 5, 3";
    not_sizes "Write each district's number of players, with commas between." "Укажите через запятую число участников в каждом округе.";
    match_length "Length" "Продолжительность";
    fixed_games "A number of games" "Число партий";
    first_to "First to win" "До числа побед";
    play_on "Play on when it is decided" "Играть все партии, даже если исход ясен";
    legs "Legs" "Круги";
    board_one "Team I on board 1" "Команда I на первой доске";
    tie_may_change "The ties can be changed as far as no game played is affected." "Регламент встреч можно менять, если это не затрагивает сыгранных партий.";

    champion(name: &str) "Winner: {name}" "Победитель: {name}";
    have_byes(names: &str) "Through without playing: {names}." "Проходят без игры: {names}.";
    upsets "Biggest upsets" "Главные сенсации";
    bracket "Bracket" "Сетка";
    goes_through ", goes through" ", проходит дальше";
    bracket_keys "Press a tie to see its games. With a tie in focus, 1, = and 0 enter its next result, as White sees it."
        "Нажмите на встречу, чтобы увидеть партии. Если она в фокусе, клавиши 1, = и 0 вносят очередной результат с точки зрения белых.";
    see_bracket "See the bracket" "К сетке";
    on_to(round: &str) "On to: {round}" "Дальше: {round}";
    whole_tie "The whole tie" "Вся встреча";
    lot_is_due(names: &str) "{names}: level, so a lot decides." "{names}: счёт равный, решает жребий.";
    settle_it "Settle it" "Провести жеребьёвку";
    draw_the_lot "Draw the lot" "Бросить жребий";
    won_the_lot(name: &str) "{name} won it" "Выигрывает {name}";
    withdraws(name: &str) "Walkover: {name} withdraws" "Без игры: {name} выбывает";
    is_back(name: &str) "{name} is back" "{name} возвращается";
    opponent_walks_over "The next opponent goes through without play." "Очередной соперник пройдёт дальше без игры.";
    results_set_aside "These later results no longer count, because an earlier one changed. Undo that, or change it back, and they return."
        "Эти результаты больше не учитываются, потому что изменился более ранний. Отмените исправление или верните прежний результат — и они вернутся.";
    forget_them "Forget them" "Забыть их";
    running_score "After the game" "После партии";

    insight "Insight" "Анализ";
    no_results_yet "Once games have been played, this shows who beat whom." "Когда появятся результаты, здесь будет видно, кто у кого выиграл.";
    who_beat_whom "Who beat whom" "Кто у кого выиграл";
    graph_legend(decisive: usize, level: usize)
        "Arrows ({decisive} in all) go from winner to loser, and are red against the order of the standings. Dashes ({level}) join those who are level. Press a player to see their games alone."
        "Стрелки (всего {decisive}) ведут от победителя к проигравшему; красные — победы над теми, кто выше в таблице. Пунктир ({level}) — равный счёт. Нажмите на участника, чтобы оставить только его партии.";
    leaders_shown(count: usize) "One player's opponents are drawn at a time, or the first {count}." "Рисуются соперники одного участника или первые {count}.";
    around_a_player "Look at another player" "Посмотреть другого участника";
    show_all_arrows "Show all" "Показать всё";
    record_of(name: &str, beat: &str, lost: &str) "{name}. Beat: {beat}. Lost to: {lost}." "{name}. Победы: {beat}. Поражения: {lost}.";
    cycles_of_wins "Cycles" "Циклы";
    no_cycles "None: one order of the players agrees with every win." "Циклов нет: участников можно упорядочить так, что все победы с этим согласуются.";
    longer_cycle "No three beat each other in a ring, but these do." "Троек, выигравших друг у друга по кругу, нет, но есть цикл длиннее.";
    triangles_found(count: usize) "Rings of three, each of whom beat the next: {count}." "Троек, в которых каждый выиграл у следующего: {count}.";
    line_up "A line-up" "Шеренга";
    line_up_about "Nobody lost to the next in line. Such a line always exists." "Никто не проиграл следующему. Такая шеренга существует всегда.";
    beat_the_next "beat ↓" "победа ↓";
    drew_with_the_next "level with ↓" "вничью ↓";
    has_not_met_the_next "has not met ↓" "не играли ↓";
    show_on_graph "Show it on the graph" "Показать на графе";
    luck_of_the_draw "How much the draw matters" "Сколько значит жребий";
    chances_about "Each player's chance of winning the cup before the first game, in per cent. A tie is taken to go by Elo's expected score, and an unrated player counts as the lowest rated."
        "Шанс выиграть кубок до первой партии, в процентах. Исход встречи оценивается по ожидаемому результату Эло; участник без рейтинга приравнен к самому слабому.";
    this_draw "This draw" "Эта сетка";
    average_draw "Average draw" "В среднем";
    luck "Gain" "Разница";
    chance_moved(percent: &str) "This draw moves {percent}% of the chances from some players to others." "Эта сетка перераспределяет {percent}% шансов.";
    all_draws "The average is over all possible draws." "Среднее взято по всем возможным сеткам.";
    sampled_draws(count: &str) "The average is estimated from {count} random draws." "Среднее оценено по выборке случайных сеток: {count}.";
}
