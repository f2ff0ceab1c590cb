# Finishes the browser build that is installed in FOLDER, and may be run on it again.
#
# Scripts name each other with "?v=" and a hash of the whole build, so that a browser's cache cannot
# mix two builds. Then each file that gains by it gets a .gz beside it, for servers to send.
get_filename_component(FOLDER "${FOLDER}" ABSOLUTE)
file(GLOB scripts "${FOLDER}/index.html" "${FOLDER}/*.js" "${FOLDER}/page/*.js")
file(GLOB others "${FOLDER}/pong.wasm" "${FOLDER}/*.json" "${FOLDER}/*.svg" "${FOLDER}/*.otf"
     "${FOLDER}/*.ttf" "${FOLDER}/*.mo")

set(build "")
foreach(path IN LISTS scripts others)
  file(SHA256 "${path}" hash)
  string(SHA256 build "${build}${hash}")
endforeach()
string(SUBSTRING ${build} 0 12 build)
file(SIZE "${FOLDER}/pong.wasm" size)

foreach(path IN LISTS scripts)
  file(READ "${path}" text)
  string(REGEX REPLACE "(from \"\\.[^\"]+\\.js)\"" "\\1?v=0\"" text "${text}")
  string(REGEX REPLACE "\\?v=[0-9a-f]+\"" "?v=${build}\"" text "${text}")
  string(REGEX REPLACE "WASM_SIZE = [0-9]+" "WASM_SIZE = ${size}" text "${text}")
  file(WRITE "${path}" "${text}")
endforeach()

foreach(path IN LISTS scripts others)
  file(ARCHIVE_CREATE OUTPUT "${path}.gz" PATHS "${path}" FORMAT raw COMPRESSION GZip
       COMPRESSION_LEVEL 9)
endforeach()
