#include "graze/code/languages/c/c_family.hpp"

#include <algorithm>

#include "graze/code/languages/c/engines.hpp"
#include "graze/code/languages/compiled/type_reader.hpp"

namespace graze::code {

CFamily::CFamily(const LanguageFacts& its_facts, const CallSpelling::List& array,
                 const CallSpelling::List& list, const writing::Spelling& its_spelling,
                 const std::string& command, std::string_view advice, Words its_options)
    : CompiledLanguage(
          {.facts = its_facts,
           .grammar = {.keywords = compiled_keywords, .has_pointers = true},
           .calls = {.whole_number = "(int){}", .nothing = "0", .array = array, .list = list},
           .spelling = its_spelling,
           .errors = {.silent_open = "fopen"},
           .imports = {" .h .hh .hpp .hxx .h++ .inl .inc .ipp .tpp .def .c .cc .cpp .cxx .c++ "}},
          {.programs = {command},
           .advice = advice,
           .library_variables = {"LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}},
          {.unknown_type = {"unknown type name", "does not name a type", "is not a namespace-name"},
           .unknown_name = {"not been declared", "was not declared", "undeclared"}}),
      options(std::move(its_options)) {}

Token CFamily::own_token(std::string_view rest, std::string_view before) const {
    const std::size_t open =
        rest.starts_with('"') && before == "R" ? rest.find('(') : std::string_view::npos;
    if (open > 17) return {};
    const std::string closing = fmt::format("){}\"", rest.substr(1, open - 1));
    return {Token::Kind::text, rest.substr(0, length_through(rest, closing, open))};
}

void CFamily::find_imports(ImportFinder& finder, std::string_view text,
                           const ImportedFile& from) const {
    find_project_files(finder, text, from);
}

void CFamily::complete(Program& program) const {
    add_surroundings(program);
    // What a distant file lacks is most often for another platform, and no help in a message.
    std::string near = program.text;
    for (const Neighbour& neighbour : program.neighbours) {
        if (program.text.find(path_text(neighbour.file.filename())) != std::string::npos)
            near += neighbour.text;
    }
    std::erase_if(program.missing, [&near](const std::string& name) {
        return near.find(name) == std::string::npos;
    });
    // A function that this header declares is its own, wherever its body is.
    const int last_line = program.last_line();
    bool has_more = false;
    for (Function& function : program.outline.functions) {
        if (!function.is_elsewhere || function.line > last_line) continue;
        function.is_elsewhere = false;
        has_more = true;
    }
    if (has_more) study_usage(program.outline);
}

std::string CFamily::engine_assumed(const Entry& entry, std::string_view /*runtime*/) const {
    Words sentences;
    if (const std::string engines = engines_used_by(entry); !engines.empty())
        sentences.push_back(fmt::format("The verdict assumes the geometry of {}.", engines));
    const std::string_view made = guessed_types_of(*entry.program);
    if (!made.empty() && made.find(any_struct_mark) == std::string_view::npos) {
        sentences.emplace_back(
            "Graze made the types that this file lacks from the fields that it uses.");
    }
    if (std::string given = given_getters_text(entry); !given.empty())
        sentences.push_back(std::move(given));
    return joined_text(sentences, " ");
}

std::string CFamily::stored(const Argument& part, const std::string& code) {
    const bool is_pointed_to = part.form == Argument::Form::object && part.type.is_pointer;
    return is_pointed_to ? fmt::format("graze_kept({})", code) : code;
}

std::string CFamily::filling(const Argument& object, const Words& parts, std::size_t which,
                             const std::string& name) {
    const Argument& list = object.parts[which];
    if (list.form == Argument::Form::tuple && list.type.is_array)
        return fmt::format("GRAZE_FILL({}.{}, ({}), 2)", name, list.name, parts[which]);
    if (list.form != Argument::Form::list || !list.type.is_array) return "";
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (object.parts[i].form == Argument::Form::number &&
            object.parts[i].measure.part == Part::count) {
            return fmt::format("GRAZE_FILL({}.{}, ({}), {})", name, list.name, parts[which],
                               parts[i]);
        }
    }
    return "";
}

}  // namespace graze::code
