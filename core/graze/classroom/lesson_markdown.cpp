#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "graze/classroom/lesson_keys.hpp"
#include "graze/classroom/lesson_readers.hpp"
#include "graze/classroom/listing.hpp"
#include "graze/code/run/program.hpp"
#include "graze/io/input_error.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/questions/sampling/random_solids.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

/// The lines between two fences.
struct Fenced {
    std::string_view opening;        ///< The line itself, for the place of an error.
    std::vector<std::string> words;  ///< That follow the fence.
    std::vector<std::string_view> lines;

    std::string word(std::size_t index) const { return index < words.size() ? words[index] : ""; }
    std::string kind() const { return lower_case(word(0)); }
    std::string text() const {
        std::string all;
        for (const std::string_view line : lines) all += std::string(line) + '\n';
        return all;
    }
};

/// The id of the language that a fence names, in any of its usual ways.
std::string language_id(const std::string& name) {
    for (const code::Language language : code::all_languages) {
        const code::LanguageFacts& facts = facts_of(language);
        if (name == facts.id || name == lower_case(facts.title) || '.' + name == facts.extension)
            return std::string(facts.id);
    }
    return name;
}

bool opens_a_block(std::string_view line) {
    line = trimmed(line);
    return line.starts_with("```") || line.starts_with("~~~") || line == std::string(2, '$');
}

/// Of the same shapes as the cases that it is marked on, so that what passes has a clean map.
Scene scene_for(const Exercise& exercise) {
    Pair pair =
        sample_pair({exercise.types.a, exercise.types.b, exercise.question->needs_motion()});
    if (exercise.question->is_about_movers())
        pair.b = tiles_shape(tiles_from_rows({"......#", ".....##", "#######"}, 16, {32, 0}));
    return scene_of(pair);
}

class MarkdownReader : KeyReader {
public:
    explicit MarkdownReader(const Source& source)
        : KeyReader(source), lines_(split_lines(source.text)) {}

    Lesson read() {
        read_front_matter();
        for (; at_ < lines_.size(); ++at_) {
            const std::string_view line = lines_[at_];
            const std::optional<Heading> heading = heading_in(line);
            if (opens_a_block(line)) {
                read_block(take_fenced());
            } else if (heading && heading->level == 1 && lesson_.title.empty()) {
                lesson_.title = heading->text;
            } else if (heading && heading->level == 2) {
                begin_step(line, std::string(heading->text));
            } else if (!trimmed(line).empty() || !lesson_.steps.empty()) {
                need_a_step(line);
                words_ += std::string(line) + '\n';
            }
        }
        finish_step();
        if (lesson_.title.empty())
            fail(lines_.front(), "a lesson needs a title, on a line such as `# Corners`");
        if (lesson_.steps.empty()) {
            fail(lines_.back(),
                 "a lesson needs a step, which starts with a line such as `## The problem`");
        }
        // A scene needs an algorithm. Those that lost theirs were kept so far for later steps.
        for (LessonStep& own : lesson_.steps) {
            if (own.variants.empty() && !own.exercise) own.scene = {};
        }
        return std::move(lesson_);
    }

private:
    void read_front_matter() {
        const auto first = std::ranges::find(lines_, "---", trimmed) + 1;
        const auto end = std::ranges::find(first, lines_.end(), "---", trimmed);
        if (end == lines_.end())
            fail(lines_.front(), "the lines that start a lesson must end with another ---");
        for (const Entry& entry : entries_in({first, end}, "")) {
            if (entry.key == "graze_lesson" && entry.value != "3") {
                fail(entry.line,
                     "this Graze reads lessons in Markdown of format 3, and this file is not that");
            }
            if (entry.key == "minutes")
                lesson_.minutes = static_cast<int>(number_in(entry, 1, 600));
            if (entry.key == "ids") lesson_.ids = parts_between(entry.value, ' ');
        }
        at_ = static_cast<std::size_t>(end - lines_.begin()) + 1;
    }

    Fenced take_fenced() {
        const std::string_view opening = trimmed(lines_[at_]);
        const std::size_t indent = lines_[at_].find_first_not_of(" \t");
        const std::string_view fence =
            opening.substr(0, opening.find_first_not_of(opening.front()));
        Fenced block{opening, parts_between(with_plain_spaces(opening.substr(fence.size())), ' ')};
        if (fence.starts_with('$')) block.words = {"formula"};
        for (++at_; at_ < lines_.size() && trimmed(lines_[at_]) != fence; ++at_) {
            const std::string_view line = lines_[at_];
            block.lines.push_back(
                line.substr(std::min({indent, line.find_first_not_of(" \t"), line.size()})));
        }
        if (at_ == lines_.size()) fail(opening, fmt::format("this block has no closing {}", fence));
        return block;
    }

    /// Words before the first heading make a step of their own.
    void need_a_step(std::string_view line) {
        if (lesson_.steps.empty()) begin_step(line, "");
    }
    LessonStep& step() { return lesson_.steps.back(); }
    std::vector<std::string>* expressions() { return &step().picture.expressions; }

    void begin_step(std::string_view line, std::string title) {
        finish_step();
        if (lesson_.steps.size() == 200) fail(line, "a lesson has at most 200 steps");
        lesson_.steps.push_back({std::move(title)});
        heading_ = line;
        picture_lines_.clear();
        borrowed_ = std::nullopt;
    }

    bool has_a_setting() { return scene_ || step().has_a_picture() || step().exercise; }

    /// A step shows one block of each of these kinds.
    bool has_no_room_for(const Fenced& block) {
        const std::string kind = block.kind();
        return (kind == "question" && !step().quizzes.empty()) ||
               (kind == "task" && !step().tasks.empty()) ||
               (kind == "exercise" && step().exercise) || (kind == "scene" && scene_) ||
               (kind == "picture" && block.word(1) != "more" && step().has_a_picture());
    }

    /// The next picture or scene under the same heading.
    std::optional<Fenced> later_setting() {
        const std::size_t start = at_;
        std::optional<Fenced> found;
        for (++at_; at_ < lines_.size() && !found; ++at_) {
            if (heading_in(lines_[at_]).value_or(Heading{}).level == 2) break;
            if (!opens_a_block(lines_[at_])) continue;
            Fenced block = take_fenced();
            if (is_among(block.kind(), " picture scene ")) found = std::move(block);
        }
        at_ = start;
        return found;
    }

    /// Goes on in another step with the same title. The words since the last block go with it, and
    /// the two share a picture or a scene unless each has its own.
    void continue_in_a_new_step() {
        if (!has_a_setting() && !borrowed_) borrowed_ = later_setting();
        std::optional<Fenced> setting = scene_ ? scene_ : borrowed_;
        if (step().has_a_picture()) setting = Fenced{heading_, {"picture"}, picture_lines_};
        std::string words = std::exchange(words_, {});
        begin_step(heading_, lesson_.steps.back().title);
        words_ = std::move(words);
        borrowed_ = std::move(setting);
    }

    void borrow_a_setting(const Fenced& block) {
        if (block.kind() == "scene") return read_scene(block, true);
        // A later `picture more` still adds to the picture that it did.
        const std::vector<std::string_view> base = base_picture_;
        read_picture(block);
        base_picture_ = base;
    }

    void finish_words() {
        std::ranges::move(prose_from(std::exchange(words_, {}), expressions()),
                          std::back_inserter(step().words));
    }

    void read_block(const Fenced& block) {
        const std::string kind = block.kind();
        const std::string purpose = lower_case(block.word(1));
        if (purpose == "algorithm") return read_algorithm(block);
        need_a_step(block.opening);
        if (has_no_room_for(block)) continue_in_a_new_step();
        finish_words();
        if (kind == "picture") return read_picture(block);
        if (kind == "question") return read_questions(block);
        if (kind == "task") return read_task(block.opening, block.lines, step());
        if (kind == "exercise") return read_exercise(block.opening, block.lines, step());
        if (purpose == "starter" || purpose == "solution") return read_version(block);
        if (kind == "scene") {
            scene_ = block;
        } else if (kind == "formula" || kind == "math") {
            for (const std::string_view line : block.lines)
                step().words.push_back(formula_from(line, expressions()));
        } else {
            step().words.push_back({Block::Kind::code, {}, language_id(kind), block.text()});
        }
    }

    void read_picture(const Fenced& block) {
        if (block.word(1) != "more") base_picture_ = block.lines;
        if (base_picture_.empty())
            fail(block.opening, "`picture more` adds to an earlier picture, and there is none");
        if (picture_lines_.empty()) picture_lines_ = base_picture_;
        if (block.word(1) == "more")
            picture_lines_.insert(picture_lines_.end(), block.lines.begin(), block.lines.end());
        step().picture.lua = Fenced{.lines = picture_lines_}.text();
    }

    /// Each further `ask:` begins another question.
    void read_questions(const Fenced& block) {
        std::vector<Entry> own;
        for (Entry& entry : entries_in(block.lines, " ask choices answer within check why ")) {
            if (entry.key == "ask" && std::ranges::count(own, "ask", &Entry::key) > 0) {
                read_quiz(block.opening, std::exchange(own, {}), step());
                continue_in_a_new_step();
            }
            own.push_back(std::move(entry));
        }
        read_quiz(block.opening, own, step());
    }

    void read_version(const Fenced& block) {
        const std::string language = language_id(block.kind());
        auto owner = lesson_.steps.rbegin();
        while (!owner->exercise && owner + 1 != lesson_.steps.rend() &&
               (owner + 1)->title == owner->title)
            ++owner;
        std::optional<Exercise>& exercise = owner->exercise;
        if (!exercise) fail(block.opening, "this must come after its step's `exercise` block");
        const std::optional<code::Language> named = code::language_named(language);
        if (language != "plain" && !(named && facts_of(*named).has_functions)) {
            using Facts = code::LanguageFacts;
            fail(block.opening, "expected plain, " + code::languages_listed(&Facts::has_functions,
                                                                            &Facts::id, " or "));
        }
        (lower_case(block.word(1)) == "starter" ? exercise->starters
                                                : exercise->solutions)[language] = block.text();
    }

    /// Blank lines in front give its errors the lesson's own line numbers.
    Source source_of(const Fenced& block) const {
        const auto line = std::ranges::count(
            std::string_view(source_.text).substr(0, offset_of(block.opening)), '\n');
        return {source_.name, std::string(static_cast<std::size_t>(line) + 1, '\n') + block.text()};
    }

    void read_algorithm(const Fenced& block) {
        const std::string language = language_id(block.kind());
        if (language != "lua" && language != "plain") {
            fail(block.opening,
                 "an algorithm runs unasked, so it must be in lua or plain, which have a sandbox; "
                 "give other code as an exercise's starter");
        }
        if (block.words.size() < 3)
            fail(block.opening, "give the algorithm a name, as in `lua algorithm Corners only`");
        const std::string name = joined_text({block.words.begin() + 2, block.words.end()}, " ");
        if (language == "plain") return read_plain_algorithm(block, name);
        try {
            scripts_.loaded.push_back(load_lesson_script({name, block.text()}));
        } catch (const code::ScriptError& error) {
            const auto line = static_cast<std::size_t>(error.line - 1);
            fail(line < block.lines.size() ? block.lines[line] : block.opening, error.what());
        } catch (const InputError& error) {
            fail(block.opening, error.what());
        }
    }

    /// The fault may be the translator's, so the rest of the lesson still opens.
    void read_plain_algorithm(const Fenced& block, const std::string& name) {
        try {
            const std::string lua = program_in(code::Language::lua, block.text(), {});
            scripts_.loaded.push_back(load_lesson_script({name, lua}));
        } catch (const InputError& error) {
            scripts_.left_out.insert(lower_case(name));
            lesson_.warnings.push_back(printable(fmt::format(
                "{}: the algorithm {} is left out: {}.", source_.place(offset_of(block.opening)),
                name, problem_with_plain_code(source_of(block).text).value_or(error.what()))));
        }
    }

    /// The question and the task of a borrowed scene stay with the step that it belongs to.
    void read_scene(const Fenced& block, bool is_borrowed) {
        LessonStep& own = lesson_.steps.back();
        if (own.has_a_picture())
            fail(block.opening, "a step can have a scene or a picture, and not both");
        Source json = source_of(block);
        const auto earlier =
            std::find_if(lesson_.steps.rbegin() + 1, lesson_.steps.rend(),
                         [](const LessonStep& other) { return other.has_a_scene(); });
        const JsonNode root = parse_json_document(json);
        read_scene_or_crowd(root, earlier != lesson_.steps.rend() ? &*earlier : nullptr, scripts_,
                            own);
        if (!is_borrowed) read_quiz_and_task(root, scripts_, own);
    }

    void finish_step() {
        if (lesson_.steps.empty()) return;
        finish_words();
        LessonStep& own = lesson_.steps.back();
        if (borrowed_ && !has_a_setting()) borrow_a_setting(*borrowed_);
        if (const std::optional<Fenced> scene = std::exchange(scene_, std::nullopt))
            read_scene(*scene, false);
        if (const std::optional<Exercise>& exercise = own.exercise) {
            if (own.has_a_picture() || own.crowd)
                fail(heading_, "an exercise has its error map, and no other picture");
            if (!own.has_a_scene()) own.scene = scene_for(*exercise);
            own.overlays = {"map"};
        }
        try {
            run_picture(own.picture);
        } catch (const code::ScriptError& error) {
            const auto line = static_cast<std::size_t>(error.line - 1);
            const std::string cause =
                std::string(error.what()).substr(std::string(error.what()).find(": ") + 2);
            if (line < picture_lines_.size()) fail(picture_lines_[line], cause);
            const std::size_t expression =
                min(line - picture_lines_.size(), max<std::size_t>(expressions()->size(), 1) - 1);
            fail(heading_, expressions()->empty()
                               ? cause
                               : fmt::format("in this step's {{{{{}}}}}: {}",
                                             expressions()->at(expression), cause));
        }
    }

    std::vector<std::string_view> lines_;
    std::size_t at_ = 0;
    Lesson lesson_;
    LessonScripts scripts_;
    std::vector<std::string_view> base_picture_;

    // Of the step being read.
    std::string_view heading_;
    std::string words_;
    std::optional<Fenced> scene_;
    std::optional<Fenced> borrowed_;  ///< The picture or scene of another step under its heading.
    std::vector<std::string_view> picture_lines_;
};

}  // namespace

bool is_markdown_lesson(const Source& source) {
    const std::string_view start = trimmed(std::string_view(source.text).substr(0, 1000));
    return start.starts_with("---") && trimmed(split_lines(start).front()) == "---" &&
           start.find("\ngraze_lesson:") != std::string_view::npos;
}

Lesson parse_markdown_lesson(const Source& source) {
    return MarkdownReader(source).read();
}

}  // namespace graze::classroom
