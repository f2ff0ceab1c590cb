configure_file(${here}/pong.rc.in pong.rc @ONLY)
target_sources(pong PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pong.rc)
set_target_properties(pong PROPERTIES WIN32_EXECUTABLE ON) # a double click opens no console
if(MSVC)
  target_link_options(pong PRIVATE /ENTRY:mainCRTStartup)
endif()

set(documents .)
set(served browser)
install(TARGETS pong DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/arenas DESTINATION .)
set(CPACK_GENERATOR ZIP)
