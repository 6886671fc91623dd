# Set-up that the scripts share. Everything lands in .cache/ and .venv/ of the checkout.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
CACHE=$PWD/.cache

# need COMMAND:DEBIAN_PACKAGE...: install the programs that are missing.
need() {
    local pair missing=() sudo=()
    for pair; do command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}"); done
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Install these first: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${missing[@]}" >/dev/null
}

if ! command -v uv >/dev/null; then
    if [[ ! -x $CACHE/uv/bin/uv ]]; then
        python3 -c 'import ensurepip' 2>/dev/null || need ensurepip:python3-venv
        python3 -m venv "$CACHE/uv"
        "$CACHE/uv/bin/pip" install -q uv==0.14.0
    fi
    uv() { "$CACHE/uv/bin/uv" "$@"; }
fi

# interpreter VERSION: print what uv needs to find that Python. Where micromamba is at hand it
# comes from conda-forge, because uv's own download needs a route to GitHub.
interpreter() {
    local prefix=$CACHE/python$1
    if ! command -v micromamba >/dev/null; then
        echo "$1"
        return
    fi
    [[ -x $prefix/bin/python ]] || micromamba create -qy -p "$prefix" -c conda-forge "python=$1" >&2
    echo "$prefix/bin/python"
}

# environment FOLDER VERSION PACKAGES...: make or update a virtual environment.
environment() {
    [[ -x $1/bin/python ]] || uv venv -q --no-project -p "$(interpreter "$2")" "$1"
    uv pip install -q --compile-bytecode -p "$1" "${@:3}"
}

# home_assistant FOLDER PACKAGES...: an environment in which Home Assistant runs this integration.
home_assistant() {
    need c++:g++ ffmpeg:ffmpeg paplay:pulseaudio-utils openssl:openssl
    environment "$1" 3.14 -e . "${@:2}"
    "$1/bin/python" scripts/ha_requirements.py >"$1/requirements.txt"
    environment "$1" 3.14 -r "$1/requirements.txt" "${@:2}"
}

oldest_home_assistant() { home_assistant .venv --group dev; }

# With HOME_ASSISTANT=next, that is the latest release or beta instead of the pinned one.
newest_home_assistant() {
    if [[ ${HOME_ASSISTANT:-} == next ]]; then
        home_assistant "$CACHE/live" --group browser -P homeassistant --prerelease allow homeassistant
    else
        home_assistant "$CACHE/live" --group live
    fi
}

# offline COMMAND...: run with loopback as the only network, because Home Assistant calls out.
offline() {
    need ip:iproute2
    local as_root=()
    ((EUID == 0)) || as_root=(--map-root-user)
    unshare --net "${as_root[@]}" sh -c \
        'ip link set lo up multicast on && ip route add 224.0.0.0/4 dev lo && exec "$@"' sh "$@"
}
