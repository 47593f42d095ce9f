use quadrille::Colour;
use quadrille::pairing::berger::{Berger, Round, SizeError};

fn printed(rounds: &[Round]) -> Vec<String> {
    let pairs = |round: &Round| {
        Vec::from_iter(round.boards.iter().map(|b| format!("{}-{}", b.white + 1, b.black + 1)))
    };
    rounds.iter().map(|round| pairs(round).join(" ")).collect()
}

fn table(players: usize, cycles: usize) -> Berger {
    Berger::new(players, cycles).unwrap()
}

#[test]
fn the_handbooks_tables() {
    assert_eq!(printed(&table(4, 1).rounds()), ["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
    assert_eq!(
        printed(&table(6, 1).rounds()),
        ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    );
    assert_eq!(
        printed(&table(4, 2).with_swap().rounds()),
        ["1-4 2-3", "2-4 3-1", "4-3 1-2", "4-1 3-2", "3-4 2-1", "4-2 1-3"]
    );
}

/// The table is built by turning a circle; the oracle is Berger's arithmetic on two numbers.
#[test]
fn every_game_is_where_bergers_rule_puts_it() {
    for players in 2..=100_usize {
        let n = players.next_multiple_of(2);
        let mut games = 0;
        for (round, facts) in (1..).zip(table(players, 1).rounds()) {
            for board in &facts.boards {
                let (white, black) = (board.white + 1, board.black + 1);
                let (i, j) = (white.min(black), white.max(black));
                let sum = if j == n { 2 * i } else { i + j };
                let lower_has_white = if j == n { i <= n / 2 } else { sum % 2 == 1 };
                assert_eq!(round, if sum <= n { sum - 1 } else { sum - n }, "{players}: {i}, {j}");
                assert_eq!(white == i, lower_has_white, "{players}: {i}, {j}");
                games += 1;
            }
            let seated = facts.boards.iter().flat_map(|board| [board.white, board.black]);
            let mut everyone: Vec<usize> = seated.chain(facts.rest).collect();
            everyone.sort_unstable();
            assert_eq!(everyone, Vec::from_iter(0..players));
        }
        assert_eq!(games, players * (players - 1) / 2);
    }
}

#[test]
fn every_second_cycle_reverses_the_colours() {
    let rounds = table(7, 8).rounds();
    assert_eq!(rounds.len(), 56);
    for (earlier, later) in rounds.iter().zip(&rounds[7..]) {
        assert_eq!(
            later.boards,
            Vec::from_iter(earlier.boards.iter().map(|board| board.reversed()))
        );
    }
}

#[test]
fn the_swap_prevents_three_running() {
    let three_running = |table: Berger, players: usize| -> Vec<usize> {
        let rounds = table.rounds();
        let colours = |player: usize| -> Vec<Colour> {
            rounds
                .iter()
                .flat_map(|round| &round.boards)
                .filter_map(|b| b.colour_of(&player))
                .collect()
        };
        (0..players)
            .filter(|p| colours(*p).windows(3).any(|w| w[0] == w[1] && w[1] == w[2]))
            .collect()
    };
    for players in 3..=40 {
        let without = if players % 2 == 0 { vec![0, players / 2] } else { vec![] };
        assert_eq!(three_running(table(players, 2), players), without);
        assert!(three_running(table(players, 2).with_swap(), players).is_empty());
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert_eq!(Berger::new(1, 1), Err(SizeError::Players(1)));
    assert_eq!(Berger::new(101, 1), Err(SizeError::Players(101)));
    assert_eq!(Berger::new(2, 9), Err(SizeError::Cycles(9)));
}
