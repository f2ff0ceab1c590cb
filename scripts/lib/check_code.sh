# shellcheck shell=bash disable=SC2154 # scripts/check sets the variables
# The checks of the code itself, for scripts/check.

check_warnings() {
    need_debian clang libclang-rt-dev
    local compiler
    for compiler in gcc clang; do
        build "sanitize-$compiler" -DCMAKE_C_COMPILER="$compiler"
    done
}

check_sanitizers() {
    check_warnings
    local compiler
    for compiler in gcc clang; do
        LSAN_OPTIONS="suppressions='$root/tests/platform/leaks.supp':print_suppressions=0" \
            run_tests "sanitize-$compiler"
    done
}

check_compilers() {
    need_debian clang
    local compiler level
    for compiler in gcc clang; do
        for level in -O0 -O2; do
            build "headless-$compiler$level" -DCMAKE_C_COMPILER="$compiler" -DBUILD_TESTING=OFF \
                -DCMAKE_C_FLAGS_RELEASE="$level" -DPONG_WERROR=ON
            platform_test hashes "$builds/headless-$compiler$level/pong"
        done
    done
}

check_balance() {
    build headless -DBUILD_TESTING=OFF
    platform_test balance "$builds/headless/pong"
}

# expect_video FILE FACTS compares a file's codec, width, height and frames with FACTS.
expect_video() {
    local facts
    facts=$(ffprobe -loglevel error -count_frames -of csv=p=0 \
        -show_entries stream=codec_name,width,height,nb_read_frames "$1")
    [[ $facts == "$2" ]] || fail "${1##*/} is $facts, and should be $2"
}

# Runs the very ffmpeg lines of the docs, and then measures the flashes in many videos.
check_video() {
    need_debian ffmpeg
    build test
    local line
    quietly "$builds/test/pong" --headless --rules smash --seconds 3 --record "$scratch/match.pongrec"
    grep '^pong .*| ffmpeg ' docs/recordings.md | while read -r line; do
        (cd "$scratch" && PATH=$builds/test:$PATH quietly bash -o pipefail -c "$line" </dev/null)
    done
    expect_video "$scratch/match.mp4" h264,1280,720,180
    expect_video "$scratch/point.gif" gif,640,360,40
    quietly python3 -B tests/flashes/sweep.py "$builds/test/pong" "$builds/test/tests/measure_flashes"
    (cd "$scratch" && quietly "$builds/test/tests/app_flashes" --all)
}

# tidy BUILD [OPTION...] checks the files that are named on standard input. Each gets its own
# process, because the analyzer loses track of va_start after its first file.
tidy() {
    quietly xargs -P "$cores" -n 1 clang-tidy --quiet -p "$builds/$1" "${@:2}"
}

# Checks every Python file that python_exempt.txt does not list, wherever it is. Tests need no
# types. mypy takes one file at a time, as it refuses two modules of the same name.
lint_python() {
    need_debian flake8 mypy
    local file
    find . \( -path './build*' -o -path ./dist -o -path ./.git \) -prune -o -name '*.py' -printf '%P\n' |
        grep -vxFf scripts/lib/python_exempt.txt |
        while read -r file; do
            quietly flake8 "$file"
            [[ $file == tests/* ]] || quietly mypy "$file"
        done
}

# The files that only Windows or the browser compiles are checked with those builds.
check_lint() {
    need_debian clang-format clang-tidy shellcheck libbox2d-dev chipmunk-dev g++
    local folders=(src tests bench packaging docs/examples)
    lint_python
    find "${folders[@]}" \( -name '*.[ch]' -o -name '*.cpp' \) -exec clang-format --dry-run --Werror {} +
    configure test-lint -DPONG_BENCH=ON -DCMAKE_BUILD_TYPE=Debug
    find "${folders[@]}" -name '*.c' ! -name '*windows.c' ! -name '*_web.c' | tidy test-lint
    grep -rlE '^#!.*sh$|^# shellcheck shell' .ci scripts "${folders[@]}" |
        xargs shellcheck --external-sources
}

check_workflow() {
    conda_prefix actionlint actionlint
    "$PONG_CACHE/actionlint/bin/actionlint" .github/workflows/*.yml
}

# It uses the program that check_sanitizers builds, and Debian's Python, which has its websockets.
check_wire() {
    need_debian python3-websockets nginx openssl iproute2 nftables miniupnpd-nftables
    build_program sanitize-gcc -DCMAKE_C_COMPILER=gcc
    PONG=$builds/sanitize-gcc/pong /usr/bin/python3 -B -m unittest discover \
        --start-directory tests/wire --pattern 'wire_*.py'
}
