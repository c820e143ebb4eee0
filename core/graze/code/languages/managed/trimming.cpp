#include <algorithm>
#include <map>

#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/code/languages/managed/managed.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

using Declared = Declaration::Kind;

bool starts_a_statement(const Tokens& tokens, std::size_t at) {
    if (tokens[at - 1] == ")")
        return tokens.is_any(tokens.partner(at - 1) - 1, " if while for foreach ");
    return tokens.is_any(at - 1, " ; { } else ") &&
           !tokens.is_any(at, " return throw else do new ");
}

/// `call` is names, dots and brackets, and ends with the arguments of `name`.
bool is_only_an_effect(const Tokens& tokens, Stretch call, std::size_t name) {
    const std::vector<std::string> words = words_in(tokens[name]);
    const std::string receiver = lower_case(tokens.joined({call.begin, name}));
    const bool is_an_effect =
        (!words.empty() && is_among(words.front(), " draw render paint repaint play ")) ||
        tokens.is_any(name,
                      " Destroy Instantiate Invalidate SetActive SetTrigger LoadScene setColor "
                      "fillRect fillOval showMessageDialog ") ||
        is_among(receiver, " gizmos. log. logger. gdx.app. messagebox. stddraw. ") ||
        holds_any(receiver, {"sound", "audio", "sfx", "music"});
    for (std::size_t at = call.begin; is_an_effect && at < call.end; ++at) {
        if (tokens.is_any(at, " = += -= *= /= ++ -- out ref ")) return false;
    }
    return is_an_effect;
}

/// What two declarations share only if a compiler would refuse the second.
std::vector<std::string> identities_of(const CodeFile& file, const Declaration& one) {
    std::string prefix = one.space;
    for (const Declaration* owner = file.owner_of(one); owner != nullptr;
         owner = file.owner_of(*owner))
        prefix.append(" in ").append(file.name_of(*owner));
    const std::size_t opening = file.tokens.find(one.head, " ( < [ ");
    if (one.kind != Declared::field && opening < one.head.end)
        prefix += file.tokens.joined(one.head);
    std::vector<std::string> all;
    if (one.kind == Declared::import || one.kind == Declared::initialiser ||
        file.says(one, " partial "))
        return all;
    for (const std::string_view name : one.names) all.push_back(fmt::format("{} {}", prefix, name));
    return all;
}

/// No constructor runs, so `scratch = new Vector2();` in one becomes that field's first value.
void lift_empty_values(CodeFile& file, const Declaration& constructor,
                       std::set<std::size_t>& lifted) {
    const Tokens& tokens = file.tokens;
    const Stretch body = tokens.inside(constructor.head.end);
    for (std::size_t at = body.begin; at < min(body.end, constructor.all.end);
         at = tokens.after(at)) {
        if (tokens[at] != "=" || tokens[at + 1] != "new" ||
            !tokens.is_any(tokens[at - 3] == "this" ? at - 4 : at - 2, " { ; } "))
            continue;
        const std::size_t end = tokens.find({at, body.end}, " ; ");
        if (tokens.joined({end - 2, end}) != "()" ||
            !tokens.is_any(at + 2, " Vector2 Vector2f PVector ArrayList List "))
            continue;
        for (const Declaration& field : file.declarations) {
            if (field.kind == Declared::field && field.owner == constructor.owner &&
                field.names.size() == 1 && field.names[0] == tokens[at - 1] &&
                tokens[field.head.end] == ";" && !file.says(*file.owner_of(field), " struct ") &&
                lifted.insert(field.name).second) {
                file.blank_words(field, " final ");
                file.insert_before(field.head.end, tokens.joined({at, end}));
            }
        }
    }
}

std::string_view lack_maker(const CodeFile& file) {
    return file.language == Language::csharp ? "GrazeMake.Lack" : "GrazeMake.lack";
}

class Opener {
public:
    Opener(CodeFiles& files, const Names& given) : files_(files), given_(given) {
        for (const CodeFile& file : files) {
            for (const Declaration& one : file.declarations) survey(file, one);
        }
    }

    bool open_all() {
        for (CodeFile& file : files_) {
            if (file.language != Language::csharp) blank_annotations(file);
            make_public(file);
            for (const Declaration& one : file.declarations) {
                file.blank({one.all.begin, one.head.begin});
                if (one.kind == Declared::type) open_type(file, one);
                if (one.kind != Declared::type && one.owner) open_member(file, one);
            }
        }
        return has_dropped_a_base_;
    }

private:
    /// All the parts of a type.
    struct Type {
        bool is_a_class = false;
        bool has_a_constructor = false;
        bool is_opened = false;
        std::vector<std::string_view> bases;
        std::set<std::string_view> members;
        std::set<std::string_view> instance_members;
    };

    static bool is_a_class(const CodeFile& file, const Declaration& type) {
        return file.says(type, " class ") && !file.says(type, " ( record ");
    }

    static Type part_of(const CodeFile& file, const Declaration& declared) {
        Type type{.has_a_constructor =
                      std::ranges::any_of(file.declarations, [&](const Declaration& one) {
                          return one.kind == Declared::constructor &&
                                 file.owner_of(one) == &declared;
                      })};
        type.bases.reserve(declared.bases.size());
        for (const Stretch base : declared.bases) type.bases.push_back(file.simple_name(base));
        return type;
    }

    void survey(const CodeFile& file, const Declaration& one) {
        if (one.kind == Declared::type) {
            Type& type = types_[file.name_of(one)];
            type.is_a_class = type.is_a_class || is_a_class(file, one);
            for (const Stretch base : one.bases) type.bases.push_back(file.simple_name(base));
        }
        if (!one.owner || one.kind == Declared::type || one.kind == Declared::enumeration) return;
        Type& owner = types_[file.name_of(*file.owner_of(one))];
        owner.has_a_constructor = owner.has_a_constructor || one.kind == Declared::constructor;
        if (one.kind == Declared::constructor) return;
        owner.members.insert(one.names.begin(), one.names.end());
        if (!file.says(one, " static "))
            owner.instance_members.insert(one.names.begin(), one.names.end());
    }

    /// Null if it has none in the project.
    const Type* base_class_of(const Type& type) const {
        for (const std::string_view name : type.bases) {
            const auto found = types_.find(name);
            if (found != types_.end() && found->second.is_a_class && &found->second != &type)
                return &found->second;
        }
        return nullptr;
    }

    bool has_member(const Type* type, std::string_view name) const {
        for (int depth = 0; type != nullptr && depth < 20; ++depth, type = base_class_of(*type)) {
            if (type->members.contains(name)) return true;
        }
        return false;
    }

    static void blank_annotations(CodeFile& file) {
        const Tokens& tokens = file.tokens;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at] == "@" && tokens[at + 1] != "interface")
                file.blank({at, tokens[at + 2] == "(" ? tokens.after(at + 2) : at + 2});
        }
    }

    /// A window or a listener is no use here, but a shape or a list is.
    void drop_absent_bases(CodeFile& file, const Declaration& type) {
        std::string_view joint;
        for (const Stretch base : type.bases) {
            const std::size_t before = base.begin - 1;
            if (file.tokens[before] != ",") joint = file.tokens[before];
            const bool is_here =
                types_.contains(file.simple_name(base)) ||
                is_among(file.simple_name(base),
                         " Point Rectangle Polygon Float Double ArrayList List Exception "
                         "RuntimeException Comparable Comparator Cloneable Iterable Iterator "
                         "IComparable IComparer IEquatable IEnumerable IDisposable ");
            file.blank({before, is_here ? base.begin : base.end});
            if (is_here) file.insert_before(before, std::exchange(joint, ","));
            has_dropped_a_base_ = has_dropped_a_base_ || !is_here;
        }
    }

    /// An inner class of Java's that does not need its outer object can be made without one.
    bool could_be_static(const CodeFile& file, const Declaration& inner) const {
        const Type& outer = types_.at(file.name_of(*file.owner_of(inner)));
        for (std::size_t at = inner.all.begin; at < inner.all.end; ++at) {
            const std::string_view word = file.tokens[at];
            const bool is_a_member = file.tokens[at - 1] == ".";
            if (is_a_member ? word == "this"
                            : outer.instance_members.contains(word) &&
                                  !has_member(&types_.at(file.name_of(inner)), word))
                return false;
        }
        return true;
    }

    void open_type(CodeFile& file, const Declaration& declared) {
        const bool is_csharp = file.language == Language::csharp;
        const std::string_view name = file.name_of(declared);
        Type& type = types_.at(name);
        drop_absent_bases(file, declared);
        if (!is_a_class(file, declared) || (is_csharp && file.says(declared, " static "))) return;
        file.blank_words(declared, given_.contains(name) ? " sealed abstract "
                                   : is_csharp           ? " sealed "
                                                         : "");
        if (!is_csharp && declared.owner && !file.says(declared, " static ") &&
            could_be_static(file, declared))
            file.insert_before(declared.head.begin, "static ");
        const bool is_partial = file.says(declared, " partial ");
        if (is_partial && std::exchange(type.is_opened, true)) return;
        // Another namespace may have a class of the same name.
        const Type whole = is_partial ? type : part_of(file, declared);
        // This constructor runs the fields' initialisers, and nothing else.
        const std::string_view body = base_class_of(whole) == nullptr ? "{}"
                                      : is_csharp                     ? ": base(bare, mark) {}"
                                                                      : "{ super(bare, mark); }";
        file.insert_after(declared.head.end,
                          fmt::format(" public {}(GrazeMake bare, char mark) {}", name, body));
        if (!whole.has_a_constructor)
            file.insert_after(declared.head.end, fmt::format(" public {}() {{}}", name));
    }

    void open_member(CodeFile& file, const Declaration& member) const {
        const Tokens& tokens = file.tokens;
        const Declaration& owner = *file.owner_of(member);
        if (file.says(owner, " interface ")) return;
        const bool is_a_getter =
            (member.kind == Declared::property ||
             (member.kind == Declared::method && tokens[member.name + 2] == ")")) &&
            given_.contains(fmt::format("{}.{}()", file.name_of(owner), file.name_of(member)));
        if (is_a_getter) give_it_a_value(file, member);
        const bool is_given = std::ranges::any_of(
            member.names, [this](std::string_view name) { return given_.contains(name); });
        const bool may_lack_a_value = tokens[member.head.end] != "=" ||
                                      (member.names.size() > 1 && !file.says(member, " static "));
        if (member.kind == Declared::field && (is_given || may_lack_a_value))
            file.blank_words(member, is_given ? " final readonly " : " final ");
        if (file.says(member, " override ") &&
            !is_among(file.name_of(member), " Equals GetHashCode ToString ") &&
            !has_member(base_class_of(types_.at(file.name_of(owner))), file.name_of(member))) {
            file.blank_words(member, " sealed ");
            file.replace(tokens.find(member.head, " override "), "virtual");
        }
        if (file.says(member, " abstract ")) {
            if (is_a_getter || given_.contains(file.name_of(owner))) {
                const bool is_virtual =
                    file.language == Language::csharp && !file.says(member, " override ");
                file.replace(tokens.find(member.head, " abstract "), is_virtual ? "virtual" : "");
                if (!is_a_getter) give_it_a_body(file, member);
            }
        } else if (is_given && member.kind == Declared::property &&
                   !file.says(member, " override ") &&
                   tokens.joined(tokens.inside(member.head.end)) == "get;") {
            file.insert_before(tokens.partner(member.head.end), " set; ");
        }
    }

    /// It returns a field, which GrazeMake sets.
    static void give_it_a_value(CodeFile& file, const Declaration& getter) {
        const Tokens& tokens = file.tokens;
        Stretch result{getter.head.begin, getter.name};
        while (tokens.is_any(result.begin, declaration_modifiers)) ++result.begin;
        const std::string type = tokens.joined(result);
        const std::string field = fmt::format("graze_{}", file.name_of(getter));
        const bool is_csharp = file.language == Language::csharp;
        std::string body = fmt::format(
            fmt::runtime(is_csharp ? "{{ return GrazeMake.Given<{0}>({1}); }}"
                         : is_among(type, " int long short float double ")
                             ? "{{ return ((java.lang.Number) GrazeMake.given({1})).{0}Value(); }}"
                             : "{{ return ({0}) GrazeMake.given({1}); }}"),
            type, field);
        if (getter.kind == Declared::property) {
            const Stretch inside = tokens.inside(getter.head.end);
            const bool is_set =
                tokens[getter.head.end] == "{" && tokens.find(inside, " set ") < inside.end;
            body = fmt::format("{{ get {} {}}}", body,
                               is_set ? fmt::format("set {{ {} = value; }} ", field) : "");
        }
        file.replace({getter.head.end, getter.all.end},
                     fmt::format("{} public {} {};", body,
                                 is_csharp ? "object" : "java.lang.Object", field));
    }

    static void give_it_a_body(CodeFile& file, const Declaration& member) {
        const std::string message = fmt::format(
            "it calls `{}`, which is abstract. Call it from an adapter, with objects of the "
            "classes that your game uses.",
            file.name_of(member));
        for (std::size_t at = member.head.end; at < member.all.end; ++at) {
            if (file.tokens[at] == ";") {
                file.replace(
                    at, fmt::format("{{ throw {}({}); }}", lack_maker(file), json_quoted(message)));
            }
        }
    }

    CodeFiles& files_;
    const Names& given_;
    std::map<std::string_view, Type> types_;
    bool has_dropped_a_base_ = false;
};

}  // namespace

std::string without_its_game(std::string text, Language language) {
    CodeFile file(std::move(text), language);
    const Tokens& tokens = file.tokens;
    std::set<std::size_t> lifted;
    for (const Declaration& member : file.declarations) {
        if (member.kind == Declared::constructor && member.owner)
            lift_empty_values(file, member, lifted);
        if (member.kind == Declared::type || member.kind == Declared::enumeration) continue;
        for (std::size_t at = member.head.end + 1; at < member.all.end; ++at) {
            if (!tokens.at(at).is_word() || !starts_a_statement(tokens, at)) continue;
            std::size_t end = at + 1;
            while (tokens.is_any(end, " . ?. ( [ ") && !tokens.is_any(at, " if while for foreach "))
                end = tokens.is_any(end, " ( [ ") ? tokens.after(end) : end + 2;
            if (tokens[end] == "=" && tokens[end - 2] == "." &&
                tokens.is_any(end - 1, " color BackColor text Text "))
                file.blank({at, tokens.find({end, member.all.end}, " ; ")});
            if (tokens[end] == ";" && tokens[end - 1] == ")" &&
                is_only_an_effect(tokens, {at, end}, tokens.partner(end - 1) - 1))
                file.blank({at, end});
        }
    }
    return file.edited();
}

void trim(CodeFiles& files) {
    for (Declaration& one : files.front().declarations)
        one.is_kept = is_among(files.front().name_of(one), " GrazeBind grazeBinder ");
    keep_what_is_reached(files);
    // A folder may hold several versions of a class, or of a sketch.
    std::set<std::string> seen;
    for (CodeFile& file : files) {
        for (Declaration& one : file.declarations) {
            if (one.owner && !file.owner_of(one)->is_kept) {
                one.is_kept = false;
                continue;
            }
            for (std::string& identity : one.is_kept ? identities_of(file, one) : Words()) {
                if (!seen.insert(std::move(identity)).second && !file.is_own(one))
                    one.is_kept = false;
            }
            if (!one.is_kept) file.blank(one.all);
        }
    }
}

bool open_up(CodeFiles& files, const Names& given) {
    return Opener(files, given).open_all();
}

void make_public(CodeFile& file) {
    const Tokens& tokens = file.tokens;
    for (const Declaration& one : file.declarations) {
        if (one.owner && file.says(*file.owner_of(one), " interface ")) {
            // Mono's compiler allows none there.
            if (one.kind != Declared::type) file.blank_words(one, " public ");
            continue;
        }
        // Java's classes are all put in one package.
        if (file.language != Language::csharp) {
            file.blank_words(one, " private ");
            continue;
        }
        const bool names_its_interface = tokens[one.name - 1] == ".";
        if (one.kind == Declared::import || one.kind == Declared::initialiser ||
            (one.kind != Declared::field && names_its_interface) ||
            (one.kind == Declared::method && file.says(one, " partial ~ ")))
            continue;
        file.blank_words(one, " public private protected internal ");
        file.insert_before(one.head.begin, "public ");
        for (std::size_t at = one.head.end; one.kind == Declared::property && at < one.all.end;
             ++at) {
            if (tokens.is_any(at, " private protected internal ")) file.blank({at, at + 1});
        }
    }
}

bool make_it_throw(CodeFile& file, const Declaration& member, const std::string& message) {
    const Tokens& tokens = file.tokens;
    const bool is_csharp = file.language == Language::csharp;
    const std::size_t body = member.head.end;
    std::string statement = fmt::format("throw {}({});", lack_maker(file), json_quoted(message));
    if (member.kind == Declared::field || member.kind == Declared::enumeration ||
        tokens[body] == ";" || (tokens[body] == "=>" && tokens[body + 1] == "throw") ||
        tokens.joined({body, member.all.end}).find(lack_maker(file)) != std::string::npos)
        return false;
    if (member.kind == Declared::property && tokens[body] == "{") {
        const Stretch inside = tokens.inside(body);
        if (tokens[inside.end + 1] == "=") return false;
        std::string accessors;
        for (const char* accessor : {" get ", " set "}) {
            if (tokens.find(inside, accessor) < inside.end)
                accessors += fmt::format("{}{{ {} }}", accessor, statement);
        }
        file.replace(inside, accessors);
        return true;
    }
    if (member.kind == Declared::initialiser) statement.insert(0, "if (true) ");
    std::size_t start = body;
    if (member.kind == Declared::constructor && file.says(*file.owner_of(member), " class ")) {
        if (!is_csharp) statement.insert(0, "this((GrazeMake) null, ' '); ");
        start = tokens.find(member.head, " : ");
        if (is_csharp) file.insert_before(start, ": this((GrazeMake)null, ' ') ");
    }
    file.replace({start, member.all.end}, member.kind == Declared::property
                                              ? "=> " + statement
                                              : fmt::format("{{ {} }}", statement));
    return true;
}

}  // namespace graze::code
