//! Ready events to look around in. The people are invented, and the results are drawn by lot.

use crate::model::{Outcome, Profile};
use crate::rng::{Lots, Seed};
use crate::text::Lang;
use crate::tournament::systems::swiss::{Act, Scope};
use crate::tournament::systems::{Kind, System};
use crate::tournament::{Command, Refusal, Tournament};

#[derive(Clone, Copy)]
pub struct Example {
    /// English and Russian.
    name: [&'static str; 2],
    pub kind: Kind,
    pub players: usize,
    rounds_played: usize,
}

pub const ALL: [Example; 4] = [
    Example {
        name: ["Club championship", "Чемпионат клуба"],
        kind: Kind::RoundRobin,
        players: 8,
        rounds_played: 5,
    },
    Example {
        name: ["Riverside against Hilltop", "Заречье против Нагорного"],
        kind: Kind::Scheveningen,
        players: 12,
        rounds_played: 3,
    },
    Example {
        name: ["Saturday open", "Субботний опен"],
        kind: Kind::Swiss,
        players: 21,
        rounds_played: 3,
    },
    Example {
        name: ["Winter cup", "Зимний кубок"],
        kind: Kind::Knockout,
        players: 13,
        rounds_played: 2,
    },
];

const PEOPLE: [(&str, &str); 21] = [
    ("Marta Lindqvist", "Марта Линькова"),
    ("Ilya Verbin", "Илья Вербин"),
    ("Amara Okonjo", "Амина Оразова"),
    ("Tomás Ferreiro", "Тимур Фаттахов"),
    ("Hannah Whitlock", "Анна Белозёрова"),
    ("Rohan Deshmukh", "Роман Дёмушкин"),
    ("Zofia Karpel", "Софья Карпель"),
    ("Daniel Achterberg", "Даниил Охотников"),
    ("Mei-Lin Tsao", "Мила Цой"),
    ("Oskar Brandvold", "Оскар Бранд"),
    ("Leila Haddani", "Лейла Хасанова"),
    ("Gregor Maclean", "Григорий Маклаков"),
    ("Inès Delacourt", "Инна Делягина"),
    ("Pavel Strnad", "Павел Стрижов"),
    ("Noor El-Amin", "Нина Еланская"),
    ("Felix Aldous", "Феликс Алдонин"),
    ("Yuki Morimoto", "Юлия Моржова"),
    ("Mateo Quiroga", "Матвей Кирсанов"),
    ("Greta Sandholm", "Рита Сандалова"),
    ("Kofi Mensah", "Кирилл Меньшов"),
    ("Vera Ostrova", "Вера Острова"),
];

impl Example {
    pub fn name(self, lang: Lang) -> &'static str {
        lang.pick(self.name[0], self.name[1])
    }

    pub fn event(self, lang: Lang) -> Result<Tournament, Refusal> {
        let clubs = [lang.pick("Riverside", "Заречье"), lang.pick("Hilltop", "Нагорное")];
        let profiles = (0..).zip(&PEOPLE[..self.players]).map(|(at, (en, ru))| Profile {
            rating: Some(2140 - 37 * at),
            club: clubs[usize::from(at % 2)].to_owned(),
            ..Profile::named(lang.pick(*en, *ru))
        });
        let seed = Seed(1970);
        let mut event =
            Tournament::with_entries(seed, System::default(), vec![profiles.collect()])?
                .apply(&Command::Rename(self.name(lang).to_owned()))?
                .apply(&Command::SetSystem(self.kind.for_field(self.players)))?
                .started()?;
        let mut lots = Lots::new(seed, u64::MAX);
        for round in 0..self.rounds_played {
            event = with_round(event, round)?;
            for (board, game) in event.rounds[round].games.clone().into_iter().enumerate() {
                let rating = game.players.map(|id| event.player(id).and_then(|p| p.profile.rating));
                let form = rating.map(|rating| usize::from(rating.unwrap_or(0)) + lots.below(700));
                let outcome = match form.white.abs_diff(form.black) {
                    0..110 => Outcome::DRAW,
                    _ if form.white > form.black => Outcome::WHITE_WINS,
                    _ => Outcome::BLACK_WINS,
                };
                event = event.apply(&Command::SetOutcome { round, board, outcome })?;
            }
        }
        with_round(event, self.rounds_played)
    }
}

/// A Swiss needs its round paired; a fixed schedule has it already.
fn with_round(event: Tournament, round: usize) -> Result<Tournament, Refusal> {
    let Some(rules) = event.swiss() else { return Ok(event) };
    let draft = rules.pair(&event, Scope::Everyone, &mut |_, _| {})?;
    event.apply(&Command::Desk(draft))?.apply(&Command::Desk(Act::Publish { round }))
}
