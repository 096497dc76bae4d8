#include "games/siege/view/signs.hpp"

#include "games/siege/view/hud.hpp"

namespace siege {
namespace {

// Pricing a whole list is dear, so the workshops take turns.
constexpr std::size_t frames_per_count = 4;

int count_affordable(const Setting& setting, const State& state, Ref<Trade> trade) {
  const std::vector<Offer> offers = offers_at(setting.content, state, setting.seat, trade);
  return static_cast<int>(std::ranges::count_if(offers, [&](const Offer& offer) {
    const Refused refusal =
        Siege::refusal(setting.content, state, setting.seat, Commission{{offer.service, offer.piece}});
    return !refusal || refusal->reason == "refusal.not_at_station";
  }));
}

}  // namespace

// Not of labels: a sign is part of the world, and may pass under the HUD.
void Signs::draw_sign(Ref<Trade> trade, Vec2 centre) const {
  constexpr float size = ui::smallest_text;
  ui::Ui& ui = setting_.stage.ui;
  const Content& content = setting_.content;
  // On a phone the workshops stand too close together for their names.
  const std::string name = ui.phone() ? "" : ui.tr(content.trade[trade].name);
  const float width = ui.phone() ? 32 : ui::text_width(ui, name, size) + 20;
  const ui::Rect board = ui::Rect::around(centre, width, ui.phone() ? 32.0F : 24.0F);
  ui.canvas.fill(board, ui.theme().panel.faded(0.8F), board.h / 2);
  ui.canvas.text({board.x + 10, centre.y + 5.5F}, name, size, ui.theme().text);
  const auto ware = std::ranges::find(content.service, trade, &Service::trade);
  if (ui.phone() && ware != content.service.end()) ui::icon(ui, board.inset(4), ware->icon.id);

  const int count = affordable_[trade.index];
  if (count == 0) return;
  const std::string figure = std::to_string(count);
  const Vec2 pip{board.right() + 1, board.y - 1};
  ui.canvas.disc(pip, 11, ui.theme().gold);
  ui.canvas.text(pip + Vec2(-ui::text_width(ui, figure, size) / 2, 5.5F), figure, size, ui.theme().well);
  ui.note({.text = ui.tr("hud.affordable", {{"trade", ui.tr(content.trade[trade].name)}, {"count", count}}),
           .rect = ui::Rect::around(centre, 0, 0)});
}

void Signs::draw(const State& state, const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  const Content& content = setting_.content;
  const Hero& hero = setting_.hero(state);
  const std::vector<Station>& stations = state.village.stations;
  const bool wanted = state.phase == Phase::break_ && distance_to_walls(hero.body.position) < 4;
  const float shown = ui.eased("signs", wanted ? 1.0F : 0.0F, 0.12F);
  if (shown < 0.02F || stations.empty()) return;
  if (frames_ % frames_per_count == 0) {
    const Ref<Trade> due = stations[frames_ / frames_per_count % stations.size()].trade;
    affordable_[due.index] = count_affordable(setting_, state, due);
  }
  ++frames_;

  const float opacity = ui.canvas.opacity;
  const Vec2 heart = viewpoint.to_screen(land_.lift(hero.body.position, 0.8F));
  const Station* in_reach = station_in_reach(content, state, hero);  // the prompt names that one
  for (const Station& station : stations) {
    const Vec2 centre =
        viewpoint.to_screen(land_.lift(station_front(content.trade[station.trade]))) + Vec2(0, 24);
    if (&station == in_reach || !ui.screen().contains(centre)) continue;
    // It gives way to the hero, and to the belt.
    ui.canvas.opacity = shown * core::smoothstep(25, 55, core::length((centre - heart) * Vec2(0.5F, 1))) *
                        core::smoothstep(96, 120, ui.screen().h - centre.y + (ui.phone() ? 96.0F : 0.0F));
    draw_sign(station.trade, centre);
  }
  ui.canvas.opacity = opacity;
}

}  // namespace siege
