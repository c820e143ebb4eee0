#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace graze {

/// A part of an answer beyond its yes or no. Good movers differ, so a move has faults in place of
/// parts.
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
    jitter
};
/// The name of each, and what a fault means.
inline constexpr auto quantity_words =
    std::to_array<std::array<std::string_view, 2>>({{"distance"},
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
                                                    {"jitter", "shakes where it should rest"}});

inline std::string_view name_of(Quantity quantity) {
    return quantity_words.at(static_cast<std::size_t>(quantity))[0];
}

/// Empty for a part of an answer.
inline std::string_view meaning_of(Quantity quantity) {
    return quantity_words.at(static_cast<std::size_t>(quantity))[1];
}

/// A set of them.
class Quantities {
public:
    bool operator==(const Quantities&) const = default;
    bool empty() const { return bits_ == 0; }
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
