//! `pair`, `check` and `standings` with `--teams`. They work on the teams' own competition.

use quadrille::formats::trf::Difference;
use quadrille::formats::{Opened, Remark};
use quadrille::model::RoundIndex;
use quadrille::pairing::swiss::{NoPairing, Pairing};
use quadrille::text::Lang;
use quadrille::tournament::systems::Shape;
use quadrille::tournament::systems::swiss::{Desk, Situation};
use quadrille::tournament::{Refusal, Tournament};

use crate::arguments::Audience;
use crate::failure::Failure;
use crate::files::{self, about};
use crate::source::Source;
use crate::swiss::{Numbered, verdict};

pub struct Competition<'a> {
    source: &'a Source,
    pub event: Tournament,
    /// The file's own number for each team, in starting order.
    pub numbers: Vec<usize>,
}

impl Competition<'_> {
    pub fn open(source: &Source) -> Result<Competition<'_>, Failure> {
        let opened: Opened = source.silent_event()?;
        let (event, remarks) = opened.as_meant();
        let Some(teams) = event.teams() else {
            let (reason, is_over_limit) = match remarks.first() {
                Some(Remark::Misfit(misfit)) => (Lang::En.misfit(misfit), misfit.is_over_limit()),
                _ => {
                    ("This is not an event of many teams, so leave out --teams.".to_owned(), false)
                }
            };
            return Err(files::refuse(source.path(), reason, is_over_limit));
        };
        remarks.iter().for_each(|remark| files::warn(source.path(), &Lang::En.remark(remark)));
        let numbers = match &opened.league {
            Some(Ok(league)) => league.numbers.clone(),
            _ => (1..=teams.competition.players.len()).collect(),
        };
        Ok(Competition { source, event: Tournament::clone(&teams.competition), numbers })
    }

    fn invalid(&self, reason: impl ToString) -> Failure {
        files::invalid(self.source.path(), &reason.to_string())
    }

    fn desk(&self) -> Result<Desk<'_>, Failure> {
        match self.event.shape() {
            Shape::RoundByRound(rules) => Ok(rules.desk(&self.event)),
            Shape::Fixed(_) | Shape::Bracket(_) | Shape::Matches(_) => Err(self.invalid(
                "The event is not a team Swiss. 'convert' with '--table pairings' lists its matches.",
            )),
        }
    }

    fn numbered(&self, situation: &Situation) -> Numbered<'_> {
        let indexes = situation.players.iter().filter_map(|&id| self.event.index_of(id));
        Numbered(indexes.map(|at| (self.numbers[at], self.event.players[at].name())).collect())
    }

    fn by_rules(&self, situation: &Situation) -> Result<Pairing, NoPairing> {
        situation.method.pair(&situation.position, self.event.seed, &mut |_, _| ())
    }

    /// Pairs the round asked for, or else the next.
    pub fn pair(&self, round: Option<usize>, audience: Audience) -> Result<String, Failure> {
        let (desk, next) = (self.desk()?, self.event.next_round());
        let round = round.map_or(next, RoundIndex::new);
        if round > next {
            return Err(self.invalid(format!("Round {next} must be paired before round {round}.")));
        }
        if round.index() == desk.rules.rounds {
            let last = round.index();
            return Err(self.invalid(format!(
                "Round {last} was the last. '--round N' pairs an earlier one again."
            )));
        }
        if let Some(open) = self.event.first_open_round().filter(|&open| open < round) {
            return Err(self.invalid(format!("A match of round {open} has no result.")));
        }
        let situation = desk.situation(round);
        let pairing = self.by_rules(&situation).map_err(|NoPairing| {
            Failure::No(about(
                self.source.path(),
                Lang::En.refusal(&Refusal::NoPairingLeft { round }),
            ))
        })?;
        Ok(self.numbered(&situation).answer(&pairing, "Match", audience))
    }

    pub fn check(&self, only: Option<usize>, audience: Audience) -> Result<String, Failure> {
        let desk = self.desk()?;
        verdict(self.source.path(), self.event.rounds.len(), only, audience, |round| {
            let situation = desk.situation(RoundIndex::new(round));
            let own = situation.pairing(&self.event.rounds[RoundIndex::new(round)]);
            let difference =
                self.by_rules(&situation).map(|other| Difference::between(&own, &other));
            self.numbered(&situation).departure(difference)
        })
    }
}
