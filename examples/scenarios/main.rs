//! Writes the awkward events of `events.rs` as saved files, for the browser tests to open.
//!
//! `cargo run --example scenarios FOLDER`

mod events;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use quadrille::formats::saved;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder to write to")?);
    fs::create_dir_all(&folder)?;
    for (name, event) in events::all() {
        fs::write(folder.join(name + ".json"), saved::write(&event, None))?;
    }
    Ok(())
}
