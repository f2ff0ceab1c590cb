target_link_options(pong PRIVATE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH=1 -sEXIT_RUNTIME=1
  "SHELL:--pre-js \"${here}/page.js\"")
set_target_properties(pong PROPERTIES LINK_DEPENDS ${here}/page.js)

set(documents .)
install(FILES ${here}/index.html ${icons}/pong.svg $<TARGET_FILE:pong>
  $<TARGET_FILE_DIR:pong>/pong.wasm DESTINATION .)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME pong-${PROJECT_VERSION}-web)
