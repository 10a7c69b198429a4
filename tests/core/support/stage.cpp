#include "core/support/stage.hpp"

#include <array>
#include <cmath>

namespace vecgon::support {
namespace {

Transform transform_of(Frame frame) {
    switch (frame) {
        case Frame::pixels: return {{}, {}, {1, -1}};
        case Frame::metres: return {{}, {}, {0.02F, 0.02F}};
        case Frame::turned: break;
    }
    return {{1500, -900}, Angle::from_degrees(127), {1, 1}};
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Setting setting) {
    return out << std::array{"box", "capsule", "circle"}[static_cast<std::size_t>(setting.body)]
               << std::array{", pixels, ", ", metres, ",
                             ", turned, "}[static_cast<std::size_t>(setting.frame)]
               << setting.hertz << " Hz";
}

std::vector<Setting> all_settings() {
    std::vector<Setting> settings;
    for (const BodyKind body : {BodyKind::box, BodyKind::capsule, BodyKind::circle}) {
        for (const Frame frame : {Frame::pixels, Frame::metres, Frame::turned}) {
            for (const int hertz : {30, 60, 144}) settings.push_back({body, frame, hertz});
        }
    }
    return settings;
}

Shape walker_body(BodyKind kind, float scale) {
    if (kind == BodyKind::box) return Aabb{Vec2{-8, 0} * scale, Vec2{8, 24} * scale};
    if (kind == BodyKind::circle) return Circle{{0, 8 * scale}, 8 * scale};
    return Capsule{{0, 8 * scale}, {0, 16 * scale}, 8 * scale};
}

Stage::Stage(Setting its_setting)
    : setting(its_setting),
      seconds(1 / static_cast<float>(setting.hertz)),
      frame_(transform_of(setting.frame)) {
    const Shape unscaled = walker_body(setting.body);
    body = {unscaled.core(), length(unscaled.radius())};
    body.set_transform(frame_);
    walk.up = to_world({0, 1});
}

Vec2 Stage::to_world(Vec2 way) const {
    return transformed(way, {{}, frame_.rotation, frame_.scale});
}

Vec2 Stage::from_world(Vec2 way) const {
    return untransformed(way, {{}, frame_.rotation, frame_.scale}).value();
}

ShapeId Stage::add(Shape shape, bool one_way) {
    shape = {shape.core(), length(shape.radius())};
    shape.set_transform(frame_);
    return world.add(shape, {.one_way = one_way ? walk.up : Vec2{}});
}

ShapeId Stage::add_box(Vec2 min, Vec2 max, bool one_way) { return add(Aabb{min, max}, one_way); }

ShapeId Stage::add_ground(Ring top) {
    top.push_back({top.back().x, -2000});
    top.push_back({top.front().x, -2000});
    return add(polygon_of({top}));
}

void Stage::add_tiles(const Ring& top, bool one_way) {
    for (std::size_t i = 1; i < top.size(); ++i) {
        const Vec2 along = top[i] - top[i - 1];
        const int count = static_cast<int>(std::ceil(along.x / 16));
        for (int k = 0; k < count; ++k) {
            const Vec2 side = along / static_cast<float>(count);
            const ShapeId id = add(polygon_of({{{}, side, side - Vec2{0, 16}, {0, -16}}}), one_way);
            pose(id, top[i - 1] + side * static_cast<float>(k));
        }
    }
}

void Stage::pose(ShapeId id, Vec2 offset, double degrees) {
    const Angle turn = Angle::from_degrees(frame_.scale.y < 0 ? -degrees : degrees);
    world.set_transform(id, {transformed(offset, frame_), frame_.rotation + turn, frame_.scale});
}

void Stage::place(Vec2 feet) {
    body.set_position(transformed(feet, frame_));
    walker = {};
}

void Stage::stand_at(Vec2 feet) {
    place(feet);
    for (int i = 0; i < setting.hertz && !walker.on_floor; ++i) step(0);
}

Vec2 Stage::feet() const { return untransformed(body.position(), frame_).value(); }

void Stage::step(float speed) {
    set_velocity({speed, velocity().y - gravity * seconds});
    walker = step_walk(body, walker, world, walk, seconds);
}

int Stage::run(float speed, double duration) {
    int airborne = 0;
    for (int i = steps_in(duration); i > 0; --i) {
        step(speed);
        airborne += walker.on_floor ? 0 : 1;
    }
    return airborne;
}

int Stage::steps_in(double duration) const {
    return static_cast<int>(std::lround(duration * setting.hertz));
}

}  // namespace vecgon::support
