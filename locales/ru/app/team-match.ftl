top-boards-last = Первые доски встречаются в последнем туре
settle-match = Определить победителя
settle-match-about = Счёт равный. Оставьте ничью, бросьте жребий или сыграйте переигровку и запишите, кто её выиграл.
won-play-off = Переигровку выигрывает { $team }
leave-drawn = Оставить ничью
score-by-round = Счёт по турам
points-of-both-cycles = Очки — сумма за оба круга.
resettle-match = Изменить решение
