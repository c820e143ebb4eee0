#include "picture/export.hpp"

#include "graze/draw/svg.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"
#include "graze/text/escape.hpp"

namespace graze {

void save_picture(const draw::Picture& picture, const std::string& path) {
    const std::string name = lower_case(path);
    if (name.ends_with(".png")) return save_png(picture, path);
    if (!name.ends_with(".svg"))
        throw InputError(printable(path) + ": a picture's name must end in .svg or .png");
    write_atomically(path, draw::to_svg(picture));
}

}  // namespace graze
