#pragma once

#include <memory>
#include <string>

#include "platform/jobs.hpp"
#include "platform/system.hpp"
#include "scene/scene.hpp"

namespace vecgon::app {

/// One window's place in the recovery folder: a scene file, a file that names where the scene came
/// from, and a lock. Destroying it frees the lock and leaves the files.
class RecoverySlot {
public:
    /// Fails if a live window holds it.
    static Result<std::unique_ptr<RecoverySlot>> claim(const FilePath& scene_file);
    /// Unsaved work that no live window holds: the newest, or null.
    static std::unique_ptr<RecoverySlot> find_abandoned(const FilePath& folder);

    RecoverySlot(FilePath scene_file, FileLock lock)
        : scene_file_(std::move(scene_file)), lock_(std::move(lock)) {}

    [[nodiscard]] const FilePath& scene_file() const { return scene_file_; }
    /// Empty for a scene that was never saved.
    [[nodiscard]] FilePath original() const;
    /// Whether that file was written after this slot's scene.
    [[nodiscard]] bool original_has_changed() const;
    Result<void> store(std::string_view scene_text, const FilePath& original);
    void discard();

private:
    FilePath scene_file_;
    FileLock lock_;
};

/// Writes unsaved work aside in a job, so that a large scene never holds up an edit.
class Recovery {
public:
    /// With an empty folder it does nothing.
    Recovery(FilePath folder, JobRunner&);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery() { finish(); }

    void keep(Scene, FilePath original);
    /// There is no unsaved work any more.
    void clear();
    /// Takes over a slot whose scene is now the open one.
    void adopt(std::unique_ptr<RecoverySlot>);
    /// Waits until all that it was asked to do is done.
    void finish();
    [[nodiscard]] bool busy() const;
    /// Why the last write failed; empty if it did not.
    [[nodiscard]] std::string trouble() const;

private:
    struct Request;
    struct Writer;
    void post(Request);

    JobRunner& jobs_;
    std::shared_ptr<Writer> writer_;
    std::unique_ptr<Job> job_;
};

}  // namespace vecgon::app
