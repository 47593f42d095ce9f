use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quadrille::sorting::Sort;

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort(items: Vec<(u8, u16)>) {
        let [mut expected, mut by_key, mut by_comparing] = [(); 3].map(|()| items.clone());
        expected.sort_by_key(|item| item.0 % 7);
        by_key.order_by_key(|item| item.0 % 7);
        by_comparing.order_by(|a, b| (a.0 % 7).cmp(&(b.0 % 7)));
        prop_assert_eq!((&by_key, &by_comparing), (&expected, &expected));
    }
}
