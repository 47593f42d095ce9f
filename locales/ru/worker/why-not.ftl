### Why a round is not paired otherwise.
### A name cannot be declined and its bearer’s sex is unknown, so word each sentence to need neither.

## The question that was asked

why-not-if =
    { $case ->
        [1] Если встретятся { $player } и { $opponent }
        [2] Если ниже перейдёт { $player } из конца группы
       *[3] Если без пары останется { $player }
    }

## The criteria of FIDE’s Dutch rules (C.04.3). $instead and $best are the figures of the
## alternative and of the pairing that the rules give.

why-not-c6 = { why-not-if }, в { why-group } без соперника останется больше участников: { $instead } вместо { $best }.
why-not-c7 = { why-not-if }, в { why-group } вниз уйдут участники с большей суммой очков: { $instead } вместо { $best }.
why-not-c8 = { why-not-if }, в { why-group } выбор уходящих вниз оставит без соперника больше участников следующей группы: { $instead } вместо { $best }.
why-not-c8-scores = { why-not-if }, в { why-group } выбор уходящих вниз отправит дальше следующей группы участников с большей суммой очков: { $instead } вместо { $best }.
why-not-c9 = { why-not-if }, в { why-group } без пары останется участник с большим числом несыгранных туров: { $instead } вместо { $best }.
why-not-c10 = { why-not-if }, в { why-group } в партиях лидеров последнего тура больше участников получат перевес одного цвета на три партии и более: { $instead } вместо { $best }.
why-not-c11 = { why-not-if }, в { why-group } в партиях лидеров последнего тура больше участников получат один цвет трижды подряд: { $instead } вместо { $best }.
why-not-c12 = { why-not-if }, в { why-group } больше участников не получат положенный цвет: { $instead } вместо { $best }.
why-not-c13 = { why-not-if }, в { why-group } больше участников не получат цвет при сильном предпочтении: { $instead } вместо { $best }.
why-not-c14 = { why-not-if }, в { why-group } больше участников уйдут вниз, как и в прошлом туре: { $instead } вместо { $best }.
why-not-c15 = { why-not-if }, в { why-group } больше участников получат соперника сверху, как и в прошлом туре: { $instead } вместо { $best }.
why-not-c16 = { why-not-if }, в { why-group } больше участников уйдут вниз, как и два тура назад: { $instead } вместо { $best }.
why-not-c17 = { why-not-if }, в { why-group } больше участников получат соперника сверху, как и два тура назад: { $instead } вместо { $best }.
why-not-c18 = { why-not-if }, в { why-group } ещё ниже уйдут пришедшие сверху, кто спускался и в прошлом туре; их очки: { $instead } вместо { $best }.
why-not-c19 = { why-not-if }, в { why-group } у тех, кто и в прошлом туре играл с соперником сверху, вырастет разница в очках: { $instead } вместо { $best }.
why-not-c20 = { why-not-if }, в { why-group } ещё ниже уйдут пришедшие сверху, кто спускался и два тура назад; их очки: { $instead } вместо { $best }.
why-not-c21 = { why-not-if }, в { why-group } у тех, кто и два тура назад играл с соперником сверху, вырастет разница в очках: { $instead } вместо { $best }.

## Two players who may not meet

why-not-met = { $player } и { $other } уже встречались в туре { $round }, а повторные встречи запрещены.
why-not-forbidden = По условиям турнира { $player } и { $other } не могут встретиться в этом туре.
why-not-same-colour =
    { $colour ->
        [white] { $player } и { $other } обязаны играть белыми, поэтому встретиться не могут.
       *[black] { $player } и { $other } обязаны играть чёрными, поэтому встретиться не могут.
    }

## What would be worse otherwise. Each begins with why-not-if.

why-not-completion = { why-not-if }, остальных не удастся разбить на пары по правилам.
why-not-bye-score =
    { $instead ->
        [one] { why-not-if }, у оставшегося без пары будет { $instead } очко вместо { $best }.
        [few] { why-not-if }, у оставшегося без пары будет { $instead } очка вместо { $best }.
        [many] { why-not-if }, у оставшегося без пары будет { $instead } очков вместо { $best }.
       *[other] { why-not-if }, у оставшегося без пары будет { $instead } очка вместо { $best }.
    }
why-not-order = { why-not-if }, пары в { why-group } будут не хуже, но правила перебирают варианты в строгом порядке и берут первый из лучших.
why-not-nothing = { why-not-if }, тур может быть ничуть не хуже: всё решает жребий.
why-not-no-scores = «нет»

## What would be worse in a Swiss that is drawn by lot

why-not-lot-no-second-bye = { why-not-if }, без пары останется участник, с которым это случалось чаще.
why-not-lot-three-running = { why-not-if }, больше участников получат один цвет трижды подряд: { $instead } вместо { $best }.
why-not-lot-lowest-bye = { why-not-if }, без пары останется участник с большей суммой очков.
why-not-lot-close-scores = { why-not-if }, по туру в целом вырастет разница в очках между соперниками.
why-not-lot-alternation = { why-not-if }, больше участников повторят цвет прошлой партии: { $instead } вместо { $best }.
why-not-lot-balance = { why-not-if }, цвет повторят те, у кого его и так было больше.
