# shellcheck shell=bash
# Finds or installs the compiler for WebAssembly. Debian's own is too old for C++20.

emscripten_version=4.0.9

# Puts emcmake, emcc, node and npm on the PATH: those of an active emsdk, or else conda-forge's.
use_emscripten() {
    [[ $(emcc -dumpversion 2>/dev/null) =~ ^([4-9]|[1-9][0-9])\. ]] && return 0

    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/vecgon/emscripten-$emscripten_version installer
    if [[ ! -x $prefix/bin/emcc ]]; then
        if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
            echo "This needs Emscripten 4 or later. Activate an emsdk, or install micromamba," >&2
            echo "mamba or conda, with which this script will fetch it (2 GB)." >&2
            return 1
        fi
        echo "Installing Emscripten $emscripten_version (2 GB) in $prefix" >&2
        "$installer" create -y -q -p "$prefix" --override-channels -c conda-forge \
            "emscripten=$emscripten_version" >&2 || return 1
    fi
    export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
}
