//! The simulated field trial, against the theory of randomised designs.

use quadrille::latin::trial::{Design, Errors, ORDER, Soil};
use quadrille::rng::{Lots, Seed};

#[test]
fn every_design_gives_each_variety_five_plots() {
    let mut lots = Lots::new(Seed(1), 0);
    for design in Design::ALL.repeat(20) {
        let layout = design.layout(&mut lots);
        for variety in 0..ORDER {
            assert_eq!(layout.entries().filter(|entry| entry[2] == variety).count(), ORDER);
        }
        assert_eq!(layout.is_latin(), design == Design::Latin);
    }
}

/// Luck gives a variance of 40. Random plots add 10/24 of the soil's sum of squares, and a Latin
/// square adds 10/16 of what is left of that sum once rows and columns are taken out.
#[test]
fn the_typical_errors_are_those_of_the_theory() {
    for (soil, whole, left) in
        [(Soil::Sloping, 650.0, 0.0), (Soil::Even, 0.0, 0.0), (Soil::Diagonal, 576.0, 576.0)]
    {
        let [random, latin] = [Design::Random, Design::Latin]
            .map(|design| Errors::simulate(soil, design, 4000, &mut Lots::new(Seed(2), 0)));
        for (errors, added) in [(&random, whole * 10.0 / 24.0), (&latin, left * 10.0 / 16.0)] {
            let ratio = errors.typical_tenths() as f64 / 10.0 / f64::sqrt(40.0 + added);
            assert!((0.95..1.05).contains(&ratio), "{soil:?}: {ratio}");
        }
        assert_eq!(latin.is_clearly_below(&random), soil == Soil::Sloping);
        assert_eq!(random.is_clearly_below(&latin), soil == Soil::Diagonal);
    }
}

#[test]
fn errors_are_rounded_and_counted_evenly() {
    assert_eq!(Errors(vec![1, -2]).typical_tenths(), 16);
    assert_eq!(Errors(vec![3, -4]).typical_tenths(), 35);
    assert_eq!(Errors(vec![-99, -3, -2, 0, 2, 3, 7, 8]).histogram(5, 2), [1, 1, 3, 2, 1]);
}
