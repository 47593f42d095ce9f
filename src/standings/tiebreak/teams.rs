//! The tie-breaks of teams (articles 12 and 13). Each of a team's two scores makes a [`Field`] of its
//! own, in which the players' tie-breaks work unchanged.

use super::field::Field;
use super::sums::Term;
use super::{Code, Sum, Tiebreak, Value};
use crate::model::{Measure, Points, TeamScores};
use crate::sorting::Sort;
use crate::tournament::Taking;

pub(in crate::standings) struct TeamField {
    /// The fields stand in the order of [`Measure::BOTH`].
    fields: [Field; 2],
    primary: Measure,
    /// Each team's points on each board, round by round.
    boards: Vec<Vec<Vec<Points>>>,
}

impl TeamField {
    /// `matches` has the match points, and `deducted` each team's penalties by [`Measure`].
    pub fn new(
        matches: &Field,
        scores: &TeamScores,
        takings: Vec<Vec<Taking>>,
        deducted: &[[Points; 2]],
    ) -> TeamField {
        let fields = Measure::BOTH.map(|measure| {
            let scoring = [matches.scoring, scores.whole_match()][measure as usize];
            let points = |team: usize, round: usize| takings[team][round].points[measure as usize];
            let mut field = matches.with_points(&points, scoring);
            // A penalty lowers the team's own score, and not its opponents' tie-breaks.
            for (score, deducted) in field.scores.iter_mut().zip(deducted) {
                *score = *score - deducted[measure as usize];
            }
            field
        });
        let boards = takings.into_iter().map(|own| own.into_iter().map(|it| it.boards).collect());
        TeamField { fields, primary: scores.primary, boards: boards.collect() }
    }

    pub fn score(&self, team: usize, measure: Measure) -> Points {
        self.fields[measure as usize].score(team)
    }

    /// The field in which a tie-break is worked out.
    pub fn field(&self, tiebreak: Tiebreak) -> &Field {
        let measure = match tiebreak.code {
            Code::Win | Code::Won => Measure::MatchPoints,
            Code::MpvGp => self.primary.other(),
            _ => tiebreak.measure.unwrap_or(self.primary),
        };
        &self.fields[measure as usize]
    }

    /// A team's points on each board over all its matches.
    pub fn board_totals(&self, team: usize) -> Vec<Points> {
        let boards = self.boards.iter().flatten().map(Vec::len).max().unwrap_or(0);
        let on =
            |board| self.boards[team].iter().filter_map(|round| round.get(board)).copied().sum();
        (0..boards).map(on).collect()
    }

    /// How each of the `teams` comes by its value. `divisor` is that of SSSC.
    pub fn sums(&self, tiebreak: Tiebreak, divisor: usize, teams: &[usize]) -> Vec<Sum> {
        let field = self.field(tiebreak);
        let as_code = |code| Tiebreak { code, ..tiebreak };
        match (tiebreak.code, tiebreak.code.factors()) {
            (_, Some([base, taken])) => self.fields[base as usize]
                .with_turns_of(&self.fields[taken as usize])
                .sums(as_code(Code::Sb), teams),
            (Code::Sssc, _) => {
                let mut sums =
                    field.sums(as_code(if tiebreak.fore { Code::Fb } else { Code::Bh }), teams);
                for (sum, &team) in sums.iter_mut().zip(teams) {
                    let secondary = Value::from(self.score(team, self.primary.other()));
                    sum.value = Some(secondary.plus(sum.total.0.over(divisor.max(1))));
                }
                sums
            }
            (Code::Pts | Code::MpvGp, _) => {
                let sum = |&team: &usize| {
                    let rounds = field.turns[team].iter().map(|turn| turn.points);
                    Sum { value: Some(field.score(team).into()), ..by_round(rounds) }
                };
                teams.iter().map(sum).collect()
            }
            (Code::Bc, _) => {
                let count = |boards: &Vec<Points>| Code::Bc.board_figures(boards)[0];
                teams.iter().map(|&team| by_round(self.boards[team].iter().map(count))).collect()
            }
            _ => field.sums(tiebreak, teams),
        }
    }

    pub fn are_level_on(&self, measure: Measure, tied: &[usize]) -> bool {
        tied.iter().all(|&team| self.score(team, measure) == self.score(tied[0], measure))
    }

    /// The sets that are still tied after a tie-break that gives places, best first.
    pub fn split(&self, tiebreak: Tiebreak, tied: &[usize]) -> Vec<Vec<usize>> {
        let Some(then) = tiebreak.code.after_encounter() else {
            return match tiebreak.code {
                Code::De => self.field(tiebreak).split_directly(tiebreak, tied),
                code => self.split_by_boards(code, tied),
            };
        };
        // 13.3: the primary score, and the secondary if that parts nobody. A new set starts afresh.
        let by_scores = [self.primary, self.primary.other()].into_iter();
        let by_scores = by_scores.map(|own| self.fields[own as usize].split_once(tiebreak, tied));
        let goes_to_boards =
            tied.len() == 2 && Measure::BOTH.iter().all(|&own| self.are_level_on(own, tied));
        let by_boards =
            then.iter().filter(|_| goes_to_boards).map(|&code| self.split_by_boards(code, tied));
        match by_scores.chain(by_boards).find(|sets| sets.len() > 1) {
            Some(sets) => sets.iter().flat_map(|set| self.split(tiebreak, set)).collect(),
            None => vec![tied.to_vec()],
        }
    }

    fn split_by_boards(&self, code: Code, tied: &[usize]) -> Vec<Vec<usize>> {
        let figures = |&team: &usize| (code.board_figures(&self.board_totals(team)), team);
        let mut teams = Vec::from_iter(tied.iter().map(figures));
        teams.order_by(|(a, _), (b, _)| if code == Code::Bc { a.cmp(b) } else { b.cmp(a) });
        teams.chunk_by(|a, b| a.0 == b.0).map(|set| set.iter().map(|own| own.1).collect()).collect()
    }
}

fn by_round(points: impl Iterator<Item = Points>) -> Sum {
    let terms =
        Vec::from_iter((0..).zip(points).map(|(round, own)| Term::new(round, Some(own.into()))));
    let total = terms.iter().filter_map(|term| term.value).fold(Value::ZERO, Value::plus);
    Sum { total: (total, terms.len()), value: Some(total), terms }
}
