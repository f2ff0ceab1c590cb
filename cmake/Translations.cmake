# pong_translations(FOLDER) compiles the catalogues that FOLDER/languages.txt lists to CODE.mo in the
# current build folder, and sets PONG_CATALOGUES to their paths. Without msgfmt there are none.
#
# It also writes language_list.h, with a row for each language: its code, its name, and its rule for
# plurals. A catalogue states that rule as an expression in C, so the compiler can do the work.
find_program(PONG_MSGFMT msgfmt)
if(NOT PONG_MSGFMT)
  message(STATUS "msgfmt was not found, so the game speaks only English; it comes with gettext")
endif()

function(pong_translations folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/languages.txt)
  file(STRINGS ${folder}/languages.txt lines ENCODING UTF-8 REGEX "^[^#]")
  set(rows "")
  set(catalogues "")
  foreach(line IN LISTS lines)
    if(NOT line MATCHES "^([a-z]+_?[A-Za-z]*)[ \t]+([^\"\\]*[^\"\\ \t])[ \t]*$")
      message(FATAL_ERROR "languages.txt: '${line}' is not a code and a name, as in 'de Deutsch'")
    endif()
    set(code ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_2})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${code}.po)
    file(READ ${folder}/${code}.po text)
    string(REGEX REPLACE "\"\r?\n\"" "" text "${text}") # a long line may be wrapped
    if(NOT text MATCHES "Plural-Forms:[^;]*; *plural *= *([-n0-9 ()<>=!&|?:%+*/]+)")
      message(FATAL_ERROR "${code}.po has no Plural-Forms; Poedit adds them with the language")
    endif()
    string(APPEND rows " ROW(${code}, \"${name}\", ${CMAKE_MATCH_1})")
    if(PONG_MSGFMT)
      set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${code}.mo)
      execute_process(COMMAND ${PONG_MSGFMT} --check --no-hash --endianness=little
                              -o ${catalogue}.new ${folder}/${code}.po COMMAND_ERROR_IS_FATAL ANY)
      file(COPY_FILE ${catalogue}.new ${catalogue} ONLY_IF_DIFFERENT)
      list(APPEND catalogues ${catalogue})
    endif()
  endforeach()
  set(has_catalogues 0)
  if(catalogues)
    set(has_catalogues 1)
  endif()
  file(CONFIGURE OUTPUT language_list.h CONTENT "#define LANGUAGE_LIST(ROW)${rows}
#define HAS_CATALOGUES ${has_catalogues}\n")
  set(PONG_CATALOGUES ${catalogues} PARENT_SCOPE)
endfunction()
