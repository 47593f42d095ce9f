### The ready events that a visitor can look around in.

## The events

example-round-robin-name = Чемпионат клуба
example-scheveningen-name = Заречье против Нагорного
example-swiss-name = Субботний опен
example-knockout-name = Зимний кубок

## The players, strongest first. Invent names that suit the language.

example-player-1 = Марта Линькова
example-player-2 = Илья Вербин
example-player-3 = Амина Оразова
example-player-4 = Тимур Фаттахов
example-player-5 = Анна Белозёрова
example-player-6 = Роман Дёмушкин
example-player-7 = Софья Карпель
example-player-8 = Даниил Охотников
example-player-9 = Мила Цой
example-player-10 = Оскар Бранд
example-player-11 = Лейла Хасанова
example-player-12 = Григорий Маклаков
example-player-13 = Инна Делягина
example-player-14 = Павел Стрижов
example-player-15 = Нина Еланская
example-player-16 = Феликс Алдонин
example-player-17 = Юлия Моржова
example-player-18 = Матвей Кирсанов
example-player-19 = Рита Сандалова
example-player-20 = Кирилл Меньшов
example-player-21 = Вера Острова

## The clubs, which are also the two teams

example-first-club = Заречье
example-second-club = Нагорное

## The prizes of the open, as an organiser would type them

example-prizes = 15000 ₽ + кубок, 9000 ₽, 6000 ₽
example-junior-prizes = Золотая медаль, Серебряная медаль
example-senior-prizes = 3000 ₽
example-team-prizes = Командный кубок

## The congress and the Grand Prix

example-congress-name = Весенний фестиваль
example-series-name = Осенний Гран-при
example-evening = Блиц по четвергам { $number }
example-women = Анна, Вера, Галина, Дарья, Елена, Зоя, Ирина, Ксения, Лидия, Мария, Нина, Ольга
example-men = Антон, Борис, Глеб, Денис, Егор, Иван, Кирилл, Лев, Максим, Олег, Павел, Роман
example-womens-surnames = Белова, Громова, Зайцева, Карпова, Лебедева, Мухина, Орлова, Панина, Рябова, Седова, Титова, Уткина, Фомина, Чижова, Шилова, Юдина, Яшина, Ершова
example-mens-surnames = Быков, Власов, Гусев, Дёмин, Жуков, Зимин, Ильин, Котов, Лапин, Малов, Носов, Осипов, Родин, Сомов, Трошин, Ухов, Фролов, Щукин
