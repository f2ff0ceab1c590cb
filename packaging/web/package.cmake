# To keep the download small, all but the physics and the match is compiled for size.
foreach(library base verify os config record net run headless view app)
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

set(description "Pong for two, or against the computer, by keys, controllers or touch. \
The ball never passes through anything, at any speed.")
string(REGEX REPLACE "([^/])$" "\\1/" site "$ENV{PONG_SITE}") # some previews want a whole address
file(READ ${here}/page.css style)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${here}/page.css)
foreach(name index.html manifest.json)
  configure_file(${here}/${name} ${name} @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION .)
endforeach()

set(documents .)
install(FILES ${here}/page.js $<TARGET_FILE:pong> $<TARGET_FILE_DIR:pong>/pong.wasm
  ${icons}/pong.svg ${icons}/pong-192.png ${icons}/pong-512.png
  ${PROJECT_SOURCE_DIR}/fonts/LeagueSpartan-Bold.otf DESTINATION .)
install(DIRECTORY ${here}/page DESTINATION .)
install(CODE [[set(FOLDER "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")]])
install(SCRIPT ${here}/finish.cmake)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME pong-${PROJECT_VERSION}-web)
