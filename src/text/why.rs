//! Why a round is paired as it is, in words for the players.

use super::{Lang, words};
use crate::model::{ByColour, Colour, Points};
use crate::pairing::swiss::explain::{
    ColourRule, Departure, LotFact, Preference, Reason, Step, Strength,
};

pub(super) type Names<'a> = &'a dyn Fn(usize) -> String;

impl Lang {
    /// Returns the article or criterion of the rules, which may be empty, and the explanation.
    pub fn reason(self, reason: &Reason, name: Names) -> (String, String) {
        let (article, text) = match *reason {
            Reason::Departure(departure) => ("", self.departure(departure, name)),
            Reason::NotPresent(player) => ("", words::why_absent(self, &name(player))),
            Reason::NotSeated(player) => ("", words::why_unseated(self, &name(player))),
            Reason::Paired(pair) => {
                let [a, b] = pair.map(name);
                ("", words::why_paired(self, &a, &b))
            }
            Reason::PairedByRules(pair) => {
                let [a, b] = pair.map(name);
                ("", words::why_paired_by_rules(self, &a, &b))
            }
            Reason::Scores(scores) => ("", self.scores(scores, name)),
            Reason::VirtualPoints { player, points } => {
                ("C.04.7", words::why_virtual_points(self, &name(player), points))
            }
            Reason::Bracket(step) => self.bracket_step(step, name),
            Reason::ColourDue { player, ref history, due } => {
                ("C.04.3 1.7", self.colour_due(&name(player), history, due))
            }
            Reason::Colours { board, rule, initial } => {
                self.colour_rule(board.map(name), rule, initial)
            }
            Reason::Bye { player, score } => ("C5", words::why_bye(self, &name(player), score)),
            Reason::ByeBarred(ref players) => {
                ("C2", words::why_bye_barred(self, &self.list(players.iter().copied().map(name))))
            }
            Reason::LastForBye(player) => {
                ("C.04.3 1.9", words::why_last_for_bye(self, &name(player)))
            }
            Reason::Barred(pair, bar) => self.bar(pair.map(name), bar),
            Reason::Rejected(alternative, ref loss) => {
                return self.rejection(alternative, loss, name);
            }
            Reason::TeamMatesParted(board) => {
                let ByColour { white, black } = board.map(name);
                ("", words::why_team_mates_parted(self, &white, &black))
            }
            Reason::Team(ref fact) => self.team_fact(fact, name),
            Reason::Keizer(fact) => ("", self.keizer_fact(fact, name)),
            Reason::Lot(fact) => ("", self.lot_fact(fact, name)),
        };
        (article.to_owned(), text)
    }

    fn departure(self, departure: Departure, name: Names) -> String {
        match departure {
            Departure::Impossible => words::why_departure_impossible(self).into(),
            Departure::Somewhere => words::why_departure(self).into(),
            Departure::Elsewhere => words::why_departure_elsewhere(self).into(),
            Departure::Board(board) => {
                let ByColour { white, black } = board.map(name);
                words::why_departure_board(self, &white, &black)
            }
            Departure::Bye(player) => words::why_departure_bye(self, &name(player)),
        }
    }

    fn scores(self, [(a, first), (b, second)]: [(usize, Points); 2], name: Names) -> String {
        let (a, b) = (name(a), name(b));
        if first == second {
            words::why_same_score(self, &a, &b, first)
        } else {
            words::why_scores(self, &a, first, &b, second)
        }
    }

    fn bracket_step(self, step: Step, name: Names) -> (&'static str, String) {
        match step {
            Step::MovesDown { player, score, size, games } => {
                ("C.04.3 1.4", self.moves_down(&name(player), score, size, games))
            }
            Step::LastInBracket(player) => {
                ("C.04.3 3.3", words::why_last_in_bracket(self, &name(player)))
            }
            Step::MeetsResident { player, first, opponent } => (
                "C.04.3 3.3",
                words::why_meets_resident(self, &name(player), &name(first), first != opponent),
            ),
            Step::Halves { score, size, games, places: [(a, first), (b, second)] } => (
                "C.04.3 3.2",
                words::why_halves(self, score, size, games, &name(a), first, &name(b), second),
            ),
            Step::OnlyTwo => ("C.04.3 3.3", words::why_only_two(self).into()),
            Step::Opposite(pair) => {
                let [a, b] = pair.map(name);
                ("C.04.3 3.3", words::why_opposite(self, &a, &b))
            }
            Step::Transposed { player, opposite } => {
                ("C.04.3 4.2", words::why_transposed(self, &name(player), &name(opposite)))
            }
            Step::Exchanged => ("C.04.3 4.3", words::why_exchanged(self).into()),
        }
    }

    fn moves_down(self, player: &str, score: Points, size: usize, games: usize) -> String {
        match games {
            _ if size == 1 => words::why_alone_in_group(self, player, score),
            _ if games == size / 2 => words::why_odd_group(self, size, score, player),
            0 => words::why_no_game_in_group(self, score, player),
            _ => words::why_few_games_in_group(self, size, score, games, player),
        }
    }

    fn colour_due(self, player: &str, history: &[Colour], due: Option<Preference>) -> String {
        let Some(Preference { colour, strength }) = due else {
            return words::why_due_neither(self, player);
        };
        let history =
            Vec::from_iter(history.iter().map(|&had| words::why_due_colour_name(self, had)))
                .join(", ");
        match strength {
            Strength::Mild => words::why_due_mild(self, player, &history, colour),
            Strength::Strong => words::why_due_strong(self, player, &history, colour),
            Strength::Absolute => words::why_due_absolute(self, player, &history, colour),
        }
    }

    fn colour_rule(
        self,
        board: ByColour<String>,
        rule: ColourRule,
        initial: Colour,
    ) -> (&'static str, String) {
        let white = board.white;
        match rule {
            ColourRule::Both => ("C.04.3 5.2.1", words::why_colours_both(self, &white)),
            ColourRule::Stronger => ("C.04.3 5.2.2", words::why_colours_stronger(self, &white)),
            ColourRule::Alternate => ("C.04.3 5.2.3", words::why_colours_alternate(self, &white)),
            ColourRule::Rank => ("C.04.3 5.2.4", words::why_colours_rank(self, &white)),
            ColourRule::Initial => {
                ("C.04.3 5.2.5", words::why_colours_initial(self, &white, initial))
            }
        }
    }

    fn lot_fact(self, fact: LotFact, name: Names) -> String {
        match fact {
            LotFact::InOrder => words::why_lot_in_order(self).into(),
            LotFact::Colour { player, last, now } => {
                let player = name(player);
                match last {
                    None => words::why_lot_first_colour(self, &player, now),
                    Some(last) if last == now => words::why_lot_same_colour(self, &player, now),
                    Some(_) => words::why_lot_other_colour(self, &player, now),
                }
            }
            LotFact::Bye { player, score, byes } => {
                words::why_lot_bye(self, &name(player), score, byes == 0)
            }
            LotFact::Priorities => words::why_lot_priorities(self).into(),
            LotFact::Drawn => words::why_lot_drawn(self).into(),
        }
    }
}
