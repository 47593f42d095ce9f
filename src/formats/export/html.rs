//! A whole event as one web page that needs nothing else.

use crate::congress::Congress;
use crate::model::Details;
use crate::report::html::{escaped, section};
use crate::report::{Report, RunningScore, Scoreboard, Topic};
use crate::text::{Lang, dotted, isolated};
use crate::tournament::Tournament;

/// Describes the event in one line: "Swiss · 37 players · Uppsala · 2026-12-24 – 2026-12-25".
pub fn byline(event: &Tournament, lang: Lang) -> String {
    let system = lang.system(event.system.kind());
    describe(system, turnout(event), &event.details, &event.details.rate, lang)
}

fn turnout(event: &Tournament) -> usize {
    event.players.len() - event.no_shows().len()
}

fn describe(kind: &str, players: usize, details: &Details, rate: &str, lang: Lang) -> String {
    let mut days = Vec::from_iter(
        [details.first_day, details.last_day].into_iter().flatten().map(|day| day.to_string()),
    );
    days.dedup();
    dotted(&[kind, &lang.player_count(players), &isolated(&details.city), &days.join(" – "), rate])
}

/// The same for several sections: "Open, Major, Minor · 70 players · Uppsala · 2026-12-24".
pub fn byline_of_sections(event: &Congress, lang: Lang) -> String {
    let names = lang.list(event.sections().iter().map(|section| isolated(&section.name)));
    let players = event.events().map(turnout).sum();
    describe(&names, players, &event.first().details, "", lang)
}

pub(super) fn page(event: &Tournament, lang: Lang) -> String {
    let score = RunningScore::of(event, lang);
    document(
        lang,
        lang.event_name(event),
        &byline(event, lang),
        score.as_ref(),
        &tables(event, lang),
    )
}

/// Each table comes with the words of its link.
pub(super) fn tables(event: &Tournament, lang: Lang) -> Vec<(String, Report)> {
    let rounds = event.round_indexes().map(Topic::Pairings);
    let topics = Vec::from_iter(
        Topic::all(event, event.next_round())
            .into_iter()
            .filter(|topic| !matches!(topic, Topic::Games | Topic::Berger))
            .chain(rounds),
    );
    let name = |topic| {
        if let Topic::Pairings(round) = topic {
            lang.round_name(event, round)
        } else {
            lang.topic(event, topic)
        }
    };
    let scores = Scoreboard::of(event, lang);
    topics.into_iter().map(|topic| (name(topic), topic.report_from(&scores))).collect()
}

/// Each section comes with the words of its link.
pub fn document(
    lang: Lang,
    name: &str,
    byline: &str,
    score: Option<&RunningScore>,
    sections: &[(String, Report)],
) -> String {
    let links = String::from_iter(
        sections
            .iter()
            .enumerate()
            .map(|(index, (link, _))| format!("<a href=#t{index}>{}</a>\n", escaped(link))),
    );
    let sections = String::from_iter(sections.iter().enumerate().map(|(index, (_, report))| {
        format!("<section id=t{index}>{}</section>\n", section(report))
    }));
    let score = score.map(RunningScore::html).unwrap_or_default();
    let (code, name, byline, style) =
        (lang.code(), escaped(name), escaped(byline), include_str!("page.css"));
    format!(
        "<!doctype html>\n<html lang={code}><head><meta charset=utf-8>\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\
         <title>{name}</title>\n<style>\n{style}</style></head>\n\
         <body><main><h1>{name}</h1><p>{byline}</p>{score}<nav>{links}</nav>\n{sections}</main></body></html>\n"
    )
}
