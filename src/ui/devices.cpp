#include "ui/devices.hpp"

#include <algorithm>

namespace ui {

using Phase = platform::FingerMoved::Phase;

void Devices::begin_frame() {
  presses_.clear();
  pointer_moved_ = false;
  travel_ = {};
  wheel_ = 0;
  typed_.clear();
  edited_.reset();
  std::erase_if(fingers_, [](const Finger& finger) { return finger.phase != Phase::down; });
  for (Finger& finger : fingers_) {
    finger.moved = {};
    finger.fresh = false;
  }
}

float Devices::value(Control control, Source source) const {
  return source.has(control) ? values_[index_of(control, pad_of(source))] : 0;
}

bool Devices::down(Control control, Source source) const {
  return source.has(control) && down_[index_of(control, pad_of(source))];
}

bool Devices::pressed(Control control, Source source) const {
  return source.has(control) && std::ranges::any_of(presses_, [&](const Press& press) {
           return press.control == control && (source.kind != Source::Kind::pad || press.pad == source.pad);
         });
}

Device Devices::in_use(Source source) const {
  if (source.kind == Source::Kind::pad) return Device::pad;
  if (source.kind == Source::Kind::anything || in_use_ != Device::pad) return in_use_;
  return has_touch_ ? Device::touch : Device::keyboard;
}

Source Devices::last_used() const {
  return in_use_ == Device::pad ? Source{Source::Kind::pad, pad_} : Source{Source::Kind::keyboard};
}

void Devices::use(Device device) {
  in_use_ = device;
  if (device != Device::keyboard) has_mouse_ = device == Device::mouse;
  if (device != Device::pad) has_touch_ = device == Device::touch;
}

void Devices::release(int first, int count) {
  std::fill_n(values_.begin() + first, count, 0.0F);
  std::fill_n(down_.begin() + first, count, false);
}

void Devices::move(const platform::ControlMoved& event) {
  // Two thresholds, so that a stick resting near one does not chatter.
  constexpr float press_above = 0.55F;
  constexpr float release_below = 0.35F;
  const int index = index_of(event.control, event.pad);
  values_[index] = event.value;
  if (event.value < release_below) down_[index] = false;
  if (event.value <= press_above || down_[index]) return;
  down_[index] = true;
  presses_.push_back({event.control, event.pad});
  if (event.control.is_pad()) pad_ = event.pad;
  use(event.control.is_pad() ? Device::pad : event.control.is_key() ? Device::keyboard : Device::mouse);
}

void Devices::move(const platform::FingerMoved& event) {
  const auto found = std::ranges::find_if(
      fingers_, [&](const Finger& one) { return one.number == event.finger && one.phase == Phase::down; });
  if (found != fingers_.end()) {
    found->moved += event.pixels - std::exchange(found->at, event.pixels);
    found->phase = event.phase;
  } else if (event.phase == Phase::down) {
    fingers_.push_back({.number = event.finger, .from = event.pixels, .at = event.pixels});
    use(Device::touch);
  }
}

void Devices::lose_focus() {
  release(0, Control::first_pad);
  for (Finger& finger : fingers_) finger.phase = Phase::cancelled;
}

void Devices::apply(const platform::Event& event) {
  std::visit(core::Overloaded{
                 [&](const platform::ControlMoved& moved) { move(moved); },
                 [&](const platform::PointerMoved& moved) {
                   if (moved.pixels == pointer_) return;
                   pointer_ = moved.pixels;
                   pointer_moved_ = true;
                   use(Device::mouse);
                 },
                 [&](const platform::MouseTravelled& travelled) {
                   travel_ += travelled.by;
                   use(Device::mouse);
                 },
                 [&](const platform::WheelTurned& turned) { wheel_ += turned.notches_down; },
                 [&](const platform::TextTyped& typed) { typed_ += typed.text; },
                 [&](const platform::TextEdited& edited) { edited_ = edited.text; },
                 [&](const platform::FingerMoved& moved) { move(moved); },
                 [&](const platform::PadChanged& changed) {
                   release(index_of({Control::first_pad}, changed.pad), pad_controls);
                 },
                 [&](const platform::FocusLost& /*lost*/) { lose_focus(); },
                 [](const auto& /*not_of_a_device*/) {},
             },
             event);
}

}  // namespace ui
