//! The words of the lab, with those of the app. They are in `locales/*/lab` and come with the lab's
//! code, so no other page may use them.

pub use crate::app::text::*;

crate::app::text::words_of!("lab");

pub fn pupils() -> [&'static str; 16] {
    [
        words::pupil_1(),
        words::pupil_2(),
        words::pupil_3(),
        words::pupil_4(),
        words::pupil_5(),
        words::pupil_6(),
        words::pupil_7(),
        words::pupil_8(),
        words::pupil_9(),
        words::pupil_10(),
        words::pupil_11(),
        words::pupil_12(),
        words::pupil_13(),
        words::pupil_14(),
        words::pupil_15(),
        words::pupil_16(),
    ]
}

/// The two teams of four pupils who play the rows and the columns of a square.
pub fn pupil_teams() -> [[&'static str; 4]; 2] {
    let pupils = pupils();
    [0, 4].map(|first| std::array::from_fn(|seat| pupils[first + seat]))
}
