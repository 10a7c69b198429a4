#include "ui/state/recovery.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "formats/files.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {
namespace {

std::filesystem::path lock_file_of(std::filesystem::path scene_file) {
    return scene_file.replace_extension(".lock");
}

}  // namespace

std::unique_ptr<RecoverySlot> RecoverySlot::claim(const std::filesystem::path& scene_file) {
    const int lock = ::open(lock_file_of(scene_file).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0) return nullptr;
    auto slot = std::make_unique<RecoverySlot>(scene_file, lock);
    return ::flock(lock, LOCK_EX | LOCK_NB) == 0 ? std::move(slot) : nullptr;
}

std::unique_ptr<RecoverySlot> RecoverySlot::find_abandoned(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().extension() == ".vecgon")
            files.emplace_back(entry->last_write_time(ignored), entry->path());
    }
    std::ranges::sort(files, std::greater{});
    for (const auto& file : files) {
        if (auto slot = claim(file.second)) return slot;
    }
    return nullptr;
}

RecoverySlot::~RecoverySlot() { ::close(lock_); }

std::filesystem::path RecoverySlot::original() const {
    return read_file(lock_file_of(scene_file_)).value_or("");
}

bool RecoverySlot::original_has_changed() const {
    std::error_code missing;
    return std::filesystem::last_write_time(original(), missing) >
           std::filesystem::last_write_time(scene_file_, missing);
}

Result<void> RecoverySlot::store(const Scene& scene, const std::filesystem::path& original_file) {
    // Written in place: renaming another file over it would leave the lock on the old one.
    if (original() != original_file)
        std::ofstream(lock_file_of(scene_file_)) << original_file.string();
    return write_file(scene_file_, write_scene(scene));
}

void RecoverySlot::discard() {
    std::error_code ignored;
    std::filesystem::remove(scene_file_, ignored);
    std::filesystem::remove(lock_file_of(scene_file_), ignored);
}

Recovery::Recovery(std::filesystem::path folder)
    : folder_(std::move(folder)), worker_([this] { serve(); }) {}

Recovery::~Recovery() {
    {
        const std::lock_guard guard(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    worker_.join();
}

void Recovery::keep(Scene scene, std::filesystem::path original) {
    post({std::move(scene), std::move(original)});
}
void Recovery::clear() { post({}); }

void Recovery::post(Job job) {
    if (folder_.empty()) return;
    const std::lock_guard guard(mutex_);
    next_ = std::move(job);
    changed_.notify_all();
}

void Recovery::adopt(std::unique_ptr<RecoverySlot> slot) {
    wait();
    if (slot_) slot_->discard();
    slot_ = std::move(slot);
}

void Recovery::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !next_ && !working_; });
}

bool Recovery::busy() {
    const std::lock_guard guard(mutex_);
    return next_ || working_;
}

std::string Recovery::trouble() {
    const std::lock_guard guard(mutex_);
    return trouble_;
}

void Recovery::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return next_ || stopping_; });
        if (!next_) return;
        const Job job = *std::exchange(next_, std::nullopt);
        working_ = true;
        lock.unlock();
        const Result<void> result = carry_out(job);
        lock.lock();
        working_ = false;
        trouble_ = result ? "" : result.error().cause;
        changed_.notify_all();
    }
}

Result<void> Recovery::carry_out(const Job& job) {
    if (!job.scene) {
        if (slot_) slot_->discard();
        slot_.reset();
        return {};
    }
    if (!slot_) {
        std::error_code error;
        std::filesystem::create_directories(folder_, error);
        if (!error)
            slot_ = RecoverySlot::claim(
                folder_ / fmt::format("{}-{:08x}.vecgon", ::getpid(), std::random_device{}()));
        if (!error && !slot_) error.assign(errno, std::generic_category());
        if (!slot_) return tl::unexpected(Error{"cannot write it: " + error.message()});
    }
    return slot_->store(*job.scene, job.original);
}

}  // namespace vecgon::app
