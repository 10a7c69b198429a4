#pragma once

#include <map>
#include <string>
#include <vector>

#include "edit/editor.hpp"
#include "formats/document.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"
#include "scene/facts.hpp"
#include "ui/state/analyser.hpp"
#include "ui/state/playback.hpp"
#include "ui/state/recovery.hpp"
#include "ui/state/reshaper.hpp"
#include "ui/state/snag_finder.hpp"

namespace vecgon::app {

/// Where the open scene came from.
struct Origin {
    std::string name = "Untitled";
    std::string builtin{};
    FilePath file{};
    bool imported = false;  ///< Save then asks for a new name.
    std::vector<std::string> warnings{};
    std::vector<FilePath> sources{};  ///< Watched for changes.
    std::vector<FilePath> imports{};  ///< Never written, even once the scene is saved.
};

Origin origin_of(const Document&, const FilePath&);

/// The open scene with all that follows from it, and its place on disk. It knows no widget.
class Workspace {
public:
    explicit Workspace(const Host& host)
        : analyser(*host.jobs),
          reshaper(*host.jobs),
          snag_finder(*host.jobs),
          recovery(host.paths.unsaved_work, *host.jobs),
          host_(host) {}

    Editor editor;
    Analysis analysis;
    Analyser analyser;
    Reshaper reshaper;
    SnagFinder snag_finder;
    Timeline timeline;
    std::optional<Playback> playback;  ///< Empty unless a recording is open.
    Recovery recovery;

    [[nodiscard]] const Scene& scene() const { return editor.scene(); }
    [[nodiscard]] Facts facts() const { return {scene(), analysis, timeline}; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    /// Its file's, or else its title.
    [[nodiscard]] const std::string& name() const {
        return origin_.file.empty() && !scene().title.empty() ? scene().title : origin_.name;
    }
    [[nodiscard]] bool modified() const { return editor.history.modified(); }

    /// Whether a frame of that recording has been made an ordinary scene.
    [[nodiscard]] bool experimenting() const { return experimenting_; }
    /// The playback, unless there is none or that is so.
    [[nodiscard]] Playback* watched() { return playback && !experimenting_ ? &*playback : nullptr; }
    /// The selection, with those of its shapes that the frame in view does not have.
    [[nodiscard]] const std::vector<ItemId>& tracked_items() const { return tracked_; }
    /// Whether results are missing that are still to come.
    [[nodiscard]] bool analysing() const { return !analysis.complete() && !analyser.cancelled(); }

    /// The scene as it leaves the program. One with a player takes the recorded keys, and with them
    /// the view. Neither is an edit.
    [[nodiscard]] Scene with_keys(Scene) const;
    /// What a person should know about those keys, as a sentence. Empty if there are none.
    [[nodiscard]] std::string note_on_keys() const;

    /// Whether that built-in scene has been edited, here or before another was opened.
    [[nodiscard]] bool has_edits_to(std::string_view builtin) const;
    /// The names of the edited ones that are not open.
    [[nodiscard]] std::vector<std::string> set_aside() const;
    void discard_set_aside();

    /// An edited built-in scene is set aside, and opens again as it was left.
    void open(Scene, Origin, std::shared_ptr<Recording> = nullptr);
    Result<void> save_as(const FilePath&);
    /// Adds another scene's items as one undo step, and brings them into view.
    void paste(const Scene&);
    /// Brings the analysis, the motion and the recovery file up to date with the scene.
    void refresh();

    /// Takes effect once the canvas has a size.
    void show(const Rect& world) { wanted_view_ = world; }
    /// Widens the view to take that in, unless it is in sight once the canvas has its next size.
    void reveal(const Rect& world) { revealed_ = world; }
    void fit();
    /// Pans just enough that the first body which the keys steer stays on the canvas. While no key
    /// is held, one that is already out of sight is left there.
    void follow_steered(bool keys_held);
    void resize_canvas(Point size);

    /// Whether a file that the scene was read from has changed since it was read or last noted.
    [[nodiscard]] bool changed_on_disk() const;
    void note_disk_state();
    /// For when they are known to have changed before the scene was opened.
    void forget_disk_state() { stamps_.clear(); }

private:
    using Stamp = std::optional<FileInfo>;
    struct SetAside {
        History history;
        Selection selection;
        Rect view;
        std::unique_ptr<Recovery> recovery;
    };

    void swap_edits_of_builtins(Scene next, const std::string& builtin);
    void follow_reshaper();
    void follow_playback();
    [[nodiscard]] std::vector<Stamp> stamps() const;

    const Host& host_;
    std::map<std::string, SetAside, std::less<>> set_aside_;
    Origin origin_;
    std::vector<Stamp> stamps_;
    std::optional<Rect> wanted_view_, revealed_;
    std::optional<Camera> followed_view_;  ///< As it was when it last held the steered body.
    std::optional<std::uint64_t> kept_revision_;
    bool experimenting_ = false;
    std::optional<std::uint64_t> judged_revision_;  ///< The one of which that is known.
    std::vector<ItemId> tracked_, tracked_in_view_;
};

/// The selected items as a scene of their own, or all of it if none is selected.
Scene selected_part(Scene, const Selection&);

}  // namespace vecgon::app
