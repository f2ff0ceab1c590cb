# shellcheck shell=bash
# Installs what is missing with the system's package manager, and says so first.

# What we need | how to tell that it is there | apt | dnf | pacman | Homebrew. A dash is "do without".
requirements() {
    cat <<'END'
compiler|have_compiler|gcc libc6-dev|gcc|gcc|gcc
make|have make|make|make|make|make
ninja|have ninja|ninja-build|ninja-build|ninja|ninja
cmake|have cmake|cmake|cmake|cmake|cmake
pkg-config|have pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf
sdl|have_library sdl2|libsdl2-dev|pkgconfig(sdl2)|sdl2-compat|sdl2
ttf|have_library SDL2_ttf|libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf
qrcodegen|have_library qrcodegen|libqrcodegen-dev|pkgconfig(qrcodegen)|qrcodegen-cmake|-
miniupnpc|have_library miniupnpc|libminiupnpc-dev|miniupnpc-devel|miniupnpc|miniupnpc
gettext|have xgettext|gettext|gettext|gettext|gettext
cmocka|have_library cmocka|libcmocka-dev|libcmocka-devel|cmocka|cmocka
python|have python3|python3|python3|python|python
xvfb|have xvfb-run|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|-
xauth|have xauth|xauth|xorg-x11-xauth|xorg-xauth|-
xdotool|have xdotool|xdotool|xdotool|xdotool|-
setxkbmap|have setxkbmap|x11-xkb-utils|setxkbmap|xorg-setxkbmap|-
openbox|have openbox|openbox|openbox|openbox|-
wmctrl|have wmctrl|wmctrl|wmctrl|wmctrl|-
zbar|have zbarimg|zbar-tools|zbar|zbar|-
END
}

have_compiler() { "${CC:-cc}" -E - <<<'#include <stdio.h>' >/dev/null 2>&1; }
have_library() { have pkg-config && pkg-config --exists "$1"; }

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if have "$manager"; then
            echo "$manager"
            return
        fi
    done
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        fail "there is no sudo here; run this as root, then try again: $*"
    fi
}

# Standard output stays clean for the program that the script goes on to start.
install_packages() {
    local manager=$1
    shift
    say "Installing with $manager: $*"
    exec 9<"${BASH_SOURCE[0]}" # as a lock, so that checks which run side by side take turns
    ! have flock || flock 9
    case $manager in
    apt-get)
        as_root apt-get update -qq || say "Not every package list could be updated; going on."
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac >&2 9<&-
    exec 9<&-
}

# need NAME... installs those of the requirements above that are missing.
need() {
    local manager name probe apt dnf pacman brew packages missing=() words
    manager=$(package_manager)
    while IFS='|' read -r name probe apt dnf pacman brew; do
        if [[ " $* " != *" $name "* ]] || $probe; then
            continue
        fi
        case $manager in
        apt-get) packages=$apt ;;
        dnf) packages=$dnf ;;
        pacman) packages=$pacman ;;
        brew) packages=$brew ;;
        *)
            say "No apt, dnf, pacman or Homebrew here to install what seems missing: $apt"
            packages=-
            ;;
        esac
        read -ra words <<<"$packages"
        [[ $packages == - ]] || missing+=("${words[@]}")
    done < <(requirements)
    [[ ${#missing[@]} == 0 ]] || install_packages "$manager" "${missing[@]}"
}

need_to_play() {
    need compiler make cmake pkg-config sdl ttf "$@"
    (need gettext) || say "Going on in English only."
    (need qrcodegen miniupnpc) || say "Going on without QR codes or the router's help."
}

need_to_test() { need_to_play gettext ninja cmocka python xvfb xauth xdotool setxkbmap openbox wmctrl zbar; }

# need_debian PACKAGE... is for the cross builds and checks, which rely on Debian's packages.
need_debian() {
    local package missing=()
    have apt-get || fail "this needs Debian or one of its relatives, for the packages $*"
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    [[ ${#missing[@]} == 0 ]] || install_packages apt-get "${missing[@]}"
}
