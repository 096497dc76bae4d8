#include "games/trails/view/play/hud.hpp"

#include "games/trails/view/play/star_marks.hpp"

namespace trails {
namespace {

constexpr float way_row = 22;

// The top right then belongs to buttons.
bool keeps_left(const ui::Ui& ui) {
  return ui.phone() || ui.devices.has_touch();
}

// Each figure has a column of its own, so that a running clock does not tremble.
void steady_figures(ui::Ui& ui, const Rect& rect, const std::string& text, float size, Color color) {
  const float column = ui::text_width(ui, "0", size);
  float x = rect.x;
  for (const char& letter : text) {
    const std::string_view one(&letter, 1);
    const float own = ui::text_width(ui, one, size);
    const float width = letter >= '0' && letter <= '9' ? column : own;
    ui.canvas.text({x + (width - own) / 2, rect.centre().y + size * 0.35F}, one, size, color);
    x += width;
  }
  ui.note({.text = text, .rect = {rect.x, rect.centre().y - size / 2, x - rect.x, size}});
}

}  // namespace

void hud_plate(ui::Ui& ui, const Rect& rect) {
  ui.canvas.fill(rect, ui.theme().panel.faded(0.8F), 12);
}

Hud::Hud(const Setting& setting, const Stage& stage, const Layout& layout, const ProvenWay& way)
    : setting_(setting), stage_(stage), layout_(layout), way_(way), embers_(layout.count(Part::ember)) {
  for (ThingId id = 0; id < std::ssize(layout.things); ++id) {
    const Thing& thing = layout.things[id];
    if (thing.part == Part::bell) longest_bell_ = std::max(longest_bell_, thing.lasts);
    if (!way.empty() && (thing.part == Part::checkpoint || thing.part == Part::orb))
      landmarks_.push_back({id, way.share(way.nearest(to_metres(thing.track.front().at)))});
  }
  // The orb is drawn over the lamps.
  std::ranges::partition(landmarks_,
                         [&](const Landmark& mark) { return layout.things[mark.thing].part != Part::orb; });
}

gfx::Faded Hud::giving_way(const Moment& now, std::string_view name, const Rect& plate) const {
  constexpr float notice = 24;
  const bool hides = std::ranges::any_of(now.figures, [&](const Rect& figure) {
    const Rect shared = figure.overlap(plate.inset(-notice));
    return shared.w > 0 && shared.h > 0;
  });
  return {setting_.ui().canvas, setting_.ui().eased(name, hides ? 0.2F : 1, 0.04F)};
}

// A star is bright while this run can still earn it, and has a tick if an earlier one did.
void Hud::lay_out_clock(const Moment& now, Rect& top) const {
  constexpr float mark = 34;
  const Attempt& attempt = now.attempt;
  ui::Ui& ui = setting_.ui();
  const ui::Theme& theme = ui.theme();
  const Tick goal = core::to_ticks(stage_.time_goal);
  const bool ranked = !stage_.boss;
  const bool late = ranked && attempt.clock > goal;
  const std::string time = clock_text(attempt.clock);
  const std::string against = ranked ? ui.tr("hud.goal", {{"time", clock_text(goal)}}) : "";
  const float figures = ui::text_width(ui, std::string(time.size(), '0'), 24) - 2;
  const float words = ranked ? ui::text_width(ui, against, 16) + 12 : 0;
  Rect row = top.cut_left(figures + words + 24 + (ranked ? 3 * mark : 0), ui::gap);
  const Rect plate{row.x, row.y, row.w, row.h + (way_.empty() ? 0 : way_row)};
  const gfx::Faded faded = giving_way(now, "clock", plate);
  hud_plate(ui, plate);
  row = row.inset(12, 0);
  if (!way_.empty()) lay_out_way(now, {row.x + 6, row.bottom() - 2, row.w - 14, way_row});
  steady_figures(ui, row.cut_left(figures), time, 24, late ? theme.refusal : theme.text);
  if (!ranked) return;
  ui::label(ui, row.cut_left(words), against, {.size = 16, .color = theme.quiet});
  const Stars in_reach{attempt.deaths == 0, !late, layout_.count(Part::orb) > 0};
  for (const StarKind& kind : star_kinds) {
    const Vec2 centre = row.cut_left(mark).centre();
    const bool open = in_reach.*kind.earned;
    const bool waits = kind.earned == &Stars::orb && !attempt.life.orb;
    paint_star_mark(ui, centre, kind,
                    !open   ? theme.border
                    : waits ? theme.quiet
                            : theme.gold,
                    open ? 1 : 0.35F);
    if (!open) ui.canvas.line(centre + Vec2(-11, 11), centre + Vec2(11, -11), 2.5F, theme.refusal);
    if (now.record != nullptr && now.record->stars.*kind.earned)
      ui::tick_mark(ui, centre + Vec2(10, -11), 10, theme.good);
  }
}

// From the start to the exit, with the lamps, the orb until it is taken, the ghost and Pip.
void Hud::lay_out_way(const Moment& now, const Rect& row) const {
  ui::Ui& ui = setting_.ui();
  const ui::Theme& theme = ui.theme();
  const auto at = [&](float share) { return Vec2(row.x + row.w * share, row.centre().y); };
  const auto pin = [&](std::string_view model, float share) {
    ui::icon(ui, Rect::around(at(share), way_row, way_row), model);
  };
  const float gone = ui.eased("way", way_.share(now.place));
  ui.canvas.line(at(0), at(1), 4, theme.border);
  if (gone > 0) ui.canvas.line(at(0), at(gone), 4, theme.gold);
  for (const Landmark& mark : landmarks_) {
    const bool taken = now.attempt.life.has_taken(mark.thing);
    if (layout_.things[mark.thing].part == Part::checkpoint) {
      ui.canvas.disc(at(mark.share), 5, taken ? theme.gold : theme.quiet);
      if (!taken) ui.canvas.disc(at(mark.share), 3, theme.well);
    } else if (!taken) {
      pin("orb", mark.share);
    }
  }
  pin("icon_lantern", 1);
  if (now.ghost_place) pin("icon_ghost", ui.eased("ghost_way", way_.share(*now.ghost_place)));
  ui::arrow(ui, at(gone), {1, 0}, 19, theme.well);
  ui::arrow(ui, at(gone), {1, 0}, 13, theme.text);
}

void Hud::call_split(Tick gap) {
  constexpr float time_to_read = 2.5F;
  split_ = gap;
  split_left_ = time_to_read;
}

void Hud::lay_out_split(Vec2 corner) const {
  constexpr float size = 22;
  ui::Ui& ui = setting_.ui();
  const std::string text =
      ui.tr(split_ > 0 ? "hud.behind" : "hud.ahead", {{"time", clock_text(std::abs(split_))}});
  const gfx::Faded faded(ui.canvas, core::saturate(split_left_ * 4));
  Rect row{corner.x, corner.y, ui::text_width(ui, text, size) + 54, 34};
  hud_plate(ui, row);
  row = row.inset(8, 3);
  ui::icon(ui, row.cut_left(row.h, 4), "icon_ghost");
  ui::label(ui, row, text, {.size = size, .color = split_ > 0 ? ui.theme().refusal : ui.theme().good});
}

void Hud::lay_out_haul(const Moment& now, Rect top) const {
  constexpr float picture = 28;
  const Attempt& attempt = now.attempt;
  ui::Ui& ui = setting_.ui();
  const Life& life = attempt.life;
  std::vector<std::pair<std::string_view, std::string>> items;
  if (life.keys > 0) items.emplace_back("key", std::to_string(life.keys));
  if (life.piece) items.emplace_back("piece", "");
  if (life.orb) items.emplace_back("orb", "");
  if (embers_ > 0)
    items.emplace_back("ember", ui.tr("hud.embers", {{"count", life.embers}, {"all", embers_}}));
  items.emplace_back("icon_skull", std::to_string(attempt.deaths));
  const auto width_of = [&](const std::string& text) {
    return text.empty() ? 4 : ui::text_width(ui, text, 18) + 14;
  };
  float width = 12;
  for (const auto& [model, text] : items) width += picture + width_of(text);
  Rect row = keeps_left(ui) ? top.cut_left(width) : top.cut_right(width);
  const gfx::Faded faded = giving_way(now, "haul", row);
  hud_plate(ui, row);
  // A fuse, which burns down until the chain of embers breaks.
  if (const Tick whole = setting_.content.movement.chain; attempt.chain.left > 0 && whole > 0) {
    const float left = std::min(core::to_float(attempt.chain.left) / core::to_float(whole), 1.0F);
    ui.canvas.fill({row.x + 10, row.bottom() - 6, (row.w - 20) * left, 4}, ui.theme().gold, 2);
  }
  row.cut_left(8);
  for (const auto& [model, text] : items) {
    ui::icon(ui, row.cut_left(picture).centred(picture, picture), model);
    ui::label(ui, row.cut_left(width_of(text)).moved(2, 0), text);
  }
}

// A full pip for each phase that is left.
void Hud::lay_out_boss(const Moment& now, const Boss& boss, Rect& column) const {
  constexpr float pip_width = 26;
  ui::Ui& ui = setting_.ui();
  const std::string name = ui.tr(boss.name);
  const auto phases = static_cast<int>(boss.phases.size());
  const float pips = core::to_float(phases) * pip_width;
  Rect row = column.cut_top(hud_row, 4).centred(ui::text_width(ui, name, 20) + pips + 44, hud_row);
  const gfx::Faded faded = giving_way(now, "boss", row);
  hud_plate(ui, row);
  row = row.inset(14, 0);
  Rect marks = row.cut_right(pips, 8);
  ui::label(ui, row, name, {.size = 20});
  for (int phase = 0; phase < phases; ++phase) {
    const Vec2 centre = marks.cut_left(pip_width).centre();
    const bool left = phase < phases - now.attempt.life.fight.phase;
    ui.canvas.disc(centre, 10, left ? ui.theme().text : ui.theme().border);
    ui.canvas.disc(centre, 8, left ? ui.theme().health : ui.theme().well);
  }
}

void Hud::lay_out_bell(const Moment& now, Rect& column) const {
  const Tick left = now.attempt.life.bell;
  ui::Ui& ui = setting_.ui();
  Rect row = column.cut_top(32).centred(200, 32);
  const gfx::Faded faded = giving_way(now, "bell", row);
  hud_plate(ui, row);
  row = row.inset(8, 3);
  ui::icon(ui, row.cut_left(row.h, 6), "bell");
  ui::bar(ui, row.centred(row.w, 10), core::to_float(left) / core::to_float(longest_bell_),
          left < core::ticks_per_second ? ui.theme().refusal : ui.theme().gold);
}

void Hud::lay_out(const Moment& now) {
  constexpr float widest = 1280;  // the corners of a wider screen are too far from Pip for a glance
  const ui::Ui& ui = setting_.ui();
  const float edge = ui.phone() ? ui::gap : hud_edge;
  Rect top = ui.screen().centred(widest, ui.screen().h).inset(edge).cut_top(hud_row);
  split_left_ = now.attempt.clock > 0 ? std::max(split_left_ - ui.seconds(), 0.0F) : 0;
  if (split_left_ > 0) lay_out_split({top.x, top.bottom() + (way_.empty() ? 0 : way_row) + 4});
  lay_out_clock(now, top);
  lay_out_haul(now, top);
  Rect column = ui.screen().inset(0, edge);
  if (layout_.boss) {
    lay_out_boss(now, *layout_.boss, column);
  } else if (keeps_left(ui)) {
    column.cut_top(hud_row, 4);
  }
  if (now.attempt.life.bell > 0) lay_out_bell(now, column);
}

}  // namespace trails
