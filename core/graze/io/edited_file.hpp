#pragma once

#include <string>
#include <string_view>

namespace graze {

/// The text of a file as an editor shows it, with a plain newline at the end of each line. In a
/// file that is not Unicode, each byte stands as the character of that number.
std::string editable_text(std::string bytes);

/// The editable text of `bytes`, or an edit of it, with the file's own bytes for a compiler.
std::string compilable_text(std::string_view bytes, std::string_view text);

/// The file that was `bytes`, once its editable text has become `text`. Lines that were not edited
/// keep their bytes, whatever the encoding, and new lines end as their neighbours do. Throws
/// InputError, naming the line, if that would take a guess at the encoding.
std::string with_edits(const std::string& bytes, std::string_view text);

}  // namespace graze
