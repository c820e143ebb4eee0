#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "graze/code/languages/compiled/compiled.hpp"

namespace graze::code {

/// Reads the types and variables in the declarations of C, C++, C# and Java.
class TypeReader {
public:
    /// What the parameters of a template, or of a generic class or method, stand for.
    using Meanings = std::map<std::string, TypeName>;

    TypeReader(const Outline& outline, const CompiledLanguage& language);

    Meanings meanings;  ///< Where it is reading.
    bool follows_aliases = false;
    std::set<std::string> generic_records;
    /// Records that are known by their paths, such as "sf::Rect", since their names are taken.
    std::set<std::string> qualified_records;
    /// Uses of those with other arguments than doubles. The base of each is such as "Vec<int>".
    std::vector<TypeName> instances;

    TypeName type_in(Stretch stretch, int depth = 0);
    Variable variable_in(Stretch stretch);
    /// As in `float x, *y, z[2]`.
    std::vector<Variable> variables_in(Stretch stretch);
    std::vector<Variable> parameters_in(std::size_t opening);
    /// Gives each parameter in these angle brackets its bound, its default or else a double, and
    /// returns their names. `rest` may hold C#'s `where` clauses.
    Words add_type_parameters(std::size_t opening, Stretch rest);

    std::size_t past_angles(std::size_t opening, std::size_t end) const;
    std::size_t opening_angle(std::size_t closing, std::size_t begin) const;

private:
    void add_word(TypeName& type, std::size_t at) const;
    std::string spelled_arguments(Stretch stretch) const;
    TypeName resolved(TypeName type, int depth = 0);

    const Outline& outline_;
    const Tokens& tokens_;
    const CompiledLanguage& language_;
};

inline constexpr std::string_view declaration_modifiers =
    " public private protected internal static inline constexpr consteval virtual override "
    "explicit extern friend final readonly const volatile sealed abstract partial unsafe typename "
    "mutable required this params register restrict transient synchronized default strictfp new ";
/// Words that are followed by brackets, and say nothing of a type.
inline constexpr std::string_view attribute_words = " __attribute__ __declspec alignas _Alignas ";

/// It starts the type of a template's parameter that may be any struct with the right fields.
inline constexpr std::string_view any_struct_mark = "GrazeAny";

/// A smart pointer is read as what it points to, with this keyword, which passes such a value.
inline constexpr std::string_view smart_pointer_keyword = "GrazeShared() <<";

/// Whether it has no small letter, as a macro's name has none.
bool is_in_capitals(std::string_view word);

}  // namespace graze::code
