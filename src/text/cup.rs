//! The names of a cup's rounds, games and endings.

use super::{Lang, isolated};
use crate::say;
use crate::tournament::Tournament;
use crate::tournament::systems::System;
use crate::tournament::systems::cup::{
    Decider, Format, Length, Means, Part, Phase, Session, Slot, Tie, Verdict,
};

impl Lang {
    /// `Semi-finals`, `Round of 16`.
    pub fn cup_round(self, to_go: usize) -> String {
        let (ties, players) = (1_usize << to_go, 2_usize << to_go);
        match to_go {
            0 => say!(self, "Final", "Финал"),
            1 => say!(self, "Semi-finals", "Полуфиналы"),
            2 => say!(self, "Quarter-finals", "Четвертьфиналы"),
            _ => say!(self, "Round of {players}", "1/{ties} финала"),
        }
    }

    /// The name of a district cup or of a play-off; none for a cup that has no districts.
    pub fn cup_part(self, event: &Tournament, part: Part) -> Option<String> {
        let System::Knockout(rules) = &event.system else { return None };
        Some(match part {
            Part::Main if rules.dealt.len() < 2 => return None,
            Part::Main => say!(self, "Final cup", "Финальный кубок"),
            Part::ThirdPlace => say!(self, "For third place", "За третье место"),
            Part::SecondPlace => say!(self, "For second place", "За второе место"),
            Part::District(place) => match (&rules.dealt.get(place)?.name, place + 1) {
                (name, number) if name.is_empty() => {
                    say!(self, "District {number}", "Округ {number}")
                }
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
            Phase::Main => say!(self, "Main games", "Основные партии"),
            Phase::Decider => self.decider(format.decider).to_owned(),
            Phase::Rung(rung) => {
                let rate = format
                    .ladder
                    .get(rung)
                    .map(|rung| rung.rate.trim())
                    .filter(|rate| !rate.is_empty());
                let rate = rate.map_or_else(|| (rung + 1).to_string(), String::from);
                say!(self, "Tie-break {rate}", "Тай-брейк {rate}")
            }
        }
    }

    /// `2 games. If level: 2 games at 10+10, then Armageddon.`
    pub fn tie_format(self, format: &Format) -> String {
        let games = |count| self.count(count, super::nouns::GAME);
        let rungs = format.ladder.iter().map(|rung| format!("{} {}", games(rung.games), rung.rate));
        let decider = match format.decider {
            Decider::WhiteIsOut => self.pick("whoever had White is out", "выбывают белые"),
            Decider::Armageddon => self.pick(
                "Armageddon, in which a draw sends Black through",
                "армагеддон, где при ничьей проходят чёрные",
            ),
            Decider::SuddenDeath => {
                self.pick("single games until one is won", "партии до первой победы")
            }
            Decider::Lot | Decider::None => self.pick("a lot", "жребий"),
        };
        let main = games(format.length.number());
        let rest = Vec::from_iter(rungs.chain([decider.to_owned()]))
            .join(self.pick(", then ", ", затем "));
        say!(self, "{main}. If level: {rest}.", "{main}. При равенстве: {rest}.")
    }

    pub fn decider(self, decider: Decider) -> &'static str {
        match decider {
            Decider::WhiteIsOut => self.pick("White is out", "Выбывают белые"),
            Decider::Armageddon => self.pick("Armageddon", "Армагеддон"),
            Decider::SuddenDeath => self.pick("Sudden death", "До первой победы"),
            Decider::Lot => self.pick("Lot", "Жребий"),
            Decider::None => self.pick("A drawn match", "Ничья в матче"),
        }
    }

    /// `Round 3`; in a cup, such as `Semi-finals · Tie-break 10+10 · game 2`.
    pub fn round_name(self, event: &Tournament, round: usize) -> String {
        self.sitting(event, round).unwrap_or_else(|| {
            match (event.system.rules().has_legs(), round + 1) {
                (true, leg) => say!(self, "Leg {leg}", "Круг {leg}"),
                (_, round) => say!(self, "Round {round}", "Тур {round}"),
            }
        })
    }

    fn sitting(self, event: &Tournament, round: usize) -> Option<String> {
        let (cup, (format, _)) = event.cup().zip(event.system.ties())?;
        let Session { level, phase, number } = cup.sessions().into_keys().nth(round)?;
        let slot = cup.ties.iter().find(|tie| tie.slot.level == level)?.slot;
        let stage = match (&event.system, slot.part) {
            (System::Match(_), _) => None,
            (System::Knockout(rules), Part::District(_)) if rules.dealt.len() > 1 => {
                Some(say!(self, "Districts · ", "Округа · ") + &self.cup_round(slot.to_go))
            }
            _ => Some(self.cup_slot(event, slot)),
        };
        let is_single = format.phases().any(|other| other == (phase, Length::Games(1)));
        let (number, phase) =
            (number + 1, (phase != Phase::Main).then(|| self.phase(format, phase)));
        let game = (!is_single || (stage.is_none() && phase.is_none()))
            .then(|| say!(self, "Game {number}", "Партия {number}"));
        Some(Vec::from_iter([stage, phase, game].into_iter().flatten()).join(" · "))
    }

    /// How a tie stands, unless it is simply being played.
    pub fn tie_verdict(self, event: &Tournament, tie: &Tie) -> Option<String> {
        Some(match tie.verdict {
            Verdict::Playing => return None,
            Verdict::Waiting => {
                say!(self, "Waits for an earlier result.", "Ждёт результата предыдущей встречи.")
            }
            Verdict::AwaitsLot => {
                say!(self, "Level. A lot decides.", "Счёт равный. Решает жребий.")
            }
            Verdict::Level => say!(self, "The match is drawn.", "Матч закончился вничью."),
            Verdict::Void => say!(
                self,
                "Neither player came, so neither wins.",
                "Не явились оба, победителя нет."
            ),
            Verdict::Won(winner, means) => {
                let name = isolated(event.name_of(winner));
                match means {
                    Means::Score => say!(self, "{name} wins.", "Побеждает {name}."),
                    Means::Draw => say!(
                        self,
                        "{name} wins, by drawing with Black.",
                        "Побеждает {name}: ничья чёрными."
                    ),
                    Means::Lot => say!(self, "{name} wins by lot.", "По жребию побеждает {name}."),
                    Means::Walkover => {
                        say!(self, "{name} wins by a walkover.", "Без игры побеждает {name}.")
                    }
                }
            }
        })
    }
}
