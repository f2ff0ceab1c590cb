# pong::physics, for other programs. It has its own build of what it needs from physics/, so that
# the game's can be optimised at link time while this one suits any linker.
set(modules ../physics/vec2 ../physics/box ../physics/sweep ../physics/flight tree solids)
list(TRANSFORM modules APPEND .c OUTPUT_VARIABLE sources)
add_library(pong_physics_library STATIC EXCLUDE_FROM_ALL ${sources} step.c)
add_library(pong::physics ALIAS pong_physics_library)
set_target_properties(pong_physics_library PROPERTIES
  OUTPUT_NAME pong-physics
  EXPORT_NAME physics
  POSITION_INDEPENDENT_CODE ON
  INTERPROCEDURAL_OPTIMIZATION OFF
  INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
target_include_directories(pong_physics_library
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> PRIVATE ..)
target_compile_options(pong_physics_library PRIVATE ${PONG_WARNINGS}
  $<$<NOT:$<BOOL:${MSVC}>>:-fno-lto>) # even if CFLAGS ask for it

# Each function that the private headers declare gets a prefix, so that it cannot clash with one of
# the user's program.
foreach(module IN LISTS modules)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${module}.h)
  file(READ ${module}.h header)
  string(REGEX MATCHALL "\n[A-Za-z][A-Za-z0-9_ *]*\\(" names "${header}")
  list(FILTER names EXCLUDE REGEX "^\n(static|typedef) ")
  list(TRANSFORM names REPLACE ".*[ *]([a-z0-9_]+)\\($" "\\1=pong_private_\\1")
  target_compile_definitions(pong_physics_library PRIVATE ${names})
endforeach()
