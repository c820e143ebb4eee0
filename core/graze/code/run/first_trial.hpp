#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "graze/code/run/function_runner.hpp"

namespace graze::code {

using Replies = std::vector<Reply>;

/// How a function fared on the pairs that it was first tried on.
class FirstTrial {
public:
    /// Chooses the pairs. Whoever asks the function fills in the replies.
    explicit FirstTrial(std::shared_ptr<const FunctionRunner> its_runner);

    std::shared_ptr<const FunctionRunner> runner;
    std::vector<Pair> pairs;  ///< Those that plainly meet, those that plainly do not, and the rest.
    Replies replies;          ///< Fewer, if it got stuck.

    bool is_wrong(std::size_t i, const Reply& reply) const;
    std::optional<std::size_t> first_wrong(const Replies& some) const;
    /// The share of plain mistakes, in the worse of the two plain sets.
    double plainly_wrong() const;
    bool has_a_phantom() const;
    bool answers_alike(const Replies& others) const;
    /// The frames in open air in which a mover did not simply make its move.
    std::vector<std::size_t> strays_in_open_air() const;

private:
    bool is_plainly_wrong(std::size_t i) const;

    std::size_t meeting_ = 0;
    std::size_t plain_ = 0;
};

}  // namespace graze::code
