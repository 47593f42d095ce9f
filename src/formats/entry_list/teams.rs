//! Divides a list between the two teams of an event, going by its Team column.

use std::collections::{BTreeMap, BTreeSet};

use super::{Note, vocabulary};
use crate::model::spelling::words;
use crate::model::{Profile, Side};
use crate::sorting::Sort;
use crate::tournament::systems::Competitors;
use crate::tournament::{Command, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sides {
    /// The event's own names, or the list's for a team that had none.
    pub names: [String; 2],
    pub players: [Vec<Profile>; 2],
    /// One for each further team, whose players are left out.
    pub notes: Vec<Note>,
}

impl Sides {
    /// Each row is a player and the name of a team; those without one join `usual`. None if the
    /// event has no teams or the list names none.
    pub fn of(event: &Tournament, rows: &[(Profile, String)], usual: Side) -> Option<Sides> {
        let mut names = match event.competitors() {
            Competitors::Sides(squads) => squads.names.clone(),
            Competitors::Individuals | Competitors::Teams(_) => return None,
        };
        let listed = listed_teams(rows);
        listed.first()?;
        let mut sides = BTreeMap::from([(Vec::new(), usual)]);
        for fits in [is_same_name, is_part_of_name, is_ordinal] {
            for (key, _) in &listed {
                let fitting = Side::BOTH.map(|side| fits(key, &words(&names[side as usize]), side));
                let side = match fitting {
                    [true, false] => Side::First,
                    [false, true] => Side::Second,
                    _ => continue,
                };
                // Beside "Rooks", "Rooks B" is another team.
                if !listed.iter().any(|(other, _)| sides.get(other) == Some(&side)) {
                    sides.entry(key.clone()).or_insert(side);
                }
            }
        }

        // A list of one team belongs where it was typed.
        let order = if listed.len() == 1 { [usual, usual.other()] } else { Side::BOTH };
        let is_matched = |side: Side| listed.iter().any(|(key, _)| sides.get(key) == Some(&side));
        let is_vacant = |side: &Side| names[*side as usize].is_empty() && !is_matched(*side);
        let mut vacant = Vec::from_iter(order.into_iter().filter(is_vacant)).into_iter();
        // The largest teams take the vacant sides, so that one misspelt name does not take one.
        let mut sizes = BTreeMap::new();
        rows.iter().for_each(|(_, name)| *sizes.entry(words(name)).or_insert(0) += 1);
        let mut largest = Vec::from_iter(
            listed.iter().map(|(key, _)| key.clone()).filter(|key| !sides.contains_key(key)),
        );
        largest.order_by_key(|key| std::cmp::Reverse(sizes[key]));
        largest.truncate(vacant.len());
        let mut strangers = Vec::new();
        for (key, name) in listed {
            if sides.contains_key(&key) {
                continue;
            }
            if largest.contains(&key)
                && let Some(side) = vacant.next()
            {
                names[side as usize] = name.to_owned();
                sides.insert(key, side);
            } else {
                strangers.push((key, name));
            }
        }

        let (mut players, mut left_out) = ([Vec::new(), Vec::new()], BTreeMap::new());
        for (profile, name) in rows {
            let key = words(name);
            match sides.get(&key) {
                Some(&side) => players[side as usize].push(profile.clone()),
                None => *left_out.entry(key).or_insert(0) += 1,
            }
        }
        let note =
            |(key, name): (_, &str)| Note::ThirdTeam { name: name.into(), players: left_out[&key] };
        Some(Sides { names, players, notes: strangers.into_iter().map(note).collect() })
    }

    pub fn command(self) -> Command {
        Command::AddTeams { names: self.names, players: self.players }
    }
}

/// The words of each team's name, and its first spelling, in the list's order.
fn listed_teams(rows: &[(Profile, String)]) -> Vec<(Vec<String>, &str)> {
    let mut seen = BTreeSet::new();
    let all = rows.iter().map(|(_, name)| (words(name), name.as_str()));
    all.filter(|(key, _)| !key.is_empty() && seen.insert(key.clone())).collect()
}

fn is_same_name(listed: &[String], own: &[String], _: Side) -> bool {
    listed == own
}

/// "Rooks" and "Ormby Rooks", whichever of them the event has.
fn is_part_of_name(listed: &[String], own: &[String], _: Side) -> bool {
    let within = |part: &[String], whole: &[String]| part.iter().all(|word| whole.contains(word));
    !own.is_empty() && (within(listed, own) || within(own, listed))
}

/// "1", "B", or "Team II" as Quadrille calls a team without a name.
fn is_ordinal(listed: &[String], _: &[String], side: Side) -> bool {
    let ordinals = [["1", "i", "a", "а"], ["2", "ii", "b", "б"]][side as usize];
    let rest = Vec::from_iter(listed.iter().filter(|word| !vocabulary::means(word, "team")));
    matches!(rest[..], [only] if ordinals.contains(&only.as_str()))
}
