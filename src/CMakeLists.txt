# Each folder is one library, and uses only those above it here.
function(pong_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "[/_](${PONG_OTHER_PLATFORMS})\\.c$")
  add_library(pong_${name} STATIC ${sources})
  target_include_directories(pong_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(pong_${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_options(pong_${name} PRIVATE ${PONG_WARNINGS})
  target_link_libraries(pong_${name} PUBLIC ${ARGN})
  pong_optimise(pong_${name})
  if(name MATCHES "^(config|net|headless|app)$" AND NOT MSVC) # much code, and little of it busy
    target_compile_options(pong_${name} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()

set(arenas classic rampart sluice furnace beach windmill pinball prism party hills) # in the menu's order
list(TRANSFORM arenas REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/arenas/\\1.arena")
pong_embed(embedded_arenas ${arenas})

# The matches that --self-test plays are those that the tests pin.
pong_embed(embedded_pinned ${PROJECT_SOURCE_DIR}/tests/platform/hashes.txt
           ${PROJECT_SOURCE_DIR}/tests/platform/pinned.script)
pong_digest_hashes(digest ${PROJECT_SOURCE_DIR}/tests/platform/hashes.txt)
file(CONFIGURE OUTPUT pinned_hashes_digest.h CONTENT "#define PINNED_HASHES_DIGEST ${digest}\n")

set(fonts LeagueSpartan-Bold.otf NotoSans-Bold.ttf NotoSansKR-Bold.otf) # in the order of Face

pong_translations(${CMAKE_CURRENT_SOURCE_DIR}/translations)
if(PONG_CATALOGUES AND NOT EMSCRIPTEN) # a page fetches the one that it needs
  pong_embed(embedded_catalogues ${PONG_CATALOGUES})
endif()
list(TRANSFORM PONG_CATALOGUES REPLACE ".*/" "" OUTPUT_VARIABLE catalogues)

# All that a host or relay serves, beside index.html: the files that packaging/web/ installs.
set(page ${PROJECT_SOURCE_DIR}/packaging/web)
file(GLOB served CONFIGURE_DEPENDS RELATIVE ${page} ${page}/page/*.js)
list(APPEND served page.js pong.js pong.wasm manifest.json pong.svg pong-192.png pong-512.png
     ${fonts} ${catalogues})
list(JOIN served "\", \"" served)
file(CONFIGURE OUTPUT browser_files.h CONTENT "#define BROWSER_FILES \"${served}\"\n")
foreach(name no_game not_found phone)
  pong_translate_page(src/net/wire/${name}.html)
  pong_embed(embedded_${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.html)
endforeach()

pong_library(base)
pong_library(physics)
add_subdirectory(library)
pong_library(game pong_physics)
pong_library(verify pong_game)
pong_library(os)
if(WIN32)
  target_link_libraries(pong_os PUBLIC ws2_32 iphlpapi)
elseif(NOT EMSCRIPTEN)
  target_link_libraries(pong_os PUBLIC pthread) # to look up a name
endif()
if(APPLE)
  target_link_libraries(pong_os PUBLIC iconv) # elsewhere it is in the C library
endif()
pong_library(config pong_base pong_game pong_os)
pong_library(record pong_config pong_verify)
pong_library(net pong_config)
target_link_libraries(pong_net PRIVATE $<TARGET_NAME_IF_EXISTS:pong_miniupnpc>)
pong_library(run pong_record pong_net)
pong_library(headless pong_run)
if(PONG_WINDOW)
  set(built_in ${fonts})
  if(EMSCRIPTEN) # the page fetches the others when it needs them
    list(GET fonts 0 built_in)
  endif()
  list(TRANSFORM built_in PREPEND ${PROJECT_SOURCE_DIR}/fonts/)
  pong_embed(embedded_font ${built_in})
  pong_library(view pong_config pong_sdl)
  target_link_libraries(pong_view PRIVATE pong_qrcodegen)
  pong_library(app pong_view pong_run)
endif()

add_executable(pong main.c)
set_target_properties(pong PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(pong PRIVATE ${PONG_WARNINGS})
pong_optimise(pong)
target_compile_definitions(pong PRIVATE
  PONG_VERSION="${PROJECT_VERSION}" PONG_WINDOW=$<BOOL:${PONG_WINDOW}>)
target_link_libraries(pong PRIVATE pong_headless $<$<BOOL:${PONG_WINDOW}>:pong_app>)
