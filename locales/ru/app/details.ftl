place-and-dates = Место, даты и судьи
place-and-dates-about = Эти данные попадают в распечатки и в отчёт для обсчёта рейтинга.

details-columns = Столбцы
details-columns-title = Столбцы в списке пар
details-columns-about = Выбор действует на экране, в распечатках, на проекторе, в ссылках и при экспорте.
details-column-number = Стартовый номер
details-column-title = Звание
details-column-rating = Рейтинг
details-column-club = Клуб или команда
details-column-score = Очки перед туром

details-fill-about = Введите дату и время первого тура, а остальные заполните одним нажатием.
details-every-week = Каждую неделю
details-every-day = Каждый день
details-minutes-apart = Интервал, мин
details-same-day = Один за другим
details-needs-day = Введите дату первого тура: остальные отсчитываются от неё.
details-needs-time = Введите время первого тура: остальные отсчитываются от него.
details-time-of = { $round }: время начала

details-sheets = Распечатки
details-sheets-about = Добавьте логотип клуба и свою строку, выберите, что показывать в списке пар.
details-footer = Строка внизу каждого листа
details-logo = Логотип
details-logo-choose = Выбрать логотип
details-logo-remove = Убрать логотип
details-logo-about = Изображение уменьшается до { $pixels } пикселей и { $kilobytes } КБ. Оно хранится вместе с турниром, но в ссылки не попадает.
details-logo-unreadable = Этот файл не удалось прочитать как изображение. Выберите PNG или JPEG размером до 20 МБ.
