#pragma once

// Marks for the ends of an algorithm's lines. They need a `tracer` in scope. With Silent they
// compile to nothing and their arguments are never evaluated.

#include <type_traits>

namespace graze {

/// The tracer of code that is judged and timed.
struct Silent {
    static constexpr bool records = false;

    template <class Result>
    static constexpr Result answer(const char* /*file*/, int /*line*/, Result result) {
        return result;
    }
};

}  // namespace graze

#ifdef GRAZE_WITHOUT_MARKS  // Only the benchmark defines this, to compare with unmarked code.

#define SHOW(...) static_cast<void>(tracer)
#define SHOW_AS(value, ...) static_cast<void>(tracer)
#define ANSWER(...) (__VA_ARGS__)

#else

/// Records values under their names. A value's type picks its drawing.
#define SHOW(...)                                                 \
    if constexpr (std::remove_cvref_t<decltype(tracer)>::records) \
    tracer.show(__FILE__, __LINE__, #__VA_ARGS__, __VA_ARGS__)

/// Records one value, and draws it as the sketches that follow.
#define SHOW_AS(value, ...)                                       \
    if constexpr (std::remove_cvref_t<decltype(tracer)>::records) \
    tracer.show_as(__FILE__, __LINE__, #value, value, {__VA_ARGS__})

/// Wraps what a function returns, so that the trace knows which exit was taken.
#define ANSWER(...) tracer.answer(__FILE__, __LINE__, __VA_ARGS__)

#endif
