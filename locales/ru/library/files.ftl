### Opening and exporting files.

## Names in a list

file-quoted-name = «{ $name }»

## Why a file cannot be opened

open-no-event = В этом файле нет турнира. Выберите файл Quadrille, отчёт о турнире (TRF), PGN или копию Coronate.
open-unsupported = Quadrille не читает такие файлы ({ $kind }). Сохраните его как XLSX или CSV либо вставьте текст.
open-paired-twice = «{ $name }» стоит в двух парах { $round }-го тура. Удалите одну пару и повторите экспорт.
open-backup-too-large = Резервная копия больше { $limit } ГБ.
open-unreadable = Файл не удаётся прочитать. Возможно, он перемещён или изменён: выберите его снова.

## Damage to a saved file or to a backup of Coronate, which is another program.
## $near is a piece of the file.

damaged-cut-short =
    { $is-coronate ->
        [yes] Копия Coronate повреждена: текст обрывается, как при прерванной загрузке. Попробуйте получить полную копию.
       *[no] Данные повреждены: текст обрывается, как при прерванной загрузке. Попробуйте получить полную копию.
    }
damaged-garbled =
    { $is-coronate ->
        [yes] Копия Coronate повреждена: в строке { $line } пропущен или лишний знак в конце фрагмента «{ $near }».
       *[no] Данные повреждены: в строке { $line } пропущен или лишний знак в конце фрагмента «{ $near }».
    }
damaged-wrong-value =
    { $is-coronate ->
        [yes] Копия Coronate повреждена: пропущено или неверно значение в конце фрагмента «{ $near }».
       *[no] Данные повреждены: пропущено или неверно значение в конце фрагмента «{ $near }».
    }

## Faults in a PGN file

pgn-too-many-games = В файле PGN может быть не больше { $games } партий.
pgn-broken-tag = Строка { $line }: ожидается тег вида [White "Lind, Maja"].
pgn-unclosed-comment = Строка { $line }: не закрыт комментарий.
pgn-no-player = Строка { $line }: в партии не названы оба игрока.
pgn-own-opponent = Строка { $line }: белыми и чёрными указан один игрок.
pgn-unknown-result = Строка { $line }: «{ $found }» — не результат.

## What to know of a file that was opened

remark-repeated-game = Строка { $line }: партия повторяет партию из строки { $other-line } и учтена один раз.
remark-two-results = Строка { $line }: ходы кончаются другим результатом, чем в теге; учтён тег.
remark-unknown-opponent = Строка { $line }: соперник участника «{ $name }» неизвестен («?»), партия учтена как пропуск с тем же результатом.
remark-unknown-player = Строка { $line }: в партии не названы игроки, она пропущена.
remark-byes-without-result = Есть пропуски без результата, очки за них не начислены. Строки: { $lines }.
remark-two-names = «{ $player }» и «{ $other }» прочитаны как один участник: у них один код ФИДЕ, { $fide-id }.
remark-removed = Удалены из турнира в Coronate, поэтому здесь выбыли: { $names }.
remark-no-round-tags = Тур указан не во всех партиях, поэтому туры составлены по порядку партий.
remark-some-rounds = В файле не все туры. Те, что есть ({ $rounds }), пронумерованы с первого.
remark-several-names = Разных названий турнира в партиях: { $count }. Всё прочитано как один турнир.
remark-no-byes = В PGN не записывают пропуски: тур без партии считается пропущенным без очков.
remark-byes-ahead = Пропуски { $round }-го тура сохранены и будут учтены с его первым результатом.
remark-nameless = У участника { $number } в файле нет имени, вместо него стоит номер.
remark-adjustments = Поправки к очкам не учтены.
remark-disputed-results = В файле другой результат; остаётся уже введённый. Доски: { $boards }.
remark-reversed-colours = В файле цвета наоборот; каждый получит очки, как в файле. Доски: { $boards }.

## Quadrille’s own files

saved-foreign = Это не файл Quadrille.
saved-newer = Это сохранено более новой версией Quadrille в формате { $version }, а эта читает форматы до { $known-version }. Обновите Quadrille.
saved-inconsistent = Данные противоречивы. { $explanation }

## Text files

text-too-large = Файл больше { $limit } МБ.
text-not-text = В строке { $line } есть байты, которые не являются текстом. Файл повреждён, или Quadrille не читает такие файлы.

## What does not make sense in a file that was read

doubt-heading = Запись «{ $name }» прочитана как участник, но похожа на заголовок.
doubt-total = Запись «{ $name }» прочитана как участник, но похожа на итоговую строку.
doubt-stand-in = Запись «{ $name }» прочитана как участник, но похожа на пустое место.
doubt-alike = «{ $player }» и «{ $other }» прочитаны как два участника, но это может быть один человек.
doubt-shared-id = «{ $player }» и «{ $other }» прочитаны как два участника, но у них один код ФИДЕ: { $fide-id }.
doubt-twice-in-round = «{ $name }» встречается в { $round }-м туре дважды, учтены обе записи. Проверьте номер тура и нет ли тёзок.
doubt-no-games = Не прочитано ни одной партии: { $names }. Если они играли, их строки повреждены.

## What an exported file cannot hold: a sentence, and the items of its list

loss-list = В { $format } не сохранятся: { $list }. Собственный файл Quadrille (.json) хранит всё.
loss-event = данные, без которых турнир не открыть снова
loss-no-shows = участники, которые так и не пришли
loss-players = некоторые участники
loss-system = правила проведения
loss-results = некоторые результаты или пропуски
loss-next-step = предстоящие туры
loss-draft = неопубликованные пары
loss-absences = выбытия и пропуски в будущих турах
loss-names = полные имена
loss-clubs = клубы
loss-particulars = некоторые сведения об участниках (дата рождения, пол, метки, K или данные заявки)
loss-fixed-tables = закреплённые столы
loss-tiebreaks = правила распределения мест при равенстве очков
loss-prizes = призы и категории
