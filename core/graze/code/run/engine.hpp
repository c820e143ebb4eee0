#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/read/needs.hpp"
#include "graze/code/read/plan.hpp"
#include "graze/code/run/access.hpp"
#include "graze/code/run/program.hpp"
#include "graze/code/run/steps.hpp"
#include "graze/questions/reply.hpp"
#include "graze/support/job.hpp"

namespace graze::code {

/// What came of one call.
struct Outcome {
    enum class Kind : std::uint8_t { not_asked, returned, failed, timed_out };

    Kind kind = Kind::not_asked;
    std::vector<Returned> values;
    std::string cause;
    int line = 0;         ///< Of a failure, if that is known.
    std::string printed;  ///< Kept only when a call is made alone.
    std::string assumed;  ///< Which engine's rule it rests on, if engines differ on this call.
};

inline constexpr int most_time_outs = 3;

/// The rows of numbers for some calls, as append_row() makes them.
struct Calls {
    std::size_t plan = 0;
    std::size_t count = 0;
    std::vector<double> rows;
    /// Not for compiled code. Whatever the function reads that its arguments lack is
    /// then a 1, and each outcome ends with one more value: the name of the first such member, "[]"
    /// if it took a shape for a list, "+" if it took one for a number, or else "". A call that
    /// fails returns only that.
    bool is_watched = false;
};

/// Runs one function in one language, by any of several plans. Any thread may use it. In a page,
/// each of its functions may throw NotYet.
class Engine {
public:
    virtual ~Engine() = default;

    struct Startup {
        std::string engine;       ///< Such as "Python 3.11.2".
        std::string printed;      ///< As the file was loaded.
        bool is_partial = false;  ///< A line failed, and the rest of the file was not run.
    };
    /// Throws ScriptError if the file does not load.
    virtual Startup load() = 0;

    /// A failure costs only its own call, until there have been most_time_outs.
    virtual std::vector<Outcome> call(const Calls& calls, const Cancelled& cancelled) = 0;
    /// For one call. Empty for compiled code.
    virtual Steps steps(const Calls& calls) = 0;
    /// Nanoseconds for a call, measured where the function runs. Throws ScriptError.
    virtual double time(const Calls& calls) = 0;
    /// The processor's time that all its calls have taken. Zero where they are limited in other
    /// ways.
    virtual double work_seconds() const { return 0; }
    /// Whether it runs outside this process.
    virtual bool is_remote() const = 0;
};

/// The function to be run, and the ways to call it. Its needs point into it, so it stays where it
/// is.
struct Entry {
    Entry(std::shared_ptr<const Program> its_program, Function its_function)
        : program(std::move(its_program)),
          function(std::move(its_function)),
          needs(needs_of(program->outline, function)) {}
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;

    std::shared_ptr<const Program> program;
    Function function;
    Needs needs;
    std::vector<Plan> plans;
    bool divides_by_zero = false;  ///< That gives infinity or NaN, even where it is an error.
    Access access;
    bool is_settled = false;  ///< As in homework, which has no game round it.
};

/// For a RemoteLanguage.
std::unique_ptr<Engine> remote_engine(std::shared_ptr<const Entry> entry,
                                      const Cancelled& cancelled);

}  // namespace graze::code
