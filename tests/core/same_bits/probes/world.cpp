#include <algorithm>

#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

auto edited_world(const World& original, const Shape& shape, Collider collider, Transform pose) {
    World copy(original);
    World world(std::move(copy));
    copy = world;
    world = std::move(copy);
    PairTracker tracker(1, 3);
    tracker.update(world);
    const ShapeId id = world.add(shape);
    const ShapeId first = world.ids().front();
    const std::tuple done{world.set_transform(first, pose), world.set_collider(id, collider),
                          world.set_shape(world.ids()[world.size() / 2], shape)};
    const std::tuple kept{*world.shape(first), *world.collider(id), world.remove(first)};
    tracker.update(world);
    const auto listed = [](std::span<const ShapePair> pairs) {
        return std::vector(pairs.begin(), pairs.end());
    };
    return std::tuple{done, kept, listed(tracker.pairs()), listed(tracker.began()),
                      listed(tracker.ended())};
}

auto cast_in(const World& world, Segment path, Vec2 offset, Filter filter) {
    path.a += offset * 4;
    std::vector<WorldHit> hits;
    cast_all(path, world, hits, filter);
    const std::optional<WorldHit> hit = cast(path, world, filter);
    return std::tuple{hit, hits, has_line_of_sight(path, world, filter),
                      ricochet(path, hit.value_or(WorldHit{}), world, filter)};
}

auto found_in(const World& world, const Shape& shape, Vec2 move, Filter filter) {
    std::vector<ShapeId> meeting, overlapping;
    find_intersecting(shape, world, meeting, filter);
    find_overlapping(shape, world, overlapping, filter);
    return std::tuple{meeting, overlapping, find_nearest(shape, world, filter),
                      sweep(shape, move * 3, world, filter)};
}

auto slid_in(const World& world, Shape mover, Vec2 move, Filter filter) {
    mover.translate(move * -3);
    std::vector<std::tuple<WorldSlide, Vec2, std::size_t, Vec2>> steps;
    for (int i = 0; i < 6; ++i) {
        const WorldSlide slide = move_and_slide(mover, move, world, filter);
        steps.emplace_back(slide, mover.position(), slide.contacts.size(),
                           slide.contacts.empty() ? Vec2{} : slide.contacts[0].normal);
    }
    return steps;
}

auto recorded(const World& world, const Shape& shape, Transform transform, Segment path) {
    Recorder recorder = Recorder::to_file({});
    const bool was_on = recorder.is_on();
    recorder = Recorder();
    Recorder kept = Recorder::in_memory(1);
    recorder = Recorder(std::move(kept));
    recorder.record_world(world);
    recorder.record_shape("a", shape);
    recorder.record_ray("b", path);
    recorder.end_frame();
    recorder.record_shape("a", shape, transform);
    recorder.teleport("a");
    recorder.record_any_hit("a", true);
    recorder.remove("b");
    recorder.record_verdict("a", recorder.name_of(ShapeId::none),
                            RecorderSettings{} == RecorderSettings{});
    recorder.record_text("c");
    recorder.end_frame();
    recorder.remove_all();
    const std::string text = recorder.contents();
    return std::tuple{was_on, recorder.frame(), recorder.save({}),
                      std::vector<unsigned char>(text.begin(), text.end())};
}

}  // namespace

std::vector<Probe> world_probes() {
    return {
        {"Recorder", recorded, 50},
        {"World", edited_world, 200},

        {"cast(World)", cast_in, 300},
        {"sweep(World)", found_in, 300},
        {"move_and_slide(World)", slid_in, 300},
    };
}

}  // namespace vecgon::same_bits
