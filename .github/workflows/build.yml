name: Build and test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  browser:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package web
      - uses: actions/upload-artifact@v4
        with: {name: browser, path: dist/web}

  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test

  # A program built on the runner itself would need a later glibc than many systems have.
  linux-packages:
    needs: browser
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: browser, path: browser}
      - run: PONG_BROWSER=browser scripts/package linux
      - run: apt-get install -qq --no-install-recommends python3 lintian
      - run: python3 tests/platform/deb.py dist
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: dist}

  linux-install:
    needs: linux-packages
    runs-on: ubuntu-latest
    strategy:
      matrix: {system: ["debian:12", "ubuntu:22.04"]}
    container: ${{ matrix.system }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with: {name: linux}
      - run: apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq ./pong_*.deb
      - run: pong --self-test

  macos:
    needs: browser
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - uses: actions/download-artifact@v4
        with: {name: browser, path: browser}
      - run: PONG_BROWSER=browser scripts/package macos
      - run: ditto -x -k dist/*.zip unpacked && codesign --verify --strict unpacked/*/pong.app
      - uses: actions/upload-artifact@v4
        with: {name: macos, path: dist}

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run: {shell: bash}
    env:
      VCPKG_DEFAULT_TRIPLET: x64-windows-static-md
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: vcpkg install sdl2 sdl2-ttf cmocka
      # Without a build type, vcpkg offers its debug libraries first, even to a Release build.
      - name: Configure for MSVC
        run: >-
          cmake --preset test
          -DCMAKE_BUILD_TYPE=Release -DCMAKE_CONFIGURATION_TYPES=Release
          --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_TARGET_TRIPLET="$VCPKG_DEFAULT_TRIPLET"
      - run: cmake --build build/test --config Release --parallel
      - run: ctest --test-dir build/test --build-config Release --output-on-failure --no-tests=error
