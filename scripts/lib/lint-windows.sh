# shellcheck shell=bash
# clang-tidy for the sources that only Windows compiles. scripts/lint sources this.

# Its compile database is a list of flags with mingw-w64's target, so that no library need be
# fetched or built for Windows. Those that are only headers come from this system's packages.
tidy_windows_sources() {
    local folder=$PWD/build/lint-windows library
    library=$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++)
    mkdir -p "$folder"
    printf '%s\n' --target=x86_64-w64-mingw32 -std=c++20 -nostdinc++ "-isystem$library" \
        "-isystem$library/x86_64-w64-mingw32" -idirafter/usr/include \
        "-I$PWD/core/include" "-I$PWD/app" "-I$PWD/tests" \
        '-DVECGON_PROGRAM=""' '-DVECGON_LOCKER=""' >"$folder/compile_flags.txt"
    printf '#include "%s"\n' "$PWD"/app/platform/windows/*.cpp >"$folder/platform.cpp"
    printf '#include "%s"\n' "$PWD"/tests/app/platform/windows/*.cpp >"$folder/tests.cpp"
    printf '%s\n' "$folder"/{platform,tests}.cpp |
        xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy-22 -p "$folder" --quiet --config-file .clang-tidy 2>&1 |
        { grep -v ' generated\.$' || true; }
    return "${PIPESTATUS[1]}"
}
