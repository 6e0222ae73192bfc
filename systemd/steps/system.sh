# shellcheck shell=bash
# What the table needs from the operating system.

PACKAGES=(
    # The program, and compiling its drivers.
    python3-venv python3-dev build-essential python3-lgpio polkitd curl
    # The screen and its console, sound, and speech.
    libdrm2 libgbm1 libegl1 libgles2 libgl1-mesa-dri kbd alsa-utils espeak-ng
    # Nicknames in any script.
    fontconfig fonts-noto-core fonts-noto-cjk
    # PC/SC readers, and compiling pyscard.
    pcscd libccid libpcsclite-dev swig pkgconf
    # The table's name, Wi-Fi, and its own access point.
    avahi-daemon network-manager wpasupplicant dnsmasq-base nftables
)
DEVICE_GROUPS=(gpio spi video render audio input)

check_computer() {
    grep -qas '^Raspberry Pi' "$ROOT/proc/device-tree/model" ||
        fail "This is no Raspberry Pi. On a laptop, use script/run, which installs nothing."
    [[ -f $CONFIG_TXT ]] ||
        fail "$CONFIG_TXT is missing. Use Raspberry Pi OS Lite, Bookworm or newer."
    if [[ -z $ROOT ]]; then
        [[ $(getconf LONG_BIT) == 64 ]] ||
            fail "This system is 32-bit. Use the 64-bit Raspberry Pi OS Lite."
        $DRY_RUN || ((EUID == 0)) || fail "The installer needs root. Put sudo before it."
    fi
}

install_packages() {
    local missing=() package
    step "System packages"
    for package in "${PACKAGES[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    export DEBIAN_FRONTEND=noninteractive
    if ! system apt-get update ||
        ! system apt-get install --yes --no-install-recommends "${missing[@]}"; then
        fail "The packages could not be installed. Check the Pi's internet connection and its date."
    fi
}

is_installed() {
    # shellcheck disable=SC2016  # The field is dpkg's, not the shell's.
    [[ $(dpkg-query --admindir="$ROOT/var/lib/dpkg" -W -f '${db:Status-Status}' "$1" 2>&1) == installed ]]
}

make_account() {
    local group
    step "The cybertable user"
    grep -qs '^cybertable:' "$ROOT/etc/passwd" ||
        system useradd --system --user-group --home-dir /var/lib/cybertable \
            --shell /usr/sbin/nologin cybertable
    # One missing group would stop the service from starting.
    for group in "${DEVICE_GROUPS[@]}"; do
        system groupadd --force --system "$group"
        system usermod --append --groups "$group" cybertable
    done
}
