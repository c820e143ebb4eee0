# Writes the source file for graze_embed().
string(REPLACE "," ";" FILES "${FILES}")
set(index 0)
foreach(file IN LISTS FILES)
    file(READ ${ROOT}/${file} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND arrays "constexpr char file_${index}[] = {${bytes}};\n")
    string(APPEND entries "    {\"${file}\", {file_${index}, sizeof file_${index}}},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"graze/text/embedded.hpp\"
namespace graze {
namespace {
${arrays}
constexpr EmbeddedFile files[] = {
${entries}};
}
EmbeddedFiles ${FUNCTION}() { return files; }
}
")
