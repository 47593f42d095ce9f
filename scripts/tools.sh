# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function uses what is on the machine, installs
# what is missing into the user's cache folder, or says exactly what to install.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
tools="${QUADRILLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/quadrille}"
export PATH="$tools/bin:$tools/rust/bin:$tools/trunk/bin:$tools/node/bin:$tools/binaryen/bin:$tools/esbuild/bin:$tools/shellcheck/bin:$PATH"
wasm=wasm32-unknown-unknown
target="${CARGO_TARGET_DIR:-$PWD/target}"
# shellcheck disable=SC2034 # It is for the scripts that source this one.
test_command="$target/debug/quadrille"

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# conda NAME PACKAGE...: installs from conda-forge into a folder of its own.
conda() {
  local name=$1
  shift
  has micromamba || return 1
  echo "Installing $* into $tools/$name" >&2
  micromamba create --quiet --yes --root-prefix "$tools/mamba" --prefix "$tools/$name" \
    --override-channels --channel conda-forge "$@" >&2
  hash -r
}

# debian PACKAGE...: installs system packages, only when we already are root.
debian() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  echo "Installing $*" >&2
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# within SECONDS COMMAND...: macOS has no `timeout`, but it has Perl.
within() { perl -e 'alarm shift; exec @ARGV' "$@"; }

has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target "$wasm")" ]; }

need_rust() {
  has_wasm_target && return
  conda rust rust=1.96.0 "rust-std-$wasm=1.96.0" trunk=0.21.14 binaryen=121 && return
  # rustup waits for ever when its server is out of reach.
  has rustup && within 180 rustup target add "$wasm" && return
  fail "install Rust (https://rustup.rs) and run 'rustup target add $wasm', or install micromamba"
}

need_trunk() {
  has trunk || conda trunk trunk=0.21.14 binaryen=121 || cargo install trunk --version 0.21.14 --locked --root "$tools" ||
    fail "install Trunk 0.21 (https://trunkrs.dev)"
}

need_wasm_opt() {
  has wasm-opt || conda binaryen binaryen=121 || npm install --silent --global --prefix "$tools/binaryen" binaryen@121 ||
    fail "install Binaryen 121 or later (https://github.com/WebAssembly/binaryen)"
}

need_esbuild() {
  has esbuild || conda esbuild "esbuild>=0.25.11" || npm install --silent --global --prefix "$tools/esbuild" esbuild@0.25 ||
    fail "install esbuild 0.25.11 or later (https://esbuild.github.io)"
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_opt
  need_esbuild
}

need_node() {
  has npm || conda node nodejs || fail "install Node.js 20 or later"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent
}

need_shellcheck() {
  has shellcheck || conda shellcheck shellcheck || debian shellcheck || fail "install shellcheck"
}

# pypi NAME PACKAGE...: installs into a Python environment of its own.
pypi() {
  local name=$1 python="$tools/$1/bin/python"
  shift
  [ "$(cat "$tools/$name/packages" 2>/dev/null)" = "$*" ] && return
  echo "Installing $* into $tools/$name" >&2
  "$python" -m pip --version >/dev/null 2>&1 || python3 -m venv --clear "$tools/$name" >&2 ||
    { rm -rf "${tools:?}/$name" && conda "$name" python=3.12 pip; } || fail "install Python 3.11 or later, with venv"
  "$python" -m pip install --quiet --disable-pip-version-check "$@" >&2
  echo "$*" >"$tools/$name/packages"
}

# Gacrux, FIDE's reference checker, and the linters of our Python. Sets GACRUX_PYTHON.
need_python() {
  export GACRUX_PYTHON="$tools/python/bin/python" PYTHONDONTWRITEBYTECODE=1
  pypi python gacrux==1.11.65 ruff==0.17.8 mypy==2.5.0
}

need_relay() { pypi relay nostr-relay==1.14; }

# Sets QUADRILLE to the release build of the command, unless it names a program already.
need_command() {
  [ -n "${QUADRILLE:-}" ] && return
  has cargo || need_rust
  cargo build --quiet --locked --release --bin quadrille
  export QUADRILLE="$target/release/quadrille"
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}

# Sets CHROMIUM, or leaves it empty when Playwright has a browser of its own.
need_chromium() {
  export CHROMIUM="${CHROMIUM:-$(find_chromium)}"
  [ -n "$CHROMIUM" ] && return
  debian chromium && CHROMIUM=$(find_chromium) && return
  within 600 npx playwright install chromium || fail "install Chromium, or set CHROMIUM to its path"
}

# The same for tests. Chromium's headless shell draws no window around a page, which makes them much quicker.
need_headless_chromium() {
  [ -n "${CHROMIUM:-}" ] && return
  has chromium-headless-shell || debian chromium-headless-shell || true
  CHROMIUM=$(command -v chromium-headless-shell) || need_chromium
  export CHROMIUM
}

find_firefox() {
  command -v firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox "$tools/firefox/bin/firefox" | head -n 1
}

# Sets FIREFOX.
need_firefox() {
  [ -n "${FIREFOX:-$(find_firefox)}" ] || debian firefox-esr || conda firefox firefox || fail "install Firefox, or set FIREFOX to its path"
  export FIREFOX="${FIREFOX:-$(find_firefox)}"
}

# Safari's engine, as Linux has it. Other systems have no WebKitWebDriver, and skip its tests.
need_webkit() {
  [ "$(uname)" = Linux ] || return 0
  has WebKitWebDriver && has xvfb-run && has xauth && return
  debian webkit2gtk-driver xvfb xauth || fail "install WebKitGTK's driver and Xvfb (in Debian: webkit2gtk-driver, xvfb, xauth)"
}
