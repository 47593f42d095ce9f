//! Compiles the browser's program, and cuts it into a main module and parts that load on demand.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::Options;

const LOADERS: &str = "loaders.js";
const LIVE: &str = "live";

/// The names of the modules of each part.
type Parts = HashMap<String, Vec<String>>;

pub fn build(folder: &Path, is_release: bool) -> Result<()> {
    let whole = fs::read(compile(is_release)?)?;
    let (main, link_name) = (folder.join("main.wasm"), format!("./{LOADERS}"));
    let mut options = Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.link_name = &link_name;
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!(error))?;
    super::write(folder, LOADERS, &loaders(marking_live(split.prefetch_map, folder)?))?;

    // The parts use the main module's memory and table, so its exports have to stay.
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.keep_lld_exports(true).demangle(false).typescript(false);
    bindgen.input_path(&main).out_name("app").generate(folder)?;
    Ok(fs::remove_file(main)?)
}

/// Gives the path of the module, with the relocations that the splitter needs.
fn compile(is_release: bool) -> Result<PathBuf> {
    let output = Command::new(env!("CARGO"))
        .args(["rustc", "--package", "quadrille", "--bin", "app", "--features", "app"])
        .args(["--target", "wasm32-unknown-unknown"])
        .args(["--profile", if is_release { "page" } else { "dev" }])
        .args(["--message-format", "json-render-diagnostics"])
        .args(["--", "-C", "link-arg=--emit-relocs"])
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "the program did not compile");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let mut executables =
        messages.flatten().filter_map(|message| Some(message["executable"].as_str()?.into()));
    executables.next().context("Cargo named no executable")
}

/// Renames the modules that only live mode needs to begin with `live`. By that `scripts/seal` knows to
/// leave them out of what every visitor keeps for offline use.
fn marking_live(mut parts: Parts, folder: &Path) -> Result<Parts> {
    let others = parts.iter().filter(|(part, _)| !part.starts_with(LIVE));
    let common = HashSet::<String>::from_iter(others.flat_map(|(_, files)| files.clone()));
    for name in parts.values_mut().flatten().filter(|name| !common.contains(*name)) {
        let old = folder.join(format!("{name}.wasm"));
        *name = format!("{LIVE}-{name}");
        if old.exists() {
            fs::rename(old, folder.join(format!("{name}.wasm")))?;
        }
    }
    Ok(parts)
}

/// The functions by which the main module asks for each part. They replace the splitter's own,
/// which would have the worker download again what the page already has.
fn loaders(parts: Parts) -> String {
    let loader = |(part, files): (String, Vec<String>)| {
        format!("export const __wasm_split_load_{part} = loader({part:?}, {files:?});\n")
    };
    let loaders = String::from_iter(BTreeMap::from_iter(parts).into_iter().map(loader));
    format!("import {{ loader }} from \"../js/parts.js\";\n{loaders}")
}
