# shellcheck shell=bash
# Shared by the scripts: saying what is happening, and installing what is missing.

# Tools that are not system packages live here, outside the checkout.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/fleeting
readonly CACHE

# On Linux the Rust compiler runs faster if its allocator, jemalloc, may use huge pages.
if [[ $(uname) == Linux && -z ${MALLOC_CONF:-} ]]; then
  export MALLOC_CONF=thp:always,metadata_thp:always
fi

say() {
  printf '==> %s\n' "$*" >&2
}

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Fetches apt's lists of packages, once in a run.
update_apt() {
  [[ -z ${is_apt_updated:-} ]] || return 0
  as_root apt-get update -qq
  is_apt_updated=true
}

# Installs whichever of these Debian packages are missing. Elsewhere it names them and goes on.
need_packages() {
  [[ $(uname) == Linux ]] || return 0
  if ! has apt-get; then
    say "This needs your distribution's equivalents of these Debian packages: $*"
    return 0
  fi
  local package
  local -a missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || has sudo || fail "Please install these packages as root: ${missing[*]}"
  say "Installing system packages: ${missing[*]}"
  update_apt
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs a package only if its command is missing, since it may have come from elsewhere.
need_command() {
  local -r command=$1 package=${2:-$1}
  has "$command" || need_packages "$package"
  has "$command" || fail "This needs $command."
}

need_rust() {
  has cargo || fail "This needs Rust 1.95 or later, from https://rustup.rs"
}

# What building and opening the window take.
need_native() {
  need_rust
  need_packages gcc libc6-dev pkg-config libasound2-dev libwayland-client0 libxkbcommon-dev \
    libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
}

# Installs what the package-lock.json of a folder names.
need_node_packages() {
  need_command node nodejs
  need_command npm
  (($(node -p 'parseInt(process.versions.node)') >= 18)) || fail "This needs Node 18 or later, from https://nodejs.org"
  if [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]]; then
    say "Installing the JavaScript packages of $1"
    npm ci --prefix "$1" --no-audit --no-fund --ignore-scripts >&2
  fi
}

need_rust_target() {
  [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] || rustup target add "$1"
}

# Runs cargo for the browser, in a target folder of its own since its compiler may differ.
wasm_cargo() (
  local -r target=wasm32-unknown-unknown fallback=$CACHE/wasm-rust
  need_rust
  if [[ ! -d $(rustc --print sysroot)/lib/rustlib/$target ]]; then
    if [[ ! -d $fallback/lib/rustlib/$target ]] && ! { say "Adding Rust's $target target" && rustup target add "$target"; }; then
      has micromamba || fail "This needs Rust's $target target."
      say "rustup could not add it, so a compiler that has it is coming from conda-forge"
      micromamba create -y -q -p "$fallback" -c conda-forge rust=1.96.0 "rust-std-$target=1.96.0" >&2
    fi
    [[ ! -d $fallback/lib/rustlib/$target ]] || PATH=$fallback/bin:$PATH
  fi
  CARGO_TARGET_DIR=$(target_folder)/wasm cargo "$1" --locked --target "$target" "${@:2}"
)

target_folder() {
  printf '%s\n' "${CARGO_TARGET_DIR:-$PWD/target}"
}

# The locked version of a crate.
version_of() {
  sed -n "/^name = \"$1\"\$/{n;s/version = \"\(.*\)\"/\1/p;}" Cargo.lock
}
