#include "session/code/code_file.hpp"

#include "graze/io/edited_file.hpp"

namespace graze {

std::string CodeFile::real_path_of(const std::string& copy) const {
    if (origin != Origin::disk || is_from_a_link) return "";
    return path_text(path_from(id).parent_path() / path_from(copy));
}

void CodeFile::prefer_real_neighbours() {
    for (auto& [path, copy] : supplied.texts) {
        try {
            if (const std::string real = real_path_of(path); !real.empty())
                copy = editable_text(read_bytes(real));
        } catch (const InputError&) {
            continue;  // The copy is all that there is.
        }
    }
}

}  // namespace graze
