#pragma once

#include <imgui.h>

#include <deque>

#include "graze/draw/picture.hpp"

namespace graze::gui {

/// Draws swarms with one instanced call each. ImGui's 16-bit indices cannot hold a crowd.
class SwarmRenderer {
public:
    SwarmRenderer() = default;
    SwarmRenderer(const SwarmRenderer&) = delete;
    SwarmRenderer& operator=(const SwarmRenderer&) = delete;
    ~SwarmRenderer() { drop_gl_objects(); }

    /// They are made again when they are next needed.
    void drop_gl_objects();

    /// It is drawn when ImGui's renderer reaches this point of the list.
    void queue(ImDrawList& list, const draw::Picture::Instances& swarm, Vec corner,
               draw::Theme theme);
    /// Call once the frame has been drawn.
    void forget() { queued_.clear(); }

private:
    struct Job {
        SwarmRenderer* renderer;
        draw::Picture::Instances swarm;
        Vec corner;
        draw::Theme theme;
    };

    void create();
    void render(const Job& job, ImVec4 clip);

    std::deque<Job> queued_;
    unsigned program_ = 0;
    unsigned buffer_ = 0;
    unsigned layout_ = 0;
};

}  // namespace graze::gui
