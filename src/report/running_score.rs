//! The score of a match between two teams as a hall wants it: large, with what each side still needs.

use serde::{Deserialize, Serialize};

use super::html::escaped;
use crate::model::Side;
use crate::standings::{Prospect, TeamScore};
use crate::text::{Lang, words};
use crate::tournament::{Stage, Tournament};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningScore {
    pub sides: [SideScore; 2],
    /// The total that wins the match, or the verdict once there is one. It may be empty.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideScore {
    pub name: String,
    pub points: String,
    /// What the side still needs. It is empty before the first result and after the last.
    pub prospect: String,
}

impl RunningScore {
    /// There is none in an individual event, or before the start.
    pub fn of(event: &Tournament, lang: Lang) -> Option<RunningScore> {
        event.competitors().squads().filter(|_| event.has_started())?;
        let (total, is_over) = (TeamScore::of(event).total(), event.stage() == Stage::Finished);
        let prospects = TeamScore::prospects(event).filter(|_| !is_over);
        let side = |side: Side| {
            let prospect = prospects.filter(|_| event.rounds_begun() > 0);
            SideScore {
                name: lang.team(event, side).to_owned(),
                points: lang.decimal(total[side as usize]),
                prospect: prospect
                    .map(|both| worded(both[side as usize], lang))
                    .unwrap_or_default(),
            }
        };
        let target = prospects.into_iter().flatten().zip(total).find_map(|pair| match pair {
            (Prospect::Needs(more), points) => Some(points + more),
            (Prospect::Won | Prospect::CanOnlyDraw | Prospect::Lost, _) => None,
        });
        let summary = if is_over {
            lang.team_verdict(event, TeamScore::leader(event))
        } else {
            target.map(|target| words::score_to_win(lang, target)).unwrap_or_default()
        };
        Some(RunningScore { sides: Side::BOTH.map(side), summary })
    }

    /// `style/teams.css` sets it, in a size that follows the text around it.
    pub fn html(&self) -> String {
        let side = |index: usize| {
            let SideScore { name, points, prospect } = &self.sides[index];
            let [name, points, prospect] = [name, points, prospect].map(|text| escaped(text));
            format!(
                "<p class=side-{index}><bdi>{name}</bdi> <b>{points}</b> <small>{prospect}</small></p>"
            )
        };
        let summary = escaped(&self.summary);
        format!(
            "<div class=running-score>{}{}<p class=summary>{summary}</p></div>",
            side(0),
            side(1)
        )
    }
}

fn worded(prospect: Prospect, lang: Lang) -> String {
    match prospect {
        Prospect::Won => words::score_has_won(lang).into(),
        Prospect::Needs(points) => words::score_needs(lang, points),
        Prospect::CanOnlyDraw => words::score_can_only_draw(lang).into(),
        Prospect::Lost => words::score_cannot_catch_up(lang).into(),
    }
}
