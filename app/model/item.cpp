#include "model/item.hpp"

#include <type_traits>
#include <utility>

namespace vecgon::app {

std::string Item::label() const {
    constexpr std::size_t short_enough = 20;
    if (name.size() <= short_enough) return name;
    std::string_view path = name;
    // In Godot nearly every path ends in the same few words.
    const std::size_t generic = path.rfind("/Collision");
    if (generic != std::string_view::npos && generic > 0 && path.ends_with("2D") &&
        generic == path.rfind('/'))
        path = path.substr(0, generic);
    const std::string_view last = path.substr(path.rfind('/') + 1);
    return last.empty() ? name : std::string(last);
}

std::vector<Content> all_kinds() {
    return []<std::size_t... index>(std::index_sequence<index...>) {
        return std::vector<Content>{Content(std::in_place_index<index>)...};
    }(std::make_index_sequence<std::variant_size_v<Content>>{});
}

const Kind& kind_of(const Content& content) {
    return std::visit([]<class K>(const K&) -> const Kind& { return K::kind; }, content);
}

Fields fields_of(Content& content) {
    return std::visit([](auto& each) { return fields(each); }, content);
}

Content settings_only(const Content& content) {
    const auto* shape = std::get_if<PolygonItem>(&content);
    return shape != nullptr ? PolygonItem{{}, shape->open, shape->moves, shape->move} : content;
}

Handles handles_of(const Content& content) {
    return std::visit([](const auto& each) { return handles(each); }, content);
}

Rect extent_of(const Content& content) {
    return std::visit([](const auto& each) { return extent(each); }, content);
}

void drag_handle(Content& content, std::size_t handle, Vec2 to) {
    std::visit(
        [&](auto& each) {
            if constexpr (requires { drag(each, handle, to); }) drag(each, handle, to);
        },
        content);
}

void shift(Content& content, Point by) {
    const auto moved = [&](Vec2 from) { return narrow(widen(from) + by); };
    std::visit(
        [&]<class K>(K& each) {
            if constexpr (std::is_same_v<K, PolygonItem>) {
                Transform transform = each.polygon.transform();
                transform.translation = moved(transform.translation);
                (void)each.polygon.set_transform(transform);
            } else {
                each.position = moved(each.position);
                if constexpr (std::is_same_v<K, Ray>) each.end = moved(each.end);
            }
        },
        content);
}

void size_new_item(Content& content, float unit) {
    std::visit(
        [&](auto& each) {
            if constexpr (requires { start_at_size(each, unit); }) start_at_size(each, unit);
        },
        content);
}

bool redirect(Content& content, const std::string& from, const std::string& to) {
    for (const Field& field : fields_of(content)) {
        auto* const* reference = std::get_if<std::string*>(&field.value);
        if (reference == nullptr || **reference != from) continue;
        **reference = to;
        return true;
    }
    return false;
}

bool can_be_followed(const Content& content) {
    return std::holds_alternative<Target>(content) || std::holds_alternative<Mover>(content) ||
           std::holds_alternative<Disc>(content);
}

}  // namespace vecgon::app
