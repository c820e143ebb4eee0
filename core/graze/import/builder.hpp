#pragma once

#include "graze/import/input.hpp"

namespace graze {

/// Collects an import's shapes within the limits, and one warning for each kind of loss.
class SceneBuilder {
public:
    SceneBuilder(const Source& source, Format format) : source_(source), input_{format} {}

    /// Where in the source the shapes that follow come from, and what they are called.
    void begin_object(std::size_t offset, std::string name);

    /// Gives the object's shapes a motion.
    void set_motion(Vec motion);

    void add(Shape shape);
    void add_polyline(std::span<const Vec> points);
    /// As convex pieces, or as its outline if it crosses itself.
    void add_area(std::vector<Vec> outline);

    /// Names the current object, and counts any others with the same `what`.
    void warn(const std::string& what);
    void check(Vec point) const;

    Input finish();

private:
    struct Loss {
        std::string what;
        std::string first;
        std::size_t offset;
        std::size_t count = 1;
    };

    const Source& source_;
    Input input_;
    std::size_t offset_ = 0;
    std::string name_;
    std::optional<Vec> motion_;
    std::vector<Loss> losses_;
};

}  // namespace graze
