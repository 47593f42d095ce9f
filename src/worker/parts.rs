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

parts! {
    engines: Pair, Explain, Forecast, Example;
    layout: LayOut, Share;
    files: ReadFile, Write, Review, Losses;
    searches: Ask, CountSquares, Census;
}
