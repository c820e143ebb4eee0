#include "gui/painter.hpp"

#include "gui/compat.hpp"
#include "gui/gl.hpp"
#include "gui/widgets.hpp"

namespace graze::gui {

draw::Look look_for(const Appearance& appearance) {
    const UseFace face(appearance, appearance.label_face());
    return {appearance.theme(), appearance.scale(), wide(ImGui::GetFontSize()) - 2,
            [&appearance](const std::string& words) {
                const UseFace measured(appearance, appearance.label_face());
                return width_of(words);
            },
            true};
}

void Painter::drop_gl_objects() {
    for (const Texture& texture : std::exchange(textures_, {})) glDeleteTextures(1, &texture.name);
    swarms_.drop_gl_objects();
}

unsigned Painter::texture_for(const std::shared_ptr<const draw::Image>& image) {
    for (Texture& texture : textures_) {
        if (texture.image != image) continue;
        texture.used = true;
        return texture.name;
    }
    glGenTextures(1, &textures_.emplace_back(Texture{image}).name);
    return textures_.back().name;
}

void Painter::sync_textures() {
    for (Texture& texture : textures_) {
        if (!texture.used) glDeleteTextures(1, &texture.name);
        if (!texture.used || std::exchange(texture.uploaded, true)) continue;
        glBindTexture(GL_TEXTURE_2D, texture.name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.image->width, texture.image->height, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, texture.image->pixels.data());
    }
    std::erase_if(textures_, [](const Texture& texture) { return !texture.used; });
    for (Texture& texture : textures_) texture.used = false;
}

void Painter::paint(const draw::Picture& picture, Vec corner, const Appearance& appearance) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(im(corner), im(corner + picture.size), true);
    for (const draw::Picture::Bitmap& bitmap : picture.bitmaps) {
        compat::image(list, texture_for(bitmap.image), im(corner + bitmap.box.min),
                      im(corner + bitmap.box.max));
    }
    for (const draw::Picture::Instances& swarm : picture.swarms)
        swarms_.queue(list, swarm, corner, appearance.theme());
    std::vector<ImVec2> points;
    for (const draw::Picture::Path& path : picture.paths) {
        points.clear();
        // Each call must fit ImGui's 16-bit indices.
        const std::size_t stride = path.points.size() / 8000 + 1;
        for (std::size_t i = 0; i < path.points.size(); i += stride)
            points.push_back(im(corner + path.points[i]));
        if (path.fill.alpha > 0) {
            list.AddConvexPolyFilled(points.data(), static_cast<int>(points.size()),
                                     packed(path.fill));
        }
        if (path.width > 0)
            compat::polyline(list, points, packed(path.stroke), path.closed, narrow(path.width));
    }
    const UseFace face(appearance, appearance.label_face());
    for (const draw::Picture::Text& label : picture.texts) {
        want_letters(label.text);
        list.AddRectFilled(im(corner + label.box.min), im(corner + label.box.max),
                           packed(label.backing), 3);
        const Vec at{label.box.min.x + 3,
                     std::round(center_of(label.box).y - wide(ImGui::GetFontSize()) / 2)};
        list.AddText(im(corner + at), packed(label.colour), label.text.c_str());
    }
    list.PopClipRect();
}

}  // namespace graze::gui
