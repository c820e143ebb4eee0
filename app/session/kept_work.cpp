#include "session/kept_work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <utility>

#include "graze/io/edited_file.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/json_writer.hpp"
#include "session/code/coding.hpp"
#include "session/code/shared_scripts.hpp"
#include "session/lessons/teaching.hpp"
#include "session/stored_fields.hpp"
#include "session/view_file.hpp"

namespace graze {
namespace {

bool flag_in(const JsonNode& node, std::string_view key, bool fallback = false) {
    return node.find(key) != nullptr ? node.at(key).boolean() : fallback;
}

template <class Value>
std::string copy_with(const char* kind, Value value, void (*fields_of)(StoredFields&, Value&)) {
    StoredFields copy;
    copy.json().add(kind, 1);
    fields_of(copy, value);
    return copy.json().text();
}

// A page cannot open a file again by itself, so there every open file is work to keep.

bool is_work(const Document& document, bool is_a_page) {
    const Document::Origin& origin = document.origin();
    return document.modified() || origin.is_import || !origin.former_name.empty() ||
           (is_a_page && !origin.path.empty());
}

bool is_work(const CodeFile& file, bool is_a_page) {
    return file.has_changes() || file.has_own_reading() ||
           (!file.adapter.empty() && file.origin != CodeFile::Origin::view) ||
           (is_a_page && file.origin == CodeFile::Origin::disk);
}

bool is_work(const OwnLesson& lesson, bool is_a_page) {
    return lesson.is_unsaved || (is_a_page && !lesson.path.empty());
}

std::string document_head(const Document& document, bool is_a_page) {
    const Document::Origin& origin = document.origin();
    const bool has_a_file = !origin.path.empty();
    return JsonText::object()
        .add("origin", has_a_file && !is_a_page ? lasting_path(origin.path) : "")
        .add("name", has_a_file && is_a_page ? document.name() : origin.former_name)
        .add("fingerprint", std::to_string(origin.fingerprint))
        .add("import", origin.is_import)
        .add("shared", origin.is_shared)
        .add("modified", document.modified())
        .add("case", document.case_index())
        .text();
}

Document document_in(Source copy) {
    const std::size_t head_size = min(copy.text.find('\n'), copy.text.size());
    Source first_line{copy.name, copy.text.substr(0, head_size)};
    copy.text.replace(0, head_size, head_size, ' ');
    // In an older copy, that line is the start of the scene's own object.
    if (first_line.text.ends_with(',')) {
        first_line.text += '}';
        copy.text[0] = '{';
    }
    const JsonNode head = parse_json_document(first_line);
    Document::Origin origin{.path = head.string_or("origin"),
                            .former_name = head.string_or("name"),
                            .is_import = flag_in(head, "import"),
                            .is_shared = flag_in(head, "shared")};
    const std::string digits = head.string_or("fingerprint", "0");
    std::from_chars(digits.data(), digits.data() + digits.size(), origin.fingerprint);
    Document document = Document::restored(parse_whole(std::move(copy)), std::move(origin));
    if (const auto cases = static_cast<double>(document.cases().size()); cases > 0)
        document.show_case(static_cast<std::size_t>(head.at("case").number_within(0, cases - 1)));
    if (flag_in(head, "modified", true)) document.mark_modified();
    return document;
}

void form_fields(StoredFields& field, StoredForm& form) {
    classroom::Exercise& exercise = form.fields.exercise;
    field("title", form.fields.title);
    field("wording", form.fields.wording);
    field("a", exercise.types.a);
    field("b", exercise.types.b);
    field("question", exercise.question);
    field("touching", exercise.touching, Words{"hit", "miss", "either"});
    field("starter", form.fields.starter);
    field("made", form.is_made);
    field("shown", form.is_shown);
}

void own_lesson_fields(StoredFields& field, OwnLesson& lesson) {
    field("title", lesson.title);
    field("made_as", lesson.made_as);
    field("text", lesson.text);
}

/// The rest of its file is worked out from what is stored.
struct StoredCode {
    CodeFile file;
    std::string language;
    bool is_modified = true;
    std::string reading;
    std::string in_view;  ///< The pair and the question, as pins.
    bool is_shown = true;
    std::string bytes;
    bool is_adapter_saved = false;
};

void code_fields(StoredFields& field, StoredCode& code) {
    field("name", code.file.id);
    field("language", code.language);
    field.if_present("origin", code.file.origin, Words{"disk", "pane", "view"});
    field.if_present("modified", code.is_modified);
    field.if_present("reading", code.reading);
    field.if_present("corrected", code.file.is_corrected);
    field.if_present("in_view", code.in_view);
    field.if_present("placed", code.file.is_placed);
    field.if_present("shown", code.is_shown);
    field("text", code.file.text);
    field.if_present("bytes", code.bytes);
    field.if_present("adapter", code.file.adapter);
    field.if_present("adapter_saved", code.is_adapter_saved);
    field.if_present("adapter_shown", code.file.shows_adapter);
    field.if_present("project", code.file.supplied, project_fields);
    field.if_present("from_link", code.file.is_from_a_link);
}

StoredCode stored_code(const Session& session, const Script& entry) {
    const bool loses_its_file = session.host.is_a_page() && entry.origin == CodeFile::Origin::disk;
    const code::Pins in_view{.types = entry.setting.types, .question = entry.setting.question};
    StoredCode stored{
        .file = entry,
        .language = std::string(facts_of(entry.language).id),
        .is_modified = entry.is_modified() || loses_its_file,
        .reading = entry.setting.corrections.text(),
        .in_view = in_view.text(),
        .is_shown = session.scripts.pane_is_open && &entry == session.scripts.current(),
        .bytes = bytes_as_characters(entry.bytes),
        .is_adapter_saved = !entry.has_unsaved_adapter()};
    stored.file.id = lasting_id(session, entry);
    if (loses_its_file) {
        stored.file.origin = CodeFile::Origin::pane;
        stored.file.supplied = entry.all_neighbours();
    }
    // A browser has little room, and the code itself comes first. It will say what it lacks.
    constexpr std::size_t most_bytes = 500'000;
    std::size_t bytes = 0;
    for (const auto& [path, text] : stored.file.supplied.texts) bytes += text.size();
    if (session.host.is_a_page() && bytes > most_bytes)
        stored.file.supplied = entry.used_files.value_or(UsedFiles{}).files;
    if (find_algorithm(entry.id, session.bench.lineup.available)) stored.file.is_placed = true;
    return stored;
}

CodeFile file_of(const StoredCode& stored) {
    const code::Pins in_view = code::parse_pins(stored.in_view);
    CodeFile file = stored.file;
    file.language = code::language_named(stored.language).value_or(code::default_language);
    file.setting = {.types = in_view.types.value_or(PairTypes{}),
                    .question = in_view.question,
                    .question_is_a_guess = in_view.question != nullptr,
                    .types_are_a_guess = true,
                    .corrections = code::parse_pins(stored.reading)};
    file.is_from_a_link = file.is_from_a_link || file.origin == CodeFile::Origin::view;
    file.bytes = characters_as_bytes(stored.bytes);
    if (file.origin == CodeFile::Origin::disk) file.kept_text = editable_text(file.bytes);
    if (!stored.is_modified) file.kept_text = file.text;
    if (stored.is_adapter_saved) file.kept_adapter = file.adapter;
    return file;
}

/// It takes the place of the same code, opened again since. Returns its id.
std::string restore_code(Session& session, CodeFile file) {
    Scripts& scripts = session.scripts;
    const auto same = std::ranges::find_if(
        scripts.all(), [&](const CodeFile& open) { return lasting_id(session, open) == file.id; });
    if (same != scripts.all().end() &&
        (!is_work(*same, false) ||
         (same->text == file.text && (same->adapter.empty() || same->adapter == file.adapter)))) {
        scripts.close(std::string(same->id), session.bench);
    } else if (same != scripts.all().end()) {
        file.id = scripts.free_id(path_text(path_from(file.id).stem()), file.language);
        file.origin = CodeFile::Origin::pane;
        file.kept_text.clear();
    }
    scripts.add(std::move(file));
    return scripts.current()->id;
}

}  // namespace

bool has_unsaved_work(const Session& session) {
    const auto counts = [is_a_page = session.host.is_a_page()](const auto& thing) {
        return is_work(thing, is_a_page);
    };
    return counts(session.bench.document) || std::ranges::any_of(session.bench.parked, counts) ||
           std::ranges::any_of(session.scripts.all(), counts) ||
           std::ranges::any_of(session.lessons.files.shelf(), counts) ||
           !session.lessons.homework.has_the_same_fields({});
}

std::vector<WorkCopy> copies_of(const Session& session) {
    if (!has_unsaved_work(session)) return {};
    std::vector<WorkCopy> copies;
    const bool is_a_page = session.host.is_a_page();
    int count = 0;
    for (const Script& entry : session.scripts.all()) {
        copies.push_back({fmt::format("code-{}.json", count++),
                          copy_with("graze_code", stored_code(session, entry), code_fields)});
    }
    count = 0;
    for (const OwnLesson& lesson : session.lessons.files.shelf()) {
        if (!is_work(lesson, is_a_page)) continue;
        copies.push_back({fmt::format("lesson-{}.json", count++),
                          copy_with("graze_own_lesson", lesson, own_lesson_fields)});
    }
    if (const Homework& homework = session.lessons.homework; !homework.has_the_same_fields({})) {
        const StoredForm form{
            homework, homework.has_the_same_fields(homework.last_made),
            session.lessons.is_in_view() && homework.page == Homework::Page::setting};
        copies.push_back({"form.json", copy_with("graze_form", form, form_fields)});
    }
    copies.push_back({"view.json", view_text(session, Audience::self)});

    count = 0;
    const auto add = [&](const Document& document) {
        copies.push_back(
            {fmt::format("scene-{}.json", count++), document_head(document, is_a_page), &document});
    };
    for (const Document& parked : session.bench.parked) add(parked);
    if (!session.bench.document.is_scratch()) add(session.bench.document);
    return copies;
}

void KeptWork::read(const Session& session, Source copy) {
    if (!copy.text.starts_with(R"({"graze_)"))
        return documents.push_back(document_in(std::move(copy)));
    if (copy.text.starts_with(R"({"graze_view")")) {
        view = read_own_view(session, std::move(copy));
        return;
    }
    const JsonNode root = parse_json_document(copy);
    StoredFields fields(root);
    if (root.find("graze_code") != nullptr) {
        StoredCode stored;
        code_fields(fields, stored);
        code.push_back(file_of(stored));
        if (stored.is_shown) code_in_the_pane = stored.file.id;
    } else if (root.find("graze_form") != nullptr) {
        StoredForm form;
        form_fields(fields, form);
        forms.push_back(form);
    } else {
        OwnLesson lesson{.is_unsaved = true};
        own_lesson_fields(fields, lesson);
        lessons.push_back(lesson);
    }
}

std::vector<std::string> KeptWork::names() const {
    std::vector<std::string> all;
    for (const Document& document : documents) {
        if (is_work(document, false)) all.push_back(document.name());
    }
    for (const CodeFile& file : code) {
        if (is_work(file, false)) all.push_back(printable(file.name()));
    }
    for (const OwnLesson& lesson : lessons) all.push_back(printable(lesson.title));
    if (!forms.empty()) all.emplace_back("the assignment form");
    return all;
}

void restore_work(Session& session, KeptWork work) {
    session.workbench.show();
    session.lessons.course.close(session.bench);
    for (Document& document : work.documents) {
        session.bench.visit({});
        session.bench.open(std::move(document));
    }
    std::map<std::string, std::string> new_ids;
    for (CodeFile& file : work.code) {
        file.is_placed = file.is_placed && work.view;
        new_ids[file.id] = restore_code(session, file);
    }
    if (!work.code.empty()) session.scripts.pane_is_open = !work.code_in_the_pane.empty();
    if (!work.code_in_the_pane.empty()) {
        session.scripts.show(new_ids.at(work.code_in_the_pane));
        // A lesson's view chooses only for its own scene, and sets this one aside.
        session.bench.lineup.chosen = session.scripts.current()->id;
    }
    std::set<std::string> made;
    for (OwnLesson& lesson : work.lessons) {
        // Two windows may each have made an assignment of that name.
        if (!made.insert(lesson.made_as).second) lesson.made_as.clear();
        session.lessons.files.shelve(std::move(lesson));
    }
    for (const StoredForm& form : work.forms) {
        // There is one form, so what another window had on it joins the lessons.
        shelve_the_form(session);
        static_cast<AssignmentFields&>(session.lessons.homework) = form.fields;
        if (form.is_made) session.lessons.homework.last_made = form.fields;
        ++session.lessons.homework.starter_revision;
    }
    if (work.view) work.view(session);
    for (const auto& [id, new_id] : new_ids) follow_renaming(session, id, new_id);
    if (!work.forms.empty() && work.forms.back().is_shown) start_assignment(session);
}

}  // namespace graze
