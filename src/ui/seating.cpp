#include "ui/seating.hpp"

#include <utility>

namespace ui {
namespace {

constexpr Source whole_keyboard{Source::Kind::keyboard};
constexpr Source first_half{Source::Kind::first_half};
constexpr Source second_half{Source::Kind::second_half};

}  // namespace

// A seat that waits for its pad still counts, so that the one who is left does not get every device.
int Seating::people() const {
  return static_cast<int>(
      std::ranges::count_if(chairs_, [](const Chair& one) { return one.source || one.lost_pad; }));
}

std::optional<Seat> Seating::holder(Source source) const {
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (chair(seat).source == source) return seat;
  }
  return std::nullopt;
}

Source Seating::heard(Seat seat) const {
  return people() > 1 ? chair(seat).source.value_or(Source{}) : Source{};
}

void Seating::read(float dead_zone, bool live) {
  const std::map<int, Seat> choosing = std::exchange(menu_seats_, {});
  looker_.reset();
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (!seated(seat)) continue;
    const Source source = heard(seat);
    const bool busy = std::ranges::any_of(
        choosing, [&](const auto& menu) { return menu.second == seat && ui_.had_focus(menu.first); });
    const bool has_mouse = ui_.devices.in_use(source) != Device::pad && source != second_half;
    if (live && !busy && has_mouse) looker_ = seat;
    chair(seat).controls.read(ui_.devices, ui_.touch, bindings, source, dead_zone, live && !busy);
    chair(seat).keys.read(ui_.devices, ui_.seconds(), false, source, bindings.menu_map(source));
  }
  watcher_.read(ui_.devices, ui_.touch, bindings, {}, dead_zone, live);
}

bool Seating::by_touch(Seat seat) const {
  return seated(seat) && heard(seat).has_screen() && ui_.devices.in_use(heard(seat)) == Device::touch;
}

bool Seating::anyone_holds(std::string_view action) const {
  if (people() == 0) return watcher_.held(action);
  return std::ranges::any_of(chairs_, [&](const Chair& one) { return one.controls.held(action); });
}

std::vector<Control> Seating::shown(Seat seat, std::initializer_list<std::string_view> actions) const {
  const Source source = heard(seat);
  const Devices& devices = ui_.devices;
  if (devices.in_use(source) == Device::touch) return {};
  const auto unfitness = [&](Control control) {
    if (control.is_pad() != (devices.in_use(source) == Device::pad)) return 2;
    return control.is_pad() || control.is_key() != devices.has_mouse() ? 0 : 1;
  };
  std::vector<Control> best;
  for (const std::string_view action : actions) {
    const std::vector<Control> bound = bindings.bound(action, source);
    if (!bound.empty()) best.push_back(*std::ranges::min_element(bound, {}, unfitness));
  }
  return best;
}

std::string Seating::device_name(Seat seat) const {
  const std::optional<Source> held = source(seat);
  if (!held) return {};
  if (by_touch(seat)) return ui_.tr("device.touch");
  return ui_.tr("device." + std::string(core::name_of(held->kind)), {{"number", held->pad + 1}});
}

void Seating::give_menu(Seat seat) {
  menu_seats_[ui_.entered()] = seat;
  ui_.hand_to(chair(seat).keys, seated(seat) && heard(seat).has({Control::first_mouse}));
}

// A free keyboard is taken by confirming. Someone who has it all to themselves confirms with the keys of
// either half, so the second half is asked for with its other key.
std::vector<Control> Seating::joining_keys() const {
  if (holder(second_half)) return {};
  const bool taken = holder(whole_keyboard).has_value();
  std::vector<Control> keys;
  if (taken && !bindings.splits_keyboard()) return keys;
  for (const auto& [key, control] : bindings.menu_map(taken ? second_half : whole_keyboard)) {
    if (key == (taken ? MenuKey::back : MenuKey::accept) && !control.is_pad()) keys.push_back(control);
  }
  return keys;
}

std::vector<Control> Seating::ways_to_join() const {
  std::vector<Control> ways{shown_for(MenuKey::accept, Device::pad)};
  if (const std::vector<Control> keys = joining_keys(); !keys.empty()) ways.push_back(keys.front());
  return ways;
}

std::optional<Source> Seating::newcomer() const {
  for (const auto& [control, pad] : ui_.devices.presses()) {
    const Source its_pad{Source::Kind::pad, pad};
    if (control == shown_for(MenuKey::accept, Device::pad) && !holder(its_pad)) return its_pad;
    if (std::ranges::count(joining_keys(), control) > 0)
      return holder(whole_keyboard) ? second_half : whole_keyboard;
  }
  return std::nullopt;
}

void Seating::sit(Seat seat, Source source) {
  if (index_of(seat) == max_seats) return;
  leave(seat);
  if (const auto sharer = holder(whole_keyboard); sharer && source == second_half)
    chair(*sharer).source = first_half;
  chair(seat).source = source;
}

void Seating::leave(Seat seat) {
  const std::optional<Source> left = std::exchange(chair(seat), {}).source;
  if (!left || !left->is_half()) return;
  if (const auto sharer = holder(left == first_half ? second_half : first_half))
    chair(*sharer).source = whole_keyboard;
}

void Seating::clear() {
  chairs_ = {};
}

void Seating::keep_only(const std::vector<Seat>& seats) {
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (std::ranges::count(seats, seat) == 0) leave(seat);
  }
  if (seats.size() == 1) sit(seats.front(), ui_.devices.last_used());
}

std::optional<Seat> Seating::plug(const platform::PadChanged& change) {
  const Source pad{Source::Kind::pad, change.pad};
  const std::optional<Seat> seat = holder(pad);
  if (!change.connected) {
    if (!seat) return std::nullopt;
    const bool alone = people() == 1;
    chair(*seat) = {.source = alone ? std::optional(whole_keyboard) : std::nullopt, .lost_pad = change.pad};
    return alone ? std::nullopt : seat;
  }
  // Best is the seat that this very pad left.
  const auto unfitness = [&](const Chair& one) {
    return one.lost_pad == change.pad ? 0 : one.lost_pad ? 1 : 2;
  };
  Chair& waiting = *std::ranges::min_element(chairs_, {}, unfitness);
  if (!seat && waiting.lost_pad) waiting = {.source = pad};
  return std::nullopt;
}

std::optional<int> Seating::pad_of(Seat seat) const {
  const Source source = heard(seat);
  if (!seated(seat) || ui_.devices.in_use(source) != Device::pad) return std::nullopt;
  return source.kind == Source::Kind::pad ? source.pad : ui_.devices.pad();
}

}  // namespace ui
