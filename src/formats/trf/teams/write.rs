//! From an event of many teams to its team records. Everything is spelt out that a reader could take
//! in two ways: each bye, each forfeited match, and each line-up that is not the roster's.

use super::SwissCode;
use crate::formats::trf::write::{decimal, fitted, list};
use crate::formats::trf::{Edition, Report};
use crate::model::{ByeKind, Colour, Entry, Measure, Outcome, PlayerId, Points, TeamId};
use crate::pairing::swiss::Method;
use crate::standings::Standings;
use crate::tournament::Tournament;
use crate::tournament::systems::teams::Fixture;
use crate::tournament::systems::{System, Teams};

const NAME_WIDTH: usize = 32;

/// What a report has for the teams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamRecords {
    /// Record 013, which is all that TRF16 has.
    rosters: Vec<String>,
    /// The records of TRF26.
    lines: Vec<String>,
}

impl TeamRecords {
    pub fn count(&self) -> usize {
        self.rosters.len()
    }

    pub fn lines(&self, edition: Edition) -> &[String] {
        if edition == Edition::Trf16 { &self.rosters } else { &self.lines }
    }
}

/// Gives the `report` of the event's players its team records, and the teams' rules.
pub fn records(report: &mut Report, event: &Tournament, teams: &Teams) {
    let (competition, rounds) = (&*teams.competition, report.rounds_paired());
    let of_teams = Report::of_event(competition);
    let members = |team| list(teams.roster(team).iter().map(|&id| event.number(id)));
    let rosters = competition.players.iter().map(|team| {
        format!(
            "013 {:<NAME_WIDTH$}{}",
            fitted(team.name(), NAME_WIDTH),
            &members(team.id).get(1..).unwrap_or_default()
        )
    });
    let scoring = competition.scoring;
    let tiebreaks =
        competition.ranking.tiebreaks.iter().filter(|own| own.suits(competition).is_ok());
    let mut lines = vec![
        format!(
            "212 PTS:{}{}",
            teams.rules.primary.code(),
            String::from_iter(tiebreaks.map(|own| format!(",{own}")))
        ),
        format!("352 {}", teams.rules.pattern.for_boards(teams.rules.boards)),
        format!(
            "362 TW{:>4}   TD{:>4}   TL{:>4}",
            decimal(scoring.win),
            decimal(scoring.draw),
            decimal(scoring.loss)
        ),
    ];
    let standings = Standings::of(competition);
    for ((index, team), line) in
        competition.players.iter().enumerate().zip(standings.lines_by_player())
    {
        let [matches, games] =
            Measure::BOTH.map(|measure| decimal(standings.score(index, measure)));
        let rank =
            line.and_then(|line| line.rank).map_or(competition.players.len(), |rank| rank.number());
        let (name, rating) = (fitted(team.name(), NAME_WIDTH), team.profile.rating.unwrap_or(0));
        let (number, members) = (index + 1, members(team.id));
        lines.push(format!("310 {number:>3} {name:<NAME_WIDTH$} {number:<5} {rating:>6} {matches:>6} {games:>6} {rank:>3} {members}"));
    }
    lines.extend(byes(teams, event, rounds));
    lines.extend(of_teams.team_rules());
    let counted = competition.without_booked_forfeits();
    for fixture in teams.all_fixtures().filter(|own| own.round.index() < rounds) {
        let counts =
            counted.game(fixture.round, fixture.table).is_some_and(|game| !game.is_pending());
        lines.extend(of_match(event, teams, &fixture, counts));
    }
    lines.extend(teams.rules.penalties.iter().map(|penalty| {
        let [matches, games] = penalty.points.map(|points| decimal(Points::ZERO - points));
        format!(
            "299   {matches:>5} {games:>5}  {:>3} {:>4}",
            penalty.round.number(),
            competition.number(penalty.team)
        )
    }));
    report.system_code = Some(code(teams));
    (report.planned_rounds, report.initial_colour) =
        (of_teams.planned_rounds, of_teams.initial_colour);
    report.tiebreaks.clear();
    report.players.iter_mut().for_each(|player| player.announced.clear());
    report.teams = Some(TeamRecords { rosters: rosters.collect(), lines });
}

fn code(teams: &Teams) -> String {
    match &teams.competition.system {
        System::Swiss(rules) => match rules.method {
            Method::Teams(colours) => {
                SwissCode { colours, primary: teams.rules.primary, is_baku: rules.baku }.write()
            }
            Method::Dutch | Method::Lot | Method::Keizer => "CUSTOM_TEAM_SWISS".to_owned(),
        },
        System::Knockout(_) => "CUSTOM_TEAM_KNOCKOUT".to_owned(),
        _ => "CUSTOM_TEAM_ROUNDROBIN".to_owned(),
    }
}

/// Records 320 and 240 for the rounds that have been paired. Only a Swiss has them.
fn byes(teams: &Teams, event: &Tournament, rounds: usize) -> Vec<String> {
    let competition = &teams.competition;
    let System::Swiss(_) = competition.system else { return Vec::new() };
    let worth = teams.rules.bye_game_points(&event.scoring, &competition.scoring);
    let mut lines =
        vec![format!("320 {:>4} {:>4}", decimal(competition.scoring.bye), decimal(worth))];
    let records = competition.records();
    for round in 0..rounds {
        let with = |kind| {
            (1..)
                .zip(&records)
                .filter(move |(_, own)| own[round] == Entry::Bye(kind))
                .map(|(number, _)| number)
        };
        lines[0] += &format!(" {:03}", with(ByeKind::Allocated).next().unwrap_or(0));
        for (kind, letter) in [(ByeKind::Full, 'F'), (ByeKind::Half, 'H'), (ByeKind::Absent, 'Z')] {
            let numbers = list(with(kind));
            lines.extend(
                (!numbers.is_empty()).then(|| format!("240 {letter} {:>3}{numbers}", round + 1)),
            );
        }
    }
    lines
}

/// Record 330 for a match that was forfeited and `counts` already, or else any 300.
fn of_match(event: &Tournament, teams: &Teams, fixture: &Fixture, counts: bool) -> Vec<String> {
    let (card, round) = (fixture.card, fixture.round.number());
    let number = |team: TeamId| teams.competition.number(team);
    if Colour::BOTH.iter().any(|&side| card.is_forfeited_by(side)) {
        let sign = |side| {
            if fixture.outcome == (Outcome::Forfeit { winner: Some(side) }) { '+' } else { '-' }
        };
        let (signs, numbers) = (String::from_iter(Colour::BOTH.map(sign)), card.teams.map(number));
        return Vec::from_iter(
            counts.then(|| {
                format!("330 {signs} {round:>3} {:>3} {:>3}", numbers.white, numbers.black)
            }),
        );
    }
    let line = |side: Colour| {
        let (line_up, roster) = (card.line_up(side), teams.roster(card.teams[side]));
        let place = |seat: &Option<PlayerId>| roster.iter().position(|id| Some(*id) == *seat);
        let is_usual = !line_up.contains(&None) && line_up.is_sorted_by_key(place);
        let players = list(line_up.iter().map(|seat| seat.map_or(0, |id| event.number(id))));
        let [own, other] = [side, !side].map(|side| number(card.teams[side]));
        (!is_usual).then(|| format!("300 {round:>3} {own:>3} {other:>3}{players}"))
    };
    Colour::BOTH.into_iter().filter_map(line).collect()
}
