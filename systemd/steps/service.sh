# shellcheck shell=bash
# The service, and going back to the old version when a new one does not come up.

# Each is a file of systemd/, its mode, and where it goes.
SYSTEM_FILES=(
    "cybertable.service 644 /etc/systemd/system/cybertable.service"
    "cybertable-console.service 644 /etc/systemd/system/cybertable-console.service"
    "modprobe.conf 644 /etc/modprobe.d/60-cybertable.conf"
    "udev.rules 644 /etc/udev/rules.d/60-cybertable.rules"
    "polkit.rules 644 /etc/polkit-1/rules.d/60-cybertable.rules"
    "journald.conf 644 /etc/systemd/journald.conf.d/60-cybertable.conf"
    "dnsmasq.conf 644 /etc/NetworkManager/dnsmasq-shared.d/60-cybertable.conf"
    "command 755 /usr/local/bin/cybertable"
)

switch_to() {
    local release=$1 previous=""
    step "The service"
    if [[ -e $CURRENT/complete ]]; then previous=$RELEASES/$(basename "$(readlink "$CURRENT")"); fi
    if [[ -n $previous && $previous != "$release" ]]; then
        upgrade "$previous" "$release"
    else
        activate "$release"
        comes_up || fail "cybertable did not start. See why with: journalctl -u cybertable -n 50"
    fi
    # Left lying about, the copy would outlive matches that have been erased.
    change rm -rf "$DATA.before-upgrade"
}

# A new version may migrate the data, which the old would then refuse. So a copy goes back too.
upgrade() {
    local previous=$1 release=$2 copy=$DATA.before-upgrade
    system systemctl stop cybertable
    change mkdir -p "$DATA"
    change rm -rf "$copy"
    if ! change cp -a "$DATA" "$copy"; then
        change rm -rf "$copy"
        system systemctl start cybertable
        fail "There is no room to copy the data, so the old version goes on. Free some space."
    fi
    activate "$release"
    if comes_up; then return; fi
    system journalctl --unit cybertable --lines 20 --no-pager || true
    go_back "$previous" "$copy"
    change rm -rf "$release"
    comes_up || fail "Neither version starts. See why with: journalctl -u cybertable -n 50"
    fail "The new version did not start, so the old one is back, with its data as it was."
}

go_back() {
    local previous=$1 copy=$2
    system systemctl stop cybertable || true
    change rm -rf "$DATA.refused"
    change mv "$DATA" "$DATA.refused"
    change mv "$copy" "$DATA"
    change rm -rf "$DATA.refused"
    activate "$previous"
}

activate() {
    local release=$1 files=$1/systemd entry file mode place
    if $DRY_RUN; then files=$SOURCE/systemd; fi
    for entry in "${SYSTEM_FILES[@]}"; do
        read -r file mode place <<<"$entry"
        if [[ -f $files/$file ]]; then
            write_file "$ROOT$place" "$mode" <"$files/$file"
        else
            # An older release, which is being put back, had no such file.
            change rm -f "$ROOT$place"
        fi
    done
    change ln -sfn "releases/$(basename "$release")" "$CURRENT.new"
    change mv -fT "$CURRENT.new" "$CURRENT"
    system udevadm control --reload
    system udevadm trigger --action=change
    system systemctl daemon-reload
    system systemctl enable cybertable
}

# The restart returns once the daemon says that it is ready, or has failed. An extra table has no pages.
comes_up() {
    system systemctl restart cybertable || return
    [[ $ROLE == station ]] ||
        system curl --fail --silent --show-error --noproxy '*' --max-time 10 --retry 3 \
            --output /dev/null http://127.0.0.1/healthz
}

remove_service() {
    local entry
    step "The service"
    if [[ -e $ROOT/etc/systemd/system/cybertable.service ]]; then
        system systemctl disable --now cybertable
    fi
    if [[ -e $ROOT/etc/systemd/system/cybertable-console.service ]]; then
        system systemctl stop cybertable-console
        # Otherwise the display would stay on a console with no login prompt.
        system chvt 1 || true
    fi
    for entry in "${SYSTEM_FILES[@]}"; do
        change rm -f "$ROOT${entry##* }"
    done
    system systemctl daemon-reload
}
