//! The notes under reports, and the phrases of the prize list.

use super::{Lang, isolated, nouns};
use crate::model::{PlayerId, Team};
use crate::report::Scoreboard;
use crate::say;
use crate::standings::Margin;
use crate::standings::prizes::{Money, Pool, Prize, Sharing};
use crate::tournament::Tournament;
use crate::tournament::systems::Substitution;

impl Lang {
    pub fn open_games(self, games: usize) -> String {
        let games = self.count(games, nouns::GAME);
        say!(
            self,
            "Not final: no result yet for {games}.",
            "Итоги предварительные. Без результата: {games}."
        )
    }

    pub fn early_games(self, games: usize) -> String {
        let games = self.count(games, nouns::GAME);
        say!(
            self,
            "The points include {games} played ahead of schedule.",
            "В очках учтено сыгранное досрочно: {games}."
        )
    }

    pub fn fifty_percent_note(self) -> &'static str {
        self.pick(
            "50% rule: a player who withdrew with fewer than half of the games played has no place, and those games count for nobody (FIDE C.05, 6.6). The crosstable has them in brackets.",
            "Правило 50%: выбывший, не сыграв половины партий, остаётся без места, и эти партии никому не засчитываются (ФИДЕ, C.05, п. 6.6). В таблице они стоят в скобках.",
        )
    }

    pub fn booked_forfeits(self) -> &'static str {
        self.pick(
            "Forfeits in rounds that have not been reached are in brackets, and are not in the points yet.",
            "Неявки в ещё не начатых турах стоят в скобках и в очках пока не учтены.",
        )
    }

    pub fn cup_places_note(self) -> &'static str {
        self.pick(
            "In a knockout, places go by the round reached and not by points.",
            "В олимпийской системе места определяются пройденными кругами, а не очками.",
        )
    }

    pub fn berger_legend(self) -> &'static str {
        self.pick("The first number of a pair has White.", "Первый номер в паре играет белыми.")
    }

    pub fn square_legend(self, event: &Tournament) -> String {
        let cells = self.pick(
            "A cell gives the round, then any result. Light cells: the player on the left has White.",
            "В клетке — номер тура, затем результат. Клетка светлая, если у игрока слева белые.",
        );
        if !event.system.has_teams() {
            return cells.to_owned();
        }
        let team = isolated(self.team(event, Team::Second));
        say!(
            self,
            "{cells} The columns are the players of {team}.",
            "{cells} Столбцы — игроки команды «{team}»."
        )
    }

    pub fn clubs_note(self, best: usize) -> String {
        say!(
            self,
            "A club’s total is the points of its best {best}.",
            "В зачёт клуба идут очки лучших игроков, не более {best}."
        )
    }

    pub fn ratings_note(self) -> &'static str {
        self.pick(
            "An estimate by FIDE’s tables, from all the rated games against rated opponents, even any that the standings leave out.",
            "Оценка по таблицам ФИДЕ по всем рейтинговым партиям с соперниками, имеющими рейтинг, даже не засчитанным в турнире.",
        )
    }

    pub fn assumed_year_note(self, year: u16) -> String {
        say!(
            self,
            "The event has no dates, so K is 40 for those who are juniors in {year}.",
            "Даты турнира не заданы, поэтому K = 40 у тех, кто был юниором в {year} году."
        )
    }

    /// `Alder, Ada (3½)`.
    pub fn name_with_points(self, scores: &Scoreboard, id: PlayerId) -> String {
        let name = isolated(scores.event.name_of(id));
        match &*scores.points(id).text(self) {
            "" => name.into_owned(),
            points => format!("{name} ({points})"),
        }
    }

    /// Who replaces whom, and from which round.
    pub fn substitution(self, event: &Tournament, change: Substitution) -> String {
        let name = |id| isolated(event.name_of(id));
        let (new, old) =
            (name(change.player), change.replaced(event).map(name).unwrap_or_default());
        let round = change.round + 1;
        if event.system.rules().has_legs() {
            say!(
                self,
                "{new} replaces {old} from leg {round}.",
                "С {round}-го круга {old} заменяется на {new}."
            )
        } else {
            say!(
                self,
                "{new} replaces {old} from round {round}.",
                "С {round}-го тура {old} заменяется на {new}."
            )
        }
    }

    pub fn substitutions(self, event: &Tournament) -> Vec<String> {
        let changes = event.system.squads().into_iter().flat_map(|squads| &squads.substitutions);
        changes.map(|&change| self.substitution(event, change)).collect()
    }

    pub fn team_verdict(
        self,
        event: &Tournament,
        leader: Option<(Team, Option<Margin>)>,
    ) -> String {
        let Some((team, margin)) = leader else {
            return say!(self, "The match is drawn.", "Матч закончился вничью.");
        };
        let team = isolated(self.team(event, team));
        let Some((tiebreak, [ours, theirs])) = margin else {
            return say!(self, "{team} wins.", "Побеждает {team}.");
        };
        let tiebreak = self.tiebreak(tiebreak);
        say!(
            self,
            "{team} wins on {tiebreak}: {ours} against {theirs}.",
            "По показателю «{tiebreak}» побеждает {team}: {ours} против {theirs}."
        )
    }

    /// `Overall 1–2 + Juniors 1`.
    pub fn prize_names(self, event: &Tournament, prizes: &[Prize]) -> String {
        let mut prizes = prizes.to_vec();
        prizes.sort_by_key(|prize| (prize.list, prize.rank));
        let name = |own: &[Prize]| {
            let list = match own[0].list.checked_sub(1) {
                Some(category) => isolated(&event.ranking.categories[category].name),
                None => self.pick("Overall", "Общий зачёт").into(),
            };
            match (own[0].rank, own[own.len() - 1].rank) {
                (first, last) if first < last => format!("{list}: {first}–{last}"),
                (rank, _) => format!("{list}: {rank}"),
            }
        };
        Vec::from_iter(prizes.chunk_by(|a, b| a.list == b.list).map(name)).join(" + ")
    }

    /// `200 + 100, shared by 3`.
    pub fn pooled(self, pool: &Pool) -> String {
        const LISTED: usize = 5;
        let amounts = pool.prizes.iter().map(|prize| prize.amount);
        let amounts = if pool.prizes.len() > LISTED {
            self.decimal(amounts.sum::<Money>())
        } else {
            Vec::from_iter(amounts.map(|amount| self.decimal(amount))).join(" + ")
        };
        let players = pool.shares.len();
        say!(self, "{amounts}, shared by {players}", "{amounts}, делится на {players}")
    }

    pub fn not_awarded(self) -> &'static str {
        self.pick("not awarded", "не присуждён")
    }

    pub fn prizes_so_far(self) -> &'static str {
        self.pick(
            "The event is not over: this is the list as it stands.",
            "Турнир не закончен: список предварительный.",
        )
    }

    pub fn sharing_note(self, sharing: Sharing) -> &'static str {
        match sharing {
            Sharing::Equally => self.pick(
                "Players on equal points pool their prizes, one a head, and share equally. Those outside a category never get more than the other prizes come to.",
                "При равных очках призы, не более одного на человека, складываются и делятся поровну. Не входящие в категорию не получают больше суммы остальных призов.",
            ),
            Sharing::Hort => self.pick(
                "Hort’s system: players on equal points pool their prizes, one a head. Half goes by tie-break and half is shared equally. Those outside a category never get more than the other prizes come to.",
                "Система Горта: при равных очках призы, не более одного на человека, складываются; половина распределяется по показателям, половина — поровну. Не входящие в категорию не получают больше суммы остальных призов.",
            ),
            Sharing::ByTiebreak => self.pick(
                "Only players whom no tie-break separates share their prizes.",
                "Призы делят только те, кто равен по всем показателям.",
            ),
        }
    }

    pub fn prize_totals(self, paid: Money, not_paid: Money) -> String {
        let [fund, paid, left] =
            [[paid, not_paid].into_iter().sum(), paid, not_paid].map(|sum| self.decimal(sum));
        if not_paid == Money(0) {
            say!(self, "In all: {paid}.", "Всего: {paid}.")
        } else {
            say!(
                self,
                "Paid: {paid} of {fund}. Not awarded: {left}.",
                "Выплачивается {paid} из {fund}. Не присуждено: {left}."
            )
        }
    }
}
