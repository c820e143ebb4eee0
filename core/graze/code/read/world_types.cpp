#include "graze/code/read/world_types.hpp"

#include <algorithm>

#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/code/read/skeleton.hpp"
#include "graze/code/read/world_names.hpp"

namespace graze::code::world {
namespace {

bool is_a_collection(const TypeName& type) {
    return is_a_container(type) ||
           (!type.arguments.empty() && is_among(type.base,
                                                " list deque array Array LinkedList "
                                                "CopyOnWriteArrayList Set HashSet ICollection "));
}

}  // namespace

bool Declared::is_a_list() const {
    return type.is_array || is_a_collection(type);
}

bool Declared::is_a_string() const {
    return is_among(type.base, " string wstring ") && !type.is_array;
}

bool Declared::is_plain() const {
    return !is_a_list() && (type.is_number() || is_a_flag(type));
}

Declared Declared::item() const {
    Declared one{type, "", stars};
    if (type.is_array) {
        // C# has one pair of brackets for both of a grid's indexes.
        const std::size_t end = brackets.find_first_of(",]");
        if (end < brackets.size())
            one.brackets = (brackets[end] == ',' ? "[" : "") + brackets.substr(end + 1);
        one.type.is_array = !one.brackets.empty();
    } else if (is_a_collection(type)) {
        one = {type.arguments.front()};
    } else if (is_a_string()) {
        one = {{"char", "char"}};
    } else if (type.is_pointer) {
        one.type.is_pointer = --one.stars > 0;
    } else {
        return {};
    }
    if (is_among(one.type.base, " shared_ptr unique_ptr ") && !one.type.arguments.empty()) {
        const std::string pointer = one.type.spelled;
        one = {.type = TypeName(one.type.arguments.front()), .smart_pointer = pointer};
    }
    return one;
}

Types::Types(const Outline& outline) : outline_(outline), tokens_(outline.tokens) {
    if (are_declared()) scan({0, tokens_.size()}, "", "", 0);
}

void Types::scan(Stretch stretch, const std::string& owner, const std::string& path, int depth) {
    const char* joiner = support_for(outline_.language).grammar.has_pointers ? "::" : ".";
    for (std::size_t at = stretch.begin; at < stretch.end && depth < 8;) {
        if (tokens_[at] == "[" || tokens_[at + 1] == ":") {
            at = tokens_[at] == "[" ? tokens_.after(at) : at + 2;
            continue;
        }
        const Stretch head{at, tokens_.find({at, stretch.end}, " ; { ")};
        const std::size_t mark = tokens_.find(head, " = ( => ");
        const std::size_t keyword = tokens_.find(head, " class struct namespace interface ");
        const bool has_a_block = tokens_[head.end] == "{";
        const bool has_a_value = tokens_[mark] == "=";
        const std::size_t end =
            has_a_value ? tokens_.find({at, stretch.end}, " ; ") : tokens_.after(head.end) - 1;
        if (has_a_block && mark == head.end && keyword < head.end) {
            const bool is_a_space = tokens_[keyword] == "namespace";
            const std::string name =
                tokens_.joined({keyword + 1, is_a_space ? head.end : keyword + 2});
            scan(tokens_.inside(head.end), is_a_space ? "" : name,
                 name.empty() ? path : path + name + joiner, depth + 1);
        } else if ((has_a_value || mark == head.end) &&
                   tokens_.find(head, " typedef using import package enum ") == head.end) {
            add({at, has_a_value ? end : head.end}, owner, path);
        }
        at = max(end, at) + 1;
    }
}

void Types::add(Stretch declaration, const std::string& owner, const std::string& path) {
    const bool is_a_field =
        !owner.empty() && tokens_.find(declaration, " static ") == declaration.end;
    for (const Stretch part : tokens_.split_at_commas(declaration, true)) {
        std::size_t name = tokens_.find(part, " = ") - 1;
        while (tokens_[name] == "]" && tokens_.partner(name) < name)
            name = tokens_.partner(name) - 1;
        if (name <= declaration.begin || tokens_[name - 1] == "::") continue;
        written_.emplace(
            tokens_[name],
            Written{declaration, name, owner, is_a_field ? "" : path + std::string(tokens_[name])});
    }
}

const Types::Written* Types::find(std::string_view name, std::string_view owner,
                                  bool is_a_field) const {
    const Written* found = nullptr;
    for (auto [one, end] = written_.equal_range(name); one != end; ++one) {
        const Written& written = one->second;
        if (written.path.empty() != is_a_field) continue;
        if (!owner.empty() && is_a_kind_of(outline_, owner, written.owner)) return &written;
        if (found == nullptr && (is_a_field || written.owner.empty())) found = &written;
    }
    return found;
}

Declared Types::declared_at(const Variable& variable, std::size_t name) const {
    Declared declared{.type = variable.type, .has_a_value = variable.has_default};
    if (tokens_[name] != variable.name) return declared;
    std::size_t first = name;
    while (tokens_[first - 1] == "]" && tokens_.partner(first - 1) < first)
        first = tokens_.partner(first - 1);
    std::size_t end = name + 1;
    while (tokens_[end] == "[") end = tokens_.after(end);
    declared.brackets = tokens_.joined({first, name}) + tokens_.joined({name + 1, end});
    for (; tokens_.is_any(first - 1, " * ** "); --first)
        declared.stars += static_cast<int>(tokens_[first - 1].size());
    return declared;
}

Declared Types::of_a_parameter(const Function& function, const Variable& parameter) const {
    if (!are_declared()) return {};
    std::size_t name = function.body.begin;
    while (name > 0 && tokens_[name] != parameter.name) --name;
    return declared_at(parameter, name);
}

Declared Types::as_a_wall(const Declared& list) const {
    Declared item = list.item();
    const Record* base = record_of(item);
    const bool holds_heirs = !support_for(outline_.language).grammar.has_pointers ||
                             (item.type.is_pointer && !list.type.is_array && list.is_a_list());
    if (base == nullptr || !holds_heirs) return item;
    const auto solidity = [this](const Record& record) {
        const auto says_so = [&](const Function& function) {
            return function.owner == record.name && has_a_word(function.name, " solid ") &&
                   tokens_[function.body.begin + 2] == "true";
        };
        if (std::ranges::any_of(outline_.functions, says_so)) return 4;
        return solidity_of(record.name) - (words_in(record.name).size() > 1 ? 2 : 0);
    };
    int most = max(solidity(*base), 0);
    for (const Record& heir : outline_.records) {
        if (std::ranges::count(heir.bases, base->name) == 0 || solidity(heir) <= most) continue;
        most = solidity(heir);
        item.type.base = heir.name;
        item.type.spelled = heir.path;
    }
    return item;
}

const Record* Types::record_of(const Declared& whole) const {
    // A sprite of Java's is often as large as its picture.
    static const TypeName whole_number{"int", "int"};
    static const Record picture{
        "BufferedImage",
        "java.awt.image.BufferedImage",
        {},
        {{{"width", whole_number}, {"height", whole_number}, {"imageType", whole_number}}}};
    if (!whole.is_known() || whole.type.is_array) return nullptr;
    const Record* record = outline_.record_named(whole.type.base);
    return record == nullptr && whole.type.base == picture.name ? &picture : record;
}

std::vector<Variable> Types::constructed_from(const Declared& whole) const {
    const Record* record = record_of(whole);
    if (record == nullptr || !record->fields.empty() || record->constructors.size() != 1) return {};
    std::vector<Variable> parts = record->constructors.front();
    const bool has_capitals =
        outline_.language == Language::csharp && !record->path.starts_with("Unity");
    for (Variable& part : parts) {
        if (!part.type.is_number()) return {};
        if (part.name.ends_with("Min")) part.name.resize(1);
        if (part.name.ends_with("Max")) part.name = part.name[0] == 'x' ? "right" : "bottom";
        if (has_capitals) part.name = name_in(writing::NameCase::pascal, part.name);
    }
    return parts;
}

Declared Types::of_a_field(const Declared& whole, std::string_view name) const {
    const Record* record = record_of(whole);
    if (record == nullptr) return {};
    const std::vector<Variable> fields =
        record->fields.empty() ? constructed_from(whole) : record->fields;
    const auto field = std::ranges::find(fields, name, &Variable::name);
    if (field == fields.end()) return {};
    const Written* written = find(name, record->name, true);
    return declared_at(*field, written != nullptr ? written->name : tokens_.size());
}

Declared Types::of_an_outer(std::string_view name, std::string_view owner) const {
    const Written* written = find(name, owner, false);
    if (written == nullptr) return {};
    TypeReader reader(outline_,
                      dynamic_cast<const CompiledLanguage&>(support_for(outline_.language)));
    reader.follows_aliases = true;
    const std::vector<Variable> variables = reader.variables_in(written->declaration);
    const auto variable = std::ranges::find(variables, name, &Variable::name);
    if (variable == variables.end()) return {};
    Declared declared = declared_at(*variable, written->name);
    declared.path = written->path;
    const Stretch lead{written->declaration.begin, written->name};
    const char* fixing =
        declared.is_plain() ? " const constexpr final readonly " : " const constexpr ";
    return tokens_.find(lead, fixing) < lead.end ? Declared{} : declared;
}

std::vector<std::string> Types::measures_in(const Declared& whole) const {
    const Record* record = record_of(whole);
    std::vector<std::string> names;
    if (record == nullptr) return names;
    for (const Variable& part : constructed_from(whole)) names.push_back(part.name);
    const auto has_no_methods = [this](const std::string& name) {
        return std::ranges::count(outline_.functions, name, &Function::owner) == 0;
    };
    const bool is_an_engines = has_no_methods(record->name) && !record->is_plain;
    if (!has_no_methods(record->name) && record->fields.size() > 4 &&
        std::ranges::none_of(record->bases, has_no_methods))
        return names;
    for (const Variable& field : record->fields) {
        const Role role = role_of_name(field.name);
        if ((role.is(Role::Kind::place) || role.is(Role::Kind::size)) && !field.type.is_array &&
            (field.type.is_number() || (is_an_engines && !is_a_flag(field.type))) &&
            (role.share == 0 || role.is(Role::Kind::size)) &&
            !has_a_word(field.name, " right radius r "))
            names.push_back(field.name);
    }
    return names;
}

}  // namespace graze::code::world
