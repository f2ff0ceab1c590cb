# Finds the libraries that the game can do without. Each is the target pong_NAME, which defines
# PONG_HAS_NAME as 1 or 0. A static library is preferred, so that a package needs nothing more than
# SDL; PONG_SYSTEM_LICENCES lists those whose licence is at PONG_NAME_LICENCE, for it to carry.

function(pong_optional_library name purpose)
  string(TOUPPER ${name} NAME)
  option(PONG_${NAME} "Use ${name}, if it is found, for ${purpose}" ON)
  add_library(pong_${name} INTERFACE)
  find_path(PONG_${NAME}_HEADERS ${name}.h PATH_SUFFIXES ${name})
  find_library(PONG_${NAME}_LIBRARY NAMES lib${name}.a ${name})
  if(NOT (PONG_${NAME} AND PONG_${NAME}_HEADERS AND PONG_${NAME}_LIBRARY))
    message(STATUS "Building without ${name}, which is for ${purpose}")
    target_compile_definitions(pong_${name} INTERFACE PONG_HAS_${NAME}=0)
    return()
  endif()
  target_compile_definitions(pong_${name} INTERFACE PONG_HAS_${NAME}=1)
  target_include_directories(pong_${name} SYSTEM INTERFACE ${PONG_${NAME}_HEADERS})
  target_link_libraries(pong_${name} INTERFACE ${PONG_${NAME}_LIBRARY})
  if(NOT CMAKE_CROSSCOMPILING) # where Debian, Homebrew, Fedora and Arch keep it
    find_file(PONG_${NAME}_LICENCE NAMES copyright LICENSE NO_DEFAULT_PATH
      PATHS /usr/share/doc/lib${name}-dev ${PONG_${NAME}_HEADERS}/../../opt/${name}
            /usr/share/licenses/${name})
    if(PONG_${NAME}_LICENCE)
      set(PONG_SYSTEM_LICENCES ${PONG_SYSTEM_LICENCES} ${name} PARENT_SCOPE)
    endif()
  endif()
endfunction()

if(NOT EMSCRIPTEN)
  pong_optional_library(miniupnpc "asking the router to forward a port")
  target_compile_definitions(pong_miniupnpc INTERFACE MINIUPNP_STATICLIB) # only Windows cares
  target_link_libraries(pong_miniupnpc INTERFACE "$<$<PLATFORM_ID:Windows>:ws2_32;iphlpapi>")
endif()
if(PONG_WINDOW)
  pong_optional_library(qrcodegen "QR codes")
endif()
