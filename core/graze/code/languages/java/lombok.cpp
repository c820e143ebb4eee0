#include <algorithm>
#include <cctype>

#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/code/languages/java/java.hpp"

namespace graze::code {
namespace {

bool is_annotated_with(const CodeFile& file, const Declaration& one, std::string_view names) {
    return file.tokens.find({one.all.begin, one.head.begin}, names) < one.head.begin;
}

std::string accessors_for(const CodeFile& file, const Declaration& field, const std::string& type,
                          std::string_view name) {
    const Declaration& owner = *file.owner_of(field);
    const auto is_wanted = [&](const std::string& method, std::string_view annotations) {
        return (is_annotated_with(file, owner, annotations) ||
                is_annotated_with(file, field, annotations)) &&
               std::ranges::none_of(file.declarations, [&](const Declaration& one) {
                   return one.owner == field.owner && one.kind == Declaration::Kind::method &&
                          file.name_of(one) == method;
               });
    };
    std::string stem(name);
    stem[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(stem[0])));
    const bool is_a_flag = type == "boolean";
    const std::string getter =
        is_a_flag && name.starts_with("is") ? std::string(name) : (is_a_flag ? "is" : "get") + stem;
    std::string text;
    if (is_wanted(getter, " Getter Data Value "))
        text += fmt::format(" public {} {}() {{ return {}; }}", type, getter, name);
    if (is_wanted("set" + stem, " Setter Data ") && !file.says(field, " final ")) {
        text += fmt::format(" public void set{0}({1} {2}) {{ this.{2} = {2}; }}", stem, type, name);
    }
    return text;
}

std::string members_asked_for(const CodeFile& file, const Declaration& owner) {
    const bool takes_all = is_annotated_with(file, owner, " AllArgsConstructor Value ");
    std::string text;
    Words parameters;
    std::string stores;
    bool has_a_constructor = false;
    for (const Declaration& one : file.declarations) {
        if (file.owner_of(one) != &owner) continue;
        has_a_constructor = has_a_constructor || one.kind == Declaration::Kind::constructor;
        if (one.kind != Declaration::Kind::field || file.says(one, " static ")) continue;
        Stretch spelled{one.head.begin, one.head.begin};
        while (file.tokens.is_any(spelled.begin, declaration_modifiers)) ++spelled.begin;
        while (spelled.end < one.head.end && file.tokens[spelled.end] != one.names.back() &&
               (file.tokens[spelled.end] != one.names.front() || file.says(one, " < ")))
            ++spelled.end;
        const std::string type = file.tokens.joined(spelled);
        const bool is_final = file.says(one, " final ");
        for (const std::string_view name : one.names) {
            if (type.find(name) != std::string::npos && file.says(one, " < ")) continue;
            text += accessors_for(file, one, type, name);
            if (is_final ? file.tokens[one.head.end] == "=" : !takes_all) continue;
            parameters.push_back(fmt::format("{} {}", type, name));
            stores += fmt::format("this.{0} = {0}; ", name);
        }
    }
    if (!parameters.empty() &&
        (is_annotated_with(file, owner, " AllArgsConstructor RequiredArgsConstructor ") ||
         (is_annotated_with(file, owner, " Data Value ") && !has_a_constructor))) {
        text +=
            fmt::format(" {}({}) {{ {}}}", file.name_of(owner), with_commas(parameters), stores);
    }
    if (is_annotated_with(file, owner, " NoArgsConstructor "))
        text += fmt::format(" {}() {{}}", file.name_of(owner));
    return text;
}

}  // namespace

std::string with_lombok_written_out(std::string text) {
    if (text.find("import lombok.") == std::string::npos) return text;
    CodeFile file(std::move(text), Language::java);
    for (const Declaration& one : file.declarations) {
        if (one.kind == Declaration::Kind::type && file.says(one, " class "))
            file.insert_after(one.head.end, members_asked_for(file, one));
    }
    return file.edited();
}

}  // namespace graze::code
