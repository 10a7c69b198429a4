#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/overloaded.hpp"
#include "ui/widgets.hpp"

namespace vecgon::app {
namespace {

std::string tooltip_of(const Field& field) {
    return field.unit.empty() ? std::string(field.help)
                              : fmt::format("{}\nUnit: {}", field.help, field.unit);
}

/// A slider named "<name> slider", and a text field named `name`.
bool number_row(Widgets& w, const Field& field, const std::string& name, double& value,
                const std::string& shown, bool as_float = true) {
    w.label(name);
    const float room = ImGui::GetContentRegionAvail().x;
    const float box = std::min(w.px(92), room * 0.55F);
    const std::string tooltip = tooltip_of(field);
    const bool slid = w.slider(name + " slider", value, field.slider, field.allowed,
                               room - box - ImGui::GetStyle().ItemSpacing.x, tooltip);
    ImGui::SameLine();
    const std::optional<double> typed =
        w.typed_number(name, shown, field.allowed, box, tooltip, as_float);
    value = typed.value_or(value);
    return slid || typed;
}

bool float_row(Widgets& w, const Field& field, const std::string& name, float& value) {
    double wide = value;
    if (!number_row(w, field, name, wide, exact(value))) return false;
    value = narrow(wide);
    return true;
}

bool angle_row(Widgets& w, Field field, Angle& angle) {
    const bool radians = field.unit == "radians";
    const auto in_radians = [](Range r) {
        return Range{Angle::from_degrees(r.low).radians(), Angle::from_degrees(r.high).radians()};
    };
    if (radians) {
        field.slider = in_radians(field.slider);
        field.allowed = in_radians(field.allowed);
    }
    double value = radians ? angle.radians() : angle.degrees();
    if (!number_row(w, field, std::string(field.label), value, fmt::format("{:.7g}", value + 0.0),
                    false))
        return false;
    angle = radians ? Angle::from_radians(value) : Angle::from_degrees(value);
    return true;
}

/// The index chosen, if any.
std::optional<std::size_t> combo_row(Widgets& w, const Field& field,
                                     const std::vector<std::string>& labels, std::size_t current) {
    std::optional<std::size_t> chosen;
    w.label(field.label);
    if (!w.begin_combo(field.label, labels[current], field.help)) return chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (w.row(labels[i], i == current, w.theme->text) && i != current) chosen = i;
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return chosen;
}

}  // namespace

bool edit_field(Widgets& w, const Field& field, const std::vector<std::string>& names) {
    if (!field.applies || !field.shown) return false;
    const std::string name(field.label);
    return std::visit(
        Overloaded{
            [&](float* value) { return float_row(w, field, name, *value); },
            [&](Angle* value) { return angle_row(w, field, *value); },
            [&](Prose value) {
                std::optional<std::string> typed = w.typed_prose(name, *value.text, 4, field.help);
                if (typed) *value.text = std::move(*typed);
                return typed.has_value();
            },
            [&](bool* value) { return w.checkbox(name, *value, field.help); },
            [&](Vec2* value) {
                const bool x = float_row(w, field, name + " x", value->x);
                return float_row(w, field, name + " y", value->y) || x;
            },
            [&](int* value) {
                double wide = *value;
                if (!number_row(w, field, name, wide, std::to_string(*value))) return false;
                *value = static_cast<int>(std::round(wide));
                return true;
            },
            [&](Choice value) {
                std::vector<std::string> labels;
                for (const Option& option : value.options) labels.emplace_back(option.label);
                const auto chosen = combo_row(w, field, labels, *value.index);
                if (chosen) *value.index = static_cast<unsigned char>(*chosen);
                return chosen.has_value();
            },
            [&](std::string* value) {
                std::vector<std::string> labels = names;
                const auto current =
                    static_cast<std::size_t>(std::ranges::find(labels, *value) - labels.begin());
                labels.emplace_back("Nothing");
                const auto chosen = combo_row(w, field, labels, current);
                if (chosen) *value = *chosen < names.size() ? names[*chosen] : "";
                return chosen.has_value();
            },
        },
        field.value);
}

}  // namespace vecgon::app
