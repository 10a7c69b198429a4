#pragma once

// A level for a walker, written once in pixels with y up, and played in each of many settings.

#include <cstdint>
#include <ostream>
#include <vector>

#include <vecgon/platformer.hpp>
#include <vecgon/walk.hpp>

#include "core/support/outlines.hpp"

namespace vecgon::support {

/// Each is 16 wide, with its origin at its feet. The circle is 16 high, and the others 24.
enum class BodyKind : std::uint8_t { box, capsule, circle };
/// Pixels with y down; metres with y up; and pixels, turned and far from the origin.
enum class Frame : std::uint8_t { pixels, metres, turned };

struct Setting {
    BodyKind body = BodyKind::box;
    Frame frame = Frame::pixels;
    int hertz = 60;
};
std::ostream& operator<<(std::ostream& out, Setting setting);

/// Each body in each frame, at 30, 60 and 144 Hz.
std::vector<Setting> all_settings();

Shape walker_body(BodyKind kind, float scale = 1);

class Stage {
public:
    explicit Stage(Setting its_setting);

    /// From the level's units to the world's, and back.
    [[nodiscard]] float length(float pixels) const { return pixels * frame_.scale.x; }
    [[nodiscard]] Vec2 to_world(Vec2 way) const;
    [[nodiscard]] Vec2 from_world(Vec2 way) const;

    ShapeId add(Shape shape, bool one_way = false);
    ShapeId add_box(Vec2 min, Vec2 max, bool one_way = false);
    /// One outline, with this top from left to right.
    ShapeId add_ground(Ring top);
    /// The same ground, as a tile under each 16 pixels or less, 16 thick.
    void add_tiles(const Ring& top, bool one_way = false);
    void pose(ShapeId id, Vec2 offset, double degrees = 0);

    /// Puts the body's feet there, at rest in the air.
    void place(Vec2 feet);
    /// And lets it fall onto what is below.
    void stand_at(Vec2 feet);
    [[nodiscard]] Vec2 feet() const;
    [[nodiscard]] Vec2 velocity() const { return from_world(walker.velocity); }
    void set_velocity(Vec2 velocity) { walker.velocity = to_world(velocity); }

    /// As a game would: sets the speed across, adds gravity, and steps.
    void step(float speed);
    /// Steps for that long. Gives the number of steps that ended off the floor.
    int run(float speed, double duration);
    [[nodiscard]] int steps_in(double duration) const;

    static constexpr float gravity = 1200;

    Setting setting;
    float seconds;
    World world;
    Shape body;
    Walk walk;
    Walker walker;

private:
    Transform frame_;
};

}  // namespace vecgon::support
