#pragma once

#include "formats/recording_file.hpp"

namespace vecgon::app {

/// The open recording, the frame of it that is in view, and its events as they are listed.
class Playback {
public:
    /// `file` is followed as it grows, unless it is empty.
    Playback(std::shared_ptr<Recording>, FilePath file);

    [[nodiscard]] const Recording& recording() const { return *recording_; }
    [[nodiscard]] FrameIndex frame() const { return frame_; }
    [[nodiscard]] std::int64_t number() const { return recording_->numbers[frame_]; }
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] bool following() const { return following_; }

    /// Stops playing and following. Past either end, it is that end.
    void seek(std::int64_t frame);
    /// From the last frame, it starts again.
    void set_playing(bool);
    /// Stays at the last frame as more come.
    void set_following(bool);
    void update(double elapsed_seconds, float speed);

    /// Indices into the recording's events. Touches are left out, as are the overlaps of shapes
    /// that never move.
    [[nodiscard]] const std::vector<std::uint32_t>& listed() const { return listed_; }
    [[nodiscard]] const FrameEvent& event_in(std::size_t row) const;
    /// The frames of one kind of those, whether or not it is shown.
    [[nodiscard]] const std::vector<FrameIndex>& frames_of(EventKind) const;
    [[nodiscard]] bool shows(EventKind kind) const {
        return !hidden_[static_cast<std::size_t>(kind)];
    }
    void set_shown(EventKind, bool);
    /// The row that was chosen in this frame, or else this frame's first.
    [[nodiscard]] std::optional<std::size_t> featured_row() const;
    [[nodiscard]] const FrameEvent* featured_event() const;
    /// The row after or before that, if there is one.
    [[nodiscard]] std::optional<std::size_t> next_row(bool forward) const;
    void choose(std::size_t row);

    /// Whether what its file gains can be added, as against reading all of it again.
    [[nodiscard]] bool can_grow() const { return !file_.empty(); }
    /// Its file has changed, so `update` reads on until that has been quiet for a while.
    void wake() { quiet_seconds_ = 0; }
    /// How long until `update` has something to do. May be infinite.
    [[nodiscard]] double seconds_of_rest() const;
    /// Whether it has gained lines since the last call.
    bool take_growth() { return std::exchange(grown_, false); }
    /// Whether its file has turned out to be another recording since the last call.
    bool take_replacement() { return std::exchange(replaced_, false); }
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    static constexpr double seconds_awake = 2;

    void read_on(double elapsed_seconds);
    void list_events();

    std::shared_ptr<Recording> recording_;
    FilePath file_;
    std::unique_ptr<RecordingFollower> follower_;
    FrameIndex frame_ = 0;
    double owed_frames_ = 0, quiet_seconds_ = 0;
    bool playing_ = false, following_ = false, grown_ = false, behind_ = false, replaced_ = false;
    std::string trouble_;

    std::vector<std::uint32_t> listed_;
    std::array<std::vector<FrameIndex>, event_kinds> frames_;
    std::array<bool, event_kinds> hidden_{};
    std::optional<std::uint32_t> chosen_;  ///< An index into the recording's events.
};

}  // namespace vecgon::app
