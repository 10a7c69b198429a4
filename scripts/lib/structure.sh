# shellcheck shell=bash
# The rules of docs/architecture.md that no compiler enforces. scripts/lint sources this.

# forbid WHY GREP-ARGUMENTS...: fails if grep finds anything.
forbid() {
    grep -rn --include '*pp' "${@:2}" || return 0
    echo "$1" >&2
    return 1
}

# check_layers ROOT RULE...: a rule is FOLDER:BELOW, and a folder may include itself, those that
# its rule names with commas, and whatever they may.
check_layers() {
    local root=$1 rule folder below
    local -A allowed
    for rule in "${@:2}"; do
        folder=${rule%:*}
        allowed[$folder]=$folder
        for below in $(tr , ' ' <<<"${rule#*:}"); do
            allowed[$folder]+="|${allowed[$below]}"
        done
        forbid "$root/$folder reaches into a layer that it may not use." \
            -P "#include \"(?!(${allowed[$folder]})/)\\w+/" "$root/$folder"
    done
    for folder in "$root"/*/; do
        folder=$(basename "$folder")
        [[ -v allowed[$folder] ]] || forbid "$root/$folder has no place among the layers." -m 1 '' "$root/$folder"
    done
}

check_structure() {
    check_layers core/src exact: math:exact outline:math kernels:outline polygon:kernels \
        query:polygon world:query motion:world region:world recorder:world
    check_layers app base: platform:base canvas:base queries:canvas motion:queries items:motion \
        scene:items recording:scene formats:recording,platform edit:scene cli:formats ui:formats,edit \
        render:canvas,platform main:cli,ui,render

    forbid "Only app/platform may know which system it is on." --exclude-dir platform \
        --exclude native_path.hpp -E \
        '#include <(filesystem|fstream|thread|future|unistd.h|fcntl.h|windows.h|sys/|emscripten)|getenv|_WIN32|__(linux|APPLE|EMSCRIPTEN)__' app

    local kinds
    kinds=$(sed -n '/^using Content/,/;/p' app/items/item.hpp | tr -d '\n ' | sed 's/.*<//; s/>.*//; s/,/|/g')
    forbid "Only its own folder may ask for a kind of item. Ask for a role instead." \
        --exclude-dir items -E "<(const )?($kinds)[&*]?>" app

    # One in vecgon::app would hide the library's.
    local taken
    taken=$(grep -rhoP '^(struct|class|enum class) \K\w+' core/include/vecgon/*.hpp | paste -sd '|')
    forbid "This name is the library's." -E "^(struct|class|enum class|using) ($taken)\\b" app
}
