//! Explains a round of the team Swiss.

use super::{Departure, Reason, Seat, TeamFact, TeamLoss, are_alike, bar, meet};
use crate::model::ByColour;
use crate::pairing::swiss::teams::{Bracket, Colours, Field, Steps};
use crate::pairing::swiss::{Pairing, Position};

pub fn why(
    position: &Position,
    colours: Colours,
    shown: &Pairing,
    team: usize,
    seat: Seat,
) -> Vec<Reason> {
    let field = Field::new(position, colours);
    let Ok(steps) = field.steps() else { return vec![Reason::Departure(Departure::Impossible)] };
    let by_rules = field.pairing(&steps);
    let mut reasons = match Seat::of(team, &by_rules) {
        Some(due) if due == seat => Vec::from_iter(
            (!are_alike(shown, &by_rules)).then_some(Reason::Departure(Departure::Elsewhere)),
        ),
        Some(Seat::Board(board)) => return vec![Reason::Departure(Departure::Board(board))],
        Some(Seat::Bye) | None => return vec![Reason::Departure(Departure::Bye(team))],
    };
    reasons.extend(match seat {
        Seat::Board(board) => of_match(&field, &steps, board),
        Seat::Bye => of_bye(&field, team),
    });
    reasons
}

pub fn why_not(position: &Position, colours: Colours, pair: [usize; 2]) -> Vec<Reason> {
    let field = Field::new(position, colours);
    match field.steps() {
        _ if let Some(bar) = bar(position, pair) => vec![Reason::Barred(pair, bar)],
        Err(_) => vec![Reason::Departure(Departure::Impossible)],
        Ok(steps) if meet(&field.pairing(&steps), pair) => {
            vec![Reason::Departure(Departure::Somewhere), Reason::PairedByRules(pair)]
        }
        Ok(steps) => match steps.bye.filter(|bye| pair.contains(bye)) {
            Some(bye) => of_bye(&field, bye),
            None => {
                let bracket = first_bracket(&steps, pair);
                vec![scores(&field, pair), members(bracket), apart(&field, bracket, pair)]
            }
        },
    }
}

fn first_bracket(steps: &Steps, pair: [usize; 2]) -> &Bracket {
    let has_either = |own: &&Bracket| pair.iter().any(|team| own.members.contains(team));
    steps.brackets.iter().find(has_either).expect("every team but the bye's is in a bracket")
}

fn scores(field: &Field, pair: [usize; 2]) -> Reason {
    Reason::Scores(pair.map(|team| (team, field.teams[team].score)))
}

fn members(bracket: &Bracket) -> Reason {
    let upfloaters = bracket.choice.upfloaters.clone();
    let residents = bracket.members.len() - upfloaters.len();
    Reason::Team(TeamFact::Bracket { score: bracket.score, residents, upfloaters })
}

fn of_bye(field: &Field, team: usize) -> Vec<Reason> {
    let is_ahead = |&other: &usize| field.bye_order(other) < field.bye_order(team);
    let (needed, barred): (Vec<usize>, Vec<usize>) =
        field.position.present().filter(is_ahead).partition(|&at| field.teams[at].may_have_bye);
    let facts = [
        Some(Reason::Team(TeamFact::Bye { team, score: field.teams[team].score })),
        (!barred.is_empty()).then_some(Reason::ByeBarred(barred)),
        (!needed.is_empty()).then_some(Reason::Team(TeamFact::Needed(needed))),
    ];
    facts.into_iter().flatten().collect()
}

fn of_match(field: &Field, steps: &Steps, board: ByColour<usize>) -> Vec<Reason> {
    let pair @ [top, bottom] = [board.white.min(board.black), board.white.max(board.black)];
    let bracket = first_bracket(steps, pair);
    let mut reasons = vec![scores(field, pair), members(bracket)];
    let count = bracket.members.len();
    let place = bracket.members.partition_point(|&member| member < top);
    let opposite = bracket.members[(place + count / 2) % count];
    if count > 2 {
        reasons.push(Reason::Team(TeamFact::Opposite([top, opposite])));
    }
    if opposite != bottom {
        let barred = bar(field.position, [top, opposite]);
        reasons.push(barred.map_or_else(
            || apart(field, bracket, [top, opposite]),
            |bar| Reason::Barred([top, opposite], bar),
        ));
    }
    reasons.extend([board.white, board.black].map(|team| {
        let (history, wish) = (field.teams[team].history.clone(), field.teams[team].wish);
        Reason::Team(TeamFact::Wish { team, history, wish })
    }));
    reasons.push(Reason::Team(TeamFact::Colours { board, rule: field.allocate(pair).1 }));
    reasons
}

/// What the `bracket` would lose if two teams met, of which it has at least one.
fn apart(field: &Field, bracket: &Bracket, pair: [usize; 2]) -> Reason {
    let loss = if pair.iter().all(|team| bracket.members.contains(team)) {
        let faults = |forced| Some(field.pair_bracket(&bracket.members, bracket.score, forced)?.1);
        match faults(None).zip(faults(Some(pair))) {
            None => TeamLoss::BracketLeftOpen,
            Some((best, instead)) => {
                let criteria =
                    [TeamLoss::Wishes, TeamLoss::StrongWishes, TeamLoss::FloaterMeetsUpfloater];
                (0..3)
                    .find(|&at| best[at] != instead[at])
                    .map_or(TeamLoss::Order, |at| criteria[at])
            }
        }
    } else if pair.iter().all(|&team| field.teams[team].score < bracket.score) {
        TeamLoss::FloatedUp
    } else {
        other_upfloaters(field, bracket, pair)
    };
    Reason::Team(TeamFact::Apart(pair, loss))
}

fn other_upfloaters(field: &Field, bracket: &Bracket, pair: [usize; 2]) -> TeamLoss {
    let Some(instead) = field.upfloaters(&bracket.unpaired, bracket.score, Some(pair)) else {
        return TeamLoss::RoundLeftOpen;
    };
    let best = &bracket.choice;
    let levels = |teams: &[usize]| Vec::from_iter(teams.iter().map(|&at| field.teams[at].score));
    if instead.upfloaters.len() != best.upfloaters.len() {
        TeamLoss::MoreUpfloaters
    } else if levels(&instead.upfloaters) != levels(&best.upfloaters) {
        TeamLoss::LowerUpfloater
    } else if instead.spares_next_group != best.spares_next_group {
        TeamLoss::NextGroup
    } else if instead.floaters != best.floaters {
        TeamLoss::FloatsAgain
    } else {
        TeamLoss::LaterUpfloater
    }
}
