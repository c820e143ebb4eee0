#pragma once

// Marks for the ends of an algorithm's lines. They need a `tracer` in scope. With Silent they
// compile to nothing and their arguments are never evaluated.

#include <type_traits>

namespace graze {

/// The tracer of code that is judged and timed.
struct Silent {
    static constexpr bool records = false;
    static constexpr bool wants_numbers = true;

    template <class Result>
    static constexpr Result answer(const char* /*file*/, int /*line*/, Result result) {
        return result;
    }

    template <class Result>
    static constexpr Result result(const char* /*file*/, int /*line*/, Result value) {
        return value;
    }
};

/// The tracer of code that is timed on yes or no, and so need work out nothing more.
struct YesOrNo : Silent {
    static constexpr bool wants_numbers = false;
};

}  // namespace graze

#ifdef GRAZE_WITHOUT_MARKS  // Only the benchmark defines this, to compare with unmarked code.

#define SHOW(...) static_cast<void>(tracer)
#define SHOW_AS(value, ...) static_cast<void>(tracer)
#define ANSWER(...) (__VA_ARGS__)
#define RESULT(...) (__VA_ARGS__)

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

/// The same for a helper, whose result is no answer to the question.
#define RESULT(...) tracer.result(__FILE__, __LINE__, __VA_ARGS__)

#endif

/// Records the yes or no of a function that goes on to work out numbers. A timed run ends here.
#define SHOW_HIT(value)                                                           \
    SHOW(value);                                                                  \
    if constexpr (!std::remove_cvref_t<decltype(tracer)>::wants_numbers) return { \
            .hit = (value)                                                        \
        }
