# shellcheck shell=bash disable=SC2154 # scripts/check sets the variables
# The checks of each platform and its package, for scripts/check.

check_linux() {
    need_debian git man-db desktop-file-utils lintian
    scripts/package linux "$scratch/dist"
    local deb=("$scratch"/dist/*.deb) unpacked
    [[ $(dpkg-deb --field "${deb[0]}" Depends | sed 's/ ([^)]*)//g') == \
        'libc6, libsdl2-2.0-0, libsdl2-ttf-2.0-0' ]] || fail "the .deb has the wrong dependencies"
    platform_test deb "$scratch/dist"
    quietly apt-get install --simulate "${deb[0]}"
    dpkg-deb --extract "${deb[0]}" "$scratch/deb"
    tar -xf "$scratch"/dist/*.tar.gz -C "$scratch"
    for unpacked in "$scratch/deb/usr" "$scratch"/pong-*-linux-*; do
        expect_files "$unpacked"/{bin/pong,share/{man/man6/pong.6*,applications/pong.desktop}} \
            "$unpacked"/share/{bash-completion/completions/pong,icons/hicolor/scalable/apps/pong.svg} \
            "$unpacked"/share/doc/pong/{CHANGELOG.md,licences/{LeagueSpartan,NotoSans,NotoSansKR,qrcodegen,miniupnpc}.txt}
        quietly "$unpacked/bin/pong" --test "$unpacked/share/doc/pong/physics-tests"
        [[ ! -e $unpacked/include && ! -e $unpacked/lib ]] || fail "the package holds the library"
        platform_test served "$builds/browser" "$unpacked/bin/pong"
    done
    desktop-file-validate "$unpacked/share/applications/pong.desktop"
    man --warnings --local-file "$unpacked/share/man/man6/pong.6" 2>"$scratch/warnings" >/dev/null
    [[ ! -s $scratch/warnings ]] || fail "the manual page has faults: $(<"$scratch/warnings")"
    play_window "$scratch/deb/usr/bin/pong"

    say "Building the last commit from a clone, with SDL2 and SDL2_ttf alone"
    git clone --quiet "file://$root" "$scratch/clone"
    quietly cmake -S "$scratch/clone" -B "$scratch/clone/build" -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Debug \
        -DPONG_{QRCODEGEN,MINIUPNPC}=OFF
    quietly cmake --build "$scratch/clone/build" --parallel "$cores"
    quietly cmake --install "$scratch/clone/build" --prefix "$scratch/installed"
    rm -rf "$scratch/clone"
    expect_files "$scratch"/installed/{include/pong/physics.h,lib/libpong-physics.a}
    ! grep -qE 'qrcodegen_encode|upnpDiscover' "$scratch/installed/bin/pong" || fail "it has more than SDL"
    play_window "$scratch/installed/bin/pong"
}

check_library() {
    need_debian clang g++ pkg-config
    platform_test library gcc
    platform_test library clang
}

check_conda() {
    conda_prefix conda-sdl sdl2 sdl2_ttf
    build play-conda -DCMAKE_BUILD_TYPE=Debug -DCMAKE_PREFIX_PATH="$PONG_CACHE/conda-sdl"
    [[ $(ldd "$builds/play-conda/pong") == *"$PONG_CACHE/conda-sdl/lib/libSDL2-"* ]] ||
        fail "pong was linked with another SDL2"
    play_window "$builds/play-conda/pong"
}

use_wine() {
    export WINEPREFIX=$PONG_CACHE/wine WINEDEBUG=-all,err+module LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d' # no downloads or menu entries
    export WINEPATH=$PONG_CACHE/windows/bin # where cmocka.dll is
    # Wine fails to start whenever Linux happens to put its heap at an address that Windows needs.
    if setarch -R true 2>/dev/null; then
        mkdir -p "$scratch/wine"
        printf '#!/bin/sh\nexec setarch -R %s "$@"\n' "$(command -v wine)" >"$scratch/wine/wine"
        chmod +x "$scratch/wine/wine"
        PATH=$scratch/wine:$PATH
    fi
    DISPLAY='' wineboot --init >"$scratch/wineboot" 2>&1 || fail "$(<"$scratch/wineboot")"
}

check_windows() (
    need_debian wine wine64 clang-tidy
    prepare windows
    build windows -DPONG_WERROR=ON
    scripts/package windows "$scratch/dist"
    (cd "$scratch" && cmake -E tar xf dist/pong-*-windows-*.zip)
    local unpacked=("$scratch"/pong-*-windows-*)
    expect_files "${unpacked[0]}"/{pong.exe,CHANGELOG.md,licences/{LeagueSpartan,NotoSans,NotoSansKR,SDL2,SDL2_ttf,FreeType}.txt}
    expect_files "${unpacked[0]}"/licences/{qrcodegen,miniupnpc}.txt
    expect_files "${unpacked[0]}"/physics-tests/1-walls.pongtest
    echo src/os/*windows.c | tidy windows --extra-arg=--target=x86_64-w64-mingw32 \
        --extra-arg=-Wno-ignored-optimization-argument # gcc's flags for link-time optimisation

    use_wine
    run_tests windows -E '^soak_' # the pinned hashes show that its matches would be the same
    platform_test served "$builds/browser" wine "${unpacked[0]}/pong.exe"
    wineserver --wait
    with_display python3 -B tests/platform/windows.py "${unpacked[0]}/pong.exe"
    wineserver --wait
    play_window wine "${unpacked[0]}/pong.exe"
    wineserver --wait
)

check_web() {
    need_to_play cmocka
    need_debian chromium clang-tidy
    prepare web
    build web -DPONG_WERROR=ON
    scripts/package web "$scratch/dist"
    expect_files "$scratch"/dist/web/licences/{LeagueSpartan,NotoSans,NotoSansKR,SDL2,SDL2_ttf,FreeType,qrcodegen}.txt
    find src -name '*_web.c' | tidy web --extra-arg=--target=wasm32-emscripten \
        --extra-arg=--sysroot=/usr/share/emscripten/cache/sysroot
    build_program test # a backup goes from the page to the desktop
    with_display env PAGE="$scratch/dist/web" SCREENSHOTS="$builds/web/screenshots" \
        PONG="$builds/test/pong" \
        python3 -B -m unittest discover --start-directory tests/platform --pattern 'page_*.py'
}

# It is quick after scripts/test and the two checks above, as it plays their builds.
check_online() (
    need_debian chromium wine wine64 nginx openssl
    build_browser
    build_program test
    prepare windows
    build_program windows
    use_wine
    with_display env PAGE="$builds/browser" SCREENSHOTS="$builds/web/screenshots" \
        PONG="$builds/test/pong" PONG_EXE="$builds/windows/pong.exe" \
        python3 -B -m unittest discover --start-directory tests/platform --pattern online.py
    wineserver --wait
)

# in_engine NAME runs the page's tests that are marked for every engine, with only loopback in reach.
in_engine() (
    cd tests/platform || exit
    ENGINE=$1 PAGE=$builds/browser SCREENSHOTS=$builds/web/screenshots-$1 PONG=$builds/test/pong \
        unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sh \
        python3 -B -m unittest --verbose page_*.py online.py
)

# Both at once, as they mostly wait.
check_engines() {
    need_debian firefox-esr webkit2gtk-driver nginx openssl iproute2
    build_browser
    build_program test
    local failed=()
    in_engine webkit >"$scratch/webkit" 2>&1 &
    firefox-esr --version
    in_engine firefox || failed+=(Firefox)
    wait $! || failed+=(WebKitGTK)
    dpkg-query --show webkit2gtk-driver
    cat "$scratch/webkit"
    [[ ${#failed[@]} == 0 ]] || fail "the page fails in: ${failed[*]}"
}

check_wayland() {
    need_debian weston
    build_program test
    play_window "$root/tests/platform/in_weston" "$builds/test/pong"
}

check_aarch64() {
    need_debian qemu-user
    prepare aarch64
    build aarch64 -DPONG_WERROR=ON
    # qemu is too slow for long matches, which the hashes speak for, and for the test that kills a
    # save within milliseconds.
    GCONV_PATH=$PONG_CACHE/aarch64/gconv run_tests aarch64 -E '^(game|soak)_|^config_saving_posix$|^recording_round_trip$'
}

# Nothing here can run the result, and linking the window needs Apple's libraries.
check_macos() {
    conda_prefix zig zig=0.13.0
    need_debian ninja-build dpkg-dev file
    fetch_sources
    export ZIG_GLOBAL_CACHE_DIR=$PONG_CACHE/zig/cache ZIG_LOCAL_CACHE_DIR=$PONG_CACHE/zig/cache
    local zig=(--toolchain "$root/cmake/toolchains/zig.cmake" -G Ninja -DPONG_WERROR=ON)
    build_browser
    build macos-bundle "${zig[@]}" -DPONG_WINDOW=OFF -DPONG_BROWSER="$builds/browser" \
        -DPONG_CODESIGN="$scratch/codesign"
    cat >"$scratch/codesign" <<'END'
#!/bin/sh
[ "$1 $2 $3" = '--force --sign -' ] && cp -R "$4" "$4.signed"
END
    chmod +x "$scratch/codesign"
    quietly cmake --install "$builds/macos-bundle" --prefix "$scratch"
    diff -r "$scratch/pong.app" "$scratch/pong.app.signed" || fail "pong.app was not signed last"
    local contents=$scratch/pong.app/Contents
    expect_files "$contents"/Resources/{pong.icns,licences/{LeagueSpartan,NotoSans,NotoSansKR}.txt,browser/pong.wasm}
    expect_files "$contents"/Resources/physics-tests/1-walls.pongtest
    python3 -c 'import plistlib, sys; info = plistlib.load(sys.stdin.buffer)
assert info["CFBundleVersion"] and info["NSLocalNetworkUsageDescription"]' <"$contents/Info.plist"
    [[ $(file "$contents/MacOS/pong") == *'Mach-O 64-bit arm64'* ]] || fail "pong.app is not for a Mac"

    # Only the two libraries that the bundle lacks.
    configure macos-window "${zig[@]}" -DCMAKE_OPTIMIZE_DEPENDENCIES=ON \
        -DPONG_SDL_HEADERS="$sources/libsdl2/include;$sources/libsdl2-ttf"
    quietly cmake --build "$builds/macos-window" --parallel "$cores" --target pong_view pong_app
}
