#pragma once

#include "graze/trace/finding.hpp"
#include "graze/trace/results.hpp"
#include "graze/trace/trace.hpp"

namespace graze {

/// The tracer that keeps what SHOW, SHOW_AS and ANSWER pass to it.
class Recorder {
public:
    static constexpr bool records = true;
    static constexpr bool wants_numbers = true;

    /// `names` lists the values' names between commas.
    template <class... Values>
    void show(const char* file, int line, std::string_view names, const Values&... values) {
        begin(file, line, names);
        (add(values), ...);
    }

    template <class Value>
    void show_as(const char* file, int line, std::string_view name, const Value& value,
                 std::initializer_list<draw::Primitive> sketches) {
        show(file, line, name, value);
        redraw(sketches);
    }

    template <class Result>
    Result answer(const char* file, int line, Result result) {
        add_answer(file, line, answer_of(result));
        return result;
    }

    template <class Result>
    Result result(const char* file, int line, Result value) {
        begin(file, line);
        trace_.back().is_answer = true;
        return value;
    }

    /// These build a step piece by piece, for tracers of other languages.
    void begin(std::string_view file, int line, std::string_view names = {});
    void name_next(std::string_view name) { names_ = name; }
    void add(bool value);
    void add(int value);
    void add(double value);
    void add(std::string_view text);
    void add(Vec point);
    void add(const Shape& shape);
    /// A whole step, for an exit.
    void add_answer(std::string_view file, int line, const Answer& answer);

    std::size_t size() const { return trace_.size(); }
    Trace take() { return std::move(trace_); }

private:
    void add(float value) { add(static_cast<double>(value)); }
    template <class T>
    void add(const Range<T>& range) {
        add_range(static_cast<double>(range.low), static_cast<double>(range.high));
    }
    void add_range(double low, double high);
    void add(Side side) { add(name_of(side)); }
    void add(Vec2<float> point) { add(cast<double>(point)); }
    template <class T>
    void add(const Segment<T>& s) {
        add(Shape{SegmentD{cast<double>(s.from), cast<double>(s.to)}});
    }
    template <class T>
    void add(const Box<T>& s) {
        add(Shape{BoxD{cast<double>(s.min), cast<double>(s.max)}});
    }
    template <class T>
    void add(const Circle<T>& s) {
        add(Shape{CircleD{cast<double>(s.center), static_cast<double>(s.radius)}});
    }

    const TracedValue& keep(std::string text, std::string json);
    void redraw(std::initializer_list<draw::Primitive> sketches);

    Trace trace_;
    std::string_view names_;  ///< Of the current step's values that are still to come.
};

}  // namespace graze
