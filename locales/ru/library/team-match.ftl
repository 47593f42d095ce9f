score-to-win = Для победы нужно { $points }
score-needs = нужно ещё { $points }
score-has-won = уже не догнать
score-can-only-draw = может только сравнять счёт
score-cannot-catch-up = уже не догонит

team-verdict-wins-play-off = По итогам переигровки побеждает { $team }.
team-verdict-wins-lot = По жребию побеждает { $team }.
mark-wins-play-off = победа в переигровке
mark-wins-lot = победа по жребию
history-decide =
    { $by-lot ->
        [yes] Жребий выигрывает { $team }
       *[no] Переигровку выигрывает { $team }
    }
history-undecide = Матч снова считается ничейным
