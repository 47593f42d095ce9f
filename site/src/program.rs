//! Compiles the browser's program, and cuts it into a main module and parts that load on demand.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::Options;

use crate::bundles::{self, Parts};

const LOADERS: &str = "loaders.js";
/// The stack lies at the start of the memory and grows down, so the lowest addresses are never used.
const SHRINK: &str = "-Oz --low-memory-unused --quiet --strip-debug --strip-producers --enable-bulk-memory \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-multivalue";

pub fn build(folder: &Path, is_release: bool) -> Result<()> {
    let whole = fs::read(compile(is_release)?)?;
    let (main, link_name) = (folder.join("main.wasm"), format!("./{LOADERS}"));
    let mut options = Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.link_name = &link_name;
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!(error))?;

    // The parts use the main module's memory and table, so its exports have to stay.
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.keep_lld_exports(true).demangle(false).typescript(false);
    bindgen.input_path(&main).out_name("app").generate(folder)?;
    fs::remove_file(main)?;
    if is_release {
        shrink(folder)?;
    }
    let parts = bundles::write(folder, &Parts::from_iter(split.prefetch_map))?;
    super::write(folder, LOADERS, &loaders(parts))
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

/// Runs Binaryen over every module, on two cores.
fn shrink(folder: &Path) -> Result<()> {
    let mut modules = super::entries(folder)?;
    modules.retain(|path| path.extension() == Some("wasm".as_ref()));
    for pair in modules.chunks(2) {
        let start = |path| {
            Command::new("wasm-opt").arg(path).arg("-o").arg(path).args(SHRINK.split(' ')).spawn()
        };
        let runs = pair.iter().map(start).collect::<Result<Vec<_>, _>>();
        for mut run in
            runs.context("a release build needs wasm-opt, which scripts/build installs")?
        {
            ensure!(run.wait()?.success(), "wasm-opt failed");
        }
    }
    Ok(())
}

/// The functions by which the main module asks for each part. They replace the splitter's own,
/// which would have the worker download again what the page already has.
fn loaders(parts: Parts) -> String {
    let loader = |(part, files): (String, Vec<String>)| {
        format!("export const __wasm_split_load_{part} = loader({part:?}, {files:?});\n")
    };
    let loaders = String::from_iter(parts.into_iter().map(loader));
    format!("import {{ loader }} from \"../js/parts.js\";\n{loaders}")
}
