### A club's members and its own rating.

## The list

members = Члены клуба
members-about = Ведите список тех, кто играет в вашем клубе. Из него можно набирать игроков в новый турнир, а у каждого появится страница с турнирами, партиями и счётом встреч. Список хранится в этом браузере, контактов в нём нет.
add-members = Добавить людей
members-from-file = Из файла
members-from-event = Из турнира
all-events = Все турниры
members-names = Имена, по одному в строке
find-member = Найти в списке
members-added = Добавлено в список: { $count }.
members-added-and-known = Добавлено в список: { $count }. Уже были в нём: { $known }.
same-person = Это один и тот же человек?
different-people = Нет, это разные люди
merge-as = Объединить как «{ $name }»
merged = Запись «{ $old }» объединена с «{ $name }».
table-not-copied = Браузер не разрешил копирование. Сохраните таблицу в файл.
club-out-of-reach = Клуб и серии недоступны
club-unreadable = Клуб и серии не читаются

## A member's page

no-such-member = На этом устройстве нет такого члена клуба
member-events = Турниры
head-to-head = Личные встречи
member-record = побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
member-has-not-played = В турнирах на этом устройстве пока ничего не нашлось.
member-rated = рейтинг { $rating }
member-born = { $year } г. р.
edit-member = Изменить
first-club-rating = Начальный клубный
merge-with = Найти другую запись о том же человеке
merge-in = Объединить с «{ $name }»
remove-member = Убрать из списка
member-removed = { $name } больше не в списке. В турнирах имя осталось.
make-anonymous = Обезличить
anonymous-warning = Имя, дата рождения, клуб и коды будут стёрты из списка и из всех турниров на этом устройстве, а у этих турниров пропадут точки восстановления. Партии и рейтинги останутся под именем вроде «Бывший участник 1». Уже сохранённые файлы не изменятся. Отменить это нельзя.
former-member = Бывший участник { $number }
now-anonymous = Партии теперь записаны под именем «{ $name }».
rated-games =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
rated-games-provisional =
    { $games ->
        [one] временный, после { $games } партии
        [few] временный, после { $games } партий
       *[many] временный, после { $games } партий
    }
rating-course = Рейтинг изменился с { $start } до { $now }. Наименьший — { $least }, наибольший — { $most }.

## The club rating

club-rating = Клубный рейтинг
keep-club-rating = Вести клубный рейтинг
club-rating-about = Клубный рейтинг — это рейтинг Эло по партиям между членами клуба в порядке их дат. Если исправить старый результат, пересчитается всё после него. Классика, рапид и блиц ведутся отдельно, и по любому можно расставить игроков в турнире.
pace = Вид рейтинга
no-rated-games = Члены клуба ещё не играли между собой таких партий.
rating-rules = Как он считается
rating-rules-about = Каждый начинает с рейтинга, с которым попал в список. Партия меняет его на разность результата и ожидания, умноженную на K. В первых десяти партиях K удваивается.
rating-start = Начальный без рейтинга
rated-events = Какие турниры учитывать
rated-events-about = Вид рейтинга определяется по контролю времени. Для пробного турнира или копии выберите «Не учитывать».
usual-pace = Если контроль не указан
pace-as-usual = Контроль не указан
pace-by-clock = { $pace } (по контролю)
rating-left-out = Не учитывать
pace-of = Рейтинг турнира «{ $event }»

## Entering members in an event

add-member = Добавить из списка клуба
tick-who-came = Отметить пришедших
ticking-done = Готово
no-member-left = Среди ещё не отмеченных такого имени нет.
is-in-section = { $player } уже в группе «{ $section }».
seed-by-club-rating = Расставить по клубному рейтингу
update-club-ratings = Обновить клубные рейтинги
evening-made = Турнир «{ $event }» создан. Отметьте пришедших.
evening-made-in-series = Турнир «{ $event }» создан и входит в зачёт: { $series }. Отметьте пришедших.
