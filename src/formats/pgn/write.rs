//! Tags for the games of some rounds, to which the moves can be added.

use crate::formats::entry_list::field;
use crate::formats::rebuild::outline;
use crate::model::{BoardIndex, Colour, Game, Outcome, RoundIndex};
use crate::tournament::Tournament;

/// The standard allows a line 255 characters.
const OUTLINE_WIDTH: usize = 230;

/// Writes `only` one round, or else all. With all rounds, the first game also carries the event's outline.
pub fn write(event: &Tournament, only: Option<RoundIndex>) -> String {
    let mut outline = only.is_none().then(|| outline::write(event));
    let mut text = String::new();
    for (round, all) in event.indexed_rounds().filter(|(at, _)| only.is_none_or(|only| only == *at))
    {
        for (board, game) in all.boards() {
            for (name, value) in tags(event, round, board, game) {
                let value = field::tidy(&value).replace('\\', "\\\\").replace('"', "\\\"");
                text += &format!("[{name} \"{value}\"]\n");
            }
            let outline = outline.take().unwrap_or_default();
            for (number, piece) in (1..).zip(outline::pieces(&outline, OUTLINE_WIDTH)) {
                text += &format!("[Quadrille{number:04} \"{piece}\"]\n");
            }
            // The standard knows only these ends of a game.
            let result = result(game.outcome);
            let end = if ["1-0", "0-1", "1/2-1/2"].contains(&&*result) { &result } else { "*" };
            text += &format!("\n{end}\n\n");
        }
    }
    text
}

fn tags(
    event: &Tournament,
    round: RoundIndex,
    board: BoardIndex,
    game: &Game,
) -> Vec<(String, String)> {
    let known = |text: &str| if text.is_empty() { "?".to_owned() } else { text.to_owned() };
    let day = event.details.day_of(round);
    let roster = [
        ("Event", known(&event.name)),
        ("Site", known(&event.details.city)),
        ("Date", day.map_or("????.??.??".into(), |day| day.joined_by('.'))),
        ("Round", format!("{round}.{}", event.table(board))),
        ("White", event.name_of(game.players.white).into()),
        ("Black", event.name_of(game.players.black).into()),
        ("Result", result(game.outcome)),
    ];
    let mut tags = Vec::from(roster.map(|(name, value)| (name.to_owned(), value)));
    for (side, id) in [("White", game.players.white), ("Black", game.players.black)] {
        let Some(profile) = event.player(id).map(|player| &player.profile) else { continue };
        let optional = [
            ("Elo", profile.rating.map(|rating| rating.to_string())),
            ("Title", profile.title.map(|title| title.code().into())),
            ("FideId", profile.fide_id.map(|id| id.to_string())),
            ("Team", event.teams().map(|_| profile.team_name().to_owned())),
        ];
        let named = |(name, value): (_, Option<_>)| Some((format!("{side}{name}"), value?));
        tags.extend(optional.into_iter().filter_map(named));
    }
    if let Outcome::Forfeit { winner } = game.outcome {
        let reason = if winner.is_some() { "unplayed" } else { "double forfeit" };
        tags.push(("Termination".to_owned(), reason.to_owned()));
    }
    tags
}

/// The standard has no result for a game to which neither player came, so it gets `*`.
fn result(outcome: Outcome) -> String {
    if matches!(outcome, Outcome::Pending | Outcome::Forfeit { winner: None }) {
        return "*".to_owned();
    }
    let mark = |side| outcome.mark(side).replace('½', "1/2").replace('+', "1").replace('−', "0");
    format!("{}-{}", mark(Colour::White), mark(Colour::Black))
}
