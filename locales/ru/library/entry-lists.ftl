### Reading entry lists, spreadsheets and rating lists.

## What a column can hold

list-column-name = Имя
list-column-surname = Фамилия
list-column-given-name = Имя без фамилии
list-column-rating = Рейтинг
list-column-club = Клуб
list-column-team = Команда
list-column-federation = Федерация
list-column-title = Звание
list-column-fide-id = Код ФИДЕ
list-column-born = Дата рождения
list-column-sex = Пол
list-column-labels = Метки
list-column-national-rating = Нац. рейтинг
list-column-national-id = Нац. ID
list-column-age = Возраст
list-column-section = Группа
list-column-paid = Оплата
list-column-byes = Пропуск туров
list-column-ignored = Пропустить

## Why a list cannot be read

list-error-too-many-players = В списке может быть не больше { $limit } участников.
list-error-too-many-lines = В тексте слишком много строк без участников: это не список.
list-error-line-too-long = Строка { $line }: в строке может быть не больше { $columns } ячеек и { $kilobytes } кБ.
list-error-name-too-long = Строка { $line }: в имени может быть не больше { $limit } знаков.
list-error-no-name-column = Строка { $line }: нет столбца с заголовком «Имя» или «ФИО».
list-error-unclosed-quote = Строка { $line }: не закрыта кавычка.

## Why a spreadsheet cannot be read

spreadsheet-foreign = В этом файле нет ни таблицы XLSX или ODS, ни рейтинг-листа.
spreadsheet-damaged = Таблица или архив повреждены либо скачаны не до конца. Скачайте или сохраните файл заново.
spreadsheet-locked = Файл защищён паролем. Сохраните копию без пароля.
spreadsheet-too-large-unzipped = В распакованном виде таблица больше { $megabytes } МБ.
spreadsheet-too-many-cells = На листе может быть не больше { $rows } строк и { $columns } столбцов.

## Why a rating list cannot be read

rating-list-error-too-large = В рейтинг-листе может быть не больше { $players } игроков и { $gigabytes } ГБ без сжатия.
rating-list-error-too-deep = Вложенность элементов в файле больше { $limit }.
rating-list-error-not-a-player = Строка или запись { $record } рейтинг-листа не в формате ФИДЕ. Возьмите файл в том виде, в каком он был скачан.
rating-list-error-damaged = Рейтинг-лист оборван или повреждён в строке или записи { $record }. Скачайте его заново.

## How a list was read

list-note-no-player = В строке { $line } нет участника, она пропущена.
list-note-not-a-rating = Строка { $line }: «{ $value }» — не рейтинг, участник будет без рейтинга.
list-note-unreadable = Строка { $line }: «{ $value }» не подходит для графы «{ $column }» и пропущено.
list-note-ambiguous-date = Строка { $line }: в «{ $value }» первым может быть и день, и месяц, поэтому сохранён только год.
list-note-more-names = В столбце { $column } («{ $heading }») тоже имена, но он не прочитан.
list-note-unknown-headings = Строка { $line } похожа на заголовки и пропущена. Столбцы определены по содержимому, проверьте их.
list-note-hidden-rows = Участники из скрытых строк таблицы тоже внесены. Номера строк: { $lines }.
list-note-sheet-too-large = Лист «{ $name }» слишком велик и не прочитан. { $explanation }
list-note-third-team = «{ $name }» — не одна из двух команд турнира, поэтому её игроки ({ $players }) пропущены. Чтобы внести их, исправьте название команды или пропустите столбец «Команда».
list-note-duplicate = Строка { $line }: { $name } уже есть в строке { $other-line }.
