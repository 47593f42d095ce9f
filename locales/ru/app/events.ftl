## The list of events, the bin, and events that cannot be opened.

your-events = Ваши турниры
no-events = Пока пусто. Здесь появятся ваши турниры.
new-tournament = Новый турнир
event-name = Название турнира
open-file = Открыть файл
rename-heading = Переименовать
rename = Переименовать: { $event }
duplicate = Создать копию: { $event }
delete = Удалить: { $event }
copy-of = { $event } (копия)
deleted = Турнир «{ $event }» в корзине.
bin = Корзина ({ $count })
restore = Восстановить
event-in-bin = Этот турнир в корзине
erase-for-good = Стереть навсегда
erase-warning = Данные будут стёрты из этого браузера. Отменить это нельзя.
no-such-event = В этом браузере такого турнира нет
events-stay-here = Турнир хранится в том браузере, где он создан. Чтобы перенести его, сохраните его там в файл и откройте файл здесь.
unreadable-event = Нечитаемый турнир
cannot-open = Этот турнир не удаётся открыть
left-untouched = Quadrille не изменял эти данные и не станет их перезаписывать.
download-data = Скачать данные
spare-copy = Есть вторая копия, и она читается: { $event } ({ $summary }).
open-spare = Открыть её как новый турнир

## Finding an event.

search-events = Поиск по вашим турнирам
no-event-found = Таких турниров не найдено.
switch-event = Перейти к другому турниру
no-other-event = Других турниров в этом браузере не найдено.
