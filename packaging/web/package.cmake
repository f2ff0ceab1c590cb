# SDL's audio needs this helper. Its name goes through a file, as build tools would expand the "$".
set(needed ${CMAKE_CURRENT_BINARY_DIR}/needed.json)
file(WRITE ${needed} [=[["$dynCall"]]=])
target_link_options(pong PRIVATE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH=1 -sEXIT_RUNTIME=1
  -sEXPORTED_RUNTIME_METHODS=FS -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${needed})

set(documents .)
install(FILES ${here}/index.html ${here}/page.js ${icons}/pong.svg $<TARGET_FILE:pong>
  $<TARGET_FILE_DIR:pong>/pong.wasm DESTINATION .)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME pong-${PROJECT_VERSION}-web)
