#include "ui/state/recovery.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "formats/scene_file.hpp"
#include "platform/files.hpp"

namespace vecgon::app {
namespace {

FilePath lock_of(const FilePath& scene_file) { return scene_file.with_extension(".lock"); }
FilePath origin_note_of(const FilePath& scene_file) { return scene_file.with_extension(".from"); }

std::int64_t time_written(const FilePath& path) {
    const std::optional<FileInfo> info = file_info(path);
    return info ? info->modified : INT64_MIN;
}

}  // namespace

Result<std::unique_ptr<RecoverySlot>> RecoverySlot::claim(const FilePath& scene_file) {
    return lock_file(lock_of(scene_file)).map([&](FileLock lock) {
        return std::make_unique<RecoverySlot>(scene_file, std::move(lock));
    });
}

std::unique_ptr<RecoverySlot> RecoverySlot::find_abandoned(const FilePath& folder) {
    std::vector<std::pair<std::int64_t, FilePath>> files;
    for (const FilePath& path : list_folder(folder).value_or(std::vector<FilePath>{})) {
        if (path.extension() == ".vecgon") files.emplace_back(time_written(path), path);
        // A window that died before its first write leaves a lock and no scene.
        const FilePath scene = path.with_extension(".vecgon");
        if (path.extension() != ".lock" || file_info(scene)) continue;
        if (const auto empty = claim(scene); empty && !file_info(scene)) (*empty)->discard();
    }
    std::ranges::sort(files, std::greater{});
    for (const auto& file : files) {
        if (auto slot = claim(file.second)) return std::move(*slot);
    }
    return nullptr;
}

FilePath RecoverySlot::original() const {
    const Result<std::string> noted = read_file(origin_note_of(scene_file_));
    // Version 1.0 kept the name in the lock file.
    return noted ? *noted : read_file(lock_of(scene_file_)).value_or("");
}

bool RecoverySlot::original_has_changed() const {
    return time_written(original()) > time_written(scene_file_);
}

Result<void> RecoverySlot::store(std::string_view scene_text, const FilePath& original_file) {
    if (original() != original_file) {
        if (auto noted = write_file(origin_note_of(scene_file_), original_file.text()); !noted)
            return noted;
    }
    return write_file(scene_file_, scene_text);
}

void RecoverySlot::discard() {
    for (const FilePath& file : {scene_file_, origin_note_of(scene_file_), lock_of(scene_file_)})
        remove_file(file);
}

struct Recovery::Request {
    std::optional<SceneWriter> scene;
    FilePath original;
};

/// What the window shares with its job.
struct Recovery::Writer {
    /// Goes on with the request under way, or else the latest. True if there was none.
    bool step() {
        std::unique_lock lock(mutex);
        // Once the scene is saved or another is open, what is under way is of no use.
        if (!current || adopted || (next && !next->scene)) {
            current = std::exchange(next, std::nullopt);
            if (adopted) take_slot(std::move(adopted));
        }
        working = current.has_value();
        if (!current) return true;
        lock.unlock();
        const Result<bool> written = current->scene ? current->scene->step() : Result<bool>(true);
        if (written && !*written) return false;
        const Result<void> result = written.and_then([&](bool) { return carry_out(*current); });
        current.reset();
        lock.lock();
        trouble = result ? "" : result.error().cause;
        return false;
    }

    void take_slot(std::unique_ptr<RecoverySlot> other) {
        if (slot) slot->discard();
        slot = std::move(other);
    }

    Result<void> carry_out(const Request& request) {
        if (!request.scene) {
            take_slot(nullptr);
            return {};
        }
        if (!slot) {
            std::random_device random;
            auto claimed = make_private_folder(folder).and_then([&] {
                return RecoverySlot::claim(folder /
                                           fmt::format("{:08x}{:08x}.vecgon", random(), random()));
            });
            if (!claimed) return tl::unexpected(claimed.error());
            slot = std::move(*claimed);
        }
        return slot->store(request.scene->text(), request.original);
    }

    FilePath folder;
    std::unique_ptr<RecoverySlot> slot;  ///< This and the next are the job's alone.
    std::optional<Request> current;

    std::mutex mutex;  ///< For what follows.
    std::optional<Request> next;
    std::unique_ptr<RecoverySlot> adopted;
    bool working = false;
    std::string trouble;
};

Recovery::Recovery(FilePath folder, JobRunner& jobs)
    : jobs_(jobs), writer_(std::make_shared<Writer>()) {
    writer_->folder = std::move(folder);
}

void Recovery::keep(Scene scene, FilePath original) {
    post({SceneWriter(std::move(scene)), std::move(original)});
}
void Recovery::clear() { post({}); }

void Recovery::post(Request request) {
    if (writer_->folder.empty()) return;
    const std::lock_guard guard(writer_->mutex);
    writer_->next = std::move(request);
    if (!std::exchange(writer_->working, true))
        job_ = jobs_.start([writer = writer_] { return writer->step(); });
}

void Recovery::adopt(std::unique_ptr<RecoverySlot> slot) {
    const std::lock_guard guard(writer_->mutex);
    // A request that still waits is about the scene that was open before.
    writer_->next.reset();
    writer_->adopted = std::move(slot);
}

void Recovery::finish() {
    for (bool done = !job_; !done;) done = job_->wait(1);
}

bool Recovery::busy() const {
    const std::lock_guard guard(writer_->mutex);
    return writer_->working;
}

std::string Recovery::trouble() const {
    const std::lock_guard guard(writer_->mutex);
    return writer_->trouble;
}

}  // namespace vecgon::app
