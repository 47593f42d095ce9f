//! After each edit, brings the cards, the competition and the event's games into line.

use std::sync::Arc;

use super::card::SIDES;
use super::line_up::withdrawn;
use super::{Card, Teams};
use crate::model::ranking::Tiebreak;
use crate::model::{
    Bye, ByeKind, Colour, Game, Measure, Outcome, PlayerId, Points, Round, RoundIndex, TeamScores,
};
use crate::sorting::Sort;
use crate::tournament::systems::{Kind, System};
use crate::tournament::{Command, Facts, Refusal, Tournament};

pub fn after_edit(
    mut teams: Teams,
    before: &Tournament,
    mut facts: Facts,
) -> Result<Facts, Refusal> {
    if teams.competition.started && !facts.started {
        teams.compete(&Command::Reset)?;
        (teams.cards, teams.rules.penalties) = Default::default();
    }
    if !facts.started || facts.players != before.players {
        teams.follow_list(&facts)?;
        if teams.rules.is_schiller {
            teams.seat_reserves(&facts);
        }
    }
    teams.take_results(before, &facts);
    let mut competition = teams.with_settings_of(&facts);
    if !teams.competition.started {
        teams.seed(&facts, &mut competition);
    }
    teams.revise(competition)?;
    teams.rules.check(&teams.competition)?;
    if facts.started && !teams.competition.started {
        teams.compete(&teams.opening_of_competition()?)?;
    }
    teams.follow_cards(&mut facts)?;
    Ok(facts)
}

impl Teams {
    pub(super) fn compete(&mut self, command: &Command) -> Result<(), Refusal> {
        self.competition = Arc::new(self.competition.apply(command)?);
        Ok(())
    }

    fn revise(&mut self, facts: Facts) -> Result<(), Refusal> {
        if facts != **self.competition {
            self.competition = Arc::new(self.competition.succeeded_by(facts)?);
        }
        Ok(())
    }

    /// Completes `facts` that have come from a file: gives them these teams and the games of their
    /// cards, and gives the competition all that it takes from the event.
    pub fn complete(mut self, facts: &mut Facts) -> Result<(), Refusal> {
        self.rules.check(&self.competition)?;
        self.cards.iter().try_for_each(|card| card.check(&|_, _| true))?;
        if !facts.scoring.is_sound() || !self.cards.is_sorted_by(|a, b| a.id < b.id) {
            return Err(Refusal::NotTheSchedule);
        }
        let mut competition = self.scored(self.with_settings_of(facts), facts);
        // A basis that was made up before the teams' scores were known is made up again.
        competition.bases.retain(|basis| !basis.tallies.is_empty());
        self.competition = Arc::new(Tournament::try_from(competition)?);
        self.follow_cards(facts)
    }

    /// The competition goes by the event's name, dates and lots.
    fn with_settings_of(&self, event: &Facts) -> Facts {
        let (name, details) = (event.name.clone(), event.details.clone());
        let mut facts =
            Facts { name, details, seed: event.seed, ..Facts::clone(&self.competition) };
        match &mut facts.system {
            System::RoundRobin(table) if self.rules.is_schiller => {
                table.repeats = self.rules.boards
            }
            // Baku acceleration is only for teams that are ranked by match points (C.04.7, 1.4.4).
            System::Swiss(swiss) => swiss.baku &= self.rules.primary == Measure::MatchPoints,
            _ => {}
        }
        facts
    }

    /// Writes the results that the edit has entered into their cards.
    fn take_results(&mut self, before: &Tournament, facts: &Facts) {
        let Some(old) = before.teams() else { return };
        for ((round, then), now) in before.indexed_rounds().zip(&facts.rounds) {
            for fixture in if then == now { Vec::new() } else { old.fixtures(round) } {
                let Ok(card) = self.cards.binary_search_by_key(&fixture.card.id, |own| own.id)
                else {
                    continue;
                };
                for (at, game) in fixture.games.into_iter().enumerate() {
                    let Some(game) = game.and_then(|game| now.game(game)) else { continue };
                    let board = &mut Arc::make_mut(&mut self.cards)[card].boards[at];
                    board.outcome = game.outcome.seen_by(board.colour);
                }
            }
        }
    }

    /// In a knockout a result may call for a new match, and that may be forfeited in its turn.
    fn follow_cards(mut self, facts: &mut Facts) -> Result<(), Refusal> {
        loop {
            self.cards = Arc::new(self.cards_of_matches(facts));
            let scored = self.scored(Facts::clone(&self.competition), facts);
            let rounds = scored.rounds.clone();
            self.revise(scored)?;
            if self.competition.rounds == rounds {
                break;
            }
        }
        let counted = self.competition.without_booked_forfeits();
        let laid_out = counted.indexed_rounds().map(|(round, matches)| {
            let new = self.games(matches);
            // A round that has not changed stays shared with the history, and keeps its ids.
            let are_alike = |(old, new): (&Game, &Game)| *old == Game { id: old.id, ..*new };
            let old = facts.round(round).filter(|old| {
                (old.games.len(), &old.byes) == (new.games.len(), &new.byes)
                    && old.games.iter().zip(&new.games).all(are_alike)
            });
            old.cloned().unwrap_or_else(|| Arc::new(new))
        });
        facts.rounds = laid_out.collect();
        facts.system = System::Teams(self);
        Ok(())
    }

    fn cards_of_matches(&self, event: &Facts) -> Vec<Card> {
        let away = withdrawn(event);
        let mut cut_off = Vec::new();
        if self.kind() == Kind::TeamKnockout {
            let matches = || self.competition.rounds.iter().flat_map(|round| &round.games);
            let is_cut_off =
                |card: &&Card| card.has_results() && matches().all(|own| own.id != card.id);
            cut_off.extend(self.cards.iter().filter(is_cut_off).cloned());
        }
        let (mut cards, reached) = (Vec::new(), self.competition.rounds_reached());
        for (round, matches) in self.competition.indexed_rounds() {
            for game in &matches.games {
                let is_theirs =
                    |card: &Card| game.has(card.teams.white) && game.has(card.teams.black);
                let known = self.card(game.id).filter(|card| is_theirs(card)).cloned();
                let known =
                    known.or_else(|| Some(cut_off.remove(cut_off.iter().position(is_theirs)?)));
                let mut card =
                    known.unwrap_or_else(|| Card::blank(game.id, game.players, &self.rules));
                card.id = game.id;
                if card.teams != game.players {
                    card.turn_round();
                }
                if !card.has_results() {
                    self.renew_line_ups(&mut card, round, round.index() < reached, &away);
                }
                cards.push(card);
            }
        }
        cards.extend(cut_off);
        cards.order_by_key(|card| card.id);
        cards
    }

    /// Whoever has withdrawn or left the team gives up a seat that was booked for him or her. A team
    /// that has won by forfeit keeps its line-up, once the forfeit is declared or its round `is_reached`.
    fn renew_line_ups(
        &self,
        card: &mut Card,
        round: RoundIndex,
        is_reached: bool,
        away: &[PlayerId],
    ) {
        let old = card.clone();
        for side in Colour::BOTH {
            let (roster, named) = (self.roster(card.teams[side]), card.line_up(side));
            let is_here = |id: &PlayerId| roster.contains(id) && !away.contains(id);
            card.is_named[side] &= named.iter().flatten().all(is_here);
            let usual = self.line_up_without(away, round, card, side);
            if !card.is_named[side] || usual.iter().all(Option::is_none) {
                card.seat(side, &usual);
            }
        }
        for side in Colour::BOTH {
            let (team, line_up) = (old.teams[side], old.line_up(side));
            let has_won = old.is_forfeited_by(!side) && !old.is_forfeited_by(side);
            let stands = card.is_forfeited_by(!side) && (is_reached || old.is_named[!side]);
            let are_members = line_up.iter().flatten().all(|id| self.roster(team).contains(id));
            if has_won && stands && are_members && !self.has_left(team, round) {
                card.seat(side, &line_up);
            }
        }
    }

    /// The competition with the results of the cards.
    fn scored(&self, mut competition: Facts, event: &Facts) -> Facts {
        let boards = |card: &Card| {
            let mut points = card.points(&event.scoring);
            for (points, board) in points.iter_mut().zip(&card.boards) {
                if board.result() == Outcome::Pending {
                    *points = SIDES.map(|_| event.scoring.draw);
                }
            }
            (card.id, points)
        };
        competition.team_scores = Some(Arc::new(TeamScores {
            primary: self.rules.primary,
            boards: self.rules.boards,
            game: event.scoring,
            bye: self.rules.bye_game_points(&event.scoring, &competition.scoring),
            matches: self.cards.iter().map(boards).collect(),
            penalties: self.rules.penalties.clone(),
        }));
        for round in &mut competition.rounds {
            for at in 0..round.games.len() {
                let card = self.card(round.games[at].id);
                let outcome = card.map_or(Outcome::Pending, |card| self.verdict(card, event));
                if round.games[at].outcome != outcome {
                    Arc::make_mut(round).games[at].outcome = outcome;
                }
            }
        }
        competition
    }

    /// In a knockout the tie-breaks by boards settle a level match.
    fn verdict(&self, card: &Card, event: &Facts) -> Outcome {
        match card.outcome(&event.scoring) {
            Outcome::DRAW => {
                let winner = self.winner_on_boards(card, event).map(|(side, _)| side);
                winner.map_or(Outcome::DRAW, |side| Outcome::WHITE_WINS.seen_by(side))
            }
            outcome => outcome,
        }
    }

    /// The team that the first of the tie-breaks by boards puts ahead in a knockout's level match.
    pub fn winner_on_boards(&self, card: &Card, event: &Facts) -> Option<(Colour, Tiebreak)> {
        let (points, total) = (card.points(&event.scoring), card.total(&event.scoring));
        (total.white == total.black && self.kind() == Kind::TeamKnockout).then_some(())?;
        let boards: [Vec<Points>; 2] =
            Colour::BOTH.map(|side| points.iter().map(|board| board[side]).collect());
        self.competition.ranking.tiebreaks.iter().find_map(|&tiebreak| {
            let (ahead, _) = tiebreak.code.ahead_on_boards([&boards[0], &boards[1]])?;
            Some((Colour::BOTH[ahead], tiebreak))
        })
    }

    /// The games of one round of matches. A player who faces an empty board has a full point, once
    /// the match has begun.
    fn games(&self, matches: &Round) -> Round {
        let mut round = Round::default();
        for game in &matches.games {
            let Some(card) = self.card(game.id) else { continue };
            let has_begun = !game.is_pending() || card.has_results();
            for board in &card.boards {
                match (board.game(), board.seats.white.or(board.seats.black)) {
                    (Some(game), _) => round.games.push(game),
                    (None, Some(player)) if has_begun => {
                        round.byes.push(Bye { player, kind: ByeKind::Full })
                    }
                    (None, _) => {}
                }
            }
        }
        round
    }
}
