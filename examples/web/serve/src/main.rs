//! Builds the playground into `page/pkg`, and serves `page` to this computer. An argument is the port; 0 takes a free one.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use tiny_http::{Header, Response, Server};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const MEDIA_TYPES: [(&str, &str); 4] =
    [(".html", "text/html"), (".css", "text/css"), (".js", "text/javascript"), (".wasm", "application/wasm")];

fn build(root: &Path) -> Result<()> {
    let libraries =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    let has_target = Path::new(String::from_utf8(libraries)?.trim()).exists();
    ensure!(has_target, "Rust's wasm target is missing. Install it with: rustup target add {TARGET}");
    let arguments =
        ["build", "--release", "--package", "playground", "--target", TARGET, "--target-dir", "target"];
    // Panic messages would otherwise publish where your clone is.
    let clone = root.ancestors().nth(2).context("this example lies in `examples/web`")?;
    let flag = format!("--remap-path-prefix={}=", clone.display());
    let status = Command::new("cargo")
        .args(arguments)
        .env("CARGO_ENCODED_RUSTFLAGS", flag)
        .current_dir(root)
        .status()?;
    ensure!(status.success(), "the build failed");
    let wasm = root.join("target").join(TARGET).join("release/playground.wasm");
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true);
    bindgen.generate(root.join("page/pkg"))
}

/// The page's file at this address, and its media type.
fn open(page: &Path, address: &str) -> Option<(File, Header)> {
    let path = address.split('?').next()?.strip_prefix('/')?;
    let path = if path.is_empty() { "index.html" } else { path };
    let is_plain =
        path.split('/').all(|part| part.starts_with(char::is_alphabetic) && !part.contains(['\\', ':']));
    let (_, media_type) = MEDIA_TYPES.into_iter().find(|(ending, _)| is_plain && path.ends_with(ending))?;
    File::open(page.join(path)).ok().zip(Header::from_bytes("Content-Type", media_type).ok())
}

fn main() -> Result<()> {
    let port: u16 = std::env::args()
        .nth(1)
        .map_or(Ok(8000), |port| port.parse())
        .context("the argument must be a port")?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("this crate lies in the example")?;
    build(root)?;
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}. Give another, as in `-- 8080`"))?;
    println!("The playground is at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        // A browser that has gone away needs no reply.
        _ = match open(&root.join("page"), request.url()) {
            Some((file, media_type)) => request.respond(Response::from_file(file).with_header(media_type)),
            None => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}
