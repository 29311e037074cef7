# shellcheck shell=bash
# Helpers for the set-up scripts. They keep to bash 3.2 and BSD tools, which is what macOS has.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/terrain-ladders"

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

# within SECONDS COMMAND...: runs the command, and ends it if it takes longer. macOS has no `timeout`.
within() {
  node -e '
    const [seconds, command, ...rest] = process.argv.slice(1);
    const options = { stdio: ["ignore", 2, 2], timeout: seconds * 1000, killSignal: "SIGKILL" };
    const { status, error } = require("node:child_process").spawnSync(command, rest, options);
    if (error?.code === "ETIMEDOUT") console.error(command + " did not finish in " + seconds + " s");
    process.exit(status ?? 1);
  ' "$@"
}

# stamp STAMP FILE...: records the files' contents. unchanged STAMP FILE...: are they still the same?
stamp() { cat "${@:2}" | cksum >"$1"; }
unchanged() { [ -f "$1" ] && [ "$(cat "${@:2}" | cksum)" = "$(cat "$1")" ]; }

# conda_install NAME PACKAGE...: puts conda-forge packages in $CACHE/NAME, whole or not at all.
conda_install() {
  local folder="$CACHE/$1"
  has micromamba || return 1
  say "Installing ${*:2} from conda-forge in $folder"
  rm -rf "$folder"
  mkdir -p "$CACHE"
  within 900 micromamba create --quiet --yes --root-prefix "$CACHE/mamba" --prefix "$folder" \
    --override-channels --channel conda-forge "${@:2}" && touch "$folder/.complete"
}

# conda_use NAME: puts what conda_install made first on the PATH.
conda_use() { [ -f "$CACHE/$1/.complete" ] && PATH="$CACHE/$1/bin:$PATH"; }

# apt_install PACKAGE...: only for root, as in a container, so that it never asks for a password.
apt_install() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $* with apt-get"
  within 300 apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive within 1200 apt-get install -qq --yes --no-install-recommends "$@"
}
