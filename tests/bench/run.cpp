#include <algorithm>
#include <limits>

#include <benchmark/benchmark.h>

#include "bench/report.hpp"

namespace vecgon::bench {
namespace {

class LastTime : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        nanoseconds = runs.back().GetAdjustedCPUTime();
    }

    double nanoseconds = 0;
};

struct Contender {
    const Batch* batch = nullptr;
    Answers answers{};
    double best = std::numeric_limits<double>::infinity();
};

void time_once(Contender& contender) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
    benchmark::RegisterBenchmark("batch", [&contender](benchmark::State& state) {
        while (state.KeepRunning()) (*contender.batch)(contender.answers);
    })->MinTime(0.03);
    LastTime reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::ClearRegisteredBenchmarks();
    contender.best = std::min(contender.best, reporter.nanoseconds);
}

}  // namespace

std::vector<Result> run_row(const Row& row, int rounds) {
    const Contest contest = row.prepare();
    std::vector<Contender> contenders{{&contest.vecgon}};
    for (const Peer& peer : contest.peers) contenders.push_back({&peer.batch});

    // The first batch also lets each contender fill whatever caches it builds on demand.
    std::vector<Answers> first_answers;
    for (Contender& contender : contenders) {
        (*contender.batch)(contender.answers);
        first_answers.push_back(contender.answers);
        if (contest.unordered) std::ranges::sort(first_answers.back());
    }
    for (int round = 0; round < rounds; ++round) {
        for (Contender& contender : contenders) time_once(contender);
    }

    const auto operations = static_cast<double>(contest.operations);
    const double time = contenders[0].best / operations;
    if (contest.peers.empty()) return {{row.name, time}};
    std::vector<Result> results;
    for (std::size_t i = 1; i < contenders.size(); ++i) {
        const Peer& peer = contest.peers[i - 1];
        results.push_back({row.name, time, peer.name, contenders[i].best / operations,
                           peer.exact && first_answers[i] != first_answers[0]});
    }
    return results;
}

}  // namespace vecgon::bench
