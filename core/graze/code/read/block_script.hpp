#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/outline.hpp"

namespace graze::code {

/// The statements of a short file that are outside its functions, and changes to their text.
class BareScript {
public:
    struct Assignment {
        std::vector<Stretch> targets;
        Stretch value;
    };

    BareScript(std::string_view its_text, Language its_language);

    /// Whether this token is one of those statements'.
    bool is_bare(std::size_t at) const { return at >= all.begin && at < all.end && !helper_[at]; }
    /// Whether it runs only on some condition, or in a loop.
    bool is_conditional(std::size_t at) const { return at < all.end && depths_[at] > 0; }
    /// Whether it names a variable, and is no member, key, keyword or call.
    bool is_a_variable(std::size_t at) const;
    /// The first bare token in a stretch that is among the choices, in brackets or not.
    std::size_t find_bare(Stretch stretch, std::string_view choices) const;
    bool has(Stretch stretch, std::string_view choices) const {
        return find_bare(stretch, choices) < stretch.end;
    }
    /// The place after the expression that starts here.
    std::size_t past_expression(std::size_t at) const;
    std::string_view text_of(Stretch stretch) const;

    /// Its lines keep their numbers.
    void replace(Stretch stretch, std::string with);
    bool is_replaced(std::size_t at) const;
    /// From one offset in the text to another.
    std::string changed_text(std::size_t from, std::size_t to) const;

    std::string_view text;
    Language language;
    Outline outline;
    const Tokens& tokens;
    Stretch all;  ///< After its imports, and before its adapter.
    std::vector<Assignment> assignments;

private:
    void mark_helpers();
    void measure_depths();
    void measure_by_braces();
    void find_assignments();

    std::vector<bool> helper_;
    std::vector<int> depths_;
    std::map<std::size_t, std::pair<std::size_t, std::string>> changes_;
};

}  // namespace graze::code
