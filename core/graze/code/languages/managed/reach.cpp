#include <algorithm>
#include <utility>

#include "graze/code/languages/managed/code_file.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

class Reach {
public:
    explicit Reach(Names needed) : needed_(std::move(needed)) {}

    void settle(CodeFiles& files) {
        for (const CodeFile& file : files) {
            for (const Declaration& one : file.declarations) {
                if (one.is_kept) note_uses(file, one);
            }
        }
        for (std::size_t before = 0; before != needed_.size() + kept_;) {
            before = needed_.size() + kept_;
            for (CodeFile& file : files) {
                for (Declaration& one : file.declarations) visit(file, one);
            }
        }
    }

private:
    using Kind = Declaration::Kind;

    static std::string making(std::string_view type) { return "new " + std::string(type); }

    void visit(const CodeFile& file, Declaration& one) {
        if (!one.is_kept && is_reached(file, one)) {
            one.is_kept = true;
            ++kept_;
            note_uses(file, one);
        }
        if (one.bases.empty() || !needed_.contains(making(file.name_of(one)))) return;
        needed_.insert(making(file.simple_name(one.bases.front())));
    }

    bool is_reached(const CodeFile& file, const Declaration& one) const {
        const bool is_named = std::ranges::any_of(
            one.names, [this](std::string_view name) { return needed_.contains(name); });
        if (one.kind == Kind::import) {
            const bool is_of_one_name = file.language == Language::csharp
                                            ? file.tokens[one.head.end] == "="
                                            : file.name_of(one) != "*";
            return is_named || !is_of_one_name;
        }
        const Declaration* owner = file.owner_of(one);
        if (owner == nullptr) return is_named;
        if (!owner->is_kept) return is_named && is_used_without_its_owner(file, one);
        if (one.kind == Kind::initialiser) return sets_a_kept_field(file, one);
        if (one.kind == Kind::constructor) {
            return needed_.contains(making(file.name_of(one))) || needed_.contains(making("(")) ||
                   file.tokens[one.name + 2] == "GrazeMake";
        }
        return is_named || is_called_unseen(file, one);
    }

    /// An extension method, or a type that is inherited or imported.
    static bool is_used_without_its_owner(const CodeFile& file, const Declaration& one) {
        return one.kind == Kind::type || one.kind == Kind::enumeration ||
               file.tokens[file.tokens.find(one.head, " ( ") + 1] == "this";
    }

    static bool is_called_unseen(const CodeFile& file, const Declaration& one) {
        return is_among(file.name_of(one),
                        " Equals GetHashCode CompareTo Compare GetEnumerator MoveNext Current "
                        "Deconstruct Dispose equals hashCode compareTo compare iterator hasNext "
                        "next ") ||
               (file.language == Language::csharp &&
                file.tokens.find({one.head.begin, one.head.end}, " operator this ") < one.head.end);
    }

    static bool sets_a_kept_field(const CodeFile& file, const Declaration& block) {
        return std::ranges::any_of(file.declarations, [&](const Declaration& field) {
            const bool holds_a_value = field.kind == Kind::field || field.kind == Kind::property;
            if (!field.is_kept || !holds_a_value || field.owner != block.owner) return false;
            for (std::size_t at = block.all.begin; at < block.all.end; ++at) {
                if (std::ranges::count(field.names, file.tokens[at]) > 0) return true;
            }
            return false;
        });
    }

    void note_uses(const CodeFile& file, const Declaration& one) {
        const Tokens& tokens = file.tokens;
        if (one.kind == Kind::import && !file.says(one, " static ") && tokens[one.head.end] != "=")
            return;
        if (const Declaration* owner = file.owner_of(one)) needed_.emplace(file.name_of(*owner));
        const std::size_t end = one.kind == Kind::type ? one.head.end : one.all.end;
        for (std::size_t at = one.head.begin; at < end; ++at) {
            if (tokens.at(at).is_word()) needed_.emplace(tokens[at]);
            // GrazeMake is given fields by their names, and C# has code inside $"strings".
            if (tokens.at(at).kind == Token::Kind::text) {
                for (std::string& word : split_at(tokens[at], "\"{}()[].,:+-*/ "))
                    needed_.insert(std::move(word));
            }
            if (tokens[at] != "new") continue;
            std::size_t name = tokens[at - 1] == "::" ? at - 2 : at + 1;
            while (name > at && tokens.is_any(name + 1, " . :: ")) name += 2;
            if (tokens[name + 1] != "[") needed_.insert(making(tokens[name]));
        }
        // A collection's initialiser calls it.
        if (one.kind == Kind::type && !one.bases.empty() && file.says(one, " IEnumerable "))
            needed_.emplace("Add");
    }

    Names needed_;
    std::size_t kept_ = 1;
};

}  // namespace

void keep_what_is_reached(CodeFiles& files, Names needed) {
    Reach(std::move(needed)).settle(files);
}

}  // namespace graze::code
