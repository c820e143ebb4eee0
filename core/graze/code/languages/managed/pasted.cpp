#include <algorithm>
#include <map>

#include "graze/code/languages/managed/managed.hpp"
#include "graze/code/read/vocabulary.hpp"

namespace graze::code {
namespace {

constexpr std::string_view guess_mark = "/* Graze guesses ";

/// The members of a class that was not pasted, as far as the code shows them.
struct AbsentClass {
    std::set<std::string> fields;
    std::map<std::string, std::string> getters;  ///< The field of each.
    bool has_only_numbers = true;

    /// `at` is the name of a member.
    void add(const Tokens& tokens, std::size_t at) {
        const std::string name(tokens[at]);
        const bool is_called = tokens[at + 1] == "(";
        std::string field =
            is_called && lower_case(name).starts_with("get") ? name.substr(3) : name;
        const bool is_a_getter = field != name && !field.empty() && tokens[at + 2] == ")";
        if (is_a_getter) {
            field.replace(0, 1, lower_case(field.substr(0, 1)));
            getters[name] = field;
        }
        fields.insert(field);
        has_only_numbers = has_only_numbers && is_called == is_a_getter &&
                           !tokens.is_any(at + (is_called ? 3 : 1), " . [ ") && is_a_number(field);
    }

    /// A name in capitals is a constant, which all its objects share.
    static bool is_a_number(const std::string& name) {
        if (name.size() > 1 && std::ranges::none_of(name, [](char c) { return c >= 'a'; }))
            return false;
        return std::ranges::any_of(convex_types, [&name](ShapeType type) {
            const std::optional<Meaning> meaning = meaning_of_member(plain_name(name), type, '2');
            return meaning &&
                   (meaning->form == Meaning::Form::number || plain_name(name) == "size");
        });
    }

    std::string members(std::string_view number) const {
        std::string text = fields.empty() ? "" : fmt::format("{}{} */ ", guess_mark, number);
        for (const std::string& field : fields)
            text += fmt::format("public {} {}; ", number, field);
        for (const auto& [getter, field] : getters)
            text += fmt::format("public {} {}() {{ return {}; }} ", number, getter, field);
        return text;
    }
};

/// Methods that are pasted without their class, or an adapter at the end of a file.
class LooseCode {
public:
    explicit LooseCode(CodeFile& file) : file_(file), tokens_(file.tokens) {
        for (const Declaration& one : file.declarations) {
            declared_.insert(one.names.begin(), one.names.end());
            if (!one.owner && one.kind == Kind::method && tokens_[one.head.end] != ";")
                methods_.push_back(&one);
        }
    }

    std::string wrapped(std::string_view bases) {
        if (methods_.empty()) return file_.text;
        const bool is_an_adapter = std::ranges::all_of(
            methods_, [this](const Declaration* one) { return is_adapter(*one); });
        const std::size_t first = first_token();
        const std::string opening =
            is_an_adapter ? "class GrazeAdapter { " : opening_for_pasted(bases);
        // An adapter that follows a namespace is taken into it.
        const bool follows_a_namespace =
            tokens_[first - 1] == "}" && file_.declaration_at(first - 1) == nullptr;
        if (follows_a_namespace) file_.blank({first - 1, first});
        file_.insert_before(first, opening);
        if (!needs_an_object_ || is_an_adapter) make_static(file_, first);
        return file_.edited() + (follows_a_namespace ? "\n}}" : "\n}");
    }

private:
    using Kind = Declaration::Kind;

    bool is_adapter(const Declaration& one) const {
        return is_among(file_.name_of(one), " GrazeCall grazeCall ");
    }

    std::size_t first_token() const {
        const auto calls_a_method = [this](const Declaration& type) {
            for (std::size_t at = type.all.begin; at < type.all.end; ++at) {
                const auto is_it = [&](const Declaration* one) {
                    return file_.name_of(*one) == tokens_[at];
                };
                if (tokens_[at - 1] != "." && !is_declared_at(at) &&
                    std::ranges::any_of(methods_, is_it))
                    return true;
            }
            return false;
        };
        return std::ranges::find_if(
                   file_.declarations,
                   [&](const Declaration& one) {
                       if (one.owner || one.kind == Kind::import) return false;
                       if (one.kind != Kind::type && one.kind != Kind::enumeration) return true;
                       return file_.name_of(one).starts_with("Graze") ||
                              file_.says(one, " private ") ||
                              (file_.language != Language::csharp && file_.says(one, " static ")) ||
                              (one.space.empty() && calls_a_method(one));
                   })
            ->all.begin;
    }

    bool is_declared_at(std::size_t at) const {
        return tokens_.is_any(at - 1, " ] ") ||
               (tokens_.at(at - 1).is_word() &&
                !tokens_.is_any(at - 1, " return else out ref in "));
    }

    /// The narrowest that its own variables have, since that fits them all.
    std::string_view number_type() const {
        std::set<std::string_view> used;
        for (const Declaration* method : methods_) {
            for (std::size_t at = method->head.end; !is_adapter(*method) && at < method->all.end;
                 ++at) {
                if (tokens_.at(at + 1).is_word() && tokens_[at + 2] == "=" &&
                    tokens_[at + 3] != "(")
                    used.insert(tokens_[at]);
            }
        }
        const bool needs_whole_ones =
            used.contains("int") || file_.text.find("new Rectangle(") != std::string::npos;
        return needs_whole_ones ? "int" : used.contains("double") ? "double" : "float";
    }

    bool is_an_absent_class(std::size_t at) const {
        const std::string_view name = tokens_[at];
        return tokens_.at(at).is_word() && name[0] >= 'A' && name[0] <= 'Z' &&
               tokens_[at - 1] != "." && !declared_.contains(name) && !name.starts_with("Graze") &&
               !is_among(
                   name,
                   " PictureBox GameObject Transform Point PointF Rect RectF Rectangle RectangleF "
                   "Bounds Vector Vector2 Vector2f "
                   "Vector3 Vector2Int PVector Point2D Line2D Rectangle2D Ellipse2D Polygon ");
    }

    /// By name. The class that the methods were in has none.
    void study(const Declaration& method, std::map<std::string, AbsentClass>& classes) const {
        std::map<std::string_view, std::string> types{{"this", ""}};
        std::set<std::string_view> locals;
        for (std::size_t at = method.name + 1; at < method.all.end; ++at) {
            if (!tokens_.at(at).is_word()) continue;
            if (tokens_[at - 1] == ".") {
                const auto type = types.find(tokens_[at - 2]);
                if (type != types.end() &&
                    (!type->second.empty() || !declared_.contains(tokens_[at])))
                    classes[type->second].add(tokens_, at);
            } else if (is_declared_at(at) || (tokens_[at - 1] == "," && tokens_[at + 1] == "=")) {
                locals.insert(tokens_[at]);
                if (at < method.head.end && is_an_absent_class(at - 1))
                    types[tokens_[at]] = tokens_[at - 1];
            } else if (!locals.contains(tokens_[at]) && !declared_.contains(tokens_[at]) &&
                       !file_.says(method, " static ")) {
                AbsentClass with_it = classes[""];
                with_it.add(tokens_, at);
                if (with_it.has_only_numbers && !tokens_.at(at + 1).is_word())
                    classes[""] = with_it;
            }
        }
    }

    std::string opening_for_pasted(std::string_view bases) {
        std::map<std::string, AbsentClass> classes{{"", {}}};
        for (const Declaration* method : methods_) {
            if (!is_adapter(*method)) study(*method, classes);
        }
        std::string before;
        AbsentClass own = classes[""];
        // One stray name is more likely a slip, or a constant of the game's.
        if (own.fields.size() < 2 || !own.has_only_numbers) own = {};
        needs_an_object_ = !own.fields.empty() || has_fields() || has_this();
        for (const auto& [type, members] : classes) {
            if (type.empty() || !members.has_only_numbers) continue;
            before += fmt::format("class {} {{ {}}} ", type, members.members(number_type()));
        }
        return fmt::format("{}class Pasted{} {{ {}", before, calls_others() ? bases : "",
                           own.members(number_type()));
    }

    bool calls_others() const {
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (tokens_.at(at).is_word() && tokens_[at + 1] == "(" &&
                !tokens_.is_any(at - 1, " . new ") && !declared_.contains(tokens_[at]) &&
                !is_keyword(tokens_[at], file_.language))
                return true;
        }
        return false;
    }

    bool has_fields() const {
        return std::ranges::any_of(file_.declarations, [this](const Declaration& one) {
            return !one.owner && (one.kind == Kind::field || one.kind == Kind::property) &&
                   !file_.says(one, " static const ");
        });
    }

    bool has_this() const {
        return std::ranges::any_of(methods_, [this](const Declaration* method) {
            for (std::size_t at = method->head.end; at < method->all.end; ++at) {
                if (tokens_[at] == "this") return true;
            }
            return false;
        });
    }

    CodeFile& file_;
    const Tokens& tokens_;
    std::vector<const Declaration*> methods_;
    std::set<std::string_view> declared_;
    bool needs_an_object_ = false;
};

}  // namespace

std::string in_a_class(std::string text, Language language, std::string_view bases) {
    CodeFile file(std::move(text), language);
    return LooseCode(file).wrapped(bases);
}

std::string guessed_type_in(const Program& program) {
    const std::size_t at = program.text.find(guess_mark);
    if (at == std::string::npos) return "";
    const std::size_t start = at + guess_mark.size();
    return program.text.substr(start, min<std::size_t>(program.text.find(' ', start) - start, 6));
}

void make_static(CodeFile& file, std::size_t first) {
    for (const Declaration& one : file.declarations) {
        const bool is_a_type =
            one.kind == Declaration::Kind::type || one.kind == Declaration::Kind::enumeration;
        if (one.owner || one.all.begin < first || one.kind == Declaration::Kind::import ||
            (is_a_type && file.language == Language::csharp) || file.says(one, " static const "))
            continue;
        file.blank_words(one, " override virtual ");
        file.insert_before(one.head.begin, "static ");
    }
}

}  // namespace graze::code
