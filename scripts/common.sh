# shellcheck shell=bash
# Shared by the scripts in this folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export root
# Outside the checkout, so that a fresh clone does not build Bevy again.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/pipfall/target}

game_packages=(
    build-essential pkg-config libasound2-dev libwayland-dev libxkbcommon-dev
    libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2
)

if ! command -v cargo >/dev/null; then
    echo "Rust is not installed. Get it from https://rustup.rs and run this again." >&2
    exit 1
fi

# Installs whichever are missing of the game's packages and of those named.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so no packages are installed. The README lists what is needed." >&2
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
