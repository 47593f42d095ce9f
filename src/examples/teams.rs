//! A team Swiss with everything drawn by lot, for checking one program against another.

use crate::model::ranking::{Ranking, Tiebreak};
use crate::model::{ByeKind, Colour, Measure, Outcome, Points, Profile, RoundIndex, Scoring};
use crate::pairing::swiss::Method;
use crate::pairing::swiss::teams::{Colours, Preferences};
use crate::rng::{Lots, Seed};
use crate::tournament::systems::swiss::{Act, Attendance};
use crate::tournament::systems::teams::{Pattern, TeamAct, TeamRules};
use crate::tournament::systems::{Swiss, System, Teams};
use crate::tournament::{Command, Refusal, Tournament};

#[derive(Clone, Copy)]
pub struct Recipe {
    pub teams: usize,
    pub boards: usize,
    pub rounds: usize,
    /// Whether the rules are drawn too, and there are absences, forfeits and changed line-ups.
    pub is_varied: bool,
}

fn one_of<T: Clone>(lots: &mut Lots, options: &[T]) -> T {
    options[lots.below(options.len())].clone()
}

impl Recipe {
    pub fn event(self, seed: Seed) -> Result<Tournament, Refusal> {
        let lots = &mut Lots::new(seed, u64::MAX - 1);
        let mut profiles = Vec::new();
        for team in 1..=self.teams {
            let strength = 1600 + lots.below(700);
            profiles.extend((1..=self.boards + lots.below(3)).map(|seat| Profile {
                rating: u16::try_from(strength + lots.below(200) - 10 * seat).ok(),
                club: format!("Team {team:03}"),
                ..Profile::named(format!("Team{team:03}, Seat{seat}"))
            }));
        }
        let mut event =
            Tournament::with_entries(seed, System::Teams(Teams::swiss()), vec![profiles])?
                .apply(&Command::Rename(format!("Random team event, seed {seed}")))?;
        for command in self.settings(&event, lots)? {
            event = event.apply(&command)?;
        }
        RoundIndex::first(self.rounds)
            .try_fold(event.started()?, |event, round| self.play(event, round, lots))
    }

    fn settings(self, event: &Tournament, lots: &mut Lots) -> Result<[Command; 4], Refusal> {
        let mut rules = TeamRules { boards: self.boards, ..TeamRules::default() };
        let mut swiss = Swiss {
            rounds: self.rounds,
            method: Method::Teams(Colours::USUAL),
            ..Swiss::for_field(0)
        };
        let (mut scoring, mut ranking) =
            (Teams::MATCH_POINTS, Ranking::clone(&event.competition().ranking));
        if self.is_varied {
            let [alternating, _, paired, same] = Pattern::usual();
            rules.pattern = one_of(lots, &[alternating, paired, same]);
            rules.primary = one_of(lots, &Measure::BOTH);
            let preferences =
                one_of(lots, &[Preferences::TypeA, Preferences::TypeB, Preferences::None]);
            swiss.method =
                Method::Teams(Colours { preferences, uses_secondary: lots.below(3) > 0 });
            match lots.below(6) {
                0 => scoring = Scoring { bye: Points::ONE, ..Scoring::FOOTBALL },
                1 => scoring.bye = scoring.win,
                2 => swiss.baku = rules.primary == Measure::MatchPoints,
                _ => {}
            }
            let list = one_of(
                lots,
                &["MPvGP EDE EMGSB/C1", "EGMSB BH:GP/C1 WIN:MP", "MPvGP BC TBR", "BH/M1 EGGSB"],
            );
            ranking.tiebreaks = Tiebreak::list(list).map_err(|_| Refusal::RankingOutOfRange)?;
        }
        Ok([
            TeamAct::SetRules(rules).into(),
            Command::SetScoring(scoring).for_competition(),
            Command::SetSystem(System::Swiss(swiss)).for_competition(),
            Command::SetRanking(ranking).for_competition(),
        ])
    }

    fn play(
        self,
        mut event: Tournament,
        round: RoundIndex,
        lots: &mut Lots,
    ) -> Result<Tournament, Refusal> {
        let mut happens = |one_in: usize| self.is_varied && lots.below(one_in) == 0;
        for team in
            event.competition().players.clone().iter().filter(|team| team.withdrawn.is_none())
        {
            let absences = [
                (40, Attendance::Away(ByeKind::Half)),
                (60, Attendance::Away(ByeKind::Absent)),
                (150, Attendance::Away(ByeKind::Full)),
                (150, Attendance::Withdrawn),
            ];
            if let Some((_, attendance)) = absences
                .into_iter()
                .find(|&(one_in, _)| round > RoundIndex::FIRST && happens(one_in))
            {
                event = event.apply(&Command::Desk(Act::Attend {
                    player: team.id,
                    round,
                    attendance,
                }))?;
            }
        }
        event = super::with_round(event, round)?;
        for act in self.line_ups(&event, round, lots) {
            event = event.apply(&act.into())?;
        }
        let outcomes = event.rounds[round].boards().map(|(board, game)| {
            let forfeit =
                (self.is_varied && lots.below(40) == 0).then(|| one_of(lots, &Colour::BOTH));
            (
                board,
                forfeit.map_or_else(
                    || super::result(&event, game, lots),
                    |side| Outcome::Forfeit { winner: Some(side) },
                ),
            )
        });
        event.apply(&Command::SetOutcomes { round, outcomes: outcomes.collect() })
    }

    fn line_ups(self, event: &Tournament, round: RoundIndex, lots: &mut Lots) -> Vec<TeamAct> {
        let Some(teams) = event.teams().filter(|_| self.is_varied) else { return Vec::new() };
        let mut acts = Vec::new();
        // The first match is left alone, since a report cannot show a round without any game.
        for fixture in teams.fixtures(round).into_iter().skip(1) {
            let (card, side) = (fixture.card, one_of(lots, &Colour::BOTH));
            let mut line_up = card.line_up(side);
            match lots.below(25) {
                0 => line_up.fill(None),
                1 | 2 => line_up[lots.below(self.boards)] = None,
                3 | 4 => lots.shuffle(&mut line_up),
                5..10 => {
                    line_up = teams.toggled(
                        event,
                        card,
                        side,
                        one_of(lots, teams.roster(card.teams[side])),
                    )
                }
                _ => continue,
            }
            acts.push(TeamAct::LineUp { card: card.id, side, line_up });
        }
        acts
    }
}
