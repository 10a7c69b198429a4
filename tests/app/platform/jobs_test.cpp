#include "platform/jobs.hpp"

#include <atomic>
#include <future>

#include <gtest/gtest.h>

#include "platform/desktop/desktop.hpp"

namespace vecgon::app {

TEST(Jobs, TakeEveryStepWithThreadsOrWithout) {
    for (const auto& runner : {threaded_jobs(), sliced_jobs()}) {
        const auto steps = std::make_shared<int>(0);
        const std::unique_ptr<Job> job = runner->start([steps] { return ++*steps == 1000; });
        while (!job->wait(0)) runner->run_slice();
        EXPECT_EQ(*steps, 1000);
        EXPECT_FALSE(runner->run_slice());
    }
}

TEST(Jobs, CancellingDoesNotWaitForTheStepThatIsUnderWay) {
    std::promise<void> begun, may_end;
    std::atomic<int> steps = 0;
    {
        const std::shared_ptr<JobRunner> runner = threaded_jobs();
        std::unique_ptr<Job> job = runner->start([&] {
            if (++steps == 1) {
                begun.set_value();
                may_end.get_future().wait();
            }
            return false;
        });
        begun.get_future().wait();
        // If this waited, it would never return.
        job.reset();
        may_end.set_value();
    }
    EXPECT_EQ(steps, 1);
}

TEST(Jobs, WithNoThreadsAnEndlessOneGivesEachFrameBackAndEndsWhenCancelled) {
    const std::shared_ptr<JobRunner> runner = sliced_jobs();
    long steps = 0;
    std::unique_ptr<Job> job = runner->start([&] { return ++steps < 0; });
    EXPECT_FALSE(job->wait(0));
    EXPECT_EQ(steps, 0);
    EXPECT_TRUE(runner->run_slice());
    const long taken = steps;
    EXPECT_GT(taken, 0);
    job.reset();
    EXPECT_FALSE(runner->run_slice());
    EXPECT_EQ(steps, taken);
}

}  // namespace vecgon::app
