//! `cargo page`: compiles the app to WebAssembly, and packs it with its scripts and styles into one HTML file.

use std::num::NonZero;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

const TARGET: &str = "wasm32-unknown-unknown";
/// Small enough to mail.
const MOST_BYTES: usize = 1_500_000;
const SCRIPTS: [&str; 6] =
    ["screen.js", "focus.js", "scrolling.js", "swipe.js", "address.js", "page.js"];
/// Where two disagree, the later one wins.
const STYLES: [&str; 9] =
    ["theme", "controls", "board", "panes", "search", "tree", "list", "views", "layout"];

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let cargo = env::var_os("CARGO").unwrap_or("cargo".into());
    let build = format!(
        "rustc --locked --lib --crate-type cdylib --profile page --target {TARGET} --target-dir target"
    );
    let status = Command::new(cargo).args(build.split(' ')).status()?;
    ensure!(status.success(), "the build failed; has `rustup target add {TARGET}` been run?");

    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(format!("target/{TARGET}/page/queens.wasm")).no_modules(true)?;
    let mut bound = bindgen.remove_name_section(true).typescript(true).generate_output()?;
    // The scripts' types are checked against these.
    fs::write("target/queens.d.ts", bound.ts().context("the bindings have no types")?)?;
    // More passes take longer, and save almost nothing.
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(
        options,
        zopfli::Format::Gzip,
        &bound.wasm_mut().emit_wasm()[..],
        &mut packed,
    )?;

    let read =
        |name: &str| fs::read_to_string(format!("assets/page/{name}")).context(name.to_owned());
    let mut script = bound.js().to_owned();
    for name in SCRIPTS {
        script += &read(name)?;
    }
    let mut style = String::new();
    for name in STYLES {
        style += &read(&format!("style/{name}.css"))?;
    }
    let page = read("queens.html")?
        .replace("{{style}}", &style)
        .replace("{{wasm}}", &BASE64_STANDARD.encode(packed))
        .replace("{{script}}", &script);
    ensure!(
        page.len() <= MOST_BYTES,
        "the page has {} bytes, over the limit of {MOST_BYTES}",
        page.len()
    );
    fs::write("target/queens.html", &page)?;
    println!("target/queens.html: {} bytes", page.len());
    Ok(())
}
