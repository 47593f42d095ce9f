//! An event's system, its length and its progress, in words.

use quadrille::model::RoundIndex;
use quadrille::tournament::Stage;
use quadrille::tournament::systems::cup::Preset;
use quadrille::tournament::systems::{Cost, Kind};

use super::words;

pub fn system_in_brief(kind: Kind) -> &'static str {
    match kind {
        Kind::RoundRobin => words::round_robin_in_brief(),
        Kind::Swiss => words::swiss_in_brief(),
        Kind::Knockout => words::knockout_in_brief(),
        Kind::Keizer => words::keizer_in_brief(),
        Kind::DoubleElimination => words::double_elimination_in_brief(),
        Kind::Match => words::match_in_brief(),
        Kind::TeamMatch => words::team_match_in_brief(),
        Kind::League => words::league_in_brief(),
        Kind::TeamSwiss => words::team_swiss_in_brief(),
        Kind::TeamKnockout => words::team_knockout_in_brief(),
        Kind::Schiller => words::schiller_in_brief(),
        Kind::Scheveningen => words::scheveningen_in_brief(),
    }
}

pub fn preset(preset: Preset) -> &'static str {
    match preset {
        Preset::Classical => words::preset_classical(),
        Preset::Club => words::preset_club(),
        Preset::WorldCup2019 => words::preset_world_cup_2019(),
        Preset::WorldCup2023 => words::preset_world_cup_2023(),
        Preset::WorldCup2025 => words::preset_world_cup_2025(),
    }
}

pub fn cost(cost: Cost) -> String {
    words::rounds_and_games(cost.rounds, cost.games)
}

/// How far an event of `planned` rounds has got.
pub fn stage(stage: Stage, planned: usize) -> String {
    match stage {
        Stage::Entries => words::progress_not_started().into(),
        Stage::Playing(round) => words::progress_playing(round, planned),
        Stage::Pairing(RoundIndex::FIRST) => words::progress_before_first(planned),
        Stage::Pairing(next) => words::progress_after_round(next.index(), planned),
        Stage::Finished => words::progress_finished().into(),
    }
}
