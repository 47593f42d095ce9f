//! The names and dates of rounds, and how the ties of a cup are played and end.

use super::{Lang, Naming, dotted, isolated, words};
use crate::model::{Date, Details, RoundIndex};
use crate::tournament::Tournament;
use crate::tournament::systems::cup::{
    Decider, Format, Length, Means, Part, Phase, Session, Slot, Tie, Verdict,
};
use crate::tournament::systems::{Bracket, Shape};

impl Lang {
    /// Names a round by how many follow it: `Semi-finals`, `Round of 16`.
    pub fn cup_round(self, to_go: usize) -> String {
        let (ties, players) = (1_usize << to_go, 2_usize << to_go);
        match to_go {
            0 => words::cup_final(self).into(),
            1 => words::cup_semi_finals(self).into(),
            2 => words::cup_quarter_finals(self).into(),
            _ => words::cup_round_of(self, players, ties),
        }
    }

    /// Names a district cup or a play-off. A cup without districts needs no such name.
    pub fn cup_part(self, event: &Tournament, part: Part) -> Option<String> {
        let rules = match event.shape() {
            Shape::Bracket(Bracket::Knockout(rules)) => rules,
            Shape::Bracket(Bracket::Match(_))
            | Shape::Fixed(_)
            | Shape::Matches(_)
            | Shape::RoundByRound(_) => {
                return None;
            }
        };
        Some(match part {
            Part::Main if rules.is_double() => words::cup_winners_bracket(self).into(),
            Part::Losers => words::cup_losers_bracket(self).into(),
            Part::GrandFinal => words::cup_grand_final(self).into(),
            Part::Reset => words::cup_reset(self).into(),
            Part::Main if rules.dealt.len() < 2 => return None,
            Part::Main => words::cup_final_cup(self).into(),
            Part::ThirdPlace => words::cup_third_place(self).into(),
            Part::SecondPlace => words::cup_second_place(self).into(),
            Part::District(index) => match (&rules.dealt.get(index)?.name, index + 1) {
                (name, number) if name.is_empty() => words::cup_district(self, number),
                (name, _) => isolated(name).into_owned(),
            },
        })
    }

    pub fn cup_slot(self, event: &Tournament, slot: Slot) -> String {
        let round =
            matches!(slot.part, Part::Main | Part::District(_)).then(|| self.cup_round(slot.to_go));
        Vec::from_iter(self.cup_part(event, slot.part).into_iter().chain(round)).join(" · ")
    }

    pub fn phase(self, format: &Format, phase: Phase) -> String {
        match phase {
            Phase::Main => words::phase_main(self).into(),
            Phase::Decider => self.decider(format.decider).to_owned(),
            Phase::Rung(rung) => {
                let rate = format
                    .ladder
                    .get(rung)
                    .map(|rung| rung.rate.trim())
                    .filter(|rate| !rate.is_empty());
                let rate = rate.map_or_else(|| (rung + 1).to_string(), String::from);
                words::phase_tiebreak(self, &rate)
            }
        }
    }

    /// Describes a tie: `2 games. If level: 2 games 10+10, then a lot.`
    pub fn tie_format(self, format: &Format) -> String {
        let decider = match format.decider {
            Decider::WhiteIsOut => words::tie_step_white_is_out(self),
            Decider::Armageddon => words::tie_step_armageddon(self),
            Decider::SuddenDeath => words::tie_step_sudden_death(self),
            Decider::Lot | Decider::None => words::tie_step_lot(self),
        };
        let steps = format.ladder.iter().rfold(decider.to_owned(), |later, rung| {
            words::tie_steps(self, rung.games, &rung.rate, &later)
        });
        words::tie_format(self, format.length.number(), &steps)
    }

    pub fn decider(self, decider: Decider) -> &'static str {
        match decider {
            Decider::WhiteIsOut => words::decider_white_is_out(self),
            Decider::Armageddon => words::decider_armageddon(self),
            Decider::SuddenDeath => words::decider_sudden_death(self),
            Decider::Lot => words::decider_lot(self),
            Decider::None => words::decider_none(self),
        }
    }

    /// Names a round: `Round 3`, or in a cup `Semi-finals · Tie-break 10+10 · Game 2`.
    pub fn round_name(self, event: &Tournament, round: RoundIndex) -> String {
        let (event, numbered) = (event.competition(), || words::round_numbered(self, round));
        match Naming::of(event) {
            Naming::Rounds => numbered(),
            Naming::Legs => words::round_leg(self, round),
            Naming::Sittings(bracket) => {
                self.sitting(event, bracket, round).unwrap_or_else(numbered)
            }
        }
    }

    /// The same for the pairings of a round, which stand for two where a pairing plays two games.
    pub fn pairings_name(self, event: &Tournament, round: RoundIndex) -> String {
        match event.second_game_after(round) {
            Some(second) => words::rounds_both(self, round, second),
            None => self.round_name(event, round),
        }
    }

    /// Says when a round starts, as far as that is known: `Sat 5 Sep 2026, 10:00`.
    pub fn round_start(self, details: &Details, round: RoundIndex) -> Option<String> {
        let day = details
            .day_of(round)
            .and_then(|day| Some(words::date_with_weekday(self, day.weekday()?, &self.date(day))));
        match (day, details.time_of(round).map(|time| time.to_string())) {
            (Some(day), Some(time)) => Some(words::date_with_time(self, &day, &time)),
            (day, time) => day.or(time),
        }
    }

    /// Writes a day with the name of its month, which no reader can take for the day.
    pub fn date(self, Date { year, month, day }: Date) -> String {
        words::date_in_words(self, day, month, &year.to_string())
    }

    /// Says where, when and under whom an event is played, as far as that is known.
    pub fn place_and_dates(self, details: &Details) -> String {
        let mut days = Vec::from_iter(
            [details.first_day, details.last_day].into_iter().flatten().map(|day| self.date(day)),
        );
        days.dedup();
        let arbiter = Some(&details.arbiter).filter(|name| !name.is_empty());
        let arbiter = arbiter.map(|name| words::sheet_arbiter(self, name)).unwrap_or_default();
        dotted(&[&isolated(&details.city), &days.join(" – "), &arbiter])
    }

    fn sitting(self, event: &Tournament, bracket: Bracket, round: RoundIndex) -> Option<String> {
        let (cup, format) = (bracket.cup(event)?, bracket.format());
        let Session { level, phase, number } = cup.sessions().into_keys().nth(round.index())?;
        let slot = cup.ties.iter().find(|tie| tie.slot.level == level)?.slot;
        let stage = match (bracket, slot.part) {
            (Bracket::Match(_), _) => None,
            // The two brackets play side by side.
            (_, Part::Main | Part::Losers) if bracket.is_double() => {
                Some(words::round_numbered(self, RoundIndex::new(level)))
            }
            (Bracket::Knockout(rules), Part::District(_)) if rules.dealt.len() > 1 => {
                Some([words::cup_districts(self), &self.cup_round(slot.to_go)].join(" · "))
            }
            (Bracket::Knockout(_), _) => Some(self.cup_slot(event, slot)),
        };
        let is_single = format.phases().any(|other| other == (phase, Length::Games(1)));
        let (number, phase) =
            (number + 1, (phase != Phase::Main).then(|| self.phase(format, phase)));
        let game = (!is_single || (stage.is_none() && phase.is_none()))
            .then(|| words::cup_game(self, number));
        Some(Vec::from_iter([stage, phase, game].into_iter().flatten()).join(" · "))
    }

    /// Says how a tie stands, unless it is simply being played.
    pub fn tie_verdict(self, event: &Tournament, tie: &Tie) -> Option<String> {
        Some(match tie.verdict {
            Verdict::Playing => return None,
            Verdict::Waiting => words::verdict_waiting(self).into(),
            Verdict::AwaitsLot => words::verdict_awaits_lot(self).into(),
            Verdict::Level => words::verdict_level(self).into(),
            Verdict::Void => words::verdict_void(self).into(),
            Verdict::Won(winner, means) => {
                let name = event.name_of(winner);
                match means {
                    Means::Score => words::verdict_score(self, name),
                    Means::Draw => words::verdict_draw(self, name),
                    Means::Lot => words::verdict_lot(self, name),
                    Means::Walkover => words::verdict_walkover(self, name),
                }
            }
        })
    }
}
