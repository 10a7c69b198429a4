// The sandbox on a system with no threads, where the clipboard, the picker and a reader answer
// late.
#include "app/ui/driver.hpp"
#include "base/outline.hpp"
#include "formats/remote_read.hpp"
#include "formats/scene_file.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

using testing::HasSubstr;

/// Reads at once, but gives its messages only while it is not held.
class HeldWorker final : public Worker {
public:
    struct State {
        bool held = false, dies = false;
        int alive = 0;
    };

    HeldWorker(const std::string& request, State& state) : state_(state) {
        serve_read_request(request, [this](std::string_view sent) { sent_.emplace_back(sent); });
        ++state_.alive;
    }
    ~HeldWorker() override { --state_.alive; }

    Result<std::optional<std::string>> take_message() override {
        if (state_.dies) return tl::unexpected(Error{"out of memory"});
        return state_.held ? std::nullopt : std::optional(sent_.at(taken_++));
    }

private:
    State& state_;
    std::vector<std::string> sent_;
    std::size_t taken_ = 0;
};

class NothingBlocks : public Driven {
protected:
    NothingBlocks() {
        host.jobs = sliced_jobs();
        host.ask_for_files = [this](bool) { ++times_asked; };
        host.start_reader = [this](const std::string& request) {
            return std::make_unique<HeldWorker>(request, worker);
        };
        host.is_guest = true;
        read_clipboard = [this](const Reply<std::string>& reply) { give_clipboard = reply; };
        start();
    }

    /// Too much to analyse on the spot: a ring of 60,000 vertices, and a bow tie across its edge.
    static Scene heavy_scene() {
        return fixtures::scene_of(
            {{"Ring", PolygonItem{star(60'000, 1000, 1000)}},
             {"Bow",
              PolygonItem{Polygon::create({{990, 0}, {1010, 8}, {1010, 0}, {990, 8}}).value()}}});
    }

    int times_asked = 0;
    HeldWorker::State worker;
    Reply<std::string> give_clipboard;
};

TEST_F(NothingBlocks, APasteIsPreviewedWhenTheClipboardAnswers) {
    ctrl('V');
    wait(5);
    EXPECT_EQ(dialog_title(), "");
    EXPECT_EQ(sandbox->seconds_of_rest(), HUGE_VAL);
    give_clipboard("[(0, 0), (4, 0), (0, 3)]");
    EXPECT_EQ(sandbox->seconds_of_rest(), 0);
    frame();
    wait();
    EXPECT_THAT(dialog_title(), HasSubstr("1 item"));
}

TEST_F(NothingBlocks, ATextFieldGetsItsPasteWhenTheClipboardAnswers) {
    key(Key::f2);
    ctrl('V');
    give_clipboard("Стена");
    wait();
    key(Key::enter);
    EXPECT_EQ(scene().items[0]->name, "Стена");
}

TEST_F(NothingBlocks, OpenAsksTheSystemAndAWorkerReads) {
    ctrl('O');
    EXPECT_EQ(times_asked, 1);
    EXPECT_EQ(dialog_title(), "");
    drop(folder.write("a.wkt", "POINT (1 2)"));
    EXPECT_EQ(sandbox->title(), "a.wkt - vecgon");
    EXPECT_EQ(worker.alive, 0);
}

TEST_F(NothingBlocks, CancelEndsTheWorkerAndItsDeathIsReported) {
    const FilesDropped file{{folder.write("a.wkt", "POINT (1 2)")}};
    worker.held = true;
    frame(file);
    for (int i = 0; i < 30; ++i) frame();
    EXPECT_EQ(worker.alive, 1);
    key(Key::escape);
    EXPECT_EQ(worker.alive, 0);
    worker.dies = true;
    frame(file);
    wait();
    EXPECT_EQ(dialog_title(), "Could not read a.wkt");
    EXPECT_EQ(ui().workspace.origin().builtin, "polygons");
}

TEST_F(NothingBlocks, AnAnswerAfterTheSandboxHasGoneIsDropped) {
    ctrl('V');
    start();
    give_clipboard("POINT (1 2)");
    wait();
    EXPECT_EQ(dialog_title(), "");
}

TEST_F(NothingBlocks, ChordsThatABrowserKeepsAreLeftToIt) {
    for (const char letter : {'N', 'Q', 'L', '+', '0'})
        EXPECT_FALSE(takes_key(ui(), {static_cast<Key>(letter), true, {.ctrl = true}})) << letter;
    key(Key{'N'}, {.alt = true});
    EXPECT_TRUE(scene().items.empty());
}

TEST_F(NothingBlocks, FramesAloneWriteUnsavedWorkAside) {
    key(Key::right);
    while (ui().workspace.recovery.busy()) frame();
    const std::vector<FilePath> files = list_folder(folder.path_of("recovery")).value();
    const auto kept = std::ranges::find(files, ".vecgon", &FilePath::extension);
    ASSERT_NE(kept, files.end());
    EXPECT_EQ(read_file(*kept), write_scene(scene()));
}

TEST_F(NothingBlocks, ALongAnalysisEndsOverFramesAndKeepsUpWithAnEdit) {
    ui().workspace.open(heavy_scene(), {});
    ASSERT_TRUE(ui().workspace.analyser.working());
    ui().editor().history.apply("Away", [](Scene& edited) {
        edit_item(edited, 2, [](Item& item) { shift(item.content, {50, 0}); });
    });
    while (ui().workspace.analysing()) frame();
    wait();
    EXPECT_THAT(canvas_text(), HasSubstr("Ring and Bow are apart, by 40"));
    EXPECT_THAT(canvas_text(), HasSubstr("Bow is invalid"));
}

namespace {

/// Its jobs get no time while it is stalled.
class StalledJobs final : public JobRunner {
public:
    std::unique_ptr<Job> start(JobStep step) override { return inner_->start(std::move(step)); }
    bool run_slice() override { return !stalled && inner_->run_slice(); }

    bool stalled = true;

private:
    std::shared_ptr<JobRunner> inner_ = sliced_jobs();
};

}  // namespace

TEST_F(NothingBlocks, ALongAnalysisCanBeStoppedAndResumed) {
    const auto jobs = std::make_shared<StalledJobs>();
    host.jobs = jobs;
    start();
    ui().workspace.open(heavy_scene(), {});
    wait();
    click("Stop");
    jobs->stalled = false;
    wait(5);
    EXPECT_FALSE(ui().workspace.analyser.working());
    EXPECT_THAT(canvas_text(), HasSubstr("Bow is invalid"));
    EXPECT_FALSE(shows("Stop"));
    click("Copy as C++");
    EXPECT_EQ(dialog_title(), "Copy without all of the results?");
    click("Cancel");
    EXPECT_EQ(clipboard, "");
    EXPECT_TRUE(ui().workspace.analysis.validity().awaits_check(1));
    click("Resume");
    while (ui().workspace.analysing()) frame();
    wait();
    EXPECT_THAT(canvas_text(), HasSubstr("Ring meets Bow"));
    EXPECT_FALSE(ui().workspace.analysis.validity().awaits_check(1));
    EXPECT_FALSE(shows("Stop") || shows("Resume"));
}

TEST_F(NothingBlocks, DuplicatingPastTheLimitIsRefusedAndSaysSo) {
    Scene level;
    const PolygonItem part{star(10'000, 9, 9)};
    for (int i = 0; i < 101; ++i) add_item(level, "part", part, false);
    ui().workspace.open(level, {});
    ctrl('A');
    ctrl('D');
    EXPECT_EQ(dialog_title(), "Not changed");
    EXPECT_EQ(scene().items.size(), 101U);
    EXPECT_EQ(ui().selection().items.size(), 101U);
    EXPECT_FALSE(ui().workspace.modified());
}

}  // namespace vecgon::app
