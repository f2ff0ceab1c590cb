# macOS on ARM, by zig cc: enough to compile, but not to link with SDL2.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER $ENV{PONG_CACHE}/zig/bin/zig cc -target aarch64-macos)
set(CMAKE_INSTALL_NAME_TOOL true) # CMake insists on one, and nothing here needs it

# SDL's headers stand in for the libraries.
foreach(name SDL2 SDL2_ttf)
  if(PONG_SDL_HEADERS AND NOT TARGET ${name}::${name})
    add_library(${name}::${name} INTERFACE IMPORTED)
    target_include_directories(${name}::${name} INTERFACE ${PONG_SDL_HEADERS})
    set(CMAKE_DISABLE_FIND_PACKAGE_${name} ON)
  endif()
endforeach()

# zig has iconv's header, but no stub to link with the library that every Mac has.
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/stubs/libiconv.tbd CONTENT [[--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: '/usr/lib/libiconv.2.dylib'
current-version: 7
compatibility-version: 7
exports:
  - targets: [ arm64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open ]
...
]])
set(CMAKE_EXE_LINKER_FLAGS_INIT -L${CMAKE_BINARY_DIR}/stubs)
