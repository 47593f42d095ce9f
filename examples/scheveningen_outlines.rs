//! Finds the outlines of the ideal Scheveningen squares of side 6, 10, ... 30.
//!
//! ```sh
//! cargo run --release --example scheveningen_outlines > src/pairing/scheveningen/outlines.txt
//! ```
//!
//! The search is seeded, so it always prints the same.
//!
//! All but four rows alternate, half from White and half from Black, and which of them a column
//! meets can be settled later. So the search is only for the colours of the columns and of the four
//! free rows, and for the rounds in which those meet. It walks at random, prefers fewer repeats
//! and fewer broken rules, and keeps the best state that breaks none.

/// Each side, and the number of repeats at which its search stops.
const GOALS: [(usize, u32); 7] =
    [(6, 14), (10, 18), (14, 24), (18, 28), (22, 32), (26, 36), (30, 40)];
const FREE_ROWS: usize = 4;
/// How many repeats a broken rule weighs.
const PENALTY: u32 = 2;
/// A step that costs one more is taken once in this many tries. Each walk cools through the list.
const RELUCTANCE: [usize; 6] = [4, 6, 8, 11, 16, 32];
/// Up to this side a walk starts from nothing. Beyond it, it starts from the side before, and cooler.
const LARGEST_FRESH: usize = 14;
const STEPS_PER_CELL: usize = 1000;

/// A bit for each round: 0 where team I's colour is that of a row alternating from White, and 1
/// where it is the other. A player repeats a colour exactly where the bit changes.
type Phases = u32;
const ODD_ROUNDS: Phases = 0xAAAA_AAAA;

#[derive(Clone)]
struct Outline {
    side: usize,
    columns: Vec<Phases>,
    free: [Phases; FREE_ROWS],
    /// For each column, the round in which it meets each free row.
    meetings: Vec<[usize; FREE_ROWS]>,
}

/// A change that keeps every round balanced, and undoes itself.
#[derive(Clone, Copy)]
enum Step {
    /// Two columns exchange their colours in some rounds.
    Columns([usize; 2], Phases),
    /// Two free rows do.
    FreeRows([usize; 2], Phases),
    /// Two columns exchange the rounds in which they meet a free row.
    Meetings([usize; 2], usize),
}

impl Outline {
    /// Balanced rounds, with every column changing phase near half-time.
    fn start(side: usize, lots: &mut Lots) -> Outline {
        let all = first_rounds(side);
        let [one, other] = [draw_rounds(side, lots), draw_rounds(side, lots)];
        Outline {
            side,
            columns: half_time_pair(side).repeat(side / 2),
            free: [one, all ^ one, other, all ^ other],
            meetings: (0..side)
                .map(|column| [0, 1, 2, 3].map(|row| (column + row) % side))
                .collect(),
        }
    }

    /// Four sides larger: two pairs of rounds are played twice, and four columns join.
    fn grown(&self, lots: &mut Lots) -> Outline {
        let mut grown = self.clone();
        let mut new_rounds = Vec::new();
        let half = self.side / 2;
        for pair in [half - 1 - lots.below(half / 2), lots.below(half / 2)] {
            let cut = 2 * pair + 2;
            for phases in grown.columns.iter_mut().chain(&mut grown.free) {
                *phases = *phases & first_rounds(cut) | (*phases & !first_rounds(cut - 2)) << 2;
            }
            let rounds = grown.meetings.iter_mut().flatten().chain(&mut new_rounds);
            rounds.filter(|round| **round >= cut).for_each(|round| *round += 2);
            new_rounds.extend([cut, cut + 1]);
        }
        grown.side += 4;
        grown.columns.extend(half_time_pair(grown.side).repeat(2));
        for _ in 0..4 {
            grown.meetings.push([0, 1, 2, 3].map(|row| new_rounds[row]));
            new_rounds.rotate_left(1);
        }
        grown
    }

    fn draw_step(&self, lots: &mut Lots) -> Step {
        match lots.below(64) {
            0 => Step::FreeRows(draw_two(lots, FREE_ROWS), draw_rounds(self.side, lots)),
            1..24 => Step::Columns(draw_two(lots, self.side), draw_rounds(self.side, lots)),
            kind => Step::Meetings(draw_two(lots, self.side), kind % FREE_ROWS),
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Columns(pair, rounds) => exchange(&mut self.columns, pair, rounds),
            Step::FreeRows(pair, rounds) => exchange(&mut self.free, pair, rounds),
            Step::Meetings([one, other], row) => {
                let rounds = (self.meetings[other][row], self.meetings[one][row]);
                (self.meetings[one][row], self.meetings[other][row]) = rounds;
            }
        }
    }

    /// The part of the cost that `step` can change.
    fn cost_near(&self, step: Step) -> u32 {
        match step {
            Step::Columns(pair, _) | Step::Meetings(pair, _) => {
                let cost = |column| {
                    self.changes(self.columns[column]).count_ones()
                        + PENALTY * self.column_faults(column)
                };
                cost(pair[0]) + cost(pair[1])
            }
            Step::FreeRows(..) => self.cost(),
        }
    }

    fn cost(&self) -> u32 {
        self.repeats() + PENALTY * self.faults()
    }

    fn changes(&self, phases: Phases) -> u32 {
        (phases ^ phases >> 1) & first_rounds(self.side - 1)
    }

    fn repeats(&self) -> u32 {
        let players = self.columns.iter().chain(&self.free);
        players.map(|&phases| self.changes(phases).count_ones()).sum()
    }

    fn faults(&self) -> u32 {
        let rows = self.free.iter().map(|&phases| self.colour_faults(phases));
        rows.chain((0..self.side).map(|column| self.column_faults(column))).sum()
    }

    /// Surplus games with one colour, and runs of three.
    fn colour_faults(&self, phases: Phases) -> u32 {
        let blacks = ((phases ^ ODD_ROUNDS) & first_rounds(self.side)).count_ones();
        let changes = self.changes(phases);
        blacks.abs_diff(self.side as u32 / 2) + (changes & changes >> 1).count_ones()
    }

    /// A column must meet the free rows in different rounds and in their phase, and be left with
    /// as many rounds in each phase as there are alternating rows to meet in it.
    fn column_faults(&self, column: usize) -> u32 {
        let phases = self.columns[column];
        let (mut taken, mut mismatches, mut free_ones) = (0u32, 0, 0);
        for (row, round) in self.free.iter().zip(self.meetings[column]) {
            taken |= 1 << round;
            mismatches += (row ^ phases) >> round & 1;
            free_ones += row >> round & 1;
        }
        let clashes = FREE_ROWS as u32 - taken.count_ones();
        let alternating = (self.side - FREE_ROWS) as u32 / 2;
        let surplus = phases.count_ones().abs_diff(alternating + free_ones);
        self.colour_faults(phases) + mismatches + clashes + surplus
    }

    /// One line of the table that the library reads.
    fn line(&self, column: usize) -> String {
        let letter = |round: usize| {
            let phase = self.columns[column] >> round & 1;
            let free = self.meetings[column].iter().position(|&met| met == round);
            let letter = char::from(free.map_or(b"AB"[phase as usize], |row| b"CDEF"[row]));
            if phase as usize == round % 2 { letter } else { letter.to_ascii_lowercase() }
        };
        (0..self.side).map(letter).collect()
    }
}

/// A run of rounds. Whole pairs of rounds keep each player balanced, which makes the search
/// far easier, but the best square of side 6 needs more freedom.
fn draw_rounds(side: usize, lots: &mut Lots) -> Phases {
    let unit = if side == 6 { 1 } else { 2 };
    let [one, other] = draw_two(lots, side / unit + 1);
    first_rounds(unit * one) ^ first_rounds(unit * other)
}

/// Knuth's MMIX generator. The library's lots would take most of the search's time.
struct Lots(u64);

impl Lots {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// Two opposite players who change phase just before half-time.
fn half_time_pair(side: usize) -> [Phases; 2] {
    let early = first_rounds(side / 2 - 1);
    [early, first_rounds(side) ^ early]
}

fn first_rounds(count: usize) -> Phases {
    (1 << count) - 1
}

fn draw_two(lots: &mut Lots, bound: usize) -> [usize; 2] {
    [lots.below(bound), lots.below(bound)]
}

fn exchange(players: &mut [Phases], [one, other]: [usize; 2], rounds: Phases) {
    let difference = (players[one] ^ players[other]) & rounds;
    players[one] ^= difference;
    players[other] ^= difference;
}

/// The best faultless outline seen on one walk.
fn walk(mut outline: Outline, cooling: &[usize], lots: &mut Lots) -> Option<Outline> {
    let mut cost = outline.cost();
    let (mut best, mut record) = (None, u32::MAX);
    for &reluctance in cooling {
        for _ in 0..STEPS_PER_CELL * outline.side.pow(2) {
            let step = outline.draw_step(lots);
            let before = outline.cost_near(step);
            outline.take(step);
            let after = outline.cost_near(step);
            if !(before..after).all(|_| lots.below(reluctance) == 0) {
                outline.take(step);
                continue;
            }
            cost = cost + after - before;
            if after < before && cost < record && outline.faults() == 0 {
                (best, record) = (Some(outline.clone()), cost);
            }
        }
    }
    best
}

fn search(side: usize, goal: u32, smaller: Option<&Outline>) -> Outline {
    let lots = &mut Lots(0);
    loop {
        let found = match smaller.filter(|_| side > LARGEST_FRESH) {
            Some(smaller) => walk(smaller.grown(lots), &RELUCTANCE[3..], lots),
            None => walk(Outline::start(side, lots), &RELUCTANCE, lots),
        };
        if let Some(outline) = found.filter(|outline| outline.repeats() <= goal) {
            return outline;
        }
    }
}

fn main() {
    let mut smaller = None;
    for (side, goal) in GOALS {
        let outline = search(side, goal, smaller.as_ref());
        let mut lines: Vec<String> = (0..side).map(|column| outline.line(column)).collect();
        lines.sort();
        println!("{}", lines.join("\n"));
        smaller = Some(outline);
    }
}
