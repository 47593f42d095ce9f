### FIDE’s tournament report file (TRF). Its records have numbers, and its fields stand in fixed columns.

## Why a report cannot be read

trf-no-players = Это не турнирный отчёт (TRF): нет ни одной строки участника, они начинаются с 001.
trf-collapsed = Строка { $line }: потеряны пробелы, которые держат поля на своих позициях: так бывает, когда отчёт вставляют в письмо или на сайт. Откройте исходный файл.
trf-too-many-players = Строка { $line }: в отчёте может быть не больше { $limit } участников.
trf-too-many-rounds = Строка { $line }: в швейцарской системе может быть не больше { $limit } туров.
trf-number-used-twice = Строка { $line }: стартовый номер { $number } уже занят в строке { $other-line }.
trf-unknown-player = Строка { $line }: участника со стартовым номером { $number } нет.
trf-own-opponent = Строка { $line }: соперником в { $round }-м туре указан собственный номер участника.
trf-opponents-disagree = Строка { $line }: у соперника по { $round }-му туру (строка { $other-line }) этой партии нет.
trf-colours-disagree = Строка { $line }: в { $round }-м туре здесь и у соперника (строка { $other-line }) должны быть указаны разные цвета.
trf-results-disagree = Строка { $line }: результат { $round }-го тура противоречит результату соперника в строке { $other-line }.
trf-unsound-scoring = Строка { $line }: такой счёт очков не годится. { $explanation }
trf-uneven-scoring = Строка { $line }: Quadrille нужно одно значение для всех побед и пропусков с очком, одно для ничьих и пропусков с ½ очка, одно для поражений и одно для неявок и пропусков.
trf-accelerated-twice = Строка { $line }: у участника { $number } уже есть виртуальные очки в { $round }-м туре.
trf-baku-without-rounds = Строка { $line }: для бакинского ускорения нужно число туров в записи 142.

## Fields that cannot be read

trf-expected-starting-number =
    { $is-blank ->
        [yes] Строка { $line }: ожидается стартовый номер, а там пусто.
       *[no] Строка { $line }: ожидается стартовый номер, а написано «{ $found }».
    }
trf-expected-rating =
    { $is-blank ->
        [yes] Строка { $line }: ожидается рейтинг в позициях 49–52, а там пусто.
       *[no] Строка { $line }: ожидается рейтинг в позициях 49–52, а написано «{ $found }».
    }
trf-expected-points =
    { $is-blank ->
        [yes] Строка { $line }: ожидается число очков, например 4.5, а там пусто.
       *[no] Строка { $line }: ожидается число очков, например 4.5, а написано «{ $found }».
    }
trf-expected-cell =
    { $is-blank ->
        [yes] Строка { $line }: ожидается запись { $round }-го тура в позициях { $first }–{ $last }, например «  12 w 1» или «0000 - H», а там пусто.
       *[no] Строка { $line }: ожидается запись { $round }-го тура в позициях { $first }–{ $last }, например «  12 w 1» или «0000 - H», а написано «{ $found }».
    }
trf-expected-round =
    { $is-blank ->
        [yes] Строка { $line }: ожидается номер тура, а там пусто.
       *[no] Строка { $line }: ожидается номер тура, а написано «{ $found }».
    }
trf-expected-colour =
    { $is-blank ->
        [yes] Строка { $line }: ожидается цвет, W или B, а там пусто.
       *[no] Строка { $line }: ожидается цвет, W или B, а написано «{ $found }».
    }
trf-expected-kind-of-bye =
    { $is-blank ->
        [yes] Строка { $line }: ожидается вид пропуска: F, H или Z, а там пусто.
       *[no] Строка { $line }: ожидается вид пропуска: F, H или Z, а написано «{ $found }».
    }
trf-expected-kind-of-result =
    { $is-blank ->
        [yes] Строка { $line }: ожидается вид результата, например W или D, а там пусто.
       *[no] Строка { $line }: ожидается вид результата, например W или D, а написано «{ $found }».
    }

## What to know of a report that was read

trf-warning-total = Строка { $line }: в графе очков указано { $stated }, а по результатам выходит { $counted }. Учтены результаты; если счёт не 1, ½, 0, укажите его в записи 162. Строк с расхождением: { $lines }.
trf-warning-rounds-exceeded = Строка { $line }: туров составлено больше, чем объявлено, поэтому последним считается { $paired }-й.
trf-warning-other-system = Строка { $line }: в файле указана другая система, но он прочитан как швейцарский турнир по голландским правилам 2026 года.
trf-warning-abnormal-points = Строка { $line }: надбавки и штрафы из записи 299 не учтены.
trf-warning-lines-like-it = Таких строк: { $lines }.
trf-warning-unmarked-bye =
    { $points ->
        [one] Строка { $line }: по графе очков у участника { $name } есть неотмеченный пропуск; записано: { $points } очко в { $round }-м туре.
        [few] Строка { $line }: по графе очков у участника { $name } есть неотмеченный пропуск; записано: { $points } очка в { $round }-м туре.
        [many] Строка { $line }: по графе очков у участника { $name } есть неотмеченный пропуск; записано: { $points } очков в { $round }-м туре.
       *[other] Строка { $line }: по графе очков у участника { $name } есть неотмеченный пропуск; записано: { $points } очка в { $round }-м туре.
    }
trf-warning-unknown-tiebreak = Строка { $line }: показатель «{ $code }» неизвестен и пропущен.
trf-warning-points-not-first = Строка { $line }: порядок из записи 212 не соблюдён: Quadrille распределяет места сначала по очкам, а затем по дополнительным показателям.
trf-warning-stale-outline = Этот файл записан в Quadrille, но потом в нём изменили не только результаты. Система проведения определена по одним партиям: проверьте её, прежде чем продолжать.
trf-warning-inferred-scoring = По графе очков счёт { $win }–{ $draw }–{ $loss }, а за тур без пары — { $bye }.
trf-warning-league = Это командный турнир. Его партии прочитаны как личные, а каждая команда из файла стала клубом.

## Faults that were repaired in reading

trf-mended-shifted = Строка { $line }: поля сдвинуты со своих позиций и прочитаны там, где стоят.
trf-mended-french-colours = Строка { $line }: цвета обозначены B и N, поэтому B считается белыми.
trf-mended-no-colour = Строка { $line }: у партии не указан цвет, он подставлен.
trf-mended-one-sided-forfeit = Строка { $line }: неявка отмечена только у одной стороны, партия считается несыгранной.
trf-mended-early-bye = Строка { $line }: в туре, который ещё не составлен, указан участник без пары (U); это считается заявленным пропуском.
trf-mended-unknown-result = Строка { $line }: результат неизвестен (?): очков за партию пока нет, а при жеребьёвке она считается ничьей.
trf-mended-unknown-title = Строка { $line }: звание не входит в число игровых званий ФИДЕ и пропущено.
trf-mended-second-bye = Строка { $line }: в туре несколько участников без пары (U), учтены все.

## What a report lacks before it can be sent for rating

trf-flaw-unfinished = Турнир не закончен.
trf-flaw-no-name = У турнира нет названия.
trf-flaw-no-city = Не указан город.
trf-flaw-no-federation = Укажите трёхбуквенный код федерации турнира, например RUS.
trf-flaw-no-dates = Не указан первый или последний день.
trf-flaw-dates-out-of-order = Даты идут не по порядку. Проверьте первый день, даты туров и последний день.
trf-flaw-no-round-dates = Не у всех туров есть дата.
trf-flaw-no-arbiter = Не указан главный судья.
trf-flaw-no-time-control = Не указан контроль времени.
trf-flaw-unclear-time-control = Контроль времени не удаётся записать кодом ФИДЕ. Напишите его как «90+30» или «90 мин/40 + 30 мин + 30 сек» либо добавьте код в секундах: «[5400+30]».
trf-flaw-no-fide-id = Нет кода ФИДЕ: { $names }.
trf-flaw-shared-fide-id = Один код ФИДЕ у нескольких: { $names }.
trf-flaw-no-player-federation = Укажите трёхбуквенный код федерации, например RUS: { $names }.
trf-flaw-no-birth-year = Нет ни рейтинга, ни года рождения: { $names }.
trf-flaw-name-too-long = Имя будет обрезано до 33 знаков: { $names }.
trf-flaw-name-not-latin = Имя не латиницей: { $names }. Исправьте написание или включите транслитерацию при экспорте.
