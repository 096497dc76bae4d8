#include "playtest/playtest.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "app/screens/screens.hpp"
#include "content/json.hpp"

namespace support {

using ui::Device;
using ui::MenuKey;

const app::Collection& collection() {
  static const auto loaded = app::Collection::load({.library = built_in_library()}, build_folder());
  return *loaded;
}

void leave_the_desktop_alone() {
  // NOLINTBEGIN(concurrency-mt-unsafe): called before the app has started any thread.
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}) unsetenv(name);
  for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
    setenv(name, "disabled:", 1);
  setenv("SDL_VIDEODRIVER", "x11,offscreen", 1);
  setenv("ALSOFT_DRIVERS", "null", 1);
  // NOLINTEND(concurrency-mt-unsafe)
}

std::string name_on(ui::Source source, ui::Control control) {
  std::string name(name_of(control));
  return control.is_pad() ? name.insert(3, std::to_string(source.pad)) : name;
}

Playtest::Playtest(Desk desk) : desk_(std::move(desk)) {
  leave_the_desktop_alone();
  relaunch();
}

void Playtest::relaunch(const std::function<void()>& meanwhile) {
  driver_.reset();
  if (meanwhile) meanwhile();
  driver_.emplace(desk_.games != nullptr ? *desk_.games : collection(), folder_, desk_.screen, nullptr,
                  desk_.sound, platform::Traits{.touch_density = desk_.hands == Device::touch ? 1.0F : 0.0F},
                  desk_.network);
  app().fixed_seed = 1;
}

void Playtest::relaunch_with_settings(std::string_view toml) {
  relaunch([&] { temp_.write("settings.toml", toml); });
}

core::Value Playtest::ask(const core::Value::Object& request) {
  core::Value reply = driver_->answer(content::to_json(request));
  if (reply.find("error") != nullptr) give_up("ask: " + content::to_json(reply));
  return reply;
}

void Playtest::give_up(const std::string& what) {
  throw core::Error(fmt::format("cannot {} on the screen '{}', which shows:\n{}", what, screen(), text()));
}

void Playtest::send(const platform::Event& event) {
  driver_->platform().queued.push_back(event);
  wait(1);
}

void Playtest::wait_until(const std::function<bool()>& done) {
  for (int frame = 0; !done(); ++frame) {
    if (frame == 4 * 3600) give_up("wait any longer");
    app().frame(0.25F);
  }
}

Playtest& Playtest::as(ui::Source source) {
  source_ = source;
  desk_.hands = source.kind == ui::Source::Kind::pad ? Device::pad : Device::keyboard;
  return *this;
}

void Playtest::press(MenuKey key) {
  const ui::MenuMap map = source_.is_half() ? seating().bindings.menu_map(source_) : ui::usual_menu_map();
  hold(name_on(source_, ui::shown_for(key, desk_.hands, map)));
}

void Playtest::sit_down(std::initializer_list<ui::Source> people) {
  for (const ui::Source source : people) {
    const std::vector<ui::Control> ways = seating().ways_to_join();
    const auto way = std::ranges::find_if(ways, [&](ui::Control control) { return source.has(control); });
    if (way == ways.end()) give_up("find room at the keyboard");
    hold(name_on(source, *way));
  }
}

void Playtest::touch(const std::map<int, core::Vec2>& fingers, int ticks) {
  core::Value::Object places;
  for (const auto& [finger, place] : fingers)
    places.push_back({std::to_string(finger), core::Value::Array{double{place.x}, double{place.y}}});
  ask({{"fingers", places}, {"ticks", ticks}});
}

void Playtest::drag(core::Vec2 from, core::Vec2 to) {
  for (const core::Vec2 place : {from, (from + to) / 2.0F, to}) touch({{0, place}});
  touch({});
}

core::Vec2 Playtest::zone_of(std::string_view action) {
  for (const ui::Zone& zone : app().ui.touch.zones()) {
    const auto& [left, right, up, down] = zone.swipes;
    if (std::ranges::count(std::array{zone.action, zone.tap, left, right, up, down}, action) > 0)
      return zone.pixels.centre();
  }
  give_up(fmt::format("find where to touch for '{}'", action));
}

void Playtest::click(core::Vec2 place) {
  if (desk_.hands == Device::touch) {
    touch({{0, place * app().canvas.scale()}});
    return touch({});
  }
  send(platform::PointerMoved{place * app().canvas.scale()});
  hold("mouse:left");
}

const ui::Widget* Playtest::find(std::string_view text, bool interactive) {
  const ui::Widget* found = nullptr;
  for (const ui::Widget& widget : app().ui.widgets()) {
    if (widget.interactive != interactive || !widget.text.starts_with(text)) continue;
    if (found == nullptr || widget.text == text) found = &widget;
  }
  return found;
}

// What is out of sight is looked for downwards, since lists come round again.
MenuKey Playtest::way_to(const ui::Widget* goal) {
  const auto& widgets = app().ui.widgets();
  const auto from = std::ranges::find(widgets, true, &ui::Widget::focused);
  if (goal == nullptr || from == widgets.end() || goal->rect.y >= from->rect.bottom()) return MenuKey::down;
  if (goal->rect.bottom() <= from->rect.y) return MenuKey::up;
  return goal->rect.x < from->rect.x ? MenuKey::left : MenuKey::right;
}

void Playtest::scroll_to(std::string_view text) {
  const core::Vec2 middle = desk_.screen / 2.0F;
  for (int step = 0; find(text, true) == nullptr; ++step) {
    if (step == 80) give_up(fmt::format("scroll to '{}'", text));
    drag(middle, middle + core::Vec2(0, step < 40 ? -44 : 44));
  }
}

void Playtest::reach(std::string_view text) {
  if (desk_.hands == Device::touch) return scroll_to(text);
  for (int step = 0; step < 80; ++step) {
    const ui::Widget* goal = find(text, true);
    if (goal != nullptr && goal->focused) return;
    if (desk_.hands != Device::mouse) {
      press(way_to(goal));
    } else if (goal == nullptr) {
      send(platform::WheelTurned{step < 40 ? 1 : -1});
    } else {
      send(platform::PointerMoved{goal->rect.centre() * app().canvas.scale() + core::to_float(step % 2)});
    }
  }
  give_up(fmt::format("reach '{}'", text));
}

void Playtest::choose(std::string_view text) {
  reach(text);
  if (points()) return click(find(text, true)->rect.centre());
  press(MenuKey::accept);
}

void Playtest::choose(std::string_view text, MenuKey key) {
  const ui::Widget* label = find(text, false);
  if (label == nullptr) give_up(fmt::format("see '{}'", text));
  if (points()) return click(label->rect.centre());
  press(key);
}

void Playtest::start_game() {
  choose(game().assets().look.poster.name);
  choose(focused());
}

void Playtest::start_match(const std::vector<std::string>& settings) {
  app::start_run(app(), game(), {game().setup_from(settings), 1, app().player_name()}, std::nullopt);
  app().frame(0);
}

void Playtest::pause() {
  if (desk_.hands == Device::touch) return choose("Pause");
  hold(name_on(source_,
               desk_.hands == Device::pad ? ui::shown_for(MenuKey::pause, Device::pad) : ui::escape_key));
  if (screen() != "pause") give_up("pause");
}

void Playtest::save_and_quit() {
  pause();
  choose("Save and quit");
}

void Playtest::lose() {
  wait_until([&] { return screen() == "results"; });
}

std::string Playtest::text() {
  std::string all;
  for (const ui::Widget& widget : app().ui.widgets()) all += widget.interactive ? "" : widget.text + "\n";
  return all;
}

std::string Playtest::focused() {
  const auto& widgets = app().ui.widgets();
  const auto found = std::ranges::find(widgets, true, &ui::Widget::focused);
  return found == widgets.end() ? "" : found->text;
}

core::Value Playtest::state(std::string_view pointer) {
  return *ask({{"state", pointer}}).find("state");
}

core::Tick Playtest::tick() {
  if (app().show() == nullptr) give_up("find a match");
  return app().show()->tick();
}

void Playtest::add_crowded_targets(std::vector<std::string>& faults) {
  constexpr float least_points = 44;
  const ui::Rect whole = app().ui.layout().shared.pixels;
  const auto name = [&](const ui::Zone& zone) {
    const auto& widgets = app().ui.widgets();
    const auto label = std::ranges::find_if(widgets, [&](const ui::Widget& widget) {
      return zone.pixels.contains(widget.rect.centre() * app().canvas.scale());
    });
    return fmt::format("'{}' at {:.0f},{:.0f}", label != widgets.end() ? label->text : zone.action,
                       zone.pixels.x / zone.scale, zone.pixels.y / zone.scale);
  };
  std::vector<ui::Zone> zones = app().ui.touch.zones();
  std::erase_if(zones, [](const ui::Zone& zone) { return zone.is_area() || zone.is_backdrop(); });
  for (auto one = zones.begin(); one != zones.end(); ++one) {
    const ui::Rect seen = one->reach().overlap(whole);
    if (std::min(seen.w, seen.h) < least_points)
      faults.push_back(fmt::format("{}: the target {} is too small", screen(), name(*one)));
    for (auto other = zones.begin(); other != one; ++other) {
      const ui::Rect shared = one->reach().overlap(other->reach());
      const bool same =
          one->pixels == other->pixels || (!one->action.empty() && one->action == other->action);
      if (!same && shared.w > 0.5F && shared.h > 0.5F)
        faults.push_back(fmt::format("{}: the target {} crowds {}", screen(), name(*one), name(*other)));
    }
  }
}

std::vector<std::string> Playtest::layout_faults() {
  std::vector<std::string> faults;
  const auto fault = [&](const ui::Widget& widget, const std::string& what) {
    faults.push_back(fmt::format("{}: '{}' {}", screen(), widget.text, what));
  };
  const auto& widgets = app().ui.widgets();
  for (auto one = widgets.begin(); one != widgets.end(); ++one) {
    const ui::Rect& pixels = app().ui.layout()[one->pane].pixels;
    const float scale = app().canvas.scale();
    const ui::Rect seen = one->rect.overlap({pixels.x / scale, 0, pixels.w / scale, pixels.h / scale});
    if (seen.w < one->rect.w - 1 || seen.h < one->rect.h - 1) fault(*one, "is off the screen");
    if (one->cut) fault(*one, "is cut short");
    for (auto other = widgets.begin(); other != one; ++other) {
      const ui::Rect shared = one->rect.overlap(other->rect);
      const bool alike = one->interactive == other->interactive;
      if (alike && shared.w > 1 && shared.h > 1) fault(*one, "overlaps '" + other->text + "'");
    }
  }
  if (app().ui.phone()) add_crowded_targets(faults);
  return faults;
}

}  // namespace support
