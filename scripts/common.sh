# shellcheck shell=bash
# Shared by the scripts in this folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export root
# Outside the checkout, so that a fresh clone does not build Bevy again.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/pipfall
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$cache/target}

# For the tests and Clippy. The engine is the release build's, so that it is built once. Only our own crates differ.
# shellcheck disable=SC2034
test_profile=(--release)
for crate in pipfall pipfall-{common,rules,adventures,dice,referee,looks,server}; do
    for setting in opt-level=1 incremental=true codegen-units=16 strip=false debug-assertions=true overflow-checks=true; do
        test_profile+=(--config "profile.release.package.$crate.$setting")
    done
done

window_packages=(libvulkan1 libwayland-client0 libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2)
game_packages=(
    build-essential pkg-config libasound2-dev libwayland-dev libxkbcommon-dev
    mesa-vulkan-drivers "${window_packages[@]}"
)

if ! command -v cargo >/dev/null; then
    echo "Rust is not installed. Get it from https://rustup.rs and run this again." >&2
    exit 1
fi

# Installs whichever are missing of the game's packages and of those named.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so no packages are installed. See docs/installing.md and CONTRIBUTING.md." >&2
        return
    fi
    local package missing=() as_root=()
    for package in "${game_packages[@]}" "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing system packages with apt-get: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# Installs the linters and the benchmarks' peers from npm and PyPI, and puts the Python ones on the PATH.
install_tools() {
    command -v npm >/dev/null || install_packages nodejs npm
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3 python3-venv
    npm --prefix "$root/web" ci --no-audit --no-fund >&2
    "$cache/python/bin/python3" -m pip --version >/dev/null 2>&1 || python3 -m venv --clear "$cache/python"
    PATH=$cache/python/bin:$PATH
    python3 -m pip install --quiet --disable-pip-version-check --requirement "$root/requirements-dev.txt"
}

on_virtual_display() {
    env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args "-screen 0 1400x900x24" "$@"
}

# Puts the manual and the licences of all that is built in for a target into a folder.
put_documents() {
    local folder=$1 target=$2
    mkdir -p "$folder"
    cp -R "$root"/{README.md,CHANGELOG.md,CONTRIBUTING.md,LICENSE-MIT,LICENSE-APACHE,docs} "$folder/"
    python3 "$root/packaging/licences.py" "$target" >"$folder/THIRD-PARTY-LICENCES.txt"
}

# Zips a folder into dist/, under its own name.
zip_to_dist() {
    mkdir -p "$root/dist"
    local zip
    zip=$root/dist/$(basename "$1").zip
    rm -f "$zip"
    python3 -m zipfile --create "$zip" "$1"
    echo "$zip"
}

version() {
    sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml"
}
