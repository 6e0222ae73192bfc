# shellcheck shell=bash
# USB readers and Wi-Fi, made ready before the service looks for them.

set_up_readers() {
    step "USB readers"
    # The blacklist in modprobe.conf does not reach a driver that is already loaded.
    if [[ -d $ROOT/sys/module/pn533_usb ]]; then
        system modprobe --remove pn533_usb || REBOOT_NEEDED=true
    fi
    system systemctl enable pcscd.socket
    system systemctl start pcscd.socket
}

# Raspberry Pi OS blocks the radio until a country is set. With none, Linux keeps to the channels
# that every country allows. Where one is set, a radio that is off was switched off on purpose.
switch_wifi_on() {
    step "Wi-Fi"
    if grep -qs 'cfg80211\.ieee80211_regdom=' "$ROOT/boot/firmware/cmdline.txt"; then
        echo "Its country is set."
        return
    fi
    echo "No country is set, so some networks may be out of reach. Set it with: sudo raspi-config"
    system nmcli radio wifi on ||
        echo "NetworkManager is not running, so the table cannot open or join a Wi-Fi network."
}
