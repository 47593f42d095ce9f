//! Pairing a round, and explaining one.

use serde::{Deserialize, Serialize};

use super::{Context, Job, Name};
use crate::congress::SectionId;
use crate::model::{ByColour, Bye, ByeKind, Game, PlayerId, Round, RoundIndex};
use crate::text::isolated;
use crate::tournament::systems::Shape;
use crate::tournament::systems::swiss::{Act, Desk, Question, Scope};
use crate::tournament::{Refusal, Tournament};

/// These jobs serve only an event that is paired round by round. In a team event they pair the teams.
fn desk(event: &Tournament) -> Result<Desk<'_>, Refusal> {
    let event = event.competition();
    match event.shape() {
        Shape::RoundByRound(rules) => Ok(rules.desk(event)),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => Err(Refusal::NotInThisSystem),
    }
}

/// Pairs the next round.
#[derive(Serialize, Deserialize)]
pub struct Pair {
    pub event: Tournament,
    pub scope: Scope,
}

#[derive(Serialize, Deserialize)]
pub struct Drafted {
    round: RoundIndex,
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

impl Job for Pair {
    const NAME: Name = Name::Pair;
    type Reply = Drafted;

    fn run(self, context: &mut Context) -> Result<Drafted, String> {
        self.draft(context.progress).map_err(|why| context.lang.refusal(&why))
    }
}

impl Pair {
    fn draft(&self, progress: &mut dyn FnMut(usize, usize)) -> Result<Drafted, Refusal> {
        let Act::Draft { round, seating, attempt } =
            desk(&self.event)?.pair(self.scope, progress)?
        else {
            return Err(Refusal::NotTheNextRound);
        };
        let boards = seating.games.iter().map(|game| (game.players.white.0, game.players.black.0));
        let byes = seating.byes.iter().map(|bye| bye.player.0);
        Ok(Drafted { round, boards: boards.collect(), byes: byes.collect(), attempt })
    }
}

/// Pairs the next round of each of these sections that is a Swiss.
#[derive(Serialize, Deserialize)]
pub struct PairSections(pub Vec<(SectionId, Tournament)>);

impl Job for PairSections {
    const NAME: Name = Name::PairSections;
    /// One section that cannot be paired does not hold up the others.
    type Reply = Vec<(SectionId, Result<Drafted, String>)>;

    fn run(self, context: &mut Context) -> Result<Self::Reply, String> {
        let swiss = self.0.into_iter().filter(|(_, event)| desk(event).is_ok());
        Ok(swiss
            .map(|(id, event)| (id, Pair { event, scope: Scope::Everyone }.run(context)))
            .collect())
    }
}

/// Gives the reasons for a round's pairing.
#[derive(Serialize, Deserialize)]
pub struct Explain {
    pub event: Tournament,
    pub round: RoundIndex,
    pub question: Question,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// The article of the rules, if there is one.
    pub article: String,
    pub words: String,
}

impl Job for Explain {
    const NAME: Name = Name::Explain;
    type Reply = Vec<Reason>;

    fn run(self, &mut Context { lang, .. }: &mut Context) -> Result<Vec<Reason>, String> {
        let explanation = desk(&self.event)
            .and_then(|desk| desk.explain(self.round, self.question))
            .map_err(|why| lang.refusal(&why))?;
        let name = |index: usize| {
            isolated(self.event.competition().name_of(explanation.players[index])).into()
        };
        let worded = explanation.reasons.iter().map(|reason| lang.reason(reason, &name));
        Ok(worded.map(|(article, words)| Reason { article, words }).collect())
    }
}
