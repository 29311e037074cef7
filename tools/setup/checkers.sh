# shellcheck shell=bash
# Gets what only the checks need: the Rust linters, ShellCheck and a browser.

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and clippy with rustup"
  { has rustup && within 300 rustup component add rustfmt clippy; } ||
    fail "rustfmt or clippy is missing. Install both for your Rust, then try again."
}

# The npm package fetches ShellCheck's own release: the one way that needs only Node.
NPM_SHELLCHECK=shellcheck@4.1.0

need_shellcheck() {
  has shellcheck || conda_use shellcheck || { conda_install shellcheck shellcheck && conda_use shellcheck; } ||
    apt_install shellcheck || {
    say "Getting ShellCheck through npx, in npm's cache"
    within 300 npx --yes "$NPM_SHELLCHECK" --version
  } || fail "ShellCheck is missing and could not be fetched. Install it, then try again."
}

run_shellcheck() {
  if has shellcheck; then shellcheck "$@"; else npx --yes "$NPM_SHELLCHECK" "$@"; fi
}

# Sets CHROMIUM, which the browser tests read. A value that the user gave comes first.
find_browser() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "$(node -p 'require("@playwright/test").chromium.executablePath()')"; do
    if has "$candidate"; then
      CHROMIUM=$(command -v "$candidate")
      export CHROMIUM
      return
    fi
  done
  return 1
}

need_browser() {
  find_browser || { apt_install chromium fonts-noto-cjk && find_browser; } || {
    say "Downloading Playwright's Chromium to its cache folder"
    within 900 playwright install --no-shell chromium && find_browser
  } || fail "Found no Chromium or Chrome, and could not get one. Install either, or set CHROMIUM to its path."
}
