//! Trunk's hook. Trunk copies the styles and scripts into a folder; this adds the program, the
//! catalogues, the manual and the words that show before the program has arrived.
//!
//! Trunk cannot compile the program itself, because the splitter has to run between Cargo and
//! wasm-bindgen, where Trunk has no hook.

mod bundles;
mod catalogues;
mod manual;
mod program;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR").context("Trunk runs this program")?);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    program::build(&site.join("wasm"), is_release)?;
    catalogues::write(&site)?;
    manual::write(&site.join("manual"))
}

fn write(folder: &Path, name: &str, text: &str) -> Result<()> {
    fs::create_dir_all(folder)?;
    Ok(fs::write(folder.join(name), text)?)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
