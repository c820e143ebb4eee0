#pragma once

#include <string>

#include "graze/draw/drawing.hpp"

namespace graze {

struct TracedValue {
    std::string name;
    std::string text;  ///< Short, for people.
    std::string json;  ///< Every bit.
};

struct TraceStep {
    std::string file;  ///< As source_of() knows it.
    int line = 0;      ///< From 1.
    bool is_answer = false;
    std::vector<TracedValue> values;

    struct Figure {
        std::vector<draw::Primitive> primitives;
        std::string label;
    };
    std::vector<Figure> figures;

    /// "name = value, name = value"
    std::string values_text() const;
};

using Trace = std::vector<TraceStep>;

/// The steps up to and including `current`, which is emphasised. Of a line that ran more than
/// once, earlier runs fade. Endless figures are labelled where they pass `near`.
void draw_construction(draw::Drawing& drawing, const Trace& trace, std::size_t current, Vec near,
                       std::size_t most_labels = 16);

}  // namespace graze
