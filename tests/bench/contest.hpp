#pragma once

// The benchmark table. To add rows, write an `add_..._rows` function in a file of its own, declare
// it at the end of this one, and call it from main.cpp.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace vecgon::bench {

/// What a batch found: one number for each query, or a list. It is kept from run to run.
using Answers = std::vector<std::uint64_t>;

/// Does one batch of work. It owns its input.
using Batch = std::function<void(Answers&)>;

struct Peer {
    std::string name;
    Batch batch;
    /// If set, the first batch must give the same answers as vecgon's first batch.
    bool exact = false;
};

struct Contest {
    /// Times are reported for one of this many operations in a batch.
    std::size_t operations = 1;
    Batch vecgon;
    std::vector<Peer> peers{};
    /// The answers are a list in no particular order.
    bool unordered = false;
};

struct Row {
    std::string name;
    /// Builds the input. It is called only if the row is to be run, and is not timed.
    std::function<Contest()> prepare;
};

using Table = std::vector<Row>;

/// A batch that stores `answer(i)` for each i below `count`.
template <class Answer>
Batch for_each_query(std::size_t count, Answer answer) {
    return [count, answer = std::move(answer)](Answers& answers) mutable {
        answers.resize(count);
        std::uint64_t* const out = answers.data();
        for (std::size_t i = 0; i < count; ++i) out[i] = static_cast<std::uint64_t>(answer(i));
    };
}

/// A yardstick for work that no packaged library does: `count` sweeps of convex shapes in Box2D.
Peer shape_cast_peer(std::size_t count);

/// 65536 as "65,536".
std::string with_commas(std::size_t number);

void add_pair_rows(Table& table);
void add_point_rows(Table& table);
void add_scene_rows(Table& table);
void add_outline_rows(Table& table);
void add_convex_rows(Table& table);
void add_contact_rows(Table& table);
void add_world_rows(Table& table);
void add_slide_rows(Table& table);
void add_region_rows(Table& table);
void add_scaling_rows(Table& table);

}  // namespace vecgon::bench
