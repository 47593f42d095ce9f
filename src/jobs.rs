//! Work that is too long for the page: what it asks of the worker, and what the worker answers.

use serde::{Deserialize, Serialize};

use crate::examples;
use crate::formats::{self, saved};
use crate::insight::chances::{self, Chances};
use crate::lab::Board;
use crate::lab::query::{Finding, Query};
use crate::latin::census::{self, Survey};
use crate::latin::count::{self, Count};
use crate::model::{ByColour, Bye, ByeKind, Game, PlayerId, Round};
use crate::pairing::swiss::explain;
use crate::text::Lang;
use crate::tournament::systems::swiss::{Act, Scope};
use crate::tournament::{Refusal, Tournament};

#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The code of the language in which to answer.
    language: String,
    task: Task,
}

#[derive(Serialize, Deserialize)]
enum Task {
    /// `event` is a saved file.
    Swiss {
        event: String,
        question: Question,
    },
    /// By its place in [`examples::ALL`].
    Example(usize),
    /// A file's bytes, a character for each: JSON has no shorter form for them.
    Open(String),
    Lab(Board, Query),
    /// Of the Latin squares of this order.
    Count(usize),
    Census(usize),
    /// In the cup of this saved file.
    Chances(String),
}

/// Rounds are counted from 0, and players named by id.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Question {
    Pair(Scope),
    Why { round: usize, player: u32 },
    WhyNot { round: usize, players: [u32; 2] },
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Sent once, when the worker can take jobs.
    Ready,
    Progress {
        done: usize,
        of: usize,
    },
    Drafted(Drafted),
    /// Each with its article.
    Reasons(Vec<(String, String)>),
    /// A saved file, and what the user should know of how it was read.
    Event {
        file: String,
        notes: Vec<String>,
    },
    Finding(Finding),
    Count(Count),
    Census(Vec<Survey>),
    Chances(Chances),
    Refused(String),
}

#[derive(Serialize, Deserialize)]
pub struct Drafted {
    round: usize,
    boards: Vec<(u32, u32)>,
    byes: Vec<u32>,
    attempt: u32,
}

impl From<Drafted> for Act {
    fn from(drafted: Drafted) -> Act {
        let game = |(white, black)| Game::pending(ByColour { white, black }.map(PlayerId));
        let bye = |id| Bye { player: PlayerId(id), kind: ByeKind::Allocated };
        let seating = Round {
            games: drafted.boards.into_iter().map(game).collect(),
            byes: drafted.byes.into_iter().map(bye).collect(),
        };
        Act::Draft { round: drafted.round, seating, attempt: drafted.attempt }
    }
}

impl Job {
    pub fn swiss(event: &Tournament, question: Question, lang: Lang) -> Job {
        Job {
            language: lang.code().into(),
            task: Task::Swiss { event: saved::write(event, None), question },
        }
    }

    pub fn example(place: usize, lang: Lang) -> Job {
        Job { language: lang.code().into(), task: Task::Example(place) }
    }

    pub fn open(bytes: &[u8], lang: Lang) -> Job {
        let bytes = bytes.iter().copied().map(char::from).collect();
        Job { language: lang.code().into(), task: Task::Open(bytes) }
    }

    pub fn lab(board: Board, query: Query, lang: Lang) -> Job {
        Job { language: lang.code().into(), task: Task::Lab(board, query) }
    }

    pub fn count(order: usize, lang: Lang) -> Job {
        Job { language: lang.code().into(), task: Task::Count(order) }
    }

    pub fn census(order: usize, lang: Lang) -> Job {
        Job { language: lang.code().into(), task: Task::Census(order) }
    }

    pub fn chances(event: &Tournament, lang: Lang) -> Job {
        Job { language: lang.code().into(), task: Task::Chances(saved::write(event, None)) }
    }

    /// `progress` is told how much of all is done.
    pub fn run(self, progress: &mut dyn FnMut(usize, usize)) -> Reply {
        let lang = Lang::from_tag(&self.language).unwrap_or_default();
        let too_large = |limit| Reply::Refused(lang.too_large(limit));
        match self.task {
            Task::Lab(board, query) => Reply::Finding(query.ask(board, lang, progress)),
            Task::Count(order) => {
                count::count(order, progress).map_or_else(too_large, Reply::Count)
            }
            Task::Census(order) => {
                census::census(order, progress).map_or_else(too_large, Reply::Census)
            }
            Task::Chances(event) => {
                let chances =
                    saved::read(&event).ok().and_then(|(event, _)| chances::of(&event, progress));
                chances.map_or_else(
                    || Reply::Refused(lang.refusal(&Refusal::NotInThisSystem)),
                    Reply::Chances,
                )
            }
            Task::Example(place) => {
                let example = examples::ALL.get(place).ok_or(Refusal::NotInThisSystem);
                match example.and_then(|example| example.event(lang)) {
                    Ok(event) => {
                        Reply::Event { file: saved::write(&event, None), notes: Vec::new() }
                    }
                    Err(why) => Reply::Refused(lang.refusal(&why)),
                }
            }
            Task::Open(bytes) => open(&Vec::from_iter(bytes.chars().map(|c| c as u8)), lang),
            Task::Swiss { event, question } => match saved::read(&event) {
                Ok((event, _)) => answer(&event, question, lang, progress)
                    .unwrap_or_else(|why| Reply::Refused(lang.refusal(&why))),
                Err(error) => Reply::Refused(lang.read_error(&error)),
            },
        }
    }
}

fn open(bytes: &[u8], lang: Lang) -> Reply {
    match formats::open_with_report(bytes) {
        Ok((event, report)) => {
            let warnings = report.iter().flat_map(|report| &report.warnings);
            let notes = warnings.map(|warning| lang.trf_warning(warning)).collect();
            Reply::Event { file: saved::write(&event, None), notes }
        }
        Err(error) => Reply::Refused(lang.open_error(&error)),
    }
}

fn answer(
    event: &Tournament,
    question: Question,
    lang: Lang,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Reply, Refusal> {
    let rules = event.swiss().ok_or(Refusal::NotInThisSystem)?;
    let place = |id| event.place(PlayerId(id)).ok_or(Refusal::UnknownPlayer(PlayerId(id)));
    let shown = |round| event.pairing(round).ok_or(Refusal::NotTheNextRound);
    let reasons = match question {
        Question::Pair(scope) => {
            let Act::Draft { round, seating, attempt } = rules.pair(event, scope, progress)? else {
                return Err(Refusal::NotTheNextRound);
            };
            let boards = seating
                .games
                .iter()
                .map(|game| (game.players.white.0, game.players.black.0))
                .collect();
            let byes = seating.byes.iter().map(|bye| bye.player.0).collect();
            return Ok(Reply::Drafted(Drafted { round, boards, byes, attempt }));
        }
        Question::Why { round, player } => {
            let shown = shown(round)?;
            explain::why(&rules.position(event, round), rules.method, &shown, place(player)?)
        }
        Question::WhyNot { round, players: [a, b] } => {
            let (shown, position) = (shown(round)?, rules.position(event, round));
            explain::why_not(&position, rules.method, &shown, place(a)?, place(b)?)
        }
    };
    let name = |place: usize| event.players[place].name().to_owned();
    Ok(Reply::Reasons(reasons.iter().map(|reason| lang.reason(reason, &name)).collect()))
}
