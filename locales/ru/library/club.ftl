### The tables of a club: its members, their games and its series.

refusal-too-many-members = Наибольшее число членов клуба — { $limit }.

## Members

club-title-members = Члены клуба
club-title-events = Турниры
club-title-opponents = Личные встречи
club-heading-event = Турнир
club-heading-events = Турниры
club-heading-date = Дата
club-heading-last = Последняя партия
club-heading-after = Клубный рейтинг
club-pace-standard = Классика
club-pace-rapid = Рапид
club-pace-blitz = Блиц
club-title-ratings = Клубный рейтинг · { $pace }
club-provisional = временный

## Series

series-unnamed = Новая серия
series-total = Итого
series-heading-game-points = Очки в партиях
series-heading-points = Зачётные очки
series-dropped = не в зачёте
series-too-few = турниров: { $played } из { $needed }
series-shared = среднее из { $points } за места { $places }
series-by-points = Каждый турнир даёт столько очков, сколько в нём набрано.
series-by-place = Очки за места: { $points }. За каждое место ниже — { $rest }.
series-best = В зачёт идут лучшие результаты, числом до { $best }. Остальные — в скобках.
series-least = Наименьшее число турниров для места в зачёте — { $least }.
series-unfinished = Турнир «{ $event }» не окончен и учтён по текущему положению.
series-has-versions = Есть несколько версий турнира «{ $event }». Учитывается та, где больше результатов, а при равенстве — изменённая последней. Удалите остальные.
series-in-bin = Турнир «{ $event }» в корзине и не учтён.
series-unreadable = Турнир «{ $event }» не читается и не учтён.
series-missing = Турнира «{ $event }» нет на этом устройстве, и он не учтён.
series-first-places = Первые места
series-all-results = Все результаты
series-best-result = Лучший результат
series-events = Сыграно турниров
series-last-event = Последний турнир
