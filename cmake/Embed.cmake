# pong_embed(NAME FILE...) writes NAME.h in the current build folder. It holds the files as
# NAME_bytes[i] and NAME_sizes[i], and their names without extensions as NAME_names[i], ended by 0.
# The bytes are rows of string literals, which compile many times faster than a list of numbers.
function(pong_embed name)
  set(index 0)
  string(REPEAT "." 256 row)
  foreach(path IN LISTS ARGN)
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    math(EXPR padding "8 - ${size} % 8") # eight bytes to a match is far quicker than one
    string(REPEAT "00" ${padding} zeros)
    string(REGEX REPLACE "(${row})" "\\1\",\n\"" hex "${hex}${zeros}")
    string(REGEX REPLACE "([0-9a-f].)(..)(..)(..)(..)(..)(..)(..)"
           [[\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8]] hex "${hex}")
    get_filename_component(stem ${path} NAME_WE)
    string(APPEND arrays "static const unsigned char ${name}_${index}[][128] = {\n\"${hex}\"};\n")
    string(APPEND bytes "(const unsigned char *)${name}_${index}, ")
    string(APPEND sizes "${size}, ")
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

# pong_digest_hashes(RESULT FILE) sets RESULT to a number that follows from FILE's pinned hashes,
# whatever its comments and line endings. It fits in two bytes, and is never below 256, where the
# RULES_VERSION of 1.0.0 lies.
function(pong_digest_hashes result path)
  file(STRINGS ${path} lines REGEX "^[0-9a-f]")
  string(SHA256 digest "${lines}")
  string(SUBSTRING ${digest} 0 7 digest)
  math(EXPR number "256 + 0x${digest} % (65536 - 256)")
  set(${result} ${number} PARENT_SCOPE)
endfunction()
