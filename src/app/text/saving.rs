//! Saving, tabs, history and the list of events.

use crate::app::platform::local::Refused;
use crate::app::platform::mirror::Trouble;
use crate::app::store::Kept;

messages! {
    event_out_of_reach "This event cannot be read just now" "Этот турнир сейчас не удаётся прочитать";
    some_may_be_missing "Some events may be missing." "Некоторых турниров может не быть.";
    these_are_missing(names: &str) "These events are missing, and perhaps others: {names}." "Не хватает этих турниров, а возможно, и других: {names}.";
    quoted(name: &str) "“{name}”" "«{name}»";
    unreadable_left_out(count: usize) "Events that cannot be read are left out: {count}. Open each in the list to download it as it is."
        "Не вошли турниры, которые не удаётся прочитать: {count}. Откройте каждый в списке, чтобы скачать его как есть.";
    incomplete "incomplete" "неполная копия";
    backup_is_incomplete(gap: &str) "This backup is incomplete. {gap}" "Эта резервная копия неполная. {gap}";
    mirror_silent
        "The browser’s safety copy does not answer. Another Quadrille tab may have stalled while saving: look at it or close it. This page goes on by itself when the answer comes."
        "Резервное хранилище браузера не отвечает. Возможно, другая вкладка Quadrille зависла при сохранении: откройте или закройте её. Когда придёт ответ, страница обновится сама.";
    mirror_unreachable
        "The browser’s safety copy cannot be opened. Nothing has been deleted, and Quadrille keeps trying. If this lasts, restart the browser."
        "Резервное хранилище браузера не открывается. Ничего не удалено, и Quadrille продолжает попытки. Если это не пройдёт, перезапустите браузер.";
    saving "Saving…" "Сохранение…";
    saved "Saved" "Сохранено";
    saved_once "Saved, with no spare copy" "Без резервной копии";
    not_saved "Not saved" "Не сохранено";
    read_only "Following" "Просмотр";
    save_to_file "Save to a file" "Сохранить в файл";
    try_again "Try again" "Повторить";
    following "This event is being edited in another tab. This one follows it live."
        "Этот турнир редактируется в другой вкладке. Здесь — только просмотр.";
    take_over "Edit here instead" "Редактировать здесь";
    version_set_aside
        "Two tabs had different versions of this event. Both are kept: the other one is on the start page."
        "В двух вкладках оказались разные версии турнира. Сохранены обе: вторая — на главной странице.";
    set_aside "Other version" "Другая версия";
    storage_denied
        "The browser does not let Quadrille store anything, so this event will be gone when the tab closes. Save it to a file."
        "Браузер не разрешает Quadrille хранить данные, и с закрытием вкладки турнир пропадёт. Сохраните его в файл.";
    storage_full
        "The browser’s storage is full, and the last edits are not saved. Save to a file, then erase old events on the start page."
        "Хранилище браузера заполнено, последние изменения не сохранены. Сохраните турнир в файл и сотрите старые на главной странице.";
    local_full
        "The browser’s main storage is full. Your edits are in the safety copy only. Save to a file, and erase old events on the start page."
        "Основное хранилище браузера заполнено. Изменения есть только в резервной копии. Сохраните турнир в файл и сотрите старые на главной странице.";
    local_denied "The browser denies its main storage. Your edits are in the safety copy only; save to a file too."
        "Браузер закрыл доступ к основному хранилищу. Изменения есть только в резервной копии; сохраните их и в файл.";
    mirror_failed
        "The browser refuses the safety copy, so a power cut could lose the last edits. Save to a file after each round."
        "Браузер не даёт вести резервную копию: при отключении питания последние изменения могут пропасть. Сохраняйте файл после каждого тура.";

    history "History" "История";
    history_about "The edits made in this tab since the event was opened, the latest first."
        "Изменения, сделанные в этой вкладке с момента открытия турнира. Последние — сверху.";
    undo "Undo" "Отменить";
    redo "Redo" "Вернуть";
    undo_to_here "Undo to here" "Отменить до этого шага";
    redo_to_here "Redo to here" "Вернуть до этого шага";
    undone(step: &str) "Undone: {step}" "Отменено: {step}";
    redone(step: &str) "Redone: {step}" "Возвращено: {step}";
    undo_from_history "The event has changed since. Use its History to go back."
        "С тех пор турнир изменился. Вернуться назад можно в его истории.";

    restore_points "Restore points" "Точки восстановления";
    restore_points_about "The last 30 copies, made before pairings, imports and deletions, and after rounds. They outlast the tab, and going back can be undone."
        "30 последних копий: перед жеребьёвками, загрузками и удалениями, а также после туров. Точки остаются после закрытия вкладки, а возврат можно отменить.";
    before_step(step: &str) "Before: {step}" "Перед шагом: {step}";
    after_step(step: &str) "A round finished with: {step}" "Тур завершён шагом: {step}";
    point_is_gone "That restore point is no longer there." "Этой точки восстановления больше нет.";
    back_up_all "Back up everything" "Сохранить всё в файл";
    back_up_round "Back up now" "Сделать копию";
    autosave_to "Save automatically to a file…" "Автосохранение в файл…";
    autosaving(name: &str) "Every edit also goes to {name}." "Каждое изменение пишется и в {name}.";
    autosave_paused(name: &str) "{name} cannot be written just now." "Сейчас не удаётся писать в {name}.";
    resume_autosave "Resume saving to the file" "Возобновить запись в файл";
    stop_autosave "Stop" "Выключить";
    no_autosave "This browser cannot save to a file by itself." "Этот браузер не умеет сам сохранять в файл.";
    storage_protected "The browser has agreed not to clear Quadrille’s storage by itself." "Браузер согласился не очищать хранилище Quadrille самостоятельно.";
    storage_unprotected "The browser has not promised to keep Quadrille’s storage. Installing the app usually changes that." "Браузер не обещал сохранять хранилище Quadrille. Обычно помогает установка приложения.";

    your_events "Your events" "Ваши турниры";
    no_events "None yet. The tournaments you run will be listed here." "Пока пусто. Здесь появятся ваши турниры.";
    new_tournament "New tournament" "Новый турнир";
    event_name "Name of the tournament" "Название турнира";
    open_file "Open a file" "Открыть файл";
    rename_heading "Rename" "Переименовать";
    rename(name: &str) "Rename {name}" "Переименовать: {name}";
    duplicate(name: &str) "Duplicate {name}" "Создать копию: {name}";
    delete(name: &str) "Delete {name}" "Удалить: {name}";
    copy_of(name: &str) "{name} (copy)" "{name} (копия)";
    deleted(name: &str) "“{name}” is in the bin." "Турнир «{name}» в корзине.";
    bin(n: usize) "Bin ({n})" "Корзина ({n})";
    restore "Restore" "Восстановить";
    event_in_bin "This event is in the bin" "Этот турнир в корзине";
    erase_for_good "Erase for good" "Стереть навсегда";
    erase_warning "This removes it from this browser, and cannot be undone." "Данные будут стёрты из этого браузера. Отменить это нельзя.";
    no_such_event "This event is not in this browser" "В этом браузере такого турнира нет";
    events_stay_here "Events stay in the browser where they were made. To move one, save it to a file there and open the file here."
        "Турнир хранится в том браузере, где он создан. Чтобы перенести его, сохраните его там в файл и откройте файл здесь.";
    unreadable_event "Unreadable event" "Нечитаемый турнир";
    cannot_open "This event cannot be opened" "Этот турнир не удаётся открыть";
    left_untouched "Quadrille has not changed it, and will not write over it." "Quadrille не изменял эти данные и не станет их перезаписывать.";
    download_data "Download the data" "Скачать данные";
    spare_copy(name: &str, summary: &str) "There is a second copy that can be read: {name} ({summary})."
        "Есть вторая копия, и она читается: {name} ({summary}).";
    open_spare "Open it as a new event" "Открыть её как новый турнир";
}

pub fn mirror_trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Silent => mirror_silent(),
        Trouble::Failed => mirror_unreachable(),
    }
}

pub fn storage_trouble(kept: Kept) -> Option<&'static str> {
    match kept {
        Kept::Saving | Kept::Saved => None,
        Kept::InMirror(Refused::Full) => Some(local_full()),
        Kept::InMirror(Refused::Denied) => Some(local_denied()),
        Kept::WithoutMirror => Some(mirror_failed()),
        Kept::InMemory(Refused::Full) => Some(storage_full()),
        Kept::InMemory(Refused::Denied) => Some(storage_denied()),
    }
}
