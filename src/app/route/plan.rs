//! The address of a bare schedule.

use quadrille::pairing::scheveningen::Style;
use quadrille::rng::Seed;
use quadrille::tournament::systems::cup::{Districts, Extra};
use quadrille::tournament::systems::{Knockout, Numbering, RoundRobin, Scheveningen, System};

use super::{TableView, number};

/// A schedule without an event.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub system: System,
    /// The field, or each team.
    pub sizes: Vec<usize>,
    pub view: Option<TableView>,
    /// Whether it shows the names that were typed in this tab. They stay out of the address.
    pub is_named: bool,
    /// The seed from which a knockout's colours are drawn.
    pub seed: Option<Seed>,
}

impl Plan {
    pub fn new(system: System, sizes: Vec<usize>) -> Plan {
        Plan { system, sizes, view: None, is_named: false, seed: None }
    }

    pub fn berger(players: usize) -> Plan {
        let rules = RoundRobin { numbering: Numbering::Hand, swap: false, ..RoundRobin::default() };
        Plan::new(System::RoundRobin(rules), vec![players])
    }

    pub fn scheveningen(size: usize) -> Plan {
        Plan::new(System::Scheveningen(Scheveningen::default()), vec![size; 2])
    }

    pub fn knockout(players: usize) -> Plan {
        let rules = Knockout { numbering: Numbering::Hand, ..Knockout::default() };
        Plan::new(System::Knockout(rules), vec![players])
    }

    pub fn double_elimination(players: usize) -> Plan {
        let rules = Knockout { numbering: Numbering::Hand, ..Knockout::double() };
        Plan::new(System::Knockout(rules), vec![players])
    }

    pub(super) fn parse(mut plan: Plan, query: &str) -> Option<Plan> {
        for (key, value) in query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")))
        {
            match (&mut plan.system, key) {
                (System::RoundRobin(rules), "cycles") => rules.cycles = number(value)?,
                (System::RoundRobin(rules), "two-games") => rules.repeats = 2,
                (System::RoundRobin(rules), "swap") => rules.swap = true,
                (System::Scheveningen(rules), "cycles") => rules.cycles = number(value)?,
                (System::Scheveningen(rules), "simple") => rules.style = Style::Simple,
                (System::Scheveningen(rules), "top-last") => rules.top_boards_last = true,
                (System::Scheveningen(_), "against") => plan.sizes[1] = number(value)?,
                (System::Knockout(rules), "double") => {
                    let extra = if value == "no-reset" {
                        Extra::LosersBracket
                    } else {
                        Extra::LosersBracketAndReset
                    };
                    *rules = Knockout { extra, numbering: rules.numbering, ..Knockout::double() };
                }
                (System::Knockout(rules), "third") => rules.extra = Extra::ThirdPlace,
                (System::Knockout(rules), "second") => rules.extra = Extra::SecondPlace,
                (System::Knockout(rules), "districts") if value == "clubs" => {
                    rules.districts = Districts::ByClub
                }
                (System::Knockout(rules), "districts") => {
                    let sizes = value.split_terminator('-').map(number);
                    rules.districts = Districts::Sizes(sizes.collect::<Option<_>>()?);
                }
                (System::Knockout(_), "seed") => plan.seed = Some(Seed(value.parse().ok()?)),
                (_, "named") => plan.is_named = true,
                (_, "view") => plan.view = TableView::parse(value),
                // Messengers add parameters of their own.
                _ => {}
            }
        }
        Some(plan)
    }

    pub(super) fn path(&self) -> String {
        let mut query = Vec::new();
        let (name, cycles) = match &self.system {
            System::RoundRobin(rules) => {
                query.extend(rules.swap.then(|| "swap".to_owned()));
                query.extend((rules.repeats == 2).then(|| "two-games".to_owned()));
                ("berger", rules.cycles)
            }
            System::Scheveningen(rules) => {
                query.extend(
                    (self.sizes[0] != self.sizes[1]).then(|| format!("against={}", self.sizes[1])),
                );
                query.extend((rules.style == Style::Simple).then(|| "simple".to_owned()));
                query.extend(rules.top_boards_last.then(|| "top-last".to_owned()));
                ("scheveningen", rules.cycles)
            }
            System::Knockout(rules) => {
                query.extend(match rules.extra {
                    Extra::None => None,
                    Extra::ThirdPlace => Some("third".to_owned()),
                    Extra::SecondPlace => Some("second".to_owned()),
                    Extra::LosersBracket => Some("double=no-reset".to_owned()),
                    Extra::LosersBracketAndReset => Some("double".to_owned()),
                });
                query.extend(match &rules.districts {
                    Districts::None => None,
                    Districts::ByClub => Some("districts=clubs".to_owned()),
                    Districts::Sizes(sizes) => Some(format!(
                        "districts={}",
                        Vec::from_iter(sizes.iter().map(usize::to_string)).join("-")
                    )),
                });
                ("knockout", 1)
            }
            System::Swiss(_) | System::Match(_) | System::TeamMatch(_) | System::Teams(_) => {
                return String::new();
            }
        };
        query.extend((cycles != 1).then(|| format!("cycles={cycles}")));
        query.extend(self.view.map(|view| format!("view={}", view.word())));
        query.extend(self.is_named.then(|| "named".to_owned()));
        query.extend(self.seed.map(|seed| format!("seed={seed}")));
        let mark = if query.is_empty() { "" } else { "?" };
        format!("{name}/{}{mark}{}", self.sizes[0], query.join("&"))
    }
}
