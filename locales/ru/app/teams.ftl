### What the pages of every event say of teams. The pages of a team event itself are in `teams/`.

league-in-brief = Каждая команда играет с каждой. Матчи можно переносить и играть в любом порядке.
team-swiss-in-brief = Встречаются команды с равными очками, по правилам ФИДЕ. Когда команд много, а туров мало.
team-knockout-in-brief = Проигравшая матч команда выбывает.
schiller-in-brief = Каждый играет с каждым из других команд. Для нескольких небольших команд.
players-and-teams = Игроки и команды
tab-teams = Команды
find-team = Найти команду
pairing-match = Матч
key-left-wins = победа первого
key-right-wins = победа второго
reserve-moves-up = В ещё не начатых матчах место займёт следующий игрок команды.
rounds-too-many-for-teams = Команд: { $teams }. После тура { $rounds } жеребьёвка может оказаться невозможной. Возможно, лучше подойдёт лига.
after-penalties = С учётом штрафов: { $value }.
share-of-buchholz = Вторые очки ({ $score }) плюс эта сумма, делённая на { $divisor }, дают { $value }.
keep-teams-apart = Развести две команды

## Club-mates in a Swiss

up-to-round = До тура включительно
clubs-apart-where-possible = Где встреча одноклубников разрешена, избегать её, не меняя очковых групп
let-club-mates-meet = Разрешить встречи одноклубников с этого тура
new-team = «{ $team }» — новая команда, она войдёт в жеребьёвку со следующего тура. Если в названии ошибка, исправьте его в карточке игрока.
