# shellcheck shell=bash
# The npm packages in package-lock.json. Source packages.sh first.

install_node_modules() {
    command -v npm >/dev/null || install_packages nodejs npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
        npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error >&2
}
