# shellcheck shell=bash
# Gets what a build needs: the npm packages, and a Rust that compiles to WebAssembly.

WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0

need_node_packages() {
  { has node && has npm; } || fail "Node.js is missing. Install version 20 or later, with npm."
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ||
    fail "Node.js $(node --version) is too old. Install version 20 or later."
  unchanged node_modules/.stamp package-lock.json && return
  say "Installing the npm packages in node_modules"
  # `npm install --global` of a git URL builds through here, and passes its own settings down.
  npm ci --global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund
  stamp node_modules/.stamp package-lock.json
}

rust_has_wasm() {
  has cargo && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

rustup_add_wasm() {
  has rustup || return 1
  # rustup waits for ever on a closed network, so it gets less time when there is another way.
  local seconds=300
  if has micromamba; then seconds=30; fi
  say "Adding the $WASM_TARGET target with rustup"
  within "$seconds" rustup target add "$WASM_TARGET" && rust_has_wasm
}

need_wasm_toolchain() {
  rust_has_wasm || conda_use "rust-$CONDA_RUST" || rustup_add_wasm || {
    conda_install "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" &&
      conda_use "rust-$CONDA_RUST"
  } || fail "Found no Rust with the $WASM_TARGET target, and could not get one.
Install Rust with rustup and run 'rustup target add $WASM_TARGET', or install micromamba. Then try again."
}

# The wasm build's flags, as CARGO_ENCODED_RUSTFLAGS has them. Cargo takes flags from one place only, so a variable of
# the user's would replace those of .cargo/config.toml. Here it comes after them, and can still switch SIMD off by name.
wasm_flags() {
  local separator=$'\x1f' flag own
  # Panic messages name source files, and the page should not tell where its builder keeps them.
  printf '%s' "-Ctarget-feature=+simd128$separator--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
  if [ -n "${CARGO_ENCODED_RUSTFLAGS:-}" ]; then
    printf '%s' "$separator$CARGO_ENCODED_RUSTFLAGS"
  elif [ -n "${RUSTFLAGS:-}" ]; then
    read -r -a own <<<"$RUSTFLAGS"
    for flag in ${own[@]+"${own[@]}"}; do printf '%s' "$separator$flag"; done
  fi
}
