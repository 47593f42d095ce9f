//! Which part of the download holds each job's code.

use quadrille::jobs::{self, Context, Message, Name, Order};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

type Runner = fn(&Order, &mut Context) -> Message;

/// Whatever can be reached only through a part's functions is moved into that part.
macro_rules! parts {
    ($($part:ident: $($job:ident),+;)+) => {
        /// Fetches the code of a job, unless it is here already.
        #[allow(non_snake_case, reason = "each function is named after its job")]
        pub async fn runner(name: Name) -> Result<Runner, SplitLoaderError> {
            $($(
                #[wasm_split($part, fallible)]
                fn $job() -> Result<Runner, SplitLoaderError> {
                    Ok(Order::run::<jobs::$job>)
                }
            )+)+
            match name {
                $($(Name::$job => $job().await,)+)+
            }
        }
    };
}

// Each further part multiplies the small modules that parts share, so a job whose code is small, or is
// always wanted with a page, goes into that page's part.
parts! {
    event: Pair;
    more: Explain, PairSections, Forecast, Example, LayOut, Share, DrawQr;
    lab: Ask, CheckTask, FindHint;
    lessons: CountSquares, Census;
    files: ReadFile, Write, WriteTable, Review, Losses;
    live_desk: Publish;
    ascii: WriteInAscii;
}
