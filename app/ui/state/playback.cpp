#include "ui/state/playback.hpp"

#include <cmath>

#include "platform/files.hpp"
#include "recording/event_words.hpp"

namespace vecgon::app {

Playback::Playback(std::shared_ptr<Recording> recording, FilePath file)
    : recording_(std::move(recording)),
      file_(recording_->read.ending.empty() ? FilePath{} : std::move(file)) {
    // It may have grown while it was being read.
    if (!can_grow() || file_info(file_).value_or(FileInfo{}).size == recording_->read.bytes)
        quiet_seconds_ = seconds_awake;
    list_events();
}

void Playback::seek(std::int64_t frame) {
    frame_ = static_cast<FrameIndex>(std::clamp<std::int64_t>(frame, 0, recording_->last_frame()));
    playing_ = following_ = false;
    chosen_.reset();
}

void Playback::set_playing(bool playing) {
    seek(playing && frame_ == recording_->last_frame() ? 0 : frame_);
    playing_ = playing;
    owed_frames_ = 0;
}

void Playback::set_following(bool following) {
    seek(following ? recording_->last_frame() : frame_);
    following_ = following;
}

void Playback::update(double elapsed_seconds, float speed) {
    if (can_grow() && quiet_seconds_ < seconds_awake) read_on(elapsed_seconds);
    const FrameIndex last = recording_->last_frame();
    if (following_) frame_ = last;
    if (!playing_) return;
    owed_frames_ += std::min(elapsed_seconds, 0.1) * speed * recording_->hz;
    const double whole = std::floor(owed_frames_ + 1e-6);
    owed_frames_ -= whole;
    frame_ = std::min(frame_ + static_cast<FrameIndex>(whole), last);
    playing_ = frame_ < last;
}

void Playback::read_on(double elapsed_seconds) {
    using Growth = RecordingFollower::Growth;
    if (!follower_) follower_ = std::make_unique<RecordingFollower>(*recording_, file_);
    const Result<Growth> growth = follower_->read_more();
    behind_ = growth == Growth::more_to_come;
    replaced_ = growth == Growth::replaced;
    if (!growth) trouble_ = "The file is no longer followed: line " + growth.error().text();
    if (!growth || replaced_) file_ = {};
    quiet_seconds_ = growth == Growth::none ? quiet_seconds_ + std::min(elapsed_seconds, 0.1) : 0;
    if (growth == Growth::none || replaced_) return;
    grown_ = true;
    list_events();
}

double Playback::seconds_of_rest() const {
    if (playing_ || behind_) return 0;
    return can_grow() && quiet_seconds_ < seconds_awake ? 0.03 : HUGE_VAL;
}

std::vector<std::string> Playback::warnings() const {
    std::vector<std::string> all = warnings_on_events(*recording_);
    if (!trouble_.empty()) all.push_back(trouble_);
    return all;
}

void Playback::list_events() {
    listed_.clear();
    frames_ = {};
    const auto is_scenery = [&](TrackId track) {
        const std::vector<Keyframe>& keys = recording_->tracks[track].keys;
        return keys.back().frame == 0;
    };
    const std::vector<FrameEvent>& events = recording_->events.list;
    for (std::uint32_t i = 0; i < events.size(); ++i) {
        const FrameEvent& event = events[i];
        if (event.kind == EventKind::touch ||
            (event.kind == EventKind::overlap && is_scenery(event.a) && is_scenery(event.b)))
            continue;
        frames_[static_cast<std::size_t>(event.kind)].push_back(event.frame);
        if (shows(event.kind)) listed_.push_back(i);
    }
}

const FrameEvent& Playback::event_in(std::size_t row) const {
    return recording_->events.list[listed_[row]];
}

const std::vector<FrameIndex>& Playback::frames_of(EventKind kind) const {
    return frames_[static_cast<std::size_t>(kind)];
}

void Playback::set_shown(EventKind kind, bool shown) {
    hidden_[static_cast<std::size_t>(kind)] = !shown;
    list_events();
}

std::optional<std::size_t> Playback::featured_row() const {
    const auto here = std::ranges::equal_range(
        listed_, frame_, {}, [&](std::uint32_t i) { return recording_->events.list[i].frame; });
    if (here.empty()) return std::nullopt;
    const auto chosen = std::ranges::lower_bound(here, chosen_.value_or(0));
    return (chosen != here.end() ? chosen : here.begin()) - listed_.begin();
}

const FrameEvent* Playback::featured_event() const {
    const std::optional<std::size_t> row = featured_row();
    return row ? &event_in(*row) : nullptr;
}

std::optional<std::size_t> Playback::next_row(bool forward) const {
    const auto later = std::ranges::lower_bound(
        listed_, frame_, {}, [&](std::uint32_t i) { return recording_->events.list[i].frame; });
    const std::optional<std::size_t> featured = featured_row();
    const std::size_t row = featured.value_or(later - listed_.begin());
    // One that is merely in this frame has not been gone to yet.
    const std::size_t next = forward ? row + (featured && chosen_ ? 1 : 0) : row - 1;
    return next < listed_.size() ? std::optional(next) : std::nullopt;
}

void Playback::choose(std::size_t row) {
    seek(event_in(row).frame);
    chosen_ = listed_[row];
}

}  // namespace vecgon::app
