#include "graze/draw/svg.hpp"

#include <fmt/format.h>
#include <png.h>

#include <stdexcept>

#include "graze/text/base64.hpp"
#include "graze/text/escape.hpp"

namespace graze::draw {
namespace {

std::string paint(std::string_view attribute, Colour colour) {
    if (colour.alpha == 0) return fmt::format(R"( {}="none")", attribute);
    std::string text = fmt::format(R"( {}="#{:02x}{:02x}{:02x}")", attribute, colour.red,
                                   colour.green, colour.blue);
    if (colour.alpha < 255) {
        text += fmt::format(R"( {}-opacity="{:.2f}")", attribute, colour.alpha / 255.0);
    }
    return text;
}

std::string placement(const BoxD& box) {
    return fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", box.min.x,
                       box.min.y, size_of(box).x, size_of(box).y);
}

std::string png_bytes(const Image& image) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = static_cast<png_uint_32>(image.width);
    header.height = static_cast<png_uint_32>(image.height);
    header.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.pixels.data(), 0,
                                  nullptr) == 0) {
        throw std::runtime_error("the map could not be encoded as PNG");
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace

std::string to_svg(const Picture& picture) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" stroke-linejoin="round" )"
        R"(font-family="DejaVu Sans Mono, monospace" font-size="{2}">)"
        "\n<rect {3}{4}/>\n",
        picture.size.x, picture.size.y, picture.font_size, placement({{0, 0}, picture.size}),
        paint("fill", picture.background));
    for (const Picture::Bitmap& bitmap : picture.bitmaps) {
        svg += fmt::format(
            "<image {} preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,{}\"/>\n",
            placement(bitmap.box), base64(png_bytes(*bitmap.image)));
    }
    for (const Picture::Path& path : picture.paths) {
        svg += path.closed ? "<polygon points=\"" : "<polyline points=\"";
        for (const Vec point : path.points) svg += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
        svg += '"' + paint("fill", path.fill);
        if (path.width > 0) {
            svg += paint("stroke", path.stroke) + fmt::format(R"( stroke-width="{}")", path.width);
        }
        svg += "/>\n";
    }
    for (const Picture::Text& text : picture.texts) {
        if (text.backing.alpha > 0) {
            svg += fmt::format("<rect {} rx=\"3\"{}/>\n", placement(text.box),
                               paint("fill", text.backing));
        }
        svg += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\"{}>{}</text>\n", text.box.min.x + 3,
                           center_of(text.box).y + picture.font_size * 0.35,
                           paint("fill", text.colour), xml_escaped(text.text));
    }
    return svg + "</svg>\n";
}

}  // namespace graze::draw
