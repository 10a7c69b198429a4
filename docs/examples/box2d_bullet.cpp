// Fires a ball at a thin plank in Box2D 2.4, and records it. With --bullet, the ball is stopped.
#include <string_view>

#include <box2d/box2d.h>
#include <vecgon/outlines.hpp>
#include <vecgon/recorder.hpp>

namespace {

b2Body* add_body(b2World& world, b2BodyType type, b2Vec2 position, const b2Shape& shape) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = position;
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&shape, 1);
    return body;
}

b2PolygonShape box(float width, float height) {
    b2PolygonShape shape;
    shape.SetAsBox(width / 2, height / 2);
    return shape;
}

vecgon::Transform transform_of(const b2Body* body) {
    const b2Vec2 at = body->GetPosition();
    return {{at.x, at.y}, vecgon::Angle::from_radians(body->GetAngle())};
}

}  // namespace

int main(int argc, char** argv) {
    b2World world({0, -10});
    b2CircleShape circle;
    circle.m_radius = 0.15F;
    const b2Body* ground = add_body(world, b2_staticBody, {0, -0.25F}, box(16, 0.5F));
    const b2Body* plank = add_body(world, b2_dynamicBody, {0, 1.515F}, box(0.1F, 3));
    b2Body* ball = add_body(world, b2_dynamicBody, {-6.6F, 2}, circle);
    ball->SetLinearVelocity({90, 0});
    ball->SetBullet(argc > 1 && std::string_view(argv[1]) == "--bullet");

    auto recorder = vecgon::Recorder::to_file("bullet.jsonl", {.y_up = true});
    for (int frame = 0; frame < 10; ++frame) {
        recorder.record_shape("ground", vecgon::rectangle_polygon({16, 0.5F}),
                              transform_of(ground));
        recorder.record_shape("plank", vecgon::rectangle_polygon({0.1F, 3}), transform_of(plank));
        recorder.record_shape("ball", vecgon::Circle{{}, circle.m_radius}, transform_of(ball));
        recorder.end_frame();
        world.Step(1.F / 60, 8, 3);
    }
    return recorder.is_on() ? 0 : 1;
}
