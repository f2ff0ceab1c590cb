# Language, floating point, warnings and sanitizers.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

# A match is the same everywhere only if no compiler fuses a multiply with an add.
if(MSVC)
  # /fp:strict would forbid that too, but also arithmetic in a static initialiser (error C2099).
  add_compile_options(/fp:precise "/FI${CMAKE_CURRENT_LIST_DIR}/no_contraction.h" /utf-8)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  add_link_options(/STACK:2097152) # as much as MinGW gives
  set(PONG_WARNINGS /W4 $<$<BOOL:${PONG_WERROR}>:/WX>)
else()
  add_compile_options(-ffp-contract=off -fno-math-errno)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|x86_64|AMD64)$")
    add_compile_options(-msse2 -mfpmath=sse) # x87 arithmetic rounds differently
  endif()
  set(PONG_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wformat=2 -Wundef
      -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings
      $<$<BOOL:${PONG_WERROR}>:-Werror>)
  link_libraries(m)
endif()

if(PONG_SANITIZE)
  add_compile_options(-fsanitize=${PONG_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PONG_SANITIZE})
endif()

# Link-time optimisation, in release builds of this project alone, where the compiler has it.
if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED PONG_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT supported LANGUAGES C)
  set(PONG_LTO ${supported} CACHE BOOL "Optimise release builds at link time")
endif()

# Only gcc's libraries can then be linked without it, so with another compiler everything has it.
if(PONG_LTO AND NOT CMAKE_C_COMPILER_ID STREQUAL GNU)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
endif()

function(pong_optimise target)
  if(PONG_LTO)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
    if(BUILD_TESTING) # with ordinary code beside it, the many tests link without waiting for it
      target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-ffat-lto-objects>)
    endif()
  endif()
endfunction()
