#include "graze/trace/recorder.hpp"

#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {

void Recorder::begin(std::string_view file, int line, std::string_view names) {
    std::string path(file);
    std::replace(path.begin(), path.end(), '\\', '/');
    constexpr std::string_view root = "graze/algorithms/";
    if (const std::size_t at = path.rfind(root);
        at != std::string::npos && path.ends_with(".hpp")) {
        path.erase(0, at + root.size());
    }
    trace_.push_back({std::move(path), line});
    names_ = names;
}

const TracedValue& Recorder::keep(std::string text, std::string json) {
    const std::size_t comma = min(names_.find(','), names_.size());
    std::string name(trimmed(names_.substr(0, comma)));
    names_.remove_prefix(min(comma + 1, names_.size()));
    trace_.back().values.push_back({std::move(name), std::move(text), std::move(json)});
    return trace_.back().values.back();
}

void Recorder::add(bool value) {
    keep(value ? "true" : "false", JsonText(value).text());
}

void Recorder::add(int value) {
    keep(std::to_string(value), std::to_string(value));
}

void Recorder::add(double value) {
    keep(brief_text(value), JsonText(value).text());
}

void Recorder::add(std::string_view text) {
    keep(printable(text), json_quoted(text));
}

void Recorder::add(Vec point) {
    const TracedValue& value = keep(brief_text(point, 4), JsonText(point).text());
    trace_.back().figures.push_back({{draw::Dot{point, 3}}, value.name});
}

void Recorder::add(const Shape& shape) {
    const TracedValue& value = keep(brief_text(shape), json_of(shape).text());
    trace_.back().figures.push_back({{draw::outline_of(shape)}, value.name});
}

void Recorder::add_range(double low, double high) {
    keep(brief_text(low, 4) + " to " + brief_text(high, 4),
         JsonText::array().push(low).push(high).text());
}

void Recorder::add_answer(std::string_view file, int line, const Answer& answer) {
    begin(file, line, "hit");
    if (!answer.move && !answer.velocity) add(answer.hit);
    trace_.back().is_answer = true;
    for (const auto& [name, vector] :
         {std::pair("move", answer.move), std::pair("velocity", answer.velocity),
          std::pair("velocity_b", answer.velocity_b), std::pair("push", answer.push)}) {
        name_next(name);
        if (vector) keep(brief_text(*vector, 4), JsonText(*vector).text());
    }
    if (answer.time) {
        name_next("t");
        add(*answer.time);
    }
}

void Recorder::redraw(std::initializer_list<draw::Primitive> sketches) {
    TraceStep& step = trace_.back();
    const TracedValue& value = step.values.back();
    const bool is_figure = !step.figures.empty();
    step.figures.clear();
    if (sketches.size() == 0) return;
    step.figures.push_back({sketches, is_figure ? value.name : value.name + " = " + value.text});
}

}  // namespace graze
