//! Checks the catalogues in `locales/` against each other, and writes a Rust function for each
//! message. A message that is missing or has a wrong variable stops the build here; one that
//! nothing calls is reported by the compiler as dead code.

mod check;
mod functions;
mod message;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use message::Language;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut folders = entries(Path::new("locales"))?;
    folders.retain(|folder| folder.is_dir());
    // English comes first, since it declares the variables and is the default.
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let languages: Vec<Language> =
        folders.iter().map(|folder| read(folder)).collect::<Result<_, _>>()?;

    let faults = check::faults(&languages);
    if !faults.is_empty() {
        faults.iter().for_each(|fault| println!("cargo::error={fault}"));
        return Ok(());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), functions::languages(&languages))?;
    fs::write(out.join("library.rs"), functions::of_library(&languages))?;
    for folder in ["app", "lab", "lessons", "sections", "club", "teams", "live"] {
        let source = functions::of_page(&languages, &format!("{folder}/"));
        fs::write(out.join(format!("{folder}.rs")), source)?;
    }
    Ok(())
}

/// The language in a folder such as `locales/ru`, whose own folders hold the files.
fn read(folder: &Path) -> Result<Language, Box<dyn Error>> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut language = Language::new(&name(folder));
    for part in entries(folder)? {
        for file in entries(&part)? {
            language.add(&format!("{}/{}", name(&part), name(&file)), &fs::read_to_string(&file)?);
        }
    }
    Ok(language)
}

/// What a folder holds, in order and without hidden files.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
