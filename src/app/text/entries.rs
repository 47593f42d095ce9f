//! The entry list, the set-up and the settings.

use quadrille::text::nouns::{PLAYER, PLAYER_OBJECT, ROUND};
use quadrille::tournament::systems::Kind;

use super::{count, lang};

messages! {
    paste_names "Paste a list or type names" "Вставьте список или введите имена";
    list_example "Marta Lindqvist 2140\nIlya Verbin 1985 Riverside\nOkonjo, Amara\n\nCells from a spreadsheet work too."
        "Марта Линькова 2140\nИлья Вербин 1985 Заречье\nОразова, Амина\n\nМожно вставить и ячейки из таблицы.";
    add_hint "Name, then rating and club if you like. Enter adds." "Имя, а при желании рейтинг и клуб. Enter добавляет.";
    add_reserve "Add a reserve" "Добавить запасного";
    add_latecomer "Add a latecomer" "Добавить опоздавшего";
    add_players(n: usize) [players = count(n, PLAYER_OBJECT)] "Add {players}" "Добавить {players}";
    add_names_first "Add the names in the box first." "Сначала добавьте введённые имена.";
    namesakes(names: &str)
        "Entered more than once: {names}. That is fine if they are different people."
        "В списке больше одного раза: {names}. Если это разные люди, всё в порядке.";
    same_name "same name" "тёзка";
    number_short "No." "№";
    number_of(name: &str) "Number of {name}" "Номер: {name}";
    name_of(team: &str) "Name of {team}" "Название: {team}";
    move_up(name: &str) "Move {name} up" "Выше: {name}";
    move_down(name: &str) "Move {name} down" "Ниже: {name}";
    edit(name: &str) "Edit {name}" "Изменить: {name}";

    club "Club" "Клуб";
    title "Title" "Звание";
    team "Team" "Команда";
    is_reserve "Reserve" "В запасе";
    not_a_rating(typed: &str) "“{typed}” is not a rating. Leave it empty for an unrated player."
        "«{typed}» — не рейтинг. Если рейтинга нет, оставьте поле пустым.";
    in_place_of "Plays in place of" "Выходит вместо";
    from_round "From round" "Начиная с тура";
    nobody "Nobody" "Никого";
    cancel_substitution "Cancel the substitution" "Отменить замену";
    check_in_now "Check in" "Отметить явку";
    left_out(names: &str) "Not checked in, and so left out when the event starts: {names}."
        "Не отметились и при старте будут исключены из списка: {names}.";
    remove "Remove from the list" "Удалить из списка";
    withdraw "Withdraw" "Снять с турнира";
    bring_back "Bring back" "Вернуть в турнир";
    fifty_percent_rule
        "The remaining games are forfeited. With fewer than half played, the results count for nobody."
        "В оставшихся партиях ставится минус. Если сыграно меньше половины, результаты никому не засчитываются.";
    rest_is_forfeited "The remaining games are forfeited, unless a reserve takes the seat."
        "В оставшихся партиях ставится минус, если не выйдет запасной.";
    no_longer_paired "The results stay, and the player is no longer paired."
        "Результаты сохраняются, в жеребьёвку участник больше не попадает.";

    system "System" "Система";
    suggested "suggested" "советуем";
    numbers "Numbers" "Номера";
    by_lot "By lot" "По жребию";
    by_rating "By rating" "По рейтингу";
    by_hand "By hand" "Вручную";
    clubs_apart "Keep club-mates apart in the last rounds" "Развести одноклубников в последних турах";
    start_round_one "Start round 1" "Начать 1-й тур";
    rounds_impossible(n: usize, most: usize) [players = count(n, PLAYER), rounds = count(most, ROUND)]
        "Too many rounds: {players} can play at most {rounds} without a rematch."
        "Слишком много туров: {players} — это не больше чем {rounds} без повторных встреч.";
    rounds_uncertain(n: usize, sure: usize) [players = count(n, PLAYER)]
        "With {players}, pairings may run out after round {sure}. A round robin never does."
        "{players}: после {sure}-го тура пар может не хватить. В круговой системе такого не бывает.";

    settings "Settings" "Настройки";
    schedule_is_fixed "The schedule was fixed at the start." "Расписание закреплено при старте.";
    scoring "Scoring" "Очки";
    scoring_about "A change counts for every game, played or not." "Изменение действует на все партии, в том числе сыгранные.";
    win_draw_loss "Win, draw, loss" "Победа, ничья, поражение";
    custom "Custom" "Свои";
    win "Win" "Победа";
    draw "Draw" "Ничья";
    loss "Loss" "Поражение";
    bye "Bye" "Без пары";
    not_points(typed: &str) "“{typed}” is not a number of points, such as 3, ½ or 0.7."
        "«{typed}» — не число очков. Примеры: 3, ½ или 0,7.";
    lots "Lots" "Жребий";
    lots_about "Every draw follows from this number, so anyone can repeat it."
        "Любая жеребьёвка определяется этим числом, поэтому её можно повторить.";
    lot_number "Lot number" "Номер жребия";
    new_lot "New number" "Новый номер";
    not_a_seed "A lot number has up to 19 digits." "Номер жребия — это число длиной до 19 цифр.";
    start_over "Start over" "Начать заново";
    start_over_about "Removes all rounds and keeps the players. This can be undone, and the results stay in the bin on the start page."
        "Все туры удаляются, участники остаются. Это можно отменить, а копия с результатами остаётся в корзине на главной странице.";
    back_to_entries "Back to the entry list" "Вернуться к списку участников";
    file "File" "Файл";
    file_about "Browsers can clear their storage. A file keeps the event safe, and opens on any computer."
        "Браузер может очистить своё хранилище. Файл надёжнее, и его можно открыть на любом компьютере.";
}

pub fn system_in_brief(kind: Kind) -> &'static str {
    match kind {
        Kind::RoundRobin => lang().pick("Everyone plays everyone.", "Каждый играет с каждым."),
        Kind::Swiss => lang().pick(
            "Equal scores meet, in as many rounds as you have time for.",
            "Играют равные по очкам, число туров выбираете вы.",
        ),
        Kind::Knockout => {
            lang().pick("A cup: whoever loses is out.", "Кубок: проигравший выбывает.")
        }
        Kind::Match => {
            lang().pick("Two players, game after game.", "Двое играют партию за партией.")
        }
        Kind::TeamMatch => {
            lang().pick("Two teams, board against board.", "Две команды, доска на доску.")
        }
        Kind::Scheveningen => lang().pick(
            "Two teams: everyone plays the whole other team.",
            "Две команды: каждый играет со всеми соперниками.",
        ),
    }
}
