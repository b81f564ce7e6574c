# Helpers for the scripts here. Source it from the repository's root.

step() {
  printf '\n== %s\n' "$1"
}

# need COMMAND PACKAGE...: installs Debian packages unless the command is there.
need() {
  command -v "$1" >/dev/null && return
  shift
  local sudo=()
  [[ $(id -u) == 0 ]] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@"
}

# toolchain VERSION [TARGET...]: prints the bin folder of that Rust, from conda-forge or else rustup.
toolchain() {
  local version=$1 target
  shift
  if command -v micromamba >/dev/null; then
    local prefix="$PWD/target/toolchains/$version" packages=("rust=$version")
    for target in "$@"; do packages+=("rust-std-$target=$version"); done
    [[ -x $prefix/bin/cargo ]] || micromamba create --quiet -y -p "$prefix" -c conda-forge "${packages[@]}" >&2 || return
    echo "$prefix/bin"
  else
    rustup toolchain install --no-self-update --profile minimal "$version" "${@/#/--target=}" >&2 || return
    dirname "$(rustup which --toolchain "$version" cargo)"
  fi
}

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

# Prints the bin folder of the oldest supported Rust, with the other targets that are tested.
oldest_toolchain() {
  toolchain "$oldest" aarch64-unknown-linux-gnu wasm32-unknown-unknown
}
