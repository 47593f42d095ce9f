//! The standings after some round, as the cells, marks and notes that every table of scores shares.

use super::{Cell, match_verdict};
use crate::game_grid::GridGame;
use crate::model::{PlayerId, Points, RoundIndex};
use crate::standings::{Line, Sheet, Standings};
use crate::text::{Lang, Mark};

use crate::tournament::{Stage, Tournament};

/// How far an event has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    NoResults,
    During(RoundIndex),
    After(RoundIndex),
    Finished,
}

pub struct Scoreboard {
    pub event: Tournament,
    pub standings: Standings,
    pub lang: Lang,
    /// How many rounds the standings count.
    pub rounds: usize,
    /// The result of [`Standings::lines_by_player`].
    lines: Vec<Option<Line>>,
    /// The event's [`Tournament::rounds_reached`].
    reached: usize,
}

impl Scoreboard {
    pub fn of(event: &Tournament, lang: Lang) -> Scoreboard {
        Scoreboard::after(event, event.rounds_begun(), lang)
    }

    pub fn after(event: &Tournament, rounds: usize, lang: Lang) -> Scoreboard {
        let standings = Standings::after(event, rounds);
        let lines = standings.lines_by_player();
        let reached = event.rounds_reached();
        Scoreboard { event: event.clone(), standings, lang, rounds, lines, reached }
    }

    pub fn progress(&self) -> Progress {
        let event = &self.event;
        if self.rounds >= event.rounds_begun() && event.stage() == Stage::Finished {
            return Progress::Finished;
        }
        match RoundIndex::from_number(self.rounds.min(self.reached)) {
            None => Progress::NoResults,
            Some(round) if event.rounds[round].is_finished() => Progress::After(round),
            Some(round) => Progress::During(round),
        }
    }

    fn sheet(&self, id: PlayerId) -> Option<&Sheet> {
        self.event.index_of(id).map(|index| &self.standings.sheets[index])
    }

    /// The player's name with all the marks that bear on the score.
    pub fn name(&self, id: PlayerId) -> Cell {
        let has_open_game = self.sheet(id).is_some_and(|sheet| sheet.has_open_game);
        let open_game = has_open_game.then(|| self.lang.mark(Mark::OpenGame));
        Cell::name_of(&self.event, id).marked(self.lasting_marks(id)).marked(open_game)
    }

    /// The marks that no result changes. A grid of games needs no others: it shows the open games.
    pub fn lasting_marks(&self, id: PlayerId) -> Vec<String> {
        let Some((sheet, player)) = self.sheet(id).zip(self.event.player(id)) else {
            return Vec::new();
        };
        let marks = [
            self.event.is_reserve(player).then_some(Mark::Reserve),
            sheet.withdrawn.then_some(Mark::Withdrawn),
            sheet.struck.then_some(Mark::Struck),
        ];
        marks.into_iter().flatten().map(|mark| self.lang.mark(mark).to_owned()).collect()
    }

    /// Until there is a result the cell is empty, so that a printed table can be filled in by hand.
    pub fn points(&self, id: PlayerId) -> Cell {
        let points = self.sheet(id).map_or(Points::ZERO, |sheet| sheet.points);
        match self.standings.ladder.as_ref().zip(self.event.index_of(id)) {
            _ if self.rounds == 0 => Cell::Empty,
            Some((ladder, index)) => Cell::Keizer(ladder.scores[index]),
            None => Cell::Points(points),
        }
    }

    pub fn place(&self, id: PlayerId) -> Cell {
        match self.event.index_of(id) {
            Some(index) if self.rounds > 0 => {
                Cell::place(self.lines[index].and_then(|line| line.rank))
            }
            _ => Cell::Empty,
        }
    }

    /// One side's result in a crosstable. It is in brackets if it is not in the points.
    pub fn result(&self, at: GridGame) -> &'static str {
        let Some(game) = self.event.game(at.round, at.board) else { return "" };
        let mark = game.outcome.mark(at.colour);
        let is_struck = |id| self.sheet(id).is_some_and(|sheet| sheet.struck);
        let is_booked = at.round.index() >= self.reached && self.event.is_open(&game, at.round);
        if !(is_booked || is_struck(at.player) || is_struck(at.opponent)) {
            return mark;
        }
        match mark {
            "1" => "[1]",
            "½" => "[½]",
            "0" => "[0]",
            "+" => "[+]",
            "−" => "[−]",
            pending => pending,
        }
    }

    /// How many games lack a result in the rounds that are counted and have been reached.
    pub(super) fn open_games(&self) -> usize {
        let reached = &self.event.rounds[..self.rounds.min(self.reached)];
        reached.iter().map(|round| round.pending().count()).sum()
    }

    pub(super) fn is_any_struck(&self) -> bool {
        self.standings.sheets.iter().any(|sheet| sheet.struck)
    }

    /// What a reader must know about any table that is made from these scores.
    pub fn notes(&self) -> Vec<String> {
        let (event, lang) = (&self.event, self.lang);
        let open = self.open_games();
        let later = event.indexed_rounds().take(self.rounds).skip(self.reached);
        let early = later.map(|(round, _)| event.results_entered(round)).sum();
        [
            match_verdict(self),
            (open > 0).then(|| lang.open_games(open)),
            (early > 0).then(|| lang.early_games(early)),
            self.is_any_struck().then(|| lang.fifty_percent_note().to_owned()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The notes for a table that shows single games.
    pub fn game_notes(&self) -> Vec<String> {
        let (event, lang) = (&self.event, self.lang);
        let mut later = event.indexed_rounds().skip(self.reached);
        let has_booked_forfeits = later.any(|(round, facts)| {
            facts.games.iter().any(|game| !game.is_pending() && event.is_open(game, round))
        });
        let mut notes = self.notes();
        notes.extend(has_booked_forfeits.then(|| lang.booked_forfeits().to_owned()));
        notes.extend(lang.substitutions(event));
        notes
    }
}
