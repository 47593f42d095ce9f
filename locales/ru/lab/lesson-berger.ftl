## The lesson’s card in the list.

lesson-berger-title = Правило Бергера
lesson-berger-summary = Круговой турнир: вращение круга и сложение.

## The step “circle”.

lesson-berger-circle-title = Вращающийся круг
lesson-berger-circle-story = Последний участник стоит в центре, остальные — по кругу. Один радиус и несколько параллельных хорд разбивают всех на пары.
lesson-berger-circle-task = Поворачивайте линии тур за туром. Повторится ли какая-нибудь пара?
lesson-berger-circle-moral = У каждой хорды одно направление, а в каждом туре оно новое. Поэтому каждый встречается с каждым ровно раз. При нечётном числе участников центр пуст, и радиус указывает на отдыхающего.

## The step “sum”.

lesson-berger-sum-title = То же самое — сложением
lesson-berger-sum-story = Параллельные хорды соединяют числа с одной суммой, если считать по кругу. При n участниках i играет с j в туре i + j − 1; если вышло n или больше, вычтите n − 1. Против номера n свой номер берите дважды.
lesson-berger-sum-task = Выберите любые два номера, вычислите их тур и нажмите на него.
lesson-berger-sum-moral = Цвет тоже вычисляется: при нечётной сумме белыми играет меньший номер, при чётной — больший. Против номера n белыми играет первая половина номеров.

## The circle and the question.

turn = Повернуть
two-different-numbers = Выберите два разных номера.
which-round = При n = { $players } в каком туре { $first } играет с { $second }?
round-worked-out =
    { $correct ->
        [yes] Да: { $sum }. Белыми играет номер { $white }.
       *[no] Нет: { $sum }. Белыми играет номер { $white }.
    }

## For the teacher.

lesson-berger-topic = TODO
lesson-berger-questions = TODO
lesson-berger-mistakes = TODO
lesson-berger-support = TODO
lesson-berger-extension = TODO
lesson-berger-solution = TODO
