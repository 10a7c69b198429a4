# shellcheck shell=bash
# Fetches Debian's source archives of the libraries that the browser and Windows builds compile.

source_packages=(imgui glfw3 pugixml zlib libzstd)

# Into build/sources, where third_party/from_source.cmake looks. It needs no root: apt is given its
# own lists, for the archive from which this system gets its libraries.
fetch_sources() {
    local folder=$PWD/build/sources package missing=()
    for package in "${source_packages[@]}"; do
        compgen -G "$folder/${package}_*.orig.*" >/dev/null || missing+=("$package")
    done
    ((${#missing[@]} == 0)) && return 0
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Put the sources of these in build/sources, each named as" >&2
        echo "NAME_VERSION.orig.tar.gz: ${missing[*]}" >&2
        return 1
    fi

    echo "Fetching the sources of ${missing[*]}" >&2
    mkdir -p "$folder/apt/lists/partial"
    # shellcheck disable=SC2016  # These are apt's own placeholders.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' | grep " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) " |
        sort -u >"$folder/apt/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt"
        -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2
    (cd "$folder" && "${apt[@]}" source --download-only "${missing[@]}" >&2)
    rm -r "$folder/apt"
}
