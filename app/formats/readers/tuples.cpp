#include "formats/readers/tuples.hpp"

namespace vecgon::app {

Ring ring_of_tuples(Import& import, std::span<const Tuple> tuples) {
    const Tuple& first = tuples[0];
    bool flat = true;
    bool numbered = true;
    Ring ring;
    ring.reserve(tuples.size());
    for (const Tuple& tuple : tuples) {
        if (tuple.third.has_value() != first.third.has_value())
            import.source.fail(tuple.offset, "some vertices have two numbers and some have three");
        flat = flat && tuple.third == first.third;
        numbered =
            numbered && tuple.first_two.x == first.first_two.x + static_cast<float>(ring.size());
        if (!flat && !numbered)
            import.source.fail(tuple.offset,
                               "cannot tell which two of three numbers are x and y; name them");
        ring.push_back(tuple.first_two);
    }
    if (!flat) {
        for (std::size_t i = 0; i < ring.size(); ++i) ring[i] = {ring[i].y, *tuples[i].third};
    } else if (first.third.value_or(0) != 0) {
        import.notes.add("a third coordinate was dropped", exact(*first.third));
    }
    return ring;
}

Ring left_open(Ring ring) {
    if (ring.size() > 3 && ring.front() == ring.back()) ring.pop_back();
    return ring;
}

}  // namespace vecgon::app
