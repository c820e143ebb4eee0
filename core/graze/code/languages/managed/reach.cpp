#include <algorithm>
#include <map>
#include <utility>

#include "graze/code/languages/managed/code_file.hpp"
#include "graze/text/escape.hpp"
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

    static bool declares_a_variable(const Tokens& tokens, std::size_t at) {
        return tokens.at(at).is_word() && tokens.at(at - 1).is_word() &&
               tokens.is_any(at + 1, " = ; , ) ") &&
               !tokens.is_any(at - 1,
                              " return new else case in out ref is as throw instanceof await yield "
                              "goto assert do when and or not select where by orderby equals ");
    }

    void note_use(const Tokens& tokens, std::size_t at, bool is_grazes) {
        if (tokens.at(at).is_word()) needed_.emplace(tokens[at]);
        // GrazeMake is given fields by their names, and C# has code inside $"strings".
        if (tokens.at(at).kind == Token::Kind::text &&
            (is_grazes || tokens[at - 1] == "$" || tokens[at][0] == '@')) {
            for (std::string& word : split_at(tokens[at], "\"{}()[].,:+-*/ "))
                needed_.insert(std::move(word));
        }
        const bool is_made_for_a_result =
            tokens[at - 2] == "GrazeMake" && tokens.is_any(at, " New usual ");
        if (tokens[at] != "new" && !is_made_for_a_result) return;
        std::size_t name = is_made_for_a_result ? at + 2 : tokens[at - 1] == "::" ? at - 2 : at + 1;
        while (name > at && tokens.is_any(name + 1, " . :: ") && tokens[name + 2] != "class")
            name += 2;
        if (tokens[name + 1] != "[") needed_.insert(making(tokens[name]));
    }

    void note_uses(const CodeFile& file, const Declaration& one) {
        const Tokens& tokens = file.tokens;
        if (one.kind == Kind::import && !file.says(one, " static ") && tokens[one.head.end] != "=")
            return;
        if (const Declaration* owner = file.owner_of(one)) needed_.emplace(file.name_of(*owner));
        const std::size_t end = one.kind == Kind::type ? one.head.end : one.all.end;
        const bool is_grazes = lower_case(file.name_of(one)).starts_with("graze");
        // A parameter called `ball` must not bring in a field that makes a ball and loads its
        // image.
        std::map<std::string_view, std::size_t> scope_ends;
        std::vector<std::size_t> open;
        for (std::size_t at = one.head.begin; at < end; ++at) {
            if (tokens.is_any(at, " ( { ")) open.push_back(at);
            if (!open.empty() && tokens.partner(open.back()) == at) open.pop_back();
            if (one.kind == Kind::method && !open.empty() && declares_a_variable(tokens, at)) {
                std::size_t& scope_end = scope_ends[tokens[at]];
                scope_end = max(scope_end, at < one.head.end ? end : tokens.partner(open.back()));
            }
            const auto local = scope_ends.find(tokens[at]);
            // In an object's initialiser, a name before `=` is a field's.
            const bool may_be_a_member =
                tokens.is_any(at - 1, " . ?. :: ") || tokens[at + 1] == "(" ||
                (tokens.is_any(at - 1, " { , ") && tokens[at + 1] == "=") ||
                tokens.at(at + 1).is_word() || tokens[at][0] < '_';
            if (local == scope_ends.end() || at > local->second || may_be_a_member)
                note_use(tokens, at, is_grazes);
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
