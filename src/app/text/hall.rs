//! Paper, the projector and shared links.

use quadrille::text::Noun;

use super::{count, lang};
use crate::app::platform::date;

const PAGE: Noun = Noun(["page", "pages"], ["страница", "страницы", "страниц"]);

messages! {
    hall "Hall" "Зал";
    paper "Paper" "Печать";
    paper_about "Pairings, standings, result slips, place cards and more, for A4 or Letter." "Пары, таблицы, бланки результатов, таблички с именами и другое, на A4 или Letter.";
    choose_and_print "Choose and print" "Выбрать и напечатать";
    what_to_print "What to print" "Что печатать";
    print_pages(n: usize) [pages = count(n, PAGE)] "Print {pages}" "Печать: {pages}";
    which_pages "Pages" "Страницы";
    pages_of(first: usize, last: usize, all: usize) "{first}–{last} of {all}" "{first}–{last} из {all}";
    pages_not_previewed(n: usize) [pages = count(n, PAGE)]
        "The preview ends here. The printout has {pages} more." "Предпросмотр на этом кончается. В распечатке ещё {pages}.";
    event_is_deleted "This event has been deleted" "Этот турнир удалён";
    draft_not_printed "The next round is still a draft. Publish it to print it." "Следующий тур пока черновик. Чтобы напечатать, объявите его.";

    projector "Projector" "Проектор";
    projector_about "A second window that turns its own pages and follows the results. It never shows a draft." "Второе окно: само листает страницы и следит за результатами. Черновиков не показывает.";
    open_projector "Open the projector window" "Открыть окно проектора";
    window_blocked "The browser has blocked the window. Allow pop-ups for this site." "Браузер заблокировал окно. Разрешите этому сайту всплывающие окна.";
    projector_shows "It shows" "На экране";
    by_board "By board" "По доскам";
    by_name "By name" "По алфавиту";
    hall_message "A message for the hall" "Объявление для зала";
    message_is_cut(most: usize) "The projector has room for about {most} letters, so the end may be cut off." "На экране помещается около {most} знаков: конец может не войти.";
    projected_round "Pairings of" "Пары тура";
    round_in_play "The round in play" "Текущий тур";
    minutes_to_round "Minutes to the round" "Минут до тура";
    start_countdown "Start the countdown" "Запустить отсчёт";
    stop_countdown "Stop the countdown" "Остановить отсчёт";
    round_in(time: &str) "Round in {time}" "До тура {time}";
    round_starts "The round begins" "Тур начинается";
    previous_page "Previous page" "Предыдущая страница";
    next_page "Next page" "Следующая страница";
    hold_page "Hold the page" "Не листать";
    full_screen "Full screen" "Во весь экран";

    phones "Players’ phones" "Телефоны игроков";
    phones_about "The link itself carries a read-only snapshot, without dates of birth. It does not follow later results." "Снимок хранится в самой ссылке: только для чтения и без дат рождения. Новые результаты в него не попадают.";
    share "Share" "Что передать";
    one_round "One round" "Один тур";
    qr_code "QR code of the link" "QR-код ссылки";
    print_qr "Print the code" "Напечатать код";
    scan_to_find "Scan this to find your board" "Наведите камеру и найдите свою доску";
    copy_link "Copy the link" "Скопировать ссылку";
    open_link "Open it" "Открыть";
    as_page "As a file" "Файлом";
    too_large_for_qr "This is too large for a QR code. Send the link or the file." "Для QR-кода это слишком много. Отправьте ссылку или файл.";
    too_large_for_link "This is too large for a link. Send the file, which any browser opens." "Для ссылки это слишком много. Отправьте файл: он откроется в любом браузере.";
    link_is_local "This address leads only to this computer. For other devices send the file, or open Quadrille from a host that they can reach." "Этот адрес работает только на этом компьютере. Для других устройств отправьте файл или откройте Quadrille с доступного им сайта.";
    snapshot_of(time: u64) [time = date(time, lang())] "A snapshot of {time}. It does not change with later results." "Снимок на {time}. Новые результаты в него не попадают.";
    find_your_name "Find your name" "Найдите себя";
    link_does_not_open "This link does not open" "Ссылка не открывается";
    link_damaged "The link is damaged or cut short. Ask the organiser to send it again, or as a file." "Ссылка повреждена или обрезана. Попросите организатора прислать её снова или файлом.";
    link_too_large "The link holds more than Quadrille ever puts in one. Ask the organiser for a file." "В ссылке больше данных, чем Quadrille когда-либо в неё помещает. Попросите у организатора файл.";
    link_newer "A newer Quadrille made this link. Update this one to open it." "Ссылку создала более новая версия Quadrille. Обновите приложение.";
}
