# To keep the download small, all but the physics and the match is compiled for size.
foreach(library base verify os record run view)
  target_compile_options(pong_${library} PRIVATE -Os)
endforeach()
target_link_options(pong PRIVATE -Os)

# SDL's audio needs this helper. Its name goes through a file, as build tools would expand the "$".
set(needed ${CMAKE_CURRENT_BINARY_DIR}/needed.json)
file(WRITE ${needed} [=[["$dynCall"]]=])
target_link_options(pong PRIVATE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH=1 -sEXIT_RUNTIME=1
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,ccall -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${needed}
  --js-library=${here}/imports.js --extern-pre-js=${here}/check_build.js)
set_property(TARGET pong APPEND PROPERTY LINK_DEPENDS ${here}/imports.js ${here}/check_build.js)

string(REGEX REPLACE "([^/])$" "\\1/" site "$ENV{PONG_SITE}") # some previews want a whole address
file(READ ${here}/page.css style)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${here}/page.css)

# No script can translate these two texts, so they are there in every language.
file(READ ${here}/index.html page)
string(REGEX MATCH "name=\"description\"[^>]* content=\"([^\"]*)" description "${page}")
set(description "${CMAKE_MATCH_1}")
pong_page_translations(translations packaging/web/index.html)
set(descriptions "{}")
foreach(catalogue IN LISTS PONG_CATALOGUES)
  get_filename_component(code ${catalogue} NAME_WE)
  string(REPLACE "_" "-" tag ${code})
  string(JSON text ERROR_VARIABLE missing GET "${translations}" ${code} "${description}")
  if(NOT missing)
    string(REGEX REPLACE "[\"\\]" "\\\\\\0" text "${text}")
    string(JSON descriptions SET "${descriptions}" ${tag} "\"${text}\"")
  endif()
  string(JSON text ERROR_VARIABLE missing GET "${translations}" ${code} "Pong needs JavaScript")
  if(NOT missing)
    string(REPLACE "<" "&lt;" text "${text}")
    string(APPEND no_script "<p lang=\"${tag}\">${text}</p>")
  endif()
endforeach()

pong_translate_page(packaging/web/index.html packaging/web/*.js packaging/web/page/*.js)
configure_file(${here}/manifest.json manifest.json @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/index.html ${CMAKE_CURRENT_BINARY_DIR}/manifest.json
  ${PONG_CATALOGUES} DESTINATION .)

set(documents .)
install(FILES ${here}/page.js $<TARGET_FILE:pong> $<TARGET_FILE_DIR:pong>/pong.wasm
  ${icons}/pong.svg ${icons}/pong-192.png ${icons}/pong-512.png
  ${PROJECT_SOURCE_DIR}/fonts/LeagueSpartan-Bold.otf ${PROJECT_SOURCE_DIR}/fonts/NotoSans-Bold.ttf
  ${PROJECT_SOURCE_DIR}/fonts/NotoSansKR-Bold.otf DESTINATION .)
install(DIRECTORY ${here}/page DESTINATION .)
install(CODE [[set(FOLDER "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")]])
install(SCRIPT ${here}/finish.cmake)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME pong-${PROJECT_VERSION}-web)
