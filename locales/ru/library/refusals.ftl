### Why an edit is refused, and what to do about it.

## Each is shown by itself.

refusal-empty-name = У участника должно быть имя.
refusal-name-too-long = В имени или названии может быть не больше { $limit } знаков.
refusal-rating-too-high = Рейтинг не бывает выше { $limit }, а указан { $rating }.
refusal-unsound-scoring = Победа должна стоить больше поражения и не больше { $limit }, а ничья — между ними. Тур без пары не может стоить больше победы, а неявка — больше ничьей.
refusal-too-few-players = Нужны хотя бы два участника.
refusal-too-many-players = В этой системе может быть не больше { $limit } участников.
refusal-empty-team = { $team }: нужен хотя бы один игрок.
refusal-not-the-squares-size =
    { $players ->
        [one] { $team }: { $players } участник, а квадрат рассчитан на { $seats }.
        [few] { $team }: { $players } участника, а квадрат рассчитан на { $seats }.
       *[many] { $team }: { $players } участников, а квадрат рассчитан на { $seats }.
    }
refusal-unequal-teams =
    { $second ->
        [one] В командах { $first } и { $second } участник. Уравняйте их; остальные могут быть в запасе.
        [few] В командах { $first } и { $second } участника. Уравняйте их; остальные могут быть в запасе.
       *[many] В командах { $first } и { $second } участников. Уравняйте их; остальные могут быть в запасе.
    }
refusal-ranking-out-of-range = В турнире не больше { $tiebreaks } показателей и { $categories } категорий, а в списке — не больше { $prizes } призов.
refusal-match-needs-two = В матче ровно два участника.
refusal-tie-out-of-range = Тай-брейков может быть до { $tiebreaks }, в каждой части — от 1 до { $games } партий, а в кубке нужен способ выявить победителя.
refusal-districts-do-not-add-up = Мест в округах: { $seats }, участников: { $players }. Их должно быть поровну, а пустых округов быть не должно.
refusal-no-lot-is-due = Этим двоим жребий не нужен.
refusal-would-change-results = Это изменило бы итог уже сыгранных партий.
refusal-team-too-large = { $team }: в составе может быть не больше { $limit } игроков.
refusal-cycles-out-of-range = Число кругов должно быть от 1 до { $limit }.
refusal-rounds-out-of-range = Число туров должно быть от { $least } до { $limit }.
refusal-already-started = После старта это изменить нельзя. Вернуться к списку участников можно в настройках.
refusal-not-started = Турнир ещё не начат.
refusal-not-in-this-system = В этой системе такого действия нет.
refusal-unknown-player = Участника с кодом { $id } нет в списке.
refusal-id-used-twice = У двух участников один код: { $id }.
refusal-game-id-used-twice = У двух партий один код: { $id }.
refusal-tie-id-used-twice = У двух матчей один код: { $id }.
refusal-paired-twice = Участник с кодом { $id } дважды указан в { $round }-м туре.
refusal-not-the-schedule = Партии не соответствуют расписанию этой системы.
refusal-no-such-game = В { $round }-м туре нет доски { $board }.
refusal-has-games = Участника, который уже в парах, нельзя удалить — можно отметить, что он выбыл.
refusal-all-rounds-paired = Все туры уже составлены. Добавить туры можно в настройках.
refusal-not-the-next-round = Этот тур уже не актуален.
refusal-round-is-published = { $round }-й тур уже объявлен. Пары в нём меняются на вкладке «Туры».
refusal-board-has-result = На доске { $board } уже есть результат. Сначала сотрите его.
refusal-rest-cannot-meet = Оставшихся нельзя свести между собой по правилам. Разбейте ещё одну пару или посадите их вручную.
refusal-no-games = В туре должна быть хотя бы одна партия.
refusal-too-few-present = На { $round }-й тур отмечено меньше двух участников.
refusal-scoring-rules-out-baku = Бакинское ускорение требует, чтобы победа стоила двух ничьих, а поражение — ноль.
refusal-no-pairing-left = Для { $round }-го тура не осталось пар: любая жеребьёвка даёт повторную встречу или нарушает другое правило.
refusal-cannot-take-seat = Занять место может только невыбывший игрок этой команды, у которого места нет. Выберите другого игрока.
refusal-seat-settled = Партия этого места в { $round }-м туре уже имеет результат, и её игрока заменить нельзя. Выберите более поздний тур или удалите результат.
refusal-two-seats = В { $round }-м туре один игрок занимал бы два места. Сначала отмените более позднюю замену.
refusal-check-in-is-open = Регистрация идёт.
refusal-check-in-would-empty-draft = Для тура уже есть черновик. Чтобы начать регистрацию, удалите его.
refusal-result-missing = В { $round }-м туре нет результата на доске { $boards }.
refusal-results-missing = В { $round }-м туре нет результатов на досках { $boards }.
