# pong_embed(NAME FILE...) writes NAME.h in the current build folder. It holds the files as
# NAME_bytes[i] and NAME_sizes[i], and their names without extensions as NAME_names[i], ended by 0.
function(pong_embed name)
  set(index 0)
  foreach(path IN LISTS ARGN)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," hex "${hex}")
    get_filename_component(stem ${path} NAME_WE)
    string(APPEND arrays "static const unsigned char ${name}_${index}[] = {\n${hex}};\n")
    string(APPEND bytes "${name}_${index}, ")
    string(APPEND sizes "sizeof ${name}_${index}, ")
    string(APPEND names "\"${stem}\", ")
    math(EXPR index "${index} + 1")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  file(CONFIGURE OUTPUT ${name}.h CONTENT "#include <stddef.h>
${arrays}
static const unsigned char *const ${name}_bytes[] = {${bytes}};
static const size_t ${name}_sizes[] = {${sizes}};
static const char *const ${name}_names[] = {${names}0};
")
endfunction()
