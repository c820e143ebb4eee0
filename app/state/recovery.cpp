#include "state/recovery.hpp"

#include <fcntl.h>

#include <random>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include "graze/io/json_reader.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

/// A descriptor that holds the folder's lock, or -1 if another does.
int lock_folder(const fs::path& folder) {
#ifdef _WIN32
    return _wsopen((folder / "lock").c_str(), _O_CREAT | _O_RDWR, _SH_DENYRW, _S_IWRITE);
#else
    const int file = open((folder / "lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0) return file;
    close(file);
    return -1;
#endif
}

std::string copy_path(const fs::path& folder, std::size_t index) {
    return path_text(folder / (std::to_string(index) + ".json"));
}

std::vector<Document> documents_in(const fs::path& folder) {
    std::vector<Document> documents;
    try {
        while (true) {
            Source source = read_source(copy_path(folder, documents.size()));
            Source first_line{source.name, source.text.substr(0, source.text.find('\n')) + '}'};
            const std::string origin = parse_json_document(first_line).string_or("origin");
            documents.emplace_back(parse_input(std::move(source)), origin).mark_modified();
        }
    } catch (const InputError&) {
        return documents;  // The list ends at the first number that has no file.
    }
}

}  // namespace

Recovery::Recovery(fs::path root)
    : root_(std::move(root)), own_(root_ / std::to_string(std::random_device{}())) {}

Recovery::~Recovery() {
    writer_.reset();
    if (lock_ >= 0) close(lock_);
}

void Recovery::keep(const Workbench& bench) {
    std::vector<const Document*> changed;
    for (const Document& parked : bench.parked) changed.push_back(&parked);
    changed.push_back(&bench.document);
    std::erase_if(changed, [](const Document* document) { return !document->modified(); });
    std::vector<std::uint64_t> revisions(changed.size());
    std::transform(changed.begin(), changed.end(), revisions.begin(),
                   [](const Document* document) { return document->revision(); });
    if (root_.empty() || writing() || std::exchange(kept_revisions_, revisions) == revisions)
        return;

    std::error_code ignored;
    if (lock_ < 0) {
        fs::create_directories(own_, ignored);
        lock_ = lock_folder(own_);
    }
    auto copies = std::make_shared<std::vector<std::pair<Scene, std::string>>>();
    for (const Document* document : changed) {
        copies->emplace_back(document->scene(),
                             document->saves_in_place()
                                 ? path_text(fs::absolute(path_from(document->path()), ignored))
                                 : "");
    }
    writer_->start([copies, folder = own_, replaced = restored_from_](const auto& /*cancelled*/,
                                                                      const auto& /*publish*/) {
        for (std::size_t i = 0; i < copies->size(); ++i) {
            // One file, so that a scene can never be paired with another's path.
            std::string text = scene_text((*copies)[i].first);
            text.insert(1, R"("origin":)" + json_quoted((*copies)[i].second) + ",\n");
            write_atomically(copy_path(folder, i), text);
        }
        std::error_code absent;
        for (std::size_t i = copies->size(); fs::remove(path_from(copy_path(folder, i)), absent);)
            ++i;
        discard({{}, replaced});
    });
}

void Recovery::discard_own() {
    writer_ = std::make_unique<Worker<bool>>();
    discard({{}, std::exchange(restored_from_, {})});
    if (lock_ < 0) return;
    close(std::exchange(lock_, -1));
    discard({{}, {own_}});
}

Recovery::Abandoned Recovery::find_abandoned() const {
    Abandoned abandoned;
    std::error_code error;
    for (fs::directory_iterator at(root_, error), end; !error && at != end; at.increment(error)) {
        const int lock = at->path() == own_ ? -1 : lock_folder(at->path());
        if (lock < 0) continue;
        close(lock);
        abandoned.folders.push_back(at->path());
        for (Document& document : documents_in(at->path()))
            abandoned.documents.push_back(std::move(document));
    }
    return abandoned;
}

void Recovery::restore(Abandoned abandoned, Workbench& bench) {
    for (Document& document : abandoned.documents) {
        bench.visit({});
        bench.open(std::move(document));
    }
    restored_from_ = std::move(abandoned.folders);
}

void Recovery::discard(const Abandoned& abandoned) {
    std::error_code ignored;
    for (const fs::path& folder : abandoned.folders) fs::remove_all(folder, ignored);
}

}  // namespace graze
