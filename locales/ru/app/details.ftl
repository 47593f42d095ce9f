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
