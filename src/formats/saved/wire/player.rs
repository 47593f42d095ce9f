//! A player, and the choice of the rating that seeds, as stored.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::{Word, from_one, from_zero, is_default, read_round, write_round};
use crate::model::{self, BoardIndex, ByeKind, MemberId, PlayerId, Profile, Sex, Side, Title};

#[derive(Serialize, Deserialize)]
#[serde(remote = "model::SeedBy", rename_all = "snake_case")]
pub enum SeedBy {
    FideElseNational,
    NationalElseFide,
    Fide,
    National,
    Higher,
    Club,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    id: u32,
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    rating: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    title: Option<Word<Title>>,
    #[serde(default, skip_serializing_if = "is_default")]
    club: String,
    #[serde(default, skip_serializing_if = "is_default")]
    federation: String,
    #[serde(default, skip_serializing_if = "is_default")]
    fide_id: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    born: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    birthday: Option<(u8, u8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    sex: Option<Word<Sex>>,
    #[serde(default, skip_serializing_if = "is_default")]
    labels: String,
    #[serde(default, skip_serializing_if = "is_default")]
    k: Option<u16>,
    /// Version 1 lacks this field and the next four.
    #[serde(default, skip_serializing_if = "is_default")]
    age: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    section: String,
    #[serde(default, skip_serializing_if = "is_default")]
    paid: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    national_id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    national_rating: Option<u16>,
    /// Versions 1 and 2 lack this field and the next two.
    #[serde(default, skip_serializing_if = "is_default")]
    plays_for: String,
    #[serde(default, skip_serializing_if = "is_default")]
    member: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    club_rating: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    team: Word<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    reserve: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    late_by: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    withdrawn: Option<NonZeroUsize>,
    /// Version 1 lacks this field.
    #[serde(default, skip_serializing_if = "is_default")]
    given_up: Vec<NonZeroUsize>,
    #[serde(default, skip_serializing_if = "is_default")]
    leave: Vec<(NonZeroUsize, Word<ByeKind>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    table: Option<NonZeroUsize>,
}

impl From<&model::Player> for Player {
    fn from(player: &model::Player) -> Player {
        let Profile {
            name,
            rating,
            title,
            club,
            federation,
            fide_id,
            born,
            birthday,
            sex,
            labels,
            k,
            age,
            section,
            has_paid,
            national_id,
            national_rating,
            member,
            club_rating,
            team: plays_for,
            requested_byes: _,
        } = player.profile.clone();
        Player {
            id: player.id.0,
            name,
            rating,
            title: title.map(Word),
            club,
            federation,
            fide_id,
            born,
            birthday,
            sex: sex.map(Word),
            labels,
            k,
            age,
            section,
            paid: has_paid,
            national_id,
            national_rating,
            member: member.map(|id| id.0),
            club_rating,
            plays_for,
            team: Word(player.side),
            reserve: player.reserve,
            late_by: player.joined,
            withdrawn: player.withdrawn.map(write_round),
            given_up: player.given_up.iter().copied().map(write_round).collect(),
            leave: player
                .leave
                .iter()
                .map(|(round, kind)| (write_round(*round), Word(*kind)))
                .collect(),
            table: player.table.map(|table| from_one(table.index())),
        }
    }
}

impl From<Player> for model::Player {
    fn from(player: Player) -> Self {
        let Player {
            id,
            name,
            rating,
            title,
            club,
            federation,
            fide_id,
            born,
            birthday,
            sex,
            labels,
            k,
            age,
            section,
            paid,
            national_id,
            national_rating,
            member,
            club_rating,
            plays_for,
            team,
            reserve,
            late_by,
            withdrawn,
            given_up,
            leave,
            table,
        } = player;
        model::Player {
            id: PlayerId(id),
            profile: Profile {
                name,
                rating,
                title: title.map(|title| title.0),
                club,
                federation,
                fide_id,
                born,
                birthday,
                sex: sex.map(|sex| sex.0),
                labels,
                k,
                age,
                section,
                has_paid: paid,
                national_id,
                national_rating,
                member: member.map(MemberId),
                club_rating,
                team: plays_for,
                requested_byes: Vec::new(),
            },
            side: team.0,
            reserve,
            joined: late_by,
            withdrawn: withdrawn.map(read_round),
            given_up: given_up.into_iter().map(read_round).collect(),
            leave: leave.into_iter().map(|(round, kind)| (read_round(round), kind.0)).collect(),
            table: table.map(from_zero).map(BoardIndex::new),
        }
    }
}
