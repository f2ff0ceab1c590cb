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
  set(PONG_CATALOGUES ${catalogues} CACHE INTERNAL "") # packaging/ needs them too
endfunction()

# pong_page_translations(RESULT SOURCE...) sets RESULT to JSON, {"de": {"English": "Deutsch"}}, of the
# messages that pong.pot has from those sources, whose paths may have wildcards.
function(pong_page_translations result)
  set(folder ${PROJECT_SOURCE_DIR}/src/translations)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/pong.pot)
  get_filename_component(tools "${PONG_MSGFMT}" DIRECTORY)
  list(TRANSFORM ARGN PREPEND --location=)
  set(json "")
  set(comma "")
  foreach(catalogue IN LISTS PONG_CATALOGUES)
    get_filename_component(code ${catalogue} NAME_WE)
    execute_process(COMMAND ${tools}/msggrep ${ARGN} --force-po ${folder}/pong.pot
      COMMAND ${tools}/msgmerge --quiet --for-msgfmt --no-wrap --output-file=- ${folder}/${code}.po -
      COMMAND ${tools}/msgconv --to-code=UTF-8 --no-wrap --no-location --force-po
      OUTPUT_VARIABLE text ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}")
    string(REPLACE "\"\n\"" "" text "${text}")
    string(REGEX REPLACE "\nmsgid \"\"\nmsgstr [^\n]*" "" text "${text}") # the header
    string(REGEX REPLACE "\n+msgid ([^\n]*)\nmsgstr ([^\n]*)" ",\n\\1:\\2" text "${text}")
    string(REGEX REPLACE "^," "" text "${text}")
    string(REPLACE "<" "\\u003c" text "${text}") # or it might end the page's script
    string(APPEND json "${comma}\"${code}\":{${text}}")
    set(comma ",")
  endforeach()
  set(${result} "{${json}}" PARENT_SCOPE)
endfunction()

# pong_translate_page(PAGE SOURCE...) configures PAGE, a path from the project's folder, into the
# current build folder. Its @words@ becomes page_words.js, with the messages of PAGE and the sources.
function(pong_translate_page page)
  set(script ${PROJECT_SOURCE_DIR}/src/translations/page_words.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  pong_page_translations(translations ${page} ${ARGN})
  file(READ ${script} words)
  string(CONFIGURE "${words}" words @ONLY)
  get_filename_component(name ${page} NAME)
  configure_file(${PROJECT_SOURCE_DIR}/${page} ${name} @ONLY)
endfunction()
