#include "session/lessons/teaching.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "graze/text/escape.hpp"
#include "session/prompts.hpp"

namespace graze {
namespace {

struct UnsavedText {
    std::string question;
    std::string reason;
    Written kind;
    NamedFile file;
};

void offer_each(Session& session, std::vector<UnsavedText> texts, const Command& action) {
    if (texts.empty()) return action(session);
    const UnsavedText text = texts.back();
    texts.pop_back();
    const Command next = command(offer_each, texts, action);
    const Command write = [text, next](Session& later) {
        ask_and_write(later, "Save", text.file.name, text.kind, text.file.bytes,
                      [text, next](Session& last, const std::string& /*path*/) {
                          last.lessons.files.mark_saved(text.file.bytes);
                          next(last);
                      });
    };
    ask(session, text.question, text.reason, {{"Save", write}, {"Discard", next}, {"Cancel"}});
}

}  // namespace

void after_saving_lessons(Session& session, const Command& action) {
    shelve_the_form(session);
    if (session.lessons.keep_progress) session.lessons.keep_progress();
    std::vector<UnsavedText> texts;
    for (const OwnLesson& lesson : session.lessons.files.shelf()) {
        if (!lesson.is_unsaved) continue;
        texts.push_back({"Save the assignment?",
                         fmt::format("“{}” is not saved.", printable(lesson.title)),
                         Written::lesson,
                         {"lesson.md", lesson.text}});
    }
    for (const NamedFile& draft : session.lessons.unkept.drafts) {
        texts.push_back({"Save your exercise?",
                         fmt::format("Your code, “{}”, could not be kept for next time. {}",
                                     draft.name, session.lessons.unkept.cause),
                         Written::program, draft});
    }
    offer_each(session, texts, action);
}

}  // namespace graze
