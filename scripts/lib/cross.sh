# shellcheck shell=bash disable=SC2154 # common.sh sets the variables
# prepare TARGET installs a cross toolchain, and builds the libraries for it into $PONG_CACHE/TARGET.

sources=$PONG_CACHE/sources

# Unpacks Debian's source packages, through package lists of our own so that /etc/apt is untouched.
fetch_sources() (
    local work=$sources.partial list package missing=()
    for package in libsdl2 libsdl2-ttf freetype cmocka qr-code-generator miniupnpc; do
        [[ -d $sources/$package ]] || missing+=("$package")
    done
    [[ ${#missing[@]} != 0 ]] || return 0
    say "Fetching the sources of ${missing[*]} into $sources"
    rm -rf "$work"
    mkdir -p "$sources" "$work"/{parts,lists/partial,cache/archives/partial,unpacked}
    cd "$work" || exit
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        [[ ! -f $list ]] ||
            sed 's/^Types:.*/Types: deb-src/; /^deb-src /d; s/^deb /deb-src /' "$list" >"parts/${list##*/}"
    done
    local apt=(apt-get -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$work/parts"
        -o Dir::State::lists="$work/lists" -o Dir::Cache="$work/cache" -o Acquire::Retries=3)
    quietly "${apt[@]}" update
    for package in "${missing[@]}"; do
        if [[ $package == qr-code-generator ]]; then # it needs none of Debian's patches
            quietly "${apt[@]}" source --download-only --tar-only "$package"
            mkdir "unpacked/$package"
            tar -xf "$package"_*.orig.tar.* -C "unpacked/$package" --strip-components=1
        else
            quietly "${apt[@]}" source --download-only "$package"
            quietly dpkg-source -x "$package"_*.dsc "unpacked/$package"
        fi
        mv "unpacked/$package" "$sources"
    done
    rm -rf "$work"
)

# The cross compiler's C library comes without iconv's modules, which the tests need under qemu.
fetch_arm_converters() (
    local folder=$PONG_CACHE/aarch64/gconv work=$PONG_CACHE/aarch64/gconv.partial
    [[ ! -d $folder ]] || return 0
    rm -rf "$work"
    mkdir -p "$work"/{lists/partial,cache/archives/partial}
    cd "$work" || exit
    local apt=(apt-get -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Acquire::Retries=3
        -o Dir::State::status=/dev/null -o Dir::State::lists="$work/lists" -o Dir::Cache="$work/cache")
    quietly "${apt[@]}" update
    quietly "${apt[@]}" download libc6
    dpkg-deb --extract libc6_*.deb unpacked
    mv unpacked/usr/lib/aarch64-linux-gnu/gconv "$folder"
    rm -rf "$work"
)

# build_library TARGET SOURCE [CMAKE OPTION...] does nothing if the same recipe was built before.
build_library() {
    local prefix=$PONG_CACHE/$1 toolchain=$root/cmake/toolchains/$1.cmake source=$2 recipe
    shift 2
    local stamp=$prefix/${source##*/}.recipe work=$prefix/work
    recipe="$* $(cat "$toolchain" "$source/CMakeLists.txt" | cksum)"
    [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]] || return 0
    say "Building ${source##*/} into $prefix; this is done once"
    rm -rf "$work"
    quietly cmake -S "$source" -B "$work" -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    quietly cmake --build "$work" --parallel "$cores" --target install
    rm -rf "$work"
    echo "$recipe" >"$stamp"
}

# A package that has these libraries linked in carries their licences.
keep_licences() {
    local folder=$PONG_CACHE/$1/licences
    mkdir -p "$folder"
    cp "$sources/libsdl2/LICENSE.txt" "$folder/SDL2.txt"
    cp "$sources/libsdl2-ttf/LICENSE.txt" "$folder/SDL2_ttf.txt"
    cp "$sources/freetype/docs/FTL.TXT" "$folder/FreeType.txt"
    sed -n '/^License/,$p' "$sources/qr-code-generator/Readme.markdown" >"$folder/qrcodegen.txt"
}

prepare() {
    local bare_freetype=(-DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}"=ON" -DBUILD_SHARED_LIBS=OFF)
    need compiler make cmake
    need_debian ninja-build dpkg-dev
    fetch_sources
    case $1 in
    windows)
        need_debian gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32
        build_library windows "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
        build_library windows "$sources/freetype" "${bare_freetype[@]}"
        build_library windows "$sources/libsdl2-ttf" -DBUILD_SHARED_LIBS=OFF \
            -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=OFF
        build_library windows "$sources/cmocka" -DWITH_EXAMPLES=OFF \
            -DCMAKE_SHARED_LINKER_FLAGS=-static-libgcc
        build_library windows "$root/packaging/qrcodegen" -DSOURCES="$sources"
        build_library windows "$sources/miniupnpc" -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
        keep_licences windows
        cp "$sources/miniupnpc/LICENSE" "$PONG_CACHE/windows/licences/miniupnpc.txt"
        ;;
    web)
        need_debian emscripten
        # Debian's Emscripten wants Debian's Python and Node modules, whatever else is installed.
        export NODE_PATH=/usr/share/nodejs EMSDK_PYTHON=/usr/bin/python3
        build_library web "$root/packaging/web/libraries" -DSOURCES="$sources" "${bare_freetype[@]}"
        build_library web "$root/packaging/qrcodegen" -DSOURCES="$sources"
        keep_licences web
        ;;
    aarch64)
        need_debian gcc-aarch64-linux-gnu libc6-dev-arm64-cross
        build_library aarch64 "$sources/cmocka" -DWITH_EXAMPLES=OFF
        fetch_arm_converters
        ;;
    esac
}

# Leaves the browser build in $builds/browser, where the programs among the builds look for it.
build_browser() (
    prepare web
    build web
    rm -rf "$builds/browser"
    quietly cmake --install "$builds/web" --prefix "$builds/browser"
)
