# shellcheck shell=bash
# What the scripts that build for Windows share. They source packages.sh first.
# shellcheck source=scripts/lib/sources.sh
source scripts/lib/sources.sh

# shellcheck disable=SC2034,SC2154  # One list is for other scripts, and one is from packages.sh.
windows_packages=("${app_packages[@]}" g++-mingw-w64-x86-64-posix librsvg2-bin icoutils)

# Where the windows-tests preset looks for it, from Debian's copy of its source.
build_googletest_for_windows() {
    local folder=$PWD/build/windows-googletest
    cmake -S /usr/src/googletest -B "$folder" -G Ninja --log-level=WARNING \
        --toolchain "$PWD/cmake/mingw-w64.cmake" -DCMAKE_INSTALL_PREFIX="$folder/prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_INSTALL_MESSAGE=NEVER
    cmake --build "$folder" --parallel "$(nproc)" --target install
}
