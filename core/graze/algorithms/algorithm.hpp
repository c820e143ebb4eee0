#pragma once

#include <functional>
#include <memory>
#include <string>

#include "graze/algorithms/staging.hpp"
#include "graze/algorithms/takes.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/questions/bounce_habits.hpp"
#include "graze/questions/reply.hpp"
#include "graze/support/pace.hpp"
#include "graze/trace/counted.hpp"
#include "graze/trace/finding.hpp"
#include "graze/trace/listing.hpp"

namespace graze {

enum class Status : std::uint8_t {
    sound,         ///< Right in exact arithmetic, and wrong in floating point only marginally.
    conservative,  ///< The same, but phantom hits are its design.
    flawed,        ///< Wrong even in exact arithmetic.
    unproven       ///< A user's own.
};

std::string_view name_of(Status status);

namespace origin {
inline constexpr const char* dxlib = "DxLib tutorial";
inline constexpr const char* lua_post = "cocos2d-x Lua blog post";
inline constexpr const char* breakout = "C# Breakout tutorial";
inline constexpr const char* three_bullets = "ThreeBullets devlog (cocos2d-x)";
inline constexpr const char* pong = "Pong, Game Programming in C++, chapter 1";
inline constexpr const char* tutorial_habit = "What the tutorial games do";
inline constexpr const char* standard = "Standard method";
inline constexpr const char* repair = "Graze's repair";
inline constexpr const char* field = "Public bug reports";
}  // namespace origin

struct Fault {
    std::string text;
    Pair example;  ///< The algorithm is wrong on it, and not through a near miss.
};

struct Description {
    std::string id;    ///< PAIR/METHOD
    std::string name;  ///< Short, for tables.
    Status status = Status::sound;
    bool touching = true;  ///< Whether shapes that only touch count as a hit.
    Precision precision = Precision::float32;
    bool published = false;
    std::string origin = origin::standard;
    std::string summary;
    std::vector<Fault> faults;
    std::string repair;  ///< An id, or empty.
    const Question* question = &questions::overlap();
    double skin = usual_skin;  ///< The error that a mover is allowed.
    BounceHabits habits = {};
};

/// How an algorithm is run.
struct Tuning {
    Precision precision = Precision::float32;
    int substeps = 4;  ///< For swept/substeps.
    bool operator==(const Tuning&) const = default;
};

/// Pairs converted ahead of time, so that timing sees the algorithm alone.
class Workload {
public:
    virtual ~Workload() = default;
    /// Runs `count` pairs from `first` on, wrapping round at the end.
    virtual void run(std::size_t first, std::size_t count) const = 0;
    /// Runs the pairs with these indices, in this order.
    virtual void run_picked(std::span<const std::uint16_t> picks) const;
    /// The same loop with no algorithm in it. It also brings the pairs into the cache.
    virtual void run_empty(std::size_t first, std::size_t count) const = 0;
    virtual std::size_t size() const = 0;
    /// Nanoseconds for a call, from code that cannot be timed from outside. It may throw NotYet.
    virtual std::optional<double> time_itself() const { return std::nullopt; }
};

/// What a Runner can do, so that nothing need ask what language it runs.
struct Capabilities {
    /// A user's code, which may be slow or fail. The window runs it only in the background.
    bool foreign = false;
    bool both_precisions = true;   ///< Otherwise it works in its own alone.
    bool parallel = true;          ///< Several threads may ask it at once, and gain by that.
    bool answers_again = true;     ///< It is cheap to ask about one more pair.
    bool comparable_times = true;  ///< With those of the built-in algorithms.
    std::string engine;            ///< The compiler or interpreter that its times come from.
    bool is_remote = false;        ///< It runs elsewhere, so each batch costs a round trip.
    double grid = 0;  ///< If it takes whole numbers, the multiples that they are rounded to.
    bool rounds_motion = true;  ///< A mover may keep its box whole, and still take any motion.
    Staging staging = {};
    bool a_is_square = false;  ///< It takes one size for that box.
    bool b_is_square = false;

    /// With the numbers rounded that must be whole, its squares square, and as its staging has it.
    Pair on_its_grid(const Pair& pair) const;
    bool changes_pairs() const {
        return grid > 0 || staging.is_set() || a_is_square || b_is_square;
    }
};

/// Batches that suit a runner. `first` is for one that is built in.
Pace pace_for(const Capabilities& capabilities, std::size_t first);

/// One function, in every way that it is used. Pairs arrive in its own order of a and b.
class Runner {
public:
    virtual ~Runner() = default;
    virtual Answer run(const Pair& pair, Tuning tuning) const = 0;
    virtual Answer trace(const Pair& pair, Tuning tuning, Trace& steps) const = 0;
    virtual std::optional<OperationCounts> count(const Pair& pair, Tuning tuning) const = 0;
    virtual std::unique_ptr<Workload> prepare(std::span<const Pair> pairs, Tuning tuning) const = 0;
    /// The answers with one part of the pair at each place. Throws InputError if any fails.
    virtual void answer_at(const Pair& pair, Moving moving, std::span<const Vec> places,
                           Tuning tuning, std::span<Answer> answers) const;
    /// A reply for each pair. A failure costs only the cases that it hits. Once `cancelled` says
    /// so, the rest are not asked.
    virtual std::vector<Reply> answer_all(std::span<const Pair> pairs, Tuning tuning,
                                          const std::function<bool()>& cancelled) const;
    virtual Capabilities capabilities() const;

    /// The text of a file that a step names.
    virtual std::string_view source(std::string_view file) const;
    virtual Listing listing(std::string_view file) const;
};

struct Algorithm : Description {
    Takes takes;
    std::string file;
    std::shared_ptr<const Runner> runner;

    const Question& asks() const { return *question; }
    /// The pair that it usually takes, in its own order. Empty for any shapes.
    std::optional<PairTypes> types() const;
    bool is_foreign() const { return runner->capabilities().foreign; }

    /// In either order, if its question allows that.
    bool fits(ShapeType a, ShapeType b) const;
    bool fits(const Pair& pair) const;
    bool needs_swap(const Pair& pair) const;
    /// The pair in the same order, with each shape in the form that the algorithm takes. b keeps a
    /// motion of its own only for a bounce that moves it.
    Pair in_its_forms(Pair pair) const;
};

/// An algorithm and its tuning. Its functions take a pair that fits, in either order.
struct Variant {
    std::shared_ptr<const Algorithm> algorithm;
    Tuning tuning;

    Variant() = default;
    /// In the algorithm's original precision unless another is given.
    explicit Variant(std::shared_ptr<const Algorithm> chosen,
                     std::optional<Precision> precision = std::nullopt, int substeps = 4);

    bool operator==(const Variant&) const = default;
    const Algorithm* operator->() const { return algorithm.get(); }

    /// The numbers that it is given for this pair, and so is judged on.
    Pair received(const Pair& pair) const;

    /// A user's code may throw InputError.
    Answer run(const Pair& pair) const;
    /// Each failure of a user's code is in its reply. In a page, all of these may throw NotYet.
    std::vector<Reply> answer_all(std::span<const Pair> pairs,
                                  const std::function<bool()>& cancelled = {}) const;
    /// The answers with the part of a that its question's map moves at each place.
    void answer_at(const Pair& pair, std::span<const Vec> places, std::span<Answer> answers) const;
    Answer trace(const Pair& pair, Trace& steps) const;
    std::optional<OperationCounts> count(const Pair& pair) const;
    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs) const;
};

}  // namespace graze
