cmake_minimum_required(VERSION 3.21)
project(pong VERSION 1.0.0 DESCRIPTION "Two-player Pong with an exact ball" LANGUAGES C)

option(PONG_WINDOW "Build the window, with SDL2; without it pong runs only --headless" ON)
option(PONG_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests, with cmocka" ON)
option(PONG_BENCH "Build the benchmarks, with Box2D and Chipmunk" OFF)
set(PONG_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Embed)
if(PONG_WINDOW)
  include(FindSdl)
endif()

add_subdirectory(src)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PONG_BENCH)
  add_subdirectory(bench)
endif()
