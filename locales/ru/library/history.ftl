### The history of an event: a line for each edit, without a full stop.
### $round-name is a name such as "Round 3" or "Semi-finals".

## Settings, players and results

history-rename = Новое название: «{ $name }»
history-system-settings = Изменены настройки системы
history-set-system = { $system }: выбрана
history-set-scoring = Начисление очков: { $win }–{ $draw }–{ $loss }
history-tiebreaks = Дополнительные показатели: { $tiebreaks }
history-by-lot = По жребию: { $names }
history-by-play-off = По переигровке: { $names }
history-place-shared = Место снова поделено
history-prizes = Изменены призы или категории
history-set-details = Изменены место, даты или судьи
history-refresh =
    { $players ->
        [one] Обновлено по рейтинг-листу: { $players } участник
        [few] Обновлено по рейтинг-листу: { $players } участника
       *[many] Обновлено по рейтинг-листу: { $players } участников
    }
history-set-outcomes = { $round-name }, результатов из файла: { $count }
history-set-seed = Номер жребия { $seed }
history-added-player = Добавлено в список: { $name }
history-added-players =
    { $players ->
        [one] Добавлено в список: { $players } участник
        [few] Добавлено в список: { $players } участника
       *[many] Добавлено в список: { $players } участников
    }
history-edit-player = Изменены данные: { $name }
history-remove-players = Удалено из списка: { $names }
history-swap-numbers = { $player } и { $other } поменялись номерами
history-set-team =
    { $is-reserve ->
        [yes] { $name }: { $team }, в запасе
       *[no] { $name }: { $team }
    }
history-start = Турнир начат
history-reset = Возврат к списку участников
history-restore = Возврат к точке восстановления
history-swap-colours = { $player } и { $other } поменялись цветами
history-award = Жребий выигрывает { $name }
history-withdraw = { $name } выбывает
history-return = { $name } возвращается
history-cancel-substitution = Отменена замена с { $round }-го тура: { $name }
history-substitute = { $name } выходит на замену под № { $seat } с { $round }-го тура
history-result = { $round-name }, { $white } – { $black }: { $result }
history-result-changed = { $round-name }, { $white } – { $black }: { $result } (было: { $old-result })
history-reported = { $result } · внесено: { $deputy }

## The rounds of a Swiss

history-draft = Составлен черновик { $round }-го тура
history-discard = Удалён черновик { $round }-го тура
history-publish = Объявлен { $round }-й тур
history-take-back = Отменён { $round }-й тур
history-pin = { $name } всегда играет за столом { $table }
history-unpin = { $name }: стол больше не закреплён
history-attend = Тур { $round }, { $name }: { $attendance }
history-open-check-in = Открыта регистрация на { $round }-й тур
history-late-player =
    { $gets-halves ->
        [yes] С опозданием: { $name }, по ½ за пропущенные туры
       *[no] С опозданием: { $name }
    }
history-late-players =
    { $gets-halves ->
        [yes] С опозданием: { $players ->
                [one] { $players } участник
                [few] { $players } участника
               *[many] { $players } участников
            }, по ½ за пропущенные туры
       *[no] С опозданием: { $players ->
                [one] { $players } участник
                [few] { $players } участника
               *[many] { $players } участников
            }
    }

## Changes to a round by hand. $names is one name, or two with "and".

history-by-hand-swap-colours = Тур { $round }, вручную: смена цвета на доске, где играет { $names }
history-by-hand-swap-seats = Тур { $round }, вручную: { $names } поменялись местами
history-by-hand-pair = Тур { $round }, вручную: { $names } играют друг с другом
history-by-hand-unseat = Тур { $round }, вручную: освобождено место: { $names }
history-by-hand-give-bye = Тур { $round }, вручную: { $names } остаётся без пары

## The entry desk

history-seed-by = Рейтинг для посева: { $rating }
history-request-byes = Изменены заявленные пропуски туров: { $name }
history-remove-many =
    { $players ->
        [one] Из списка удалено: { $players } участник
        [few] Из списка удалено: { $players } участника
       *[many] Из списка удалено: { $players } участников
    }
history-label =
    { $players ->
        [one] Метка «{ $label }» поставлена: { $players } участник
        [few] Метка «{ $label }» поставлена: { $players } участника
       *[many] Метка «{ $label }» поставлена: { $players } участников
    }
history-unlabel =
    { $players ->
        [one] Метка «{ $label }» снята: { $players } участник
        [few] Метка «{ $label }» снята: { $players } участника
       *[many] Метка «{ $label }» снята: { $players } участников
    }
history-paid =
    { $players ->
        [one] Отмечена оплата: { $players } участник
        [few] Отмечена оплата: { $players } участника
       *[many] Отмечена оплата: { $players } участников
    }
history-unpaid =
    { $players ->
        [one] Снята отметка об оплате: { $players } участник
        [few] Снята отметка об оплате: { $players } участника
       *[many] Снята отметка об оплате: { $players } участников
    }
history-present =
    { $players ->
        [one] Отмечена явка: { $players } участник
        [few] Отмечена явка: { $players } участника
       *[many] Отмечена явка: { $players } участников
    }
history-absent =
    { $players ->
        [one] Отмечено отсутствие: { $players } участник
        [few] Отмечено отсутствие: { $players } участника
       *[many] Отмечено отсутствие: { $players } участников
    }
history-absent-from =
    { $players ->
        [one] Отмечено отсутствие в { $round }-м туре: { $players } участник
        [few] Отмечено отсутствие в { $round }-м туре: { $players } участника
       *[many] Отмечено отсутствие в { $round }-м туре: { $players } участников
    }
history-move =
    { $players ->
        [one] Перевод в команду «{ $team }»: { $players } участник
        [few] Перевод в команду «{ $team }»: { $players } участника
       *[many] Перевод в команду «{ $team }»: { $players } участников
    }
