## The tabs of an event.

event = Турнир
table = Таблица
standings = Итоги
nothing-before-start = До начала турнира здесь ничего нет.
to-players = К списку участников

## Going from round to round.

results-in = Результатов: { $entered } из { $games }
on-to-round = К { $round }-му туру
pair-round = Жеребьёвка { $round }-го тура
take-back-round = Отменить { $round }-й тур
finish-after = Завершить после { $round }-го тура
see-standings = К итогам
clash = { $white } – { $black } (тур { $round })
clubs-not-apart = Развести всех одноклубников не удалось: { $games }.

## Entering a result.

selected-game = Выбранная партия
other-results = Другие результаты
on-the-board = Сыграна
not-rated = Сыграна, без обсчёта рейтинга
forfeit = Неявка
clear-result = Стереть результат
key-white-wins = победа белых
key-black-wins = победа чёрных
key-row-wins = выиграл игрок слева
key-row-loses = проиграл игрок слева
key-draw = ничья
key-forfeits = неявки
key-clear = стереть
key-more = ещё
key-name-delete = Del
key-name-enter = Enter

## Column headings.

place = Место
points-short = Очки
wins = Победы
total = Счёт
match-score = Счёт матча

## How far an event has got, as in “Round robin · 10 players · round 4 of 9”.

progress-not-started = не начат
progress-playing = тур { $round } из { $planned }
progress-before-first = перед туром 1 из { $planned }
progress-after-round = после тура { $played } из { $planned }
progress-finished = завершён

## The event’s header and the list of boards.

tab-print-and-display = Печать и экран
tab-export = Экспорт
tab-ranking = Места
undo-edit = Отменить: { $edit }
redo-edit = Вернуть: { $edit }
enter-results = Ввести результаты
pairing-board = Доска
pairing-number = №
pairing-result = Результат
