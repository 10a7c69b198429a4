#pragma once

#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "formats/error.hpp"
#include "model/scene.hpp"

namespace vecgon::app {

/// One window's place in the recovery folder: a scene file, and a lock file that names where the
/// scene came from. The system frees the lock when the process dies, however that happens.
class RecoverySlot {
public:
    /// Null if a live window holds it, or it cannot be opened.
    static std::unique_ptr<RecoverySlot> claim(const std::filesystem::path& scene_file);
    /// Unsaved work that no live window holds: the newest, if there is any.
    static std::unique_ptr<RecoverySlot> find_abandoned(const std::filesystem::path& folder);

    RecoverySlot(std::filesystem::path scene_file, int lock)
        : scene_file_(std::move(scene_file)), lock_(lock) {}
    RecoverySlot(const RecoverySlot&) = delete;
    RecoverySlot& operator=(const RecoverySlot&) = delete;
    /// Leaves the files where they are.
    ~RecoverySlot();

    [[nodiscard]] const std::filesystem::path& scene_file() const { return scene_file_; }
    /// Empty for a scene that was never saved.
    [[nodiscard]] std::filesystem::path original() const;
    /// Whether that file was written after this slot's scene.
    [[nodiscard]] bool original_has_changed() const;
    Result<void> store(const Scene&, const std::filesystem::path& original);
    void discard();

private:
    std::filesystem::path scene_file_;
    int lock_;
};

/// Writes unsaved work aside on another thread, so that a large scene never holds up a frame.
class Recovery {
public:
    /// With an empty folder it does nothing.
    explicit Recovery(std::filesystem::path folder);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    /// Finishes what it was asked to do.
    ~Recovery();

    void keep(Scene, std::filesystem::path original);
    /// There is no unsaved work any more.
    void clear();
    /// Takes over a slot whose scene is now the open one.
    void adopt(std::unique_ptr<RecoverySlot>);
    void wait();
    [[nodiscard]] bool busy();
    /// Why the last write failed; empty if it did not.
    [[nodiscard]] std::string trouble();

private:
    struct Job {
        std::optional<Scene> scene;
        std::filesystem::path original;
    };
    void post(Job);
    void serve();
    Result<void> carry_out(const Job&);

    std::filesystem::path folder_;
    std::unique_ptr<RecoverySlot> slot_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Job> next_;
    bool working_ = false, stopping_ = false;
    std::string trouble_;
    std::thread worker_;
};

}  // namespace vecgon::app
