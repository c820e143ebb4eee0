#include "graze/play/level/level_figure.hpp"

#include <cmath>
#include <set>
#include <string>
#include <utility>

#include "graze/play/level/course.hpp"

namespace graze::level {
namespace {

/// Keeps a great many marks from being drawn on top of each other, or out of view.
class Thinning {
public:
    Thinning(const draw::Camera& camera, double spacing)
        : camera_(camera), spacing_(spacing * camera.density) {}

    bool admits(Vec place) {
        constexpr std::size_t most = 400;
        if (!contains(camera_.visible(), place) || taken_.size() >= most) return false;
        const Vec cell = place * (camera_.scale / spacing_);
        return taken_.insert({std::floor(cell.x), std::floor(cell.y)}).second;
    }

private:
    const draw::Camera& camera_;
    double spacing_;
    std::set<std::pair<double, double>> taken_;
};

void draw_trail(draw::Drawing& drawing, const Recording& recording, std::size_t walker, Vec start,
                draw::Role role) {
    constexpr std::size_t length_in_frames = 150;
    const std::size_t now = recording.now().frame;
    for (std::size_t age = min(length_in_frames, now - recording.first_frame()); age-- > 0;) {
        const MoverRun& run = recording.at(now - age).walkers[walker].run;
        const double opacity = 0.8 - 0.7 * static_cast<double>(age) / length_in_frames;
        if (run.at != run.from) {
            drawing.push_back({draw::outline_of(SegmentD{start + run.from, start + run.at}),
                               {role, 2, 0, false, opacity}});
        }
    }
}

}  // namespace

void draw_walker(draw::Drawing& drawing, const Recording& recording, std::size_t walker,
                 const Stage& stage, draw::Role role, const draw::Camera& camera) {
    const Vec start = anchor_of(stage.body);
    draw_trail(drawing, recording, walker, start, role);
    Thinning thinning(camera, 8);
    for (std::size_t frame = recording.now().frame; frame > recording.first_frame(); --frame) {
        const Walker& then = recording.at(frame).walkers[walker];
        if (!then.new_faults.empty() && thinning.admits(start + then.run.at))
            drawing.push_back({draw::Dot{start + then.run.at, 4}, {draw::Role::missed, 1.5, 1}});
    }
    drawing.push_back(
        {draw::outline_of(translated(stage.body, recording.now().walkers[walker].run.at)),
         {role, 2.5, 0.35}});
}

void draw_finds(draw::Drawing& drawing, const LevelHunt& hunt, const draw::Camera& camera) {
    Thinning thinning(camera, 9);
    for (const LevelHunt::Find& find : hunt.finds) {
        if (thinning.admits(find.at))
            drawing.push_back({draw::Dot{find.at, 4}, {draw::Role::missed, 2, 0}});
    }
}

void draw_hurdle_names(draw::Drawing& drawing, const draw::Camera& camera) {
    // A name that had to make room for another would no longer mark its place.
    if (camera.points_per_unit() < 1.4) return;
    const BoxD room = grown_by(camera.visible(), -36 / camera.points_per_unit());
    for (const Hurdle& hurdle : hurdles()) {
        if (room.min.x <= hurdle.place.x && hurdle.place.x <= room.max.x) {
            drawing.push_back(
                {draw::Label{hurdle.place, std::string(hurdle.name), draw::Label::Place::centred},
                 {draw::Role::text, 0, 0.6}});
        }
    }
}

}  // namespace graze::level
