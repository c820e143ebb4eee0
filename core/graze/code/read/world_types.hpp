#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/outline.hpp"

namespace graze::code::world {

/// What a compiled language's declaration says of a variable.
struct Declared {
    TypeName type;
    std::string brackets = {};  ///< Such as "[ROWS][COLUMNS]" or "[,]".
    int stars = 0;
    bool has_a_value = false;
    std::string path = {};           ///< Of a global or a static field, from the file's top level.
    std::string smart_pointer = {};  ///< The type that a list holds it in.

    bool is_known() const { return !type.base.empty(); }
    /// A pointer may be one too, but only its use can say so.
    bool is_a_list() const;
    bool is_a_string() const;
    /// A number or a flag.
    bool is_plain() const;
    Declared item() const;
};

/// Each answer is unknown in a language that declares no types. It points into the outline.
class Types {
public:
    explicit Types(const Outline& outline);

    bool are_declared() const { return facts_of(outline_.language).is_compiled; }
    Declared of_a_parameter(const Function& function, const Variable& parameter) const;
    Declared of_a_field(const Declared& whole, std::string_view name) const;
    /// A global, or a static field, which is looked for in `owner` first. Never a constant.
    Declared of_an_outer(std::string_view name, std::string_view owner) const;

    /// The list's item, but of a class such as `Block`, if its own is only the base of that.
    Declared as_a_wall(const Declared& list) const;
    /// Null for a list, too.
    const Record* record_of(const Declared& whole) const;
    /// An engine's vector or rectangle is known only by its constructor, which takes these.
    std::vector<Variable> constructed_from(const Declared& whole) const;
    /// The places and sizes in it, which an engine's functions may read unseen.
    std::vector<std::string> measures_in(const Declared& whole) const;

private:
    struct Written {
        Stretch declaration;
        std::size_t name = 0;
        std::string owner;
        std::string path;  ///< Empty for an object's field.
    };

    void scan(Stretch stretch, const std::string& owner, const std::string& path, int depth);
    void add(Stretch declaration, const std::string& owner, const std::string& path);
    const Written* find(std::string_view name, std::string_view owner, bool is_a_field) const;
    Declared declared_at(const Variable& variable, std::size_t name) const;

    const Outline& outline_;
    const Tokens& tokens_;
    std::multimap<std::string_view, Written> written_;
};

}  // namespace graze::code::world
