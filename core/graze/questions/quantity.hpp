#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// What can be wrong: a part of an answer beyond its yes or no, or a fault. Good movers and good
/// bounces differ, so they have faults in place of parts. Games are judged in the same words.
enum class Quantity : std::uint8_t {
    distance,
    depth,
    point,
    push,
    side,
    t,
    normal,

    inside,
    tunnelled,
    snagged,
    gap,
    popped,
    jitter,
    crushed,

    no_bounce,
    false_bounce,
    gained_speed,
    momentum,
    not_a_number,
    only_pushed,
    off_normal,

    missed_corner,
    stuck,
    skipped,
    cancelled_bounce,
    phantom,
    double_hit,
    wrong_removal,
    past_the_end
};

/// The name of each, and what a fault means, to follow "It".
inline constexpr auto quantity_words = std::to_array<std::array<std::string_view, 2>>(
    {{"distance"},
     {"depth"},
     {"point"},
     {"push"},
     {"side"},
     {"t"},
     {"normal"},
     {"inside", "ends in a solid"},
     {"tunnelled", "goes through a solid"},
     {"snagged", "is stopped where its way is open"},
     {"gap", "stops short of what blocked it"},
     {"popped", "is thrown too far, or backwards"},
     {"jitter", "shakes where it should rest"},
     {"crushed", "is caught by a moving solid, with no way out"},
     {"no-bounce", "leaves shapes that overlap still approaching"},
     {"false-bounce", "bounces shapes that are clear, or already parting"},
     {"gained-speed", "adds energy beyond its usual factor"},
     {"momentum", "changes the total momentum"},
     {"not-a-number", "gives a velocity that is not a finite number"},
     {"only-pushed", "pushes the shapes apart, and leaves them approaching"},
     {"off-normal", "sends the shapes apart, but not as a mirror would"},
     {"missed-corner", "cuts through a corner with no bounce"},
     {"stuck", "keeps turning to and fro inside something, without getting out"},
     {"skipped", "overlaps something that the loop did not test"},
     {"cancelled-bounce", "makes two bounces in one frame, which undo each other"},
     {"phantom", "hits something that it does not touch"},
     {"double-hit", "lets one bullet strike two enemies"},
     {"wrong-removal", "removes another object, through a stale index"},
     {"past-the-end", "runs past the end of the list, through a stale index"}});
static_assert(quantity_words.size() == static_cast<std::size_t>(Quantity::past_the_end) + 1);

/// Those that a mover can be blamed for.
inline constexpr std::array faults_of_movers{Quantity::inside,  Quantity::tunnelled,
                                             Quantity::snagged, Quantity::gap,
                                             Quantity::popped,  Quantity::jitter};

inline std::string_view name_of(Quantity quantity) {
    return quantity_words.at(static_cast<std::size_t>(quantity))[0];
}

/// Empty for a part of an answer.
inline std::string_view meaning_of(Quantity quantity) {
    return quantity_words.at(static_cast<std::size_t>(quantity))[1];
}

/// A fault's meaning, as a sentence.
inline std::string sentence_for(Quantity fault) {
    return "It " + std::string(meaning_of(fault)) + '.';
}

/// A set of them.
class Quantities {
public:
    bool operator==(const Quantities&) const = default;
    bool empty() const { return bits_ == 0; }
    int size() const { return std::popcount(bits_); }
    bool has(Quantity quantity) const { return (bits_ & bit(quantity)) != 0; }
    void add_if(bool wanted, Quantity quantity) { bits_ |= wanted ? bit(quantity) : 0; }

    std::vector<Quantity> list() const {
        std::vector<Quantity> members;
        for (std::size_t i = 0; i < quantity_words.size(); ++i) {
            const auto quantity = static_cast<Quantity>(i);
            if (has(quantity)) members.push_back(quantity);
        }
        return members;
    }

private:
    static unsigned bit(Quantity quantity) { return 1U << static_cast<unsigned>(quantity); }
    unsigned bits_ = 0;
};

}  // namespace graze
