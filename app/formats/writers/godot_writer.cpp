#include <iterator>
#include <map>

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "formats/writers/figures.hpp"
#include "formats/writers/writers.hpp"

namespace vecgon::app {
namespace {

std::string packed_array(const Ring& ring) {
    std::string text;
    for (const Vec2 v : ring)
        fmt::format_to(std::back_inserter(text), "{}{}, {}", text.empty() ? "" : ", ", v.x, v.y);
    return "PackedVector2Array(" + text + ")";
}

class GodotSceneText {
public:
    void add_polygon(const Figure& figure) {
        for (const Rings& piece : pieces_of(figure, notes)) {
            if (piece.size() > 1)
                notes.add("a Godot polygon cannot hold a hole; holes were filled", figure.name);
            add_node(figure.name, "CollisionPolygon2D", "polygon = " + packed_array(piece[0]));
        }
    }

    void add_chain(const Figure& figure) {
        Ring ends;
        for (const Ring& segment : segments_of(figure.rings))
            ends.insert(ends.end(), segment.begin(), segment.end());
        resources_ += fmt::format(
            "\n[sub_resource type=\"ConcavePolygonShape2D\" id=\"{}\"]\nsegments = {}\n", ++chains_,
            packed_array(ends));
        add_node(figure.name, "CollisionShape2D",
                 fmt::format("shape = SubResource(\"{}\")", chains_));
    }

    [[nodiscard]] std::string text() const {
        return "[gd_scene format=3]\n" + resources_ +
               "\n[node name=\"Shapes\" type=\"StaticBody2D\"]\n" + nodes_;
    }

    Notes notes;

private:
    void add_node(std::string_view wanted, std::string_view type, std::string_view property) {
        std::string stem = wanted.empty() ? "Shape" : one_line(wanted);
        for (char& each : stem) {
            if (std::string_view(".:@/\"%\\").find(each) != std::string_view::npos) each = '_';
        }
        std::string name = stem;
        while (!copies_.try_emplace(name, 1).second)
            name = fmt::format("{} {}", stem, ++copies_[stem]);
        nodes_ += fmt::format("\n[node name=\"{}\" type=\"{}\" parent=\".\"]\n{}\n", name, type,
                              property);
    }

    std::string resources_, nodes_;
    std::size_t chains_ = 0;
    std::map<std::string, std::size_t> copies_;
};

}  // namespace

Result<Exported> write_godot(const Scene& scene) {
    GodotSceneText out;
    for (const Figure& figure : figures_of(scene, out.notes)) {
        switch (figure.form) {
            case Form::polygon: out.add_polygon(figure); break;
            case Form::chain: out.add_chain(figure); break;
            case Form::point: out.notes.add("points were left out", figure.name); break;
        }
    }
    Exported exported{out.text(), out.notes.lines()};
    if (scene.settings.y_up)
        exported.warnings.emplace_back("y points down in Godot, so it will show these upside down");
    return exported;
}

}  // namespace vecgon::app
