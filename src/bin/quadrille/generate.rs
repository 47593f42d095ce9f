//! `generate`, from options or from a configuration in the manner of bbpPairings.

use std::path::Path;

use clap::Args;
use quadrille::examples::teams;
use quadrille::formats::trf::{self, MAX_PLAYERS, MAX_ROUNDS, Report};
use quadrille::model::{ByeKind, Entry, Points, Profile, Score, Scoring};
use quadrille::pairing::swiss::generator::{self, Rates, Recipe};
use quadrille::rng::Seed;
use quadrille::text::Lang;
use quadrille::tournament::Refusal;
use quadrille::tournament::systems::Teams;
use quadrille::tournament::systems::teams::TeamRules;

use crate::arguments::number;
use crate::failure::Failure;
use crate::files;

/// The size of an event for which none is given.
pub const PLAYERS: usize = 40;
pub const ROUNDS: usize = 9;

#[derive(Args)]
pub struct GenerateArgs {
    /// The number of players, from 2 to 9999
    #[arg(long, value_name = "N", required_unless_present = "teams")]
    players: Option<String>,
    /// Make a team Swiss of N teams, from 2 to 1000
    #[arg(long = "team-count", value_name = "N", conflicts_with_all = ["players", "baku", "forbidden", "scoring"])]
    teams: Option<String>,
    /// The number of boards in a match of teams, from 1 to 50
    #[arg(long, value_name = "B", requires = "teams")]
    boards: Option<String>,
    /// The number of rounds, from 1 to 99
    #[arg(long, value_name = "R")]
    rounds: String,
    /// Generate the same tournament every time
    #[arg(long, value_name = "S")]
    seed: Option<String>,
    /// Use Baku acceleration
    #[arg(long)]
    baku: bool,
    /// Draw K pairs who may not meet
    #[arg(long, value_name = "K")]
    forbidden: Option<String>,
    /// Give these points for a win, a draw, a loss and, optionally, the bye, such as 3,1,0
    #[arg(long, value_name = "POINTS")]
    scoring: Option<String>,
    /// Draw the acceleration, the forbidden pairs, the scoring and the rates of mishaps by lot
    #[arg(long)]
    varied: bool,
}

pub fn generate(args: GenerateArgs) -> Result<String, Failure> {
    if let Some(teams) = &args.teams {
        return team_swiss(teams, &args);
    }
    let players = number(&args.players.unwrap_or_default(), "--players", 2..=MAX_PLAYERS)?;
    let rounds = number(&args.rounds, "--rounds", 1..=MAX_ROUNDS)?;
    let seed = seed(args.seed)?;
    let mut recipe = if args.varied {
        Recipe::varied(players, rounds, seed)
    } else {
        Recipe::new(players, rounds)
    };
    recipe.baku |= args.baku;
    if let Some(text) = args.forbidden {
        recipe.forbidden_pairs = number(&text, "--forbidden", 0..=MAX_PLAYERS)?;
    }
    if let Some(text) = args.scoring {
        recipe.scoring = scoring(&text)?;
    }
    Ok(trf::write(&report(&recipe, seed)?))
}

fn team_swiss(teams: &str, args: &GenerateArgs) -> Result<String, Failure> {
    let boards = |text| number(text, "--boards", 1..=TeamRules::MAX_BOARDS);
    let recipe = teams::Recipe {
        teams: number(teams, "--team-count", 2..=Teams::MAX_TEAMS)?,
        boards: args.boards.as_deref().map_or(Ok(TeamRules::USUAL_BOARDS), boards)?,
        rounds: number(&args.rounds, "--rounds", 1..=MAX_ROUNDS)?,
        is_varied: args.varied,
    };
    let event = recipe.event(seed(args.seed.clone())?).map_err(|why| match why {
        Refusal::NoPairingLeft { .. } | Refusal::TooFewPresent { .. } => {
            Failure::No(Lang::En.refusal(&why))
        }
        _ => Failure::OverLimit(Lang::En.refusal(&why)),
    })?;
    Ok(trf::write(&Report::of_event(&event)))
}

/// Reads the seed, or takes a fresh one from the clock. The event's name records it.
pub fn seed(text: Option<String>) -> Result<Seed, Failure> {
    let Some(text) = text else {
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        return Ok(Seed(now.as_micros() as u64));
    };
    let reason = format!("the seed must be a whole number from 0 to {}, not '{text}'", u64::MAX);
    text.parse().map_err(|_| Failure::Usage(reason))
}

fn scoring(text: &str) -> Result<Scoring, Failure> {
    match text.split(',').map(Points::parse).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[win, draw, loss]) => Ok(Scoring::new(win, draw, loss)),
        Some(&[win, draw, loss, bye]) => Ok(Scoring { bye, ..Scoring::new(win, draw, loss) }),
        _ => Err(Failure::Usage(format!("--scoring takes points such as 3,1,0, not '{text}'"))),
    }
}

pub fn report(recipe: &Recipe, seed: Seed) -> Result<Report, Failure> {
    let Recipe { players, rounds, scoring, .. } = recipe;
    if !scoring.is_sound() {
        return Err(Failure::Invalid(Lang::En.refusal(&Refusal::UnsoundScoring)));
    }
    if recipe.baku && (scoring.win != scoring.draw + scoring.draw || scoring.loss != Points::ZERO) {
        let reason = "Baku acceleration needs a win worth two draws, and nothing for a loss";
        return Err(Failure::Invalid(reason.to_owned()));
    }
    let generated = generator::generate(recipe, seed).map_err(|_| {
        Failure::No(format!("{players} players ran out of legal pairings before {rounds} rounds"))
    })?;
    Ok(Report::of_generated(format!("Random tournament, seed {seed}"), generated))
}

/// Makes a recipe for events like `model`: of its size and scoring, with its range of ratings and
/// its rates of draws, forfeits and byes.
pub fn like(model: &Report) -> Recipe {
    let rounds = model.planned_rounds.unwrap_or(model.rounds_paired());
    let usual = Recipe::new(model.players.len(), if rounds == 0 { ROUNDS } else { rounds });
    let mut recipe = Recipe { scoring: model.scoring, ..usual };
    let ratings = model.players.iter().filter_map(|player| player.profile.rating);
    if let Some((lowest, highest)) = ratings.clone().min().zip(ratings.max()) {
        recipe.ratings = lowest..=highest;
    }
    let entries = model.players.iter().flat_map(|player| player.record.iter().copied());
    let count = |is: &dyn Fn(Entry) -> bool| entries.clone().filter(|&entry| is(entry)).count();
    let (played, decided) = (count(&|e| e.played().is_some()), count(&|e| e.score().is_some()));
    let drawn = count(&|entry| entry.score() == Some(Score::Draw));
    if let Some(draws) = (1000 * drawn).checked_div(played) {
        let byes = |kind| 1000 * count(&|entry| entry == Entry::Bye(kind)) / count(&|_| true);
        recipe.rates = Rates {
            draws,
            forfeits: 1000 * (decided - played) / decided,
            half_byes: byes(ByeKind::Half),
            full_byes: byes(ByeKind::Full),
            // A report does not tell those who left or came late from the absent.
            absences: byes(ByeKind::Absent),
            withdrawals: 0,
            late_entries: 0,
            ..recipe.rates
        };
    }
    recipe
}

/// Changes the recipe by a file of lines such as `PlayersNumber=40`.
pub fn configure(recipe: &mut Recipe, path: &Path) -> Result<(), Failure> {
    let text = files::text(path, &files::bytes(path)?)?;
    let mut bye = None;
    for (line, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim)) {
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let (key, value) = text.split_once('=').unwrap_or((text, ""));
        set(recipe, &mut bye, key.trim(), value.trim()).map_err(|failure| {
            let is_over_limit = matches!(failure, Failure::OverLimit(_));
            let reason = files::printable(failure.reason());
            files::refuse(path, format!("Line {line}: {reason}."), is_over_limit)
        })?;
    }
    recipe.scoring.bye = bye.unwrap_or(recipe.scoring.win);
    if recipe.ratings.is_empty() {
        return Err(files::invalid(path, "LowestRating is above HighestRating."));
    }
    Ok(())
}

fn set(
    recipe: &mut Recipe,
    bye: &mut Option<Points>,
    key: &str,
    value: &str,
) -> Result<(), Failure> {
    let one_in = || number(value, key, 1..=usize::MAX).map(|count| 1000 / count);
    let rating = || number(value, key, 1..=Profile::MAX_RATING.into()).map(|rating| rating as u16);
    let no_points = || Failure::Invalid(format!("{key} must be a number of points, not '{value}'"));
    let points = || Points::parse(value).ok_or_else(no_points);
    match key {
        "PlayersNumber" => recipe.players = number(value, key, 2..=MAX_PLAYERS)?,
        "RoundsNumber" => recipe.rounds = number(value, key, 1..=MAX_ROUNDS)?,
        "DrawPercentage" => recipe.rates.draws = 10 * number(value, key, 0..=100)?,
        "ForfeitRate" => recipe.rates.forfeits = one_in()?,
        "RetiredRate" => recipe.rates.withdrawals = one_in()?,
        "HalfPointByeRate" => recipe.rates.half_byes = one_in()?,
        "HighestRating" => recipe.ratings = *recipe.ratings.start()..=rating()?,
        "LowestRating" => recipe.ratings = rating()?..=*recipe.ratings.end(),
        "PointsForWin" => recipe.scoring.win = points()?,
        "PointsForDraw" => recipe.scoring.draw = points()?,
        "PointsForLoss" => recipe.scoring.loss = points()?,
        "PointsForZPB" | "PointsForForfeitLoss" => recipe.scoring.absence = points()?,
        "PointsForPAB" => *bye = Some(points()?),
        _ => return Err(Failure::Invalid(format!("there is no setting '{key}'"))),
    }
    Ok(())
}
