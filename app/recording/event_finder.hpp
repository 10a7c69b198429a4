#pragma once

#include <unordered_map>

#include <vecgon/pairs.hpp>
#include <vecgon/world.hpp>

#include "queries/colliders.hpp"
#include "recording/stride.hpp"

namespace vecgon::app {

inline constexpr std::size_t max_events_of_a_kind = 100'000;

/// Finds a recording's events, a frame at a time, in time that grows with what moves.
class EventFinder {
public:
    /// The recording must outlive it. Frames before this one are not looked at.
    explicit EventFinder(Recording&, FrameIndex first = 0);

    /// For each frame in turn. The same one again replaces its events, for when it has gained
    /// lines.
    void examine(FrameIndex);

private:
    struct Actor {
        Shape shape;  ///< Empty while it is missing.
        std::uint32_t key = 0;
        ShapeId resting = ShapeId::none;  ///< Its box in `resting_`, unless it has just changed.
    };
    /// A shape in the frame that is being examined.
    struct Party {
        TrackId track = 0;
        Stride stride;  ///< It starts with the shape as it was, which may be empty.
        bool travelled = true;
    };

    void rest(TrackId);
    void take_change(TrackId);
    void examine_pairs();
    void examine_pair(const Party& a, const Party& b);
    void examine_verdict(const GameVerdict&);
    [[nodiscard]] const TrackForm& form_of(TrackId) const;
    [[nodiscard]] bool are_tested(TrackId a, TrackId b);
    [[nodiscard]] bool spend(std::size_t work);
    void add(FrameEvent);

    Recording& recording_;
    FrameIndex frame_ = 0;
    std::vector<Actor> actors_;
    World resting_;
    std::vector<Party> movers_;
    std::vector<Polygon> swept_boxes_;  ///< One for each of those.
    PairFinder pair_finder_;
    std::vector<ShapeId> near_;
    std::unordered_map<std::uint32_t, std::shared_ptr<const ItemHeader>> body_owners_;
    std::size_t work_left_;
};

}  // namespace vecgon::app
