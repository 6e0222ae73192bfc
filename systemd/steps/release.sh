# shellcheck shell=bash
# Each version has a folder of its own, so the old one runs on while the new one is built.

SOURCE_PARTS=(
    pyproject.toml README.md requirements/build.txt requirements/pi.txt systemd docs/lessons
    cybertable web_admin controller hardware sounds sentences
)

# It changes with the source, and with the system's Python, which a release cannot outlive.
source_fingerprint() {
    (
        cd "$SOURCE" || exit
        python3 --version
        find "${SOURCE_PARTS[@]}" -type f -not -path '*/__pycache__/*' -print0 |
            LC_ALL=C sort --zero-terminated | xargs --null sha256sum
    ) | sha256sum | cut -c 1-12
}

build_release() {
    local release=$1
    step "The program"
    if [[ -e $release/complete ]]; then
        echo "This version is already built."
        return
    fi
    change rm -rf "$release"
    if ! fill_release "$release"; then
        change rm -rf "$release"
        fail "The program could not be built, so the table is as it was. The cause is above."
    fi
}

fill_release() {
    local release=$1
    local pip=("$release/bin/python" -m pip install --no-cache-dir --no-deps --ignore-installed)
    # Left to itself, pip would fetch the newest build tools, and check no hash.
    pip+=(--no-build-isolation)
    # lgpio comes from the system, since pip has no working build for every Python.
    change python3 -m venv --system-site-packages "$release" &&
        change "${pip[@]}" --require-hashes --requirement "$SOURCE/requirements/build.txt" &&
        change "${pip[@]}" --require-hashes --requirement "$SOURCE/requirements/pi.txt" &&
        change "${pip[@]}" "$SOURCE" &&
        change "$release/bin/python" -I -m controller.languages &&
        change cp -r "$SOURCE/systemd" "$release/systemd" &&
        change sync --file-system "$release" &&
        change touch "$release/complete"
}

remove_other_releases() {
    local release
    for release in "$RELEASES"/*; do
        if [[ -d $release && $release != "$1" ]]; then change rm -rf "$release"; fi
    done
}

remove_releases() {
    change rm -rf "$ROOT/opt/cybertable" "$ROOT/var/cache/cybertable"
}
