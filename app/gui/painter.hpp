#pragma once

#include "graze/draw/picture.hpp"
#include "gui/swarm_renderer.hpp"
#include "gui/theme.hpp"

namespace graze::gui {

/// Shows pictures through ImGui, and keeps a texture for each image while that lives.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter() { drop_gl_objects(); }

    /// They are made again when they are next needed.
    void drop_gl_objects();

    /// Into the current panel, with the picture's top left at `corner`.
    void paint(const draw::Picture& picture, Vec corner, const Appearance& appearance);
    /// Does the frame's GL work: uploads new images and frees those that nobody holds.
    void sync_textures();
    /// Call once the frame has been drawn.
    void end_frame() { swarms_.forget(); }

private:
    struct Texture {
        std::shared_ptr<const draw::Image> image;
        unsigned name = 0;
        bool uploaded = false;
        bool used = true;
    };

    unsigned texture_for(const std::shared_ptr<const draw::Image>& image);

    std::vector<Texture> textures_;
    SwarmRenderer swarms_;
};

/// The look that the painter draws with.
draw::Look look_for(const Appearance& appearance);

}  // namespace graze::gui
