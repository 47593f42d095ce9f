//! The frame, the start page, and words that many screens share.

use quadrille::text::nouns::PLAYER;

use super::count;

messages! {
    on_to_page(items: &str) "Next: {items}" "Дальше: {items}";
    site "Site" "Сайт";
    loading "Loading" "Загрузка";
    skip_to_content "Skip to the content" "К содержимому";
    update_now "Update" "Обновить";
    guide "Guide" "Руководство";
    for_organisers "For organisers" "Организатору";
    for_teachers "For teachers" "Учителю";
    cups_and_matches "Cups and matches" "Кубки и матчи";
    guide_is_english "The guide is in English only." "Руководство есть только на английском. План урока на русском — в лаборатории, в заметках для учителя.";
    schedules "Schedules" "Расписания";
    no_such_page "There is no such page" "Такой страницы нет";
    to_start_page "To the start page" "На главную";

    headline "Run the tournament.\nSee the mathematics." "Шахматный турнир\nи его математика.";
    lead "Berger tables, Swiss pairings and fair team matches, from a list of names to round 1 in a minute."
        "Таблицы Бергера, швейцарская система и справедливые командные матчи: от списка имён до первого тура за минуту.";
    privacy "Free, with no account. Everything stays in this browser."
        "Бесплатно и без регистрации. Все данные остаются в этом браузере.";
    run_tournament "Run a tournament" "Провести турнир";
    get_schedule "Get a schedule" "Получить расписание";
    explore_squares "Explore Latin squares" "Латинские квадраты";
    showpiece(size: usize)
        "{size} play {size}. Each cell is a game: its number is the round, and it is light where the row has White."
        "Матч {size} на {size}. В клетке — номер тура; она светлая, если у игрока слева белые.";
    examples "Examples to look around in" "Готовые примеры";

    close "Close" "Закрыть";
    cancel "Cancel" "Отмена";
    save "Save" "Сохранить";
    more "More" "Ещё";
    print "Print" "Печать";
    page "Page" "Страница";
    view "View" "Вид";
    name "Name" "Имя";
    rating "Rating" "Рейтинг";
    players "Players" "Игроки";
    rounds "Rounds" "Туры";
    and_more(n: usize) "and {n} more" "и ещё {n}";
    player_count(n: usize) [players = count(n, PLAYER)] "{players}" "{players}";
    fewer(what: &str) "{what}: one less" "{what}: на один меньше";
    more_of(what: &str) "{what}: one more" "{what}: на один больше";
    number_between(least: usize, most: usize)
        "Enter a whole number from {least} to {most}." "Введите целое число от {least} до {most}.";
}
