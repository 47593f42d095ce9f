//! Tags for the games of some rounds, to which the moves can be added.

use std::ops::Range;

use crate::formats::entry_list::field;
use crate::model::{Colour, Outcome};
use crate::tournament::Tournament;

pub fn write(event: &Tournament, rounds: Range<usize>) -> String {
    let mut text = String::new();
    for (round, games) in
        event.rounds.iter().enumerate().filter(|(round, _)| rounds.contains(round))
    {
        for (board, game) in games.games.iter().enumerate() {
            let mark = |side| {
                game.outcome.mark(side).replace('½', "1/2").replace('+', "1").replace('−', "0")
            };
            let result = if game.is_pending() {
                "*".to_owned()
            } else {
                format!("{}-{}", mark(Colour::White), mark(Colour::Black))
            };
            let known = |text: &str| if text.is_empty() { "?".to_owned() } else { text.to_owned() };
            let mut tag = |name: &str, value: Option<String>| {
                let value = value
                    .map(|value| field::tidy(&value).replace('\\', "\\\\").replace('"', "\\\""));
                text.extend(value.map(|value| format!("[{name} \"{value}\"]\n")));
            };
            tag("Event", Some(known(&event.name)));
            tag("Site", Some(known(&event.details.city)));
            tag(
                "Date",
                Some(
                    event
                        .details
                        .day_of(round)
                        .map_or("????.??.??".into(), |day| day.joined_by('.')),
                ),
            );
            tag("Round", Some(format!("{}.{}", round + 1, board + 1)));
            tag("White", Some(event.name_of(game.players.white).into()));
            tag("Black", Some(event.name_of(game.players.black).into()));
            tag("Result", Some(result.clone()));
            for (side, id) in [("White", game.players.white), ("Black", game.players.black)] {
                let Some(player) = event.player(id) else { continue };
                tag(&format!("{side}Elo"), player.profile.rating.map(|rating| rating.to_string()));
                tag(&format!("{side}Title"), player.profile.title.map(|title| title.code().into()));
                tag(&format!("{side}FideId"), player.profile.fide_id.map(|id| id.to_string()));
            }
            tag(
                "Termination",
                matches!(game.outcome, Outcome::Forfeit { .. }).then(|| "unplayed".into()),
            );
            // The standard knows only these ends of a game.
            let end = if ["1-0", "0-1", "1/2-1/2"].contains(&&*result) { &result } else { "*" };
            text += &format!("\n{end}\n\n");
        }
    }
    text
}
