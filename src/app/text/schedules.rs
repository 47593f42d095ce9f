//! Tables, squares and their fairness.

use quadrille::text::Noun;
use quadrille::text::nouns::{GAME, PLAYER, ROUND};
use quadrille::tournament::systems::Cost;

use super::{count, lang};

const REPEAT: Noun = Noun(["repeat", "repeats"], ["повтор", "повтора", "повторов"]);

messages! {
    berger_table "Berger table" "Таблица Бергера";
    berger_heading(n: usize) [players = count(n, PLAYER)] "Berger table for {players}" "Таблица Бергера: {players}";
    scheveningen_heading(rows: usize, columns: usize)
        "Scheveningen match, {rows} against {columns}" "Схевенингенский матч {rows} на {columns}";
    cost(cost: Cost) [rounds = count(cost.rounds, ROUND), games = count(cost.games, GAME)]
        "{rounds}, {games}" "{rounds}, {games}";
    run_this "Run this as a tournament" "Провести такой турнир";
    names "Names" "Имена";
    one_name_a_line "One name a line" "По одному имени в строке";
    no_room_for(names: &str) "The schedule is smaller than the list, and leaves out {names}."
        "В расписании меньше мест, чем имён в списке. Не вошли: {names}.";
    player_numbered(number: usize) "Player {number}" "Игрок {number}";
    team_size "Team size" "Игроков в команде";
    against "Against" "Против";
    cycles "Cycles" "Круги";
    cycle(number: usize) "Cycle {number}" "Круг {number}";
    round_count "Rounds" "Туров";
    swap_rounds "Swap the last two rounds of the first cycle, so that nobody has one colour three times running"
        "Поменять местами два последних тура первого круга, чтобы никто не играл одним цветом трижды подряд";
    colours "Colours" "Цвета";
    fair "Fairest" "Поровну";
    simple "One colour a team" "Один цвет у команды";

    crosstable "Crosstable" "Таблица";
    square "Square" "Квадрат";
    round_heading "Round" "Тур";
    round(number: usize) "Round {number}" "Тур {number}";
    board(number: usize) "Board {number}" "Доска {number}";
    rests "Rests" "Отдых";
    berger_legend "Players by their numbers." "Участники указаны по номерам.";
    crosstable_legend "The small figure is the round." "Маленькая цифра — номер тура.";
    berger_square_legend "Each cell has the round in which its two players meet: a symmetric Latin square."
        "В клетке — тур, в котором встречаются двое: это симметричный латинский квадрат.";
    row_has_white "the row has White" "белые у игрока слева";
    row_has_black "the row has Black" "чёрные у игрока слева";
    teams_legend(rows: &str, columns: &str)
        "Rows: {rows}. Columns: {columns}. The number is the round."
        "Строки: {rows}. Столбцы: {columns}. Число — номер тура.";

    how_fair "How fair is it?" "Насколько это справедливо?";
    ideal_schedule "An ideal schedule" "Идеальное расписание";
    condition_players "Every player has White as often as Black." "Каждый играет белыми и чёрными поровну.";
    condition_rounds "In every round each team has White as often as Black."
        "В каждом туре у каждой команды поровну белых и чёрных.";
    condition_alternation "Every player changes colour every round." "Каждый меняет цвет в каждом туре.";
    conditions_clash
        "Checked game by game. No schedule meets both 2 and 3: two opponents who start with the same colour and always alternate could never meet. Ideal means 1 and 2, with no colour three times running."
        "Проверено по всем партиям. Условия 2 и 3 несовместимы: соперники, начавшие одним цветом и всё время его меняющие, никогда не встретятся. Идеальное расписание — это 1 и 2 без трёх партий подряд одним цветом.";
    holds "holds" "выполнено";
    nearly_holds "as near as can be" "насколько возможно";
    does_not_hold "does not hold" "не выполнено";
    two_cannot_be_fair
        "Two against two cannot be fair in one cycle. If each team has one White in both rounds, then somebody has the same colour twice. A second cycle with colours reversed evens it out."
        "Матч два на два в один круг не бывает справедливым. Если в обоих турах у каждой команды одни белые, то кто-то обе партии играет одним цветом. Второй круг с переменой цвета всё выравнивает.";
    play_two_cycles "Play two cycles" "Играть в два круга";
}

pub fn imbalance(by: usize) -> String {
    match by {
        0 => quadrille::say!(lang(), "Exactly.", "В точности."),
        1 => quadrille::say!(
            lang(),
            "Off by one at most: an odd number cannot be halved.",
            "Разница не больше 1: нечётное число пополам не делится."
        ),
        _ => quadrille::say!(lang(), "Off by up to {by}.", "Разница доходит до {by}."),
    }
}

pub fn repeats(repeats: usize, longest_run: usize) -> String {
    let counted = count(repeats, REPEAT);
    match longest_run {
        0 | 1 => quadrille::say!(lang(), "No repeats.", "Без повторов."),
        2 => quadrille::say!(
            lang(),
            "{counted} in all, and never three running.",
            "Всего {counted}, и ни разу трижды подряд."
        ),
        _ => quadrille::say!(
            lang(),
            "{counted}, up to {longest_run} running.",
            "{counted}, до {longest_run} раз подряд."
        ),
    }
}
