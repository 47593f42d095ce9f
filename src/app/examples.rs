//! Ready events to look around in. The people are invented, and the results are drawn by lot.

use quadrille::model::{Outcome, Profile};
use quadrille::rng::{Lots, Seed};
use quadrille::tournament::systems::{Kind, System};
use quadrille::tournament::{Command, Refusal, Stage, Tournament};

use super::text::{self, lang};

#[derive(Clone, Copy)]
pub struct Example {
    pub name: fn() -> &'static str,
    pub kind: Kind,
    pub players: usize,
    rounds_played: usize,
}

pub const ALL: [Example; 3] = [
    Example {
        name: text::example_round_robin,
        kind: Kind::RoundRobin,
        players: 8,
        rounds_played: 5,
    },
    Example {
        name: text::example_scheveningen,
        kind: Kind::Scheveningen,
        players: 12,
        rounds_played: 3,
    },
    Example { name: text::example_swiss, kind: Kind::Swiss, players: 21, rounds_played: 3 },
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
    pub fn event(self) -> Result<Tournament, Refusal> {
        let clubs = [lang().pick("Riverside", "Заречье"), lang().pick("Hilltop", "Нагорное")];
        let profiles = (0..).zip(&PEOPLE[..self.players]).map(|(at, (en, ru))| Profile {
            rating: Some(2140 - 37 * at),
            club: clubs[usize::from(at % 2)].to_owned(),
            ..Profile::named(lang().pick(*en, *ru))
        });
        let seed = Seed(1970);
        let mut event =
            Tournament::with_entries(seed, System::default(), vec![profiles.collect()])?
                .apply(&Command::Rename((self.name)().to_owned()))?
                .apply(&Command::SetSystem(self.kind.for_field(self.players)))?
                .started()?;
        let mut lots = Lots::new(seed, u64::MAX);
        for round in 0..self.rounds_played {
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
            if let (System::Swiss(rules), Stage::Pairing(_)) = (&event.system, event.stage()) {
                event = event.apply(&rules.next_round(&event)?)?;
            }
        }
        Ok(event)
    }
}
