#!/usr/bin/env bash
# Builds, serves or tests the project, and first gets whatever that needs.
set -euo pipefail

usage() {
  cat <<'USAGE'
usage: ./build.sh               build dist/index.html and dist/terrain-ladders.js
       ./build.sh serve [PORT]  build, then serve the page on this computer
       ./build.sh test          build, then run every check
       ./build.sh bench [PART]  build, then measure speed, memory, the page, or all three
USAGE
}

# A relative target folder means one below the caller's folder, as it does for cargo.
case "${CARGO_TARGET_DIR:-}" in
  "" | /*) ;;
  *) CARGO_TARGET_DIR="$PWD/$CARGO_TARGET_DIR" ;;
esac
cd "$(dirname "$0")"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
PATH="$PWD/node_modules/.bin:$PATH"

. tools/setup/common.sh
. tools/setup/toolchains.sh
. tools/setup/checkers.sh
. tools/setup/compilers.sh

build() {
  need_node_packages
  need_wasm_toolchain
  local wasm="$CARGO_TARGET_DIR/$WASM_TARGET/release/terrain_ladders.wasm"
  local bindgen="$CARGO_TARGET_DIR/tool/bindgen"
  [ -x "$bindgen" ] || say "Building the bindings tool in $CARGO_TARGET_DIR (once, about a minute)"
  cargo build --locked --profile tool --package bindgen
  # Panic messages name source files, and the page should not tell where its builder keeps them.
  cargo build --locked --release --lib --target "$WASM_TARGET" \
    --config "target.$WASM_TARGET.rustflags = [$(json "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")]"
  if ! unchanged build/bindings.stamp "$wasm" "$bindgen" tools/pack-wasm.js; then
    "$bindgen" "$wasm" build
    node tools/pack-wasm.js
    stamp build/bindings.stamp "$wasm" "$bindgen" tools/pack-wasm.js
  fi
  node tools/bundle.js
}

lint() {
  say "rustfmt and clippy"
  cargo fmt --all --check
  cargo clippy --locked --workspace --all-targets -- -D warnings
  cargo clippy --locked --lib --target "$WASM_TARGET" -- -D warnings
  say "Biome, tsc and ShellCheck"
  biome ci --colors=off --error-on-warnings
  tsc
  run_shellcheck --external-sources build.sh .ci/run tools/setup/*.sh
}

test_all() {
  need_rust_linters
  need_shellcheck
  need_browser
  need_other_browsers
  need_compilers
  lint
  say "Rust tests"
  cargo test --locked
  say "Library tests"
  node --test --test-reporter=spec tests/library/*.test.js
  say "Listing tests"
  node --test --test-reporter=spec tests/listings/*.test.js
  say "Browser tests"
  playwright test
  say "Firefox and WebKit"
  node --test --test-reporter=spec tests/browsers/*.test.js
}

case "${1:-build}" in
  build) build ;;
  serve)
    build
    exec node tools/serve.js "${2:-}"
    ;;
  test)
    build
    test_all
    ;;
  bench)
    build
    need_browser
    need_compiler c++ cxx-compiler g++
    cargo build --locked --release --example petgraph-peer
    node benches/run.js "$CARGO_TARGET_DIR/release/examples/petgraph-peer" "${@:2}"
    ;;
  -h | --help | help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
