cmake_minimum_required(VERSION 3.21)
project(pong VERSION 1.1.0 DESCRIPTION "Two-player Pong with an exact ball" LANGUAGES C)

option(PONG_WINDOW "Build the window, with SDL2; without it pong runs only --headless" ON)
option(PONG_WERROR "Treat compiler warnings as errors" OFF)
option(PONG_BUNDLE "On macOS, build pong.app in place of the plain program" OFF)
option(PONG_BENCH "Build the benchmarks, with Box2D and Chipmunk" OFF)
set(PONG_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(PONG_BROWSER "" CACHE PATH "A browser build to ship, for hosts and relays to serve")
set(PONG_LICENCES "" CACHE PATH "A folder of licences to ship, for libraries that are linked in")

# A project that adds this one with add_subdirectory gets its targets and nothing else: the build
# type, the tests and the packages are the host's own.
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests, with cmocka" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

include(cmake/Compiler.cmake)
include(cmake/Platform.cmake)
include(cmake/Embed.cmake)
include(cmake/Translations.cmake)
if(PONG_WINDOW)
  include(cmake/FindSdl.cmake)
endif()
include(cmake/OptionalLibraries.cmake)

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()

if(PONG_BENCH)
  add_subdirectory(bench)
endif()
