# shellcheck shell=bash
# clang-tidy for the sources that only Windows or the browser compiles. scripts/lint sources this.
# Each compile database is a list of flags, so that no library need be fetched or built for those
# systems. The libraries' headers come from this system's packages.

# write_lint_unit FILE SOURCE...
write_lint_unit() {
    mkdir -p "${1%/*}"
    printf '#include "%s"\n' "${@:2}" >"$1"
}

tidy_other_systems() {
    local windows=$PWD/build/lint-windows browser=$PWD/build/lint-browser library
    local common=(-std=c++20 "-I$PWD/core/include" "-I$PWD/app" "-I$PWD/tests")

    write_lint_unit "$windows/platform.cpp" "$PWD"/app/platform/windows/*.cpp
    write_lint_unit "$windows/tests.cpp" "$PWD"/tests/app/platform/windows/*.cpp
    library=$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++)
    printf '%s\n' "${common[@]}" --target=x86_64-w64-mingw32 -nostdinc++ "-isystem$library" \
        "-isystem$library/x86_64-w64-mingw32" -idirafter/usr/include \
        '-DVECGON_PROGRAM=""' '-DVECGON_LOCKER=""' >"$windows/compile_flags.txt"

    write_lint_unit "$browser/program.cpp" "$PWD"/app/{platform,main}/browser/*.cpp
    printf '%s\n' "${common[@]}" -isystem/usr/include/imgui "-I$PWD/build/lint/app/kinds" \
        "-isystem$PWD/build/lint/glad/include" >"$browser/compile_flags.txt"

    # Each file's flags are found beside it.
    printf '%s\n' "$windows"/*.cpp "$browser"/*.cpp |
        xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy-22 --quiet --config-file .clang-tidy 2>&1 |
        { grep -v ' generated\.$' || true; }
    return "${PIPESTATUS[1]}"
}
