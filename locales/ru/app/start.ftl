## The frame around every page.

site = Сайт
loading = Загрузка
skip-to-content = К содержимому
update-now = Обновить
guide = Руководство
how-do-i = Как…
for-organisers = Организатору
for-teachers = Учителю
cups-and-matches = Кубки и матчи
guide-is-english = Эта страница руководства есть только на английском.
language-menu = Язык
schedules = Расписания
no-such-page = Такой страницы нет
to-start-page = На главную

## The start page.

headline =
    Шахматный турнир
    и его математика.
lead = Таблицы Бергера, швейцарская система и справедливые командные матчи: от списка имён до первого тура за минуту.
privacy = Бесплатно и без регистрации. Все данные остаются в этом браузере.
run-tournament = Провести турнир
get-schedule = Получить расписание
explore-squares = Латинские квадраты
showpiece = Матч { $size } на { $size }. В клетке — номер тура; она светлая, если у игрока слева белые.
examples = Готовые примеры
