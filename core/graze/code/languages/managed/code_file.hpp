#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/lexer.hpp"

namespace graze::code {

/// Where an import, a type or a member lies among a file's tokens.
struct Declaration {
    enum class Kind : std::uint8_t {
        import,
        type,
        enumeration,  ///< Or a delegate. It is kept or dropped whole.
        method,
        constructor,
        initialiser,  ///< A block, or a static constructor.
        field,
        property
    };

    Kind kind = Kind::field;
    Stretch all;
    Stretch head;  ///< After its attributes. It ends at `{`, `=>`, `=` or `;`.
    std::size_t name = 0;
    std::vector<std::string_view> names;  ///< Of a field, there may be several.
    std::optional<std::size_t> owner;     ///< The index of its type.
    std::string space;                    ///< Its namespace or package.
    std::vector<Stretch> bases;
    bool is_kept = false;
};

/// One file of C# or Java, and the changes that are to be made in it. None moves a line.
class CodeFile {
public:
    CodeFile(std::string its_text, Language its_language);
    CodeFile(const CodeFile&) = delete;
    CodeFile& operator=(const CodeFile&) = delete;

    const std::string text;
    const Language language;
    const Tokens tokens;
    std::vector<Declaration> declarations;  ///< Each type comes before its members.
    int own_lines = 0;                      ///< How many are of the file that is being judged.

    bool says(const Declaration& declaration, std::string_view spaced_words) const {
        return tokens.find(declaration.head, spaced_words) < declaration.head.end;
    }
    std::string_view name_of(const Declaration& declaration) const {
        return tokens[declaration.name];
    }
    /// Null at the top of the file.
    const Declaration* owner_of(const Declaration& member) const {
        return member.owner ? &declarations[*member.owner] : nullptr;
    }
    bool is_own(const Declaration& declaration) const {
        return tokens.at(declaration.name).line <= own_lines;
    }
    std::string text_of(Stretch stretch) const;
    /// The last word of a type's name, without its arguments.
    std::string_view simple_name(Stretch type) const;
    /// The token at a place that a compiler names.
    std::size_t token_at(int line, int column) const;
    /// The innermost. Null if there is none.
    const Declaration* declaration_at(std::size_t token) const;

    void blank(Stretch stretch);
    /// Those of these words that are in its head.
    void blank_words(const Declaration& declaration, std::string_view spaced_words);
    void insert_before(std::size_t token, std::string_view added);
    void insert_after(std::size_t token, std::string_view added);
    void replace(Stretch stretch, std::string_view by);
    void replace(std::size_t token, std::string_view by) { replace({token, token + 1}, by); }
    std::string edited() const;

private:
    std::string blanked_;
    std::map<std::size_t, std::string> insertions_;
};

using CodeFiles = std::deque<CodeFile>;
using Names = std::set<std::string, std::less<>>;

/// Keeps all that the declarations which are kept already may use. It goes by names alone, so it
/// may keep too much. `needed` are more names to start from, and "new T" asks for constructors.
void keep_what_is_reached(CodeFiles& files, Names needed = {});

}  // namespace graze::code
