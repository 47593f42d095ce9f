//! Which files the program's modules go into.
//!
//! The splitter makes a module for every set of parts that share some code, and most of those are tiny.
//! Small ones that the same first visits need go into one file, each after its length in four bytes.
//! That spares a hundred requests, and they compress better together.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::Result;

/// The names of the modules, or of the files, of each part.
pub type Parts = BTreeMap<String, Vec<String>>;

/// The parts with which a visit can begin. None of them downloads a module that it does not need.
const FIRST: [&str; 7] = ["start", "shared", "event", "schedule", "lab", "lessons", LIVE];
/// The files that only live mode needs begin with this. By that `scripts/seal` knows to leave them out
/// of what every visitor keeps for offline use.
const LIVE: &str = "live";
/// A larger module stays a file of its own, which is compiled while it arrives.
const SMALL: usize = 20_000;

pub fn write(folder: &Path, modules: &Parts) -> Result<Parts> {
    let mut files = BTreeMap::<String, (Vec<u8>, BTreeSet<&String>)>::new();
    for name in BTreeSet::from_iter(modules.values().flatten()) {
        let path = folder.join(format!("{name}.wasm"));
        let module = fs::read(&path)?;
        fs::remove_file(path)?;
        let users = Vec::from_iter(modules.keys().filter(|part| modules[*part].contains(name)));
        let prefix = if users.iter().all(|part| part.starts_with(LIVE)) { "live-" } else { "" };
        let visits =
            FIRST.map(|first| if users.iter().any(|part| *part == first) { '1' } else { '0' });
        let is_bundled = module.len() <= SMALL && visits.contains(&'1');
        let name =
            if is_bundled { format!("bundle_{}", String::from_iter(visits)) } else { name.clone() };
        let (bytes, parts) = files.entry(format!("{prefix}{name}")).or_default();
        if is_bundled {
            bytes.extend(u32::try_from(module.len())?.to_le_bytes());
        }
        bytes.extend(module);
        parts.extend(users);
    }
    let mut parts = Parts::new();
    for (name, (bytes, users)) in files {
        fs::write(folder.join(format!("{name}.wasm")), bytes)?;
        users
            .into_iter()
            .for_each(|part| parts.entry(part.clone()).or_default().push(name.clone()));
    }
    Ok(parts)
}
