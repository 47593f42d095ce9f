//! The Latin-square lab. A lesson's words are with its steps.

messages! {
    lab "Lab" "Лаборатория";
    lab_title "Latin squares" "Латинские квадраты";
    workbench "Workbench" "Мастерская";
    lessons "Lessons" "Уроки";
    worksheets "Worksheets" "Листы с задачами";
    teachers_notes "Teacher's notes" "Учителю";
    open_in_lab "Open in the lab" "Открыть в лаборатории";
    own_square "Plays by a square from the lab." "Играется по квадрату из лаборатории.";
    use_usual_schedule "Use the usual schedule" "Взять обычное расписание";

    order "Order" "Порядок";
    symbols "Symbols" "Символы";
    digits "Digits" "Цифры";
    letters "Letters" "Буквы";
    colours_look "Colours" "Цвета";
    pieces "Pieces" "Фигуры";
    side_by_side "Two squares" "Два квадрата";
    overlaid "Overlay" "Наложение";
    shading "Shading" "Раскраска";
    sums "Sums" "Суммы";
    tools_make "Make" "Построить";
    tools_study "Study" "Исследовать";
    tools_shade "Shade" "Раскрасить";
    reset "Reset" "Сначала";
    searching "Searching…" "Идёт поиск…";
    bench_help "Tap a cell, then a symbol or its key. Drag a row or a column by its number, or one symbol onto another; Shift with the arrow keys does the same."
        "Выберите клетку, затем символ или его клавишу. Строку или столбец тяните за номер, а символ — на другой символ; то же делают стрелки с Shift.";
    shading_help "Tap a cell, or press Space, to turn it dark or light."
        "Коснитесь клетки или нажмите пробел, чтобы сделать её тёмной или светлой.";
    shading_legend "A symbol is a round. The counts are light:dark." "Символ — это тур. Счёт: светлые:тёмные.";

    second_square "Second square" "Второй квадрат";
    both_squares "Both squares" "Оба квадрата";
    write_in "Write in" "Куда писать";
    lower "First" "Первый";
    upper "Second" "Второй";
    rub_out "Rub out" "Стереть";
    blank "blank" "пусто";
    row_players "Ana Ben Chen Dara" "Аня Боря Вера Гоша";
    column_players "Eva Finn Gil Hugo" "Даша Егор Женя Зоя";
    cell_holds(row: usize, column: usize, contents: &str) "Row {row}, column {column}: {contents}" "Строка {row}, столбец {column}: {contents}";
    dark_cell(symbol: &str) "{symbol}, dark" "{symbol}, тёмная";
    light_cell(symbol: &str) "{symbol}, light" "{symbol}, светлая";
    only_symbols(order: usize) "A square of order {order} has no such symbol." "В квадрате порядка {order} такого символа нет.";
    symbols_exchanged(a: &str, b: &str) "Exchanged {a} and {b} everywhere." "Символы {a} и {b} везде поменялись местами.";
    choose_another_line "Drag it, or tap the one to swap it with." "Потяните или выберите, с чем поменять.";

    plays_again(player: &str, times: &str, round: usize) "{player} plays {times} in round {round}." "{player} играет в туре {round} {times}.";
    is_latin(order: usize) "A Latin square of order {order}." "Латинский квадрат порядка {order}.";
    blanks_left(blanks: usize) "No clashes. Cells to fill: {blanks}." "Повторов нет. Осталось клеток: {blanks}.";
    no_second_square "The second square is still blank." "Второй квадрат пока пуст.";
    pairs_shown(shown: usize, all: usize) "Different pairs: {shown} of {all}." "Разных пар: {shown} из {all}.";
    second_not_latin(clash: &str) "The second array is not Latin. {clash}" "Вторая таблица не латинская. {clash}";
    is_graeco_latin(pairs: usize) [pairs = super::lang().grouped(pairs)] "A Graeco-Latin square: every pair once, {pairs} in all." "Греко-латинский квадрат: каждая пара по одному разу, всего {pairs}.";
    is_magic(sum: usize) "A magic square: every row, column and diagonal adds up to {sum}." "Магический квадрат: сумма в каждой строке, столбце и диагонали равна {sum}.";
    diagonals_are_off(sum: usize, diagonals: [usize; 2]) [a = diagonals[0], b = diagonals[1]]
        "Rows and columns add up to {sum}, but the diagonals to {a} and {b}." "В строках и столбцах сумма {sum}, но на диагоналях — {a} и {b}.";
    pairs "Pairs" "Пары";
    pair_times(a: &str, b: &str, times: usize) "{a} with {b}: {times}" "{a} и {b}: {times}";
    missing_pairs(count: usize) "Missing: {count}" "Не хватает: {count}";
    repeated_pairs(count: usize) "Repeated: {count}" "Повторяются: {count}";
    round_shades(round: &str, light: usize, dark: usize) "Round {round}: {light} light, {dark} dark" "Тур {round}: светлых {light}, тёмных {dark}";

    paste_help "One row on each line, with a dot for a blank. Cells copied from a spreadsheet work too."
        "Каждая строка — с новой строки, пустая клетка — точка. Можно вставить и ячейки из таблицы.";
    open_square "Open the square" "Открыть квадрат";
    run_help "Team I plays the rows and team II the columns. Write one name on each line."
        "Строки — команда I, столбцы — команда II. Пишите по одному имени в строке.";
    nothing_shaded "No cell is dark, so team I will have White in every game." "Тёмных клеток нет, поэтому команда I все партии сыграет белыми.";
    start_match "Start the match" "Начать матч";
    link "Link" "Ссылка";
    plain_text "Text" "Текст";
    to_copy "Text to copy" "Текст для копирования";
    copy "Copy" "Копировать";
    copied "Copied." "Скопировано.";
    not_copied "The browser did not allow that. Select the text and copy it." "Браузер не разрешил копирование. Выделите текст и скопируйте его.";
    no_png "The browser could not make the PNG. Save the SVG instead." "Браузер не смог создать PNG. Сохраните SVG.";

    lessons_lead "Six on Latin squares and six on tournaments, with something to do at every step." "Шесть о латинских квадратах и шесть о турнирах; на каждом шаге есть задание.";
    lesson_numbered(number: usize, title: &str) "Lesson {number}. {title}" "Урок {number}. {title}";
    steps "Steps" "Шаги";
    step_back "Back" "Назад";
    step_on "Next" "Дальше";
    next_lesson "Next lesson" "Следующий урок";
    all_lessons "All lessons" "Все уроки";
    present "Present" "Показ";
    stop_presenting "End the presentation" "Закончить показ";
    to_workbench "Take it to the workbench" "Открыть в мастерской";

    worksheet_help "Every puzzle has one solution and needs no guessing. The same number always gives the same sheet."
        "У каждой задачи одно решение, и угадывать не нужно. Один и тот же номер всегда даёт тот же лист.";
    worksheet_task "Fill the blanks so that every row and every column holds each of these once:"
        "Заполните клетки так, чтобы в каждой строке и каждом столбце стояли по одному разу:";
    difficulty "Difficulty" "Сложность";
    easy "Easy" "Лёгкие";
    hard "Hard" "Трудные";
    sheet_number "Sheet number" "Номер листа";
    sheet_name(seed: usize, order: usize, level: &str) "Sheet {seed} · {order}×{order} · {level}" "Лист {seed} · {order}×{order} · {level}";
    answer_key "Answer key" "Ответы";
    no_such_sheet(least: usize, most: usize, seeds: usize) "Worksheets have an order from {least} to {most}, and a number up to {seeds}."
        "Порядок задач — от {least} до {most}, а номер листа — не больше {seeds}.";

    notes_title "A lesson of 45 minutes" "Урок на 45 минут";
    notes_lead "For pupils of about 10 and up; nobody needs to know chess. You need one screen and a worksheet each. Open a step from the plan and press Present: the arrow keys or a clicker then turn the steps. By the end, the class can say what a Latin square is, build one of any size, and tell when two are orthogonal."
        "Для учеников примерно от 10 лет; знать шахматы не обязательно. Нужны один экран и лист с задачами на каждого. Откройте шаг из плана и нажмите «Показ»: шаги листаются стрелками или пультом. К концу урока класс знает, что такое латинский квадрат, строит его для любого размера и проверяет, ортогональны ли два квадрата.";
    minutes "Minutes" "Минуты";
    the_class "The class" "Класс";
    the_point "What to draw out" "На что обратить внимание";
    traps "Traps" "Ловушки";
}
