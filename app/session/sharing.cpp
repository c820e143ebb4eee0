#include "session/sharing.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "session/code/shared_scripts.hpp"
#include "session/lessons/teaching.hpp"
#include "session/prompts.hpp"
#include "session/view_file.hpp"
#include "state/editing.hpp"
#include "state/link.hpp"

namespace graze {
namespace {

std::string link_to_view(Session& session, bool embedded) {
    finish_typing(session.bench);
    std::string link = session.host.page_address() + fragment_for(view_text(session), embedded);
    if (link.size() > longest_link)
        throw InputError("This view is too large for a link. Use File, Save as a web page.");
    return link;
}

void tell_of_copy(Session& session, std::string message, const std::string& link) {
    if (const std::string left_out = session.tab->left_out_of_a_link(); !left_out.empty())
        message += ' ' + left_out;
    message += remarks_on_neighbours(session);
    if (!link.starts_with("http")) {
        message +=
            " It leads to a file on this computer, so others must paste it into their own Graze. "
            "To send something that opens by itself, use File, Save as a web page.";
    } else if (link.size() > 8000) {
        message += fmt::format(" It has {} characters, and some programs cut such links short.",
                               count_text(link.size()));
    }
    session.bench.tell(std::move(message));
}

void put_link_on_clipboard(Session& session) {
    const std::string link = link_to_view(session, false);
    session.host.set_clipboard(link);
    tell_of_copy(session, "Copied a link to this view.", link);
}

void put_frame_on_clipboard(Session& session) {
    const std::string link = link_to_view(session, true);
    session.host.set_clipboard(fmt::format(
        R"(<iframe src="{}" title="{}" width="640" height="{}" style="border:0;max-width:100%"></iframe>)",
        xml_escaped(link), xml_escaped("Graze: " + session.bench.document.name()),
        session.compare.panes().size() > 3 ? 640 : 420));
    session.bench.tell(
        (link.starts_with("http")
             ? "Copied an iframe for your own web page."
             : "Copied an iframe. Upload graze.html, and put its address before the # in src.") +
        remarks_on_neighbours(session));
}

void write_view(Session& session, std::string title, std::string suggestion, Written kind,
                const std::string& bytes) {
    ask_and_write(
        session, std::move(title), std::move(suggestion), kind, bytes,
        [remarks = remarks_on_neighbours(session)](Session& later, const std::string& path) {
            later.bench.tell("Saved " + printable(path) + (remarks.empty() ? "" : "." + remarks));
        });
}

Command read_link(const Session& reader, const Link& link, bool is_to_be_embedded) {
    if (link.kind == Link::Kind::view)
        return read_view(reader, decode("the link", link.text), is_to_be_embedded);
    if (link.kind == Link::Kind::scene) {
        const auto input = std::make_shared<Input>(parse_whole(decode("the link", link.text)));
        return [input](Session& session) {
            session.workbench.show();
            session.bench.visit({});
            session.bench.open(Document(*input, ""));
            if (!session.embedded) session.bench.document.mark_shared();
            if (!input->warnings.empty())
                session.bench.complain(joined_text(input->warnings, "\n"));
        };
    }
    return [&lesson = lesson_called(link.text)](Session& session) { open_lesson(session, lesson); };
}

}  // namespace

void copy_link(Session& session) {
    with_used_files(session, put_link_on_clipboard);
}

void copy_embed_code(Session& session) {
    with_used_files(session, put_frame_on_clipboard);
}

void save_view(Session& session) {
    with_used_files(session, [](Session& later) {
        finish_typing(later.bench);
        write_view(later, "Save the view", "view.json", Written::view, view_text(later));
    });
}

void save_as_web_page(Session& session) {
    with_used_files(session, [](Session& later) {
        finish_typing(later.bench);
        write_view(later, "Save as a web page", "graze-view.html", Written::saved_page,
                   page_with_view(later.host.page_text(), view_text(later)));
    });
}

bool is_shared(const Source& source) {
    return is_view(source) || is_saved_page(source.text) || is_link(source.text);
}

void open_shared(Session& session, Source source) {
    attempt(session, "The view was not opened", [&source](Session& same) {
        if (is_saved_page(source.text)) source.text = view_in_page(source.text);
        (is_view(source) ? read_view(same, source)
                         : read_link(same, parse_link(source.text), false))(same);
    });
}

void follow_link(Session& session, const std::string& link) {
    attempt(session, "The link was not opened", [&link](Session& same) {
        const Link parsed = parse_link(link);
        const Command show = read_link(same, parsed, parsed.embedded);
        same.embedded = parsed.embedded;
        show(same);
    });
}

}  // namespace graze
