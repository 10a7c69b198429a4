#include "motion/mover_settings.hpp"

#include "motion/steppers.hpp"

namespace vecgon::app {

Fields fields(MoverSettings& m) {
    static const std::vector<Option> options = [] {
        std::vector<Option> all;
        for (const Stepper& each : steppers()) all.push_back(each.name);
        return all;
    }();
    const Stepper& stepper = stepper_of(m);
    const Field all[] = {
        {"stepper", "Stepper", choice(m.stepper, options), "The library function that moves it"},
        {"target", "Target", &m.target, "What it goes for"},
        {"speed", "Speed", &m.speed, "Its top speed", "units a second", {0, 1000}, not_negative},
        {"rate",
         "Rate",
         &m.rate,
         "Higher closes the gap sooner",
         "per second",
         {0, 30},
         not_negative},
        {"acceleration",
         "Acceleration",
         &m.acceleration,
         "How hard it may speed up and brake",
         "units a second squared",
         {0, 3000},
         not_negative},
        {"turn",
         "Turn rate",
         &m.turn,
         "How fast it may turn",
         "degrees a second",
         {0, 720},
         not_negative},
        {"hit_radius",
         "Hit radius",
         &m.hit_radius,
         "Passing this close is a hit",
         "units",
         {0, 50},
         not_negative},
        {"heading", "Heading", &m.heading, "The way it starts: 0 is right, and 90 is -y", "degrees",
         half_turn_each_way},
        {"direction",
         "Direction",
         &m.direction,
         "Any length: it is normalised for you",
         "units",
         {-100, 100}},
        {"dead_zone",
         "Dead zone",
         &m.dead_zone,
         "Stick tilts below this are ignored",
         "of full tilt",
         {0, 0.9},
         {0, 1}},
    };
    Fields result;
    for (const Field& field : all)
        result.push_back(field.when(field.key == "stepper" || uses(stepper, field.key)));
    result.insert(result.end(),
                  {
                      {"show_faulty", stepper.fault_switch, &m.show_faulty, stepper.fault_help},
                      {"compare_rates", "Compare frame rates", &m.compare_rates,
                       "Also run it at 30, 60 and 144 Hz, and with one frame of half a second"},
                      {"solid", "Slides along polygons", &m.solid,
                       "Every shape is a wall to it: move_and_slide"},
                      Field{"size",
                            "Size",
                            &m.size,
                            "The radius of its eight-sided body",
                            "units",
                            {1, 60},
                            {0.001, 1e6}}
                          .when(m.solid),
                      {"position", "Start", &m.position, "Where it starts", "units"},
                  });
    return result;
}

Homing homing_of(const MoverSettings& m) { return {m.speed, m.turn, m.hit_radius}; }

}  // namespace vecgon::app
