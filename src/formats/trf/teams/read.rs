//! From a report's team records to an event of many teams.

use std::sync::Arc;

use super::SwissCode;
use crate::formats::entry_list::field;
use crate::formats::rebuild::matches::{Clues, Gap, League, Matches, Misfit, Team};
use crate::formats::trf::columns::{self, Columns};
use crate::formats::trf::settings::{self, Absence, Acceleration, Separation};
use crate::formats::trf::{MAX_ROUNDS, Report};
use crate::model::ranking::{Code, Tiebreak};
use crate::model::{
    ByColour, Bye, ByeKind, Colour, Penalty, PlayerId, Points, RoundIndex, Scoring, TeamId,
};
use crate::pairing::swiss::{Method, baku};
use crate::sorting::Sort;
use crate::tournament::systems::swiss::{Boost, Forbidden};
use crate::tournament::systems::teams::{BoardOrder, Pattern, TeamRules};
use crate::tournament::systems::{Swiss, System, Teams};
use crate::tournament::{Facts, Tournament};

#[derive(Default)]
struct Records {
    clues: Clues,
    rules: TeamRules,
    code: Option<SwissCode>,
    /// Record 362.
    match_points: Option<Scoring>,
    /// Record 320: the bye's match points, and who had it in each round.
    bye: Option<Points>,
    byes: Vec<(RoundIndex, TeamId)>,
    absences: Vec<Absence>,
    accelerations: Vec<Acceleration>,
    separations: Vec<Separation>,
    tiebreaks: Vec<Tiebreak>,
    gaps: Vec<Gap>,
}

/// The team event of a report, whose players and `games` have been read already.
pub fn league(text: &str, report: &Report, games: &Tournament) -> Result<League, Misfit> {
    let lines = || columns::lines(text).map(|(line, text)| (line, text.trim_start()));
    let mut records = Records::default();
    let roster = if lines().any(|(_, text)| text.starts_with("310 ")) { "310 " } else { "013 " };
    for (line, text) in lines().filter(|(_, text)| text.starts_with(roster)) {
        records.add_team(text, games).ok_or(Misfit::Record { line })?;
    }
    records.clues.teams.first().ok_or(Misfit::NoRosters)?;
    records.clues.teams.order_by_key(|team| team.id);
    for (line, text) in lines() {
        records.read(text).ok_or(Misfit::Record { line })?;
    }
    records.clues.enrol_guests(games);
    let matches = Matches::find(games, &records.clues)?;
    let mut competition = matches.competition();
    let unexplained = records.add_byes(&mut competition, &matches.unopposed);
    records.add_rules(&mut competition, report.initial_colour);

    let mut rules = TeamRules { board_order: BoardOrder::Free, ..records.rules.clone() };
    let named = records
        .tiebreaks
        .first()
        .filter(|first| first.code == Code::Pts)
        .and_then(|own| own.measure);
    rules.primary = records.code.map(|code| code.primary).or(named).unwrap_or(rules.primary);
    let tiebreaks = records.tiebreaks.iter().skip(usize::from(named == Some(rules.primary)));
    if !records.tiebreaks.is_empty() {
        Arc::make_mut(&mut competition.ranking).tiebreaks = tiebreaks.copied().collect();
    }
    let mut league = matches.league(rules, competition, records.code.is_some())?;
    league.gaps.extend(records.match_points.is_none().then_some(Gap::MatchPoints));
    league.gaps.extend((unexplained > 0).then_some(Gap::ForfeitedMatches(unexplained)));
    league.gaps.extend(records.gaps);
    Ok(league)
}

impl Records {
    /// Record 310, or the older 013, whose teams are numbered by their lines.
    fn add_team(&mut self, text: &str, games: &Tournament) -> Option<()> {
        let columns = Columns::of_characters(text);
        let (number, name, first_player) = match text.starts_with("310") {
            true => (columns::starting_number(columns.field(4, 8)).ok()?, columns.field(9, 40), 73),
            false => (self.clues.teams.len() + 1, columns.field(5, 36), 37),
        };
        let listed = columns.field(first_player, columns.width().max(first_player));
        let players = settings::numbers(listed.split_whitespace()).ok()?;
        let players =
            players.into_iter().map(|number| Some(games.player(PlayerId(number as u32))?.id));
        let team = Team {
            id: PlayerId(number as u32),
            name: field::tidy(name),
            players: players.collect::<Option<_>>()?,
        };
        // A league's program may list a team twice.
        let is_repeat = |other: &Team| (&other.name, &other.players) == (&team.name, &team.players);
        if text.starts_with("013") && self.clues.teams.iter().any(is_repeat) {
            return Some(());
        }
        // Past the limit, one more team is enough to have the file refused.
        if self.clues.teams.len() <= Teams::MAX_TEAMS {
            self.clues
                .teams
                .iter()
                .all(|other| other.id != team.id)
                .then(|| self.clues.teams.push(team))?;
        }
        Some(())
    }

    fn team(&self, number: usize) -> Option<TeamId> {
        let id = PlayerId(number.try_into().ok()?);
        self.clues.teams.binary_search_by_key(&id, |team| team.id).ok().map(|_| id)
    }

    fn teams(&self, numbers: impl IntoIterator<Item = usize>) -> Vec<TeamId> {
        numbers.into_iter().filter_map(|number| self.team(number)).collect()
    }

    /// Passes over the records that are not about teams.
    fn read(&mut self, text: &str) -> Option<()> {
        let Some((kind, value)) =
            text.split_at_checked(4).filter(|(_, value)| !value.trim().is_empty())
        else {
            return Some(());
        };
        let mut words = value.split_whitespace();
        let round = |word: Option<&str>| columns::round(word?).ok().map(RoundIndex::new);
        let team = |own: &Records, word: Option<&str>| own.team(word?.parse().ok()?);
        match kind.trim_end() {
            "192" => self.code = SwissCode::read(&value.trim().to_ascii_uppercase()),
            "202" | "212" => self.read_tiebreaks(value),
            "240" => self.absences.push(settings::absence(words).ok()?),
            // Match points come first, and game points may follow them.
            "250" => {
                let mut words = Vec::from_iter(words);
                (words.len() > 5).then(|| words.remove(1));
                self.accelerations.push(settings::acceleration(words.into_iter()).ok()?);
            }
            "260" => {
                let rounds = settings::rounds(&mut words).ok()?;
                self.separations
                    .push(Separation { rounds, numbers: settings::numbers(words).ok()? });
            }
            "299" => self.read_penalty(&Columns::of_bytes(text))?,
            "300" => {
                let key = (round(words.next())?, team(self, words.next())?);
                let seat = |word: &str| {
                    word.parse().ok().map(|number| Some(PlayerId(number)).filter(|_| number > 0))
                };
                self.clues.line_ups.insert(key, words.skip(1).map(seat).collect::<Option<_>>()?);
            }
            "320" => {
                let columns = Columns::of_bytes(text);
                (self.bye, self.rules.bye) =
                    (Points::parse(columns.field(5, 8)), Points::parse(columns.field(9, 13)));
                for round in 0..MAX_ROUNDS {
                    let word = columns.field(14 + 4 * round, 17 + 4 * round);
                    if word.bytes().any(|digit| digit != b'0') {
                        self.byes.push((RoundIndex::new(round), team(self, Some(word))?));
                    }
                }
            }
            "330" => {
                let at = ["+-", "-+", "--"]
                    .iter()
                    .position(|own| value.trim_start().starts_with(own))?;
                let round = round(words.nth(1))?;
                let teams =
                    ByColour { white: team(self, words.next())?, black: team(self, words.next())? };
                self.clues.forfeits.push((round, teams, Colour::BOTH.get(at).copied()));
            }
            "352" => self.clues.pattern = Some(Pattern::parse(value)?),
            "362" => {
                let words = Vec::from_iter(words);
                let mut scoring = Teams::MATCH_POINTS;
                for pair in words.chunks(2) {
                    let points = Points::parse(pair.get(1)?)?;
                    match pair[0] {
                        "TW" => scoring.win = points,
                        "TD" => (scoring.draw, scoring.bye) = (points, points),
                        "TL" => scoring.loss = points,
                        _ => {}
                    }
                }
                self.match_points = Some(scoring);
            }
            _ => {}
        }
        Some(())
    }

    fn read_tiebreaks(&mut self, list: &str) {
        self.tiebreaks.clear();
        for code in list.split(',').take(Tiebreak::MAX_LIST) {
            match Tiebreak::list(code) {
                Ok(read) => self.tiebreaks.extend(read.first()),
                Err(_) => {
                    self.gaps.push(Gap::Tiebreak(field::tidy(code).chars().take(20).collect()))
                }
            }
        }
    }

    /// Without a kind of result, record 299 is a bonus or a penalty for the teams that it names.
    fn read_penalty(&mut self, columns: &Columns) -> Option<()> {
        let numbers =
            settings::numbers(columns.field(23, columns.width().max(23)).split_whitespace())
                .ok()?;
        if !columns.field(5, 5).is_empty() || numbers.is_empty() {
            self.gaps
                .extend((!self.gaps.contains(&Gap::AbnormalPoints)).then_some(Gap::AbnormalPoints));
            return Some(());
        }
        let amount = |text: &str| {
            if text.is_empty() { Some(Points::ZERO) } else { Points::parse_signed(text) }
        };
        let points = [amount(columns.field(7, 11))?, amount(columns.field(13, 17))?]
            .map(|own| Points::ZERO - own);
        let round = RoundIndex::new(columns::round(columns.field(19, 22)).unwrap_or(0));
        for number in numbers {
            self.rules.penalties.push(Penalty {
                team: self.team(number)?,
                round,
                points,
                reason: String::new(),
            });
        }
        Some(())
    }

    /// Returns how many of the `unopposed` teams no record explains. They get a win for the round.
    fn add_byes(&self, competition: &mut Facts, unopposed: &[(RoundIndex, TeamId)]) -> usize {
        let mut give =
            |round: RoundIndex, team: TeamId, kind| match competition.rounds.get_mut(round.index())
            {
                Some(own) if own.players().any(|other| other == team) => false,
                Some(own) => {
                    Arc::make_mut(own).byes.push(Bye { player: team, kind });
                    true
                }
                None => {
                    let teams = Arc::make_mut(&mut competition.players).iter_mut();
                    let absent = teams.filter(|own| own.id == team && kind != ByeKind::Allocated);
                    absent.for_each(|own| _ = own.leave.insert(round, kind));
                    true
                }
            };
        self.byes.iter().for_each(|&(round, team)| _ = give(round, team, ByeKind::Allocated));
        for Absence { kind, round, numbers } in &self.absences {
            let round = RoundIndex::new(round.unwrap_or_default());
            self.teams(numbers.iter().copied())
                .into_iter()
                .for_each(|team| _ = give(round, team, *kind));
        }
        unopposed.iter().filter(|&&(round, team)| give(round, team, ByeKind::Full)).count()
    }

    fn add_rules(&self, competition: &mut Facts, initial_colour: Option<Colour>) {
        let scoring = self.match_points.unwrap_or(competition.scoring);
        competition.scoring = Scoring { bye: self.bye.unwrap_or(scoring.bye), ..scoring };
        let first = competition.players.first().map(|team| team.id);
        let opener = competition
            .rounds
            .first()
            .and_then(|own| own.games.iter().find_map(|game| game.players.colour_of(&first?)));
        let System::Swiss(rules) = &mut competition.system else { return };
        rules.initial_colour = initial_colour.or(opener).or(Some(Colour::White));
        rules.method = self.code.map_or(rules.method, |code| Method::Teams(code.colours));
        let apart = |own: &Separation| Forbidden {
            players: self.teams(own.numbers.iter().copied()),
            rounds: own.rounds.clone(),
        };
        rules.forbidden = self.separations.iter().map(apart).collect();
        let boost = |own: &Acceleration| Boost {
            players: self.teams(own.numbers.clone()),
            rounds: own.rounds.clone(),
            points: own.points,
        };
        rules.boosts = self.accelerations.iter().map(boost).collect();
        if rules.boosts.is_empty() && self.code.is_some_and(|code| code.is_baku) {
            let group = self.clues.teams.iter().take(baku::group_size(self.clues.teams.len()));
            let players = Vec::from_iter(group.map(|team| team.id));
            let by_round = baku::virtual_points(rules.rounds.min(Swiss::MAX_ROUNDS), &scoring)
                .into_iter()
                .zip(0..);
            let boost = |(points, round)| Boost {
                players: players.clone(),
                rounds: round..round + 1,
                points,
            };
            rules.boosts = by_round.map(boost).collect();
        }
    }
}
