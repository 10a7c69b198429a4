# shellcheck shell=bash
# What the checks of the library in scripts/checks share. Sourcing it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
# shellcheck source=scripts/lib/packages.sh
source scripts/lib/packages.sh

# Builds the library's tests that need only GoogleTest, in build/$1. The rest is passed to CMake.
# Set `target` to build only one program.
build_core_tests() {
    local folder=build/$1
    shift
    cmake --preset test -B "$folder" --log-level=WARNING \
        -DVECGON_BUILD_APP=OFF -DVECGON_PORTABLE_TESTS_ONLY=ON "$@"
    cmake --build "$folder" --parallel "$(nproc)" --target "${target:-all}"
}

# The same for another system, for which GoogleTest is first built from Debian's copy of its source.
cross_build_core_tests() {
    local googletest=$PWD/build/$1-googletest
    cmake -S /usr/src/googletest -B "$googletest" -G Ninja --log-level=WARNING "${@:2}" \
        -DCMAKE_INSTALL_PREFIX="$googletest/prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_INSTALL_MESSAGE=NEVER
    cmake --build "$googletest" --parallel "$(nproc)" --target install
    build_core_tests "$@" -DGTest_DIR="$googletest/prefix/lib/cmake/GTest"
}

# Runs the tests in build/$1. The rest is passed to CTest.
run_core_tests() {
    local folder=build/$1
    shift
    ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}
