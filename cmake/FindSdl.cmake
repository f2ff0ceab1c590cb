# Finds SDL2 and SDL2_ttf, by their CMake packages or else by pkg-config, as the target pong_sdl.

add_library(pong_sdl INTERFACE)
target_compile_definitions(pong_sdl INTERFACE
  SDL_MAIN_HANDLED # os_init does SDL2main's job
  SDL_cpuinfo_h_)  # we use nothing of that header, and its intrinsics triple the time to compile
find_package(SDL2 2.0.18 CONFIG QUIET)
find_package(SDL2_ttf CONFIG QUIET)

if((TARGET SDL2::SDL2 OR TARGET SDL2::SDL2-static)
   AND (TARGET SDL2_ttf::SDL2_ttf OR TARGET SDL2_ttf::SDL2_ttf-static))
  target_link_libraries(pong_sdl INTERFACE
    $<IF:$<TARGET_EXISTS:SDL2_ttf::SDL2_ttf>,SDL2_ttf::SDL2_ttf,SDL2_ttf::SDL2_ttf-static>
    $<IF:$<TARGET_EXISTS:SDL2::SDL2>,SDL2::SDL2,SDL2::SDL2-static>)
  return()
endif()

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(PONG_SDL QUIET IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18)
endif()
if(NOT PONG_SDL_FOUND)
  message(FATAL_ERROR "pong needs SDL2 and SDL2_ttf, 2.0.18 or later. scripts/play installs them; "
                      "-DPONG_WINDOW=OFF builds a headless pong without them.")
endif()
target_link_libraries(pong_sdl INTERFACE PkgConfig::PONG_SDL)
