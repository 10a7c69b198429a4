#include <algorithm>
#include <utility>

#include <vecgon/recorder.hpp>

#include "recorder/recorder_state.hpp"

namespace vecgon {

using namespace detail;

namespace {

std::unique_ptr<RecorderState> new_state(RecorderSettings settings) {
    settings.hz = std::clamp(settings.hz, 1, 1000);
    auto state = std::make_unique<RecorderState>();
    state->settings = settings;
    // A recording's frames end at ten times this, so that a double holds each.
    constexpr std::int64_t max_first_frame = 100'000'000'000'000;
    state->frame.number = std::clamp<std::int64_t>(settings.first_frame, 0, max_first_frame);
    return state;
}

RecordedForm form_for(RecordedEntries::const_iterator entry) {
    RecordedForm form{{}, entry->second.serial};
    append_string(form.name, entry->first);
    return form;
}

void append_frame(std::string& out, const RecordedFrame& frame) {
    for (const RecordedChange& change : frame.changes) append_change(out, frame.number, change);
    out += frame.remarks;
}

bool write_buffer(RecorderState& state) {
    state.file.write(state.buffer.data(), std::ssize(state.buffer)).flush();
    state.buffer.clear();
    return state.file.good();
}

bool write_whole(const std::filesystem::path& file, const std::string& text) {
    std::ofstream out(file, std::ios::binary);
    out.write(text.data(), std::ssize(text));
    out.close();
    return !out.fail();
}

/// With the forms that nothing but this frame may keep alive.
std::size_t bytes_of(const RecordedFrame& frame) {
    constexpr std::size_t bytes_a_vertex = 32;
    std::size_t bytes =
        sizeof frame + frame.changes.capacity() * sizeof(RecordedChange) + frame.remarks.capacity();
    for (const RecordedChange& change : frame.changes) {
        const RecordedForm* old = change.before.form.get();
        if (old == nullptr || old == change.after.form.get()) continue;
        bytes += sizeof *old + old->name.size() + bytes_a_vertex * old->shape.core().vertex_count();
    }
    return bytes;
}

/// The new frame takes over the memory of one that is dropped.
void keep_frame(RecorderState& state) {
    RecordedFrame& frame = state.frame;
    if (frame.changes.capacity() > 2 * frame.changes.size()) frame.changes.shrink_to_fit();
    state.history_bytes += frame.bytes = bytes_of(frame);
    const std::size_t usual = frame.changes.size();
    state.history.push_back(std::exchange(frame, {frame.number}));
    while (state.history.size() > 1 && (state.history.size() > state.max_frames ||
                                        state.history_bytes > state.settings.max_bytes)) {
        state.history_bytes -= state.history.front().bytes;
        frame.changes = std::move(state.history.front().changes);
        state.history.pop_front();
    }
    frame.changes.clear();
    frame.changes.reserve(usual);
}

/// A game that never ends its frame must not fill the memory with text.
bool takes_remarks(const RecorderState* state) {
    return state != nullptr && state->frame.remarks.size() <= state->settings.max_bytes;
}

}  // namespace

RecordedEntries::iterator RecorderState::entry_named(std::string_view name) {
    const auto found = entries.lower_bound(name);
    if (found != entries.end() && found->first == name) return found;
    return entries.emplace_hint(found, name, RecordedEntry{{}, ++last_serial});
}

RecordedChange& RecorderState::change_of(RecordedEntry& entry) {
    if (std::exchange(entry.changed_in, frame.number) != frame.number) {
        entry.change = frame.changes.size();
        frame.changes.push_back({entry.now, entry.now});
    }
    return frame.changes[entry.change];
}

void RecorderState::set(RecordedEntry& entry, RecordedState next) {
    RecordedChange& change = change_of(entry);
    // What was removed and is back has not travelled.
    change.teleport = change.teleport || !entry.now.form;
    change.after = entry.now = std::move(next);
}

void RecorderState::set_shape(RecordedEntries::iterator entry, const Shape& shape,
                              const Transform& transform, std::string_view one_way) {
    if (shape.empty()) return remove(entry);
    const RecordedState& now = entry->second.now;
    if (now.form && now.form->one_way == one_way && same_geometry(*now.form, shape)) {
        if (!same_bits(now.transform, transform)) set(entry->second, {now.form, transform});
        return;
    }
    RecordedForm form = form_for(entry);
    form.shape = shape;
    form.one_way = one_way;
    set(entry->second, {std::make_shared<const RecordedForm>(std::move(form)), transform});
}

void RecorderState::remove(RecordedEntries::iterator entry) {
    if (entry->second.now.form) set(entry->second, {});
    removed.push_back(entry->first);
}

Recorder::Recorder() noexcept = default;
Recorder::Recorder(Recorder&& other) noexcept = default;

Recorder& Recorder::operator=(Recorder&& other) noexcept {
    Recorder earlier(std::move(other));
    std::swap(state_, earlier.state_);
    // The new one has replaced the file, so the old one's last frame has no place in it.
    if (std::error_code ignored;
        state_ && earlier.state_ &&
        std::filesystem::equivalent(state_->path, earlier.state_->path, ignored))
        earlier.state_.reset();
    return *this;
}

Recorder::~Recorder() {
    if (state_ && state_->file.is_open()) end_frame();
}

Recorder Recorder::to_file(const std::filesystem::path& file, RecorderSettings settings) {
    Recorder recorder;
    std::unique_ptr<RecorderState> state = new_state(settings);
    state->file.open(file, std::ios::binary);
    state->path = file;
    append_header(state->buffer, state->settings);
    if (write_buffer(*state)) recorder.state_ = std::move(state);
    return recorder;
}

Recorder Recorder::in_memory(float seconds, RecorderSettings settings) {
    Recorder recorder;
    recorder.state_ = new_state(settings);
    const double frames = double{seconds} * recorder.state_->settings.hz;
    recorder.state_->max_frames =
        frames >= 1 ? static_cast<std::size_t>(std::min(frames + 0.5, 1e9)) : 1;
    return recorder;
}

bool Recorder::is_on() const noexcept { return state_ != nullptr; }

std::int64_t Recorder::frame() const noexcept { return state_ ? state_->frame.number : 0; }

void Recorder::end_frame() {
    if (!state_) return;
    RecorderState& state = *state_;
    for (const std::string& name : state.removed) {
        const auto entry = state.entries.find(name);
        if (entry != state.entries.end() && !entry->second.now.form &&
            entry->second.owner == ShapeId::none) {
            state.entries.erase(entry);
        }
    }
    state.removed.clear();
    if (state.file.is_open()) {
        append_frame(state.buffer, state.frame);
        if (!write_buffer(state)) return state_.reset();
        state.frame.changes.clear();
        state.frame.remarks.clear();
    } else {
        keep_frame(state);
    }
    ++state.frame.number;
}

void Recorder::record_shape(std::string_view name, const Shape& shape) {
    Recorder::record_shape(name, shape, shape.transform());
}

void Recorder::record_shape(std::string_view name, const Shape& shape, const Transform& transform) {
    if (!state_ || name.empty()) return;
    const auto entry = state_->entry_named(name);
    if (shape.empty() && entry->second.now.form)
        record_text(std::string(name).append(" is empty, as a shape made with a NaN is"));
    state_->set_shape(entry, shape, transform, one_way_word({}));
}

void Recorder::record_ray(std::string_view name, Segment path) {
    if (!state_ || name.empty()) return;
    const auto entry = state_->entry_named(name);
    if (const auto& now = entry->second.now.form; now && same_geometry(*now, path)) return;
    RecordedForm form = form_for(entry);
    form.is_ray = true;
    form.path = path;
    state_->set(entry->second, {std::make_shared<const RecordedForm>(std::move(form))});
}

void Recorder::remove(std::string_view name) {
    if (!state_) return;
    if (const auto entry = state_->entries.find(name); entry != state_->entries.end()) {
        state_->remove(entry);
    }
}

void Recorder::remove_all() {
    if (!state_) return;
    for (auto entry = state_->entries.begin(); entry != state_->entries.end(); ++entry) {
        entry->second.owner = ShapeId::none;
        state_->remove(entry);
    }
    state_->watched = {};
}

void Recorder::teleport(std::string_view name) {
    if (!state_) return;
    if (const auto entry = state_->entries.find(name); entry != state_->entries.end()) {
        state_->change_of(entry->second).teleport = true;
    }
}

void Recorder::record_verdict(std::string_view a, std::string_view b, bool hit) {
    if (a.empty() || b.empty() || !takes_remarks(state_.get())) return;
    append_verdict(state_->frame.remarks, frame(), a, b, hit);
}

void Recorder::record_any_hit(std::string_view name, bool hit) {
    if (name.empty() || !takes_remarks(state_.get())) return;
    append_verdict(state_->frame.remarks, frame(), name, {}, hit);
}

void Recorder::record_text(std::string_view line) {
    if (takes_remarks(state_.get())) append_text(state_->frame.remarks, frame(), line);
}

std::string Recorder::contents() const {
    if (!state_ || state_->file.is_open()) return {};
    std::vector<const RecordedFrame*> frames;
    for (const RecordedFrame& frame : state_->history) frames.push_back(&frame);
    frames.push_back(&state_->frame);

    // The first frame is written whole. It is the present, with the later frames undone.
    std::map<std::uint64_t, RecordedState> first;
    for (const auto& [name, entry] : state_->entries) first[entry.serial] = entry.now;
    for (std::size_t i = frames.size() - 1; i > 0; --i) {
        for (const RecordedChange& change : frames[i]->changes) {
            const auto& form = change.before.form ? change.before.form : change.after.form;
            if (form) first[form->serial] = change.before;
        }
    }

    std::string out;
    append_header(out, state_->settings);
    for (const auto& [serial, state] : first) append_change(out, frames[0]->number, {{}, state});
    out += frames[0]->remarks;
    for (std::size_t i = 1; i < frames.size(); ++i) append_frame(out, *frames[i]);
    return out;
}

bool Recorder::save(const std::filesystem::path& file) const {
    const std::string whole = contents();
    if (whole.empty()) return false;
    std::error_code error;
    if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(file, error)))
        return write_whole(file, whole);
    const std::filesystem::path aside = std::filesystem::path(file).concat(".vecgon-part");
    if (write_whole(aside, whole)) {
        std::filesystem::rename(aside, file, error);
        if (!error) return true;
    }
    std::filesystem::remove(aside, error);
    return false;
}

}  // namespace vecgon
