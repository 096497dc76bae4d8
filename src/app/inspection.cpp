#include "app/inspection.hpp"

namespace app {
namespace {

core::Value whole_pixels(const ui::Rect& rect, float scale = 1) {
  const auto pixels = [&](float units) { return core::round_to_int(units * scale); };
  return core::Value::Array{pixels(rect.x), pixels(rect.y), pixels(rect.w), pixels(rect.h)};
}

core::Value::Array describe_widgets(const ui::Ui& ui) {
  core::Value::Array widgets;
  for (const ui::Widget& widget : ui.widgets()) {
    const int window = ui.layout().window_of(widget.pane);
    const ui::Rect rect = widget.rect.moved(-ui.layout().window(window).x / ui.canvas.scale(), 0);
    widgets.emplace_back(core::Value::Object{{"text", widget.text},
                                             {"rect", whole_pixels(rect, ui.canvas.scale())},
                                             {"focused", widget.focused},
                                             {"enabled", widget.enabled},
                                             {"interactive", widget.interactive},
                                             {"window", window}});
  }
  return widgets;
}

core::Value::Array describe_zones(const ui::Touch& touch) {
  core::Value::Array zones;
  for (const ui::Zone& zone : touch.zones()) {
    zones.emplace_back(core::Value::Object{
        {"kind", core::name_of(zone.kind)}, {"action", zone.action}, {"rect", whole_pixels(zone.reach())}});
  }
  return zones;
}

}  // namespace

void describe_ui(const App& app, core::Value& reply) {
  // A panel in the first pane is named before the match around it.
  const std::string& panel = app.ui.page_name(0);
  reply.set("screen", panel.empty() ? app.ui.page_name() : panel);
  reply.set("widgets", describe_widgets(app.ui));
  if (app.devices.has_touch()) reply.set("zones", describe_zones(app.ui.touch));
}

core::Value state_at(const App& app, const std::string& pointer) {
  if (app.show() == nullptr) throw core::Error("no match is open");
  const core::Value state = app.show()->state();
  if (const core::Value* found = state.at(pointer)) return *found;
  throw core::Error("the state has nothing at '" + pointer + "'; \"\" is all of it");
}

}  // namespace app
