//! Importing, exporting and the rating list.

use quadrille::text::nouns::{PLAYER, PLAYER_OBJECT};

use super::count;

messages! {
    files "Files" "Файлы";
    import_file "Import a file" "Импорт из файла";
    import_hint "Or drop it here: a spreadsheet, CSV, TRF, PGN or FIDE’s rating list." "Или перетащите сюда таблицу, CSV, TRF, PGN либо рейтинг-лист ФИДЕ.";
    pasted_text "Pasted text" "Вставленный текст";
    reading_file "Reading the file…" "Чтение файла…";
    names_nobody "The file names no player." "В файле нет ни одного участника.";
    preview "Preview" "Предпросмотр";
    sheet "Sheet" "Лист";
    encoding_question "The file does not name its alphabet. Do the names look right?" "В файле не указана кодировка. Имена читаются верно?";
    merge_players "Merge them" "Объединить";
    leave_row_out "Leave it out" "Не вносить";
    cannot_merge "Merged, these players would have two games in one round." "После объединения у участника было бы две партии в одном туре.";
    date_question "What does 03/04/2010 mean here?" "Что здесь означает 03/04/2010?";
    day_first "3 April" "3 апреля";
    month_first "March 4" "4 марта";
    repeated_names(n: usize) "Repeated names: {n}" "Повторов имён: {n}";
    drop_hidden "Leave out the hidden rows" "Пропустить скрытые строки";
    joining_team(team: &str, n: usize) "{team}: {n}" "{team}: {n}";
    drop_repeats "Enter each name only once" "Внести каждое имя один раз";
    open_as_event "Open as a new event" "Открыть как новый турнир";
    open_all(n: usize) "Open all {n}" "Открыть все: {n}";
    opened(name: &str) "Opened “{name}”" "Открыт турнир «{name}»";
    from_a_file(name: &str) "{name} (from a file)" "{name} (из файла)";
    not_in_list "Nobody in the list fits. Try the surname alone, in Latin letters." "В списке никто не подходит. Попробуйте одну фамилию, латинскими буквами.";
    all_are_here "All these events are here already." "Все эти турниры здесь уже есть.";
    opened_many(n: usize) "Opened {n} events" "Открыто турниров: {n}";
    new_event_of(n: usize) [players = count(n, PLAYER)] "New event with {players}" "Новый турнир: {players}";
    fill_results(n: usize, round: &str) "{round}: fill in {n}" "{round}: внести {n}";

    rating_list_found(n: usize) [players = count(n, PLAYER)] "FIDE’s rating list, with {players}. Once it is kept, the Players tab finds anyone by a few letters and refreshes ratings. It replaces any earlier list."
        "Рейтинг-лист ФИДЕ: {players}. Если его сохранить, на вкладке «Игроки» можно будет искать по первым буквам и обновлять рейтинги. Он заменит прежний лист.";
    keep_on_device "Keep it on this device" "Сохранить на этом устройстве";
    rating_list_kept "The rating list is kept on this device" "Рейтинг-лист сохранён на этом устройстве";
    rating_list_not_kept "The browser would not store the rating list. It serves until this tab closes." "Браузер не сохранил рейтинг-лист. Он доступен, пока открыта вкладка.";
    rating_list_about(name: &str, n: usize) [players = count(n, PLAYER)] "{name} · {players}" "{name} · {players}";
    remove_list "Remove the list" "Удалить лист";
    find_in_list "Add from FIDE’s list, by surname or ID" "Добавить из листа ФИДЕ: фамилия латиницей или код";
    standard "Standard" "Классика";
    rapid "Rapid" "Рапид";
    blitz "Blitz" "Блиц";
    refresh_ratings "Refresh ratings" "Обновить рейтинги";
    nothing_to_refresh "The list has nothing new for these players." "Для этих участников в листе нет ничего нового.";
    found_by_name "Found by name:" "Найдено по имени:";
    update_players(n: usize) [players = count(n, PLAYER_OBJECT)] "Update {players}" "Обновить {players}";
    federation "Federation" "Федерация";
    fide_id "FIDE ID" "Код ФИДЕ";
    not_a_birth_date(typed: &str) "“{typed}” is neither a year nor a date such as 2010-04-23." "«{typed}» — не год и не дата вида 23.04.2010.";

    as_a_file "As a file or as text" "В файл или текстом";
    tables "Tables" "Таблицы";
    tables_about "For a spreadsheet, or as plain text for a chat." "Для электронных таблиц или простым текстом для чата.";
    copy_as_text "Copy as text" "Скопировать текстом";
    copy_from_here "The browser keeps its clipboard shut, so copy it from here" "Браузер закрыл буфер обмена, скопируйте отсюда";
    nothing_to_export "There is nothing to put in that file yet." "В этот файл пока нечего записать.";
    whole_event "The whole event" "Весь турнир";
    whole_event_about "One page for a club’s site, or one workbook. Neither has dates of birth." "Одна страница для сайта клуба или одна книга таблиц. Дат рождения в них нет.";
    web_page "Web page" "Веб-страница";
    all_tables "All tables, XLSX" "Все таблицы, XLSX";
    pgn_about "Tags to add the moves to. A file of played games fills in the round in play." "Заголовки партий, к которым добавляют ходы. Файл с партиями внесёт результаты текущего тура.";
    tags_of_round "The chosen round" "Выбранный тур";
    all_rounds "All rounds" "Все туры";
    results_from_pgn "Results from a PGN" "Результаты из PGN";
    rating_report "Rating report" "Отчёт для обсчёта";
    rating_report_about "FIDE’s Tournament Report File. Older programs need TRF16." "Турнирный отчёт ФИДЕ (TRF). Старым программам нужен TRF16.";
    city "City" "Город";
    time_control "Time control" "Контроль времени";
    chief_arbiter "Chief arbiter" "Главный судья";
    deputy_arbiter "Deputy" "Заместитель";
    first_day "First day" "Первый день";
    last_day "Last day" "Последний день";
    round_days "The day of each round" "Даты туров";
    report_is_sound "The check finds nothing missing." "Проверка не нашла пропусков.";
    report_has_flaws "A rating officer may send it back:" "Отчёт могут вернуть:";
    only_ascii "Plain Latin letters only (ASCII)" "Только латиница без значков (ASCII)";
}
