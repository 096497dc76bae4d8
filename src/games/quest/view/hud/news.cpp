#include "games/quest/view/hud/news.hpp"

#include "games/quest/rules/journal.hpp"

namespace quest::hud {
namespace {

// Dark in the middle, between two gold rules, and clear at each end.
void draw_ribbon(const Pane& pane, const Rect& rect) {
  const auto strip = [&](Rect band, Color color, float fade) {
    const Color clear = color.faded(0);
    pane.ui.canvas.gradient(band.cut_left(fade), {clear, color, color, clear});
    pane.ui.canvas.gradient(band.cut_right(fade), {color, clear, clear, color});
    pane.ui.canvas.fill(band, color);
  };
  strip(rect, pane.theme().well.faded(0.72F), rect.w / 5);
  for (const float y : {rect.y, rect.bottom() - 2})
    strip({rect.x, y, rect.w, 2}, pane.theme().gold, rect.w / 2);
}

// The key of what one hero must be told about the other for as long as it lasts, or null.
const char* plight_in(const Pane& pane) {
  if (pane.hero().waiting) return "advice.wait";
  if (pane.partner().waiting) return "advice.awaited";
  const bool is_down = pane.hero().task.doing == Doing::fallen;
  if (pane.state.parted() || is_down == (pane.partner().task.doing == Doing::fallen)) return nullptr;
  if (!is_down) return "advice.fallen";
  return pane.state.players == 2 ? "advice.down" : nullptr;
}

std::string treasure_of(const Pane& pane, Ref<Map> map) {
  const Chests chests = chests_on(pane.content, pane.state.flags, map);
  if (chests.all == 0 || pane.content.map[map].setting != Setting::wild) return {};
  return pane.tr("banner.chests", {{"opened", chests.opened}, {"all", chests.all}});
}

}  // namespace

void News::advise(std::string text, std::string icon) {
  advice_left_ = reading_time(text);
  advice_ = std::move(text);
  advice_icon_ = std::move(icon);
}

void News::leave_out(const std::string& goal) {
  std::erase_if(banners_,
                [&](const Banner& old) { return old.sort == Banner::Sort::goal && old.about == goal; });
}

void News::witness(const Pane& pane, const Event& event) {
  const bool is_mine = event.hero == pane.who();
  const std::string& partners_face = pane.content.character(pane.other()).model.id;
  switch (event.kind) {
    case EventKind::in_vain: {
      if (!is_mine || event.map != pane.hero().map) return;
      const Kind& kind = pane.here().kind(event.thing);
      if (!kind.hint.empty()) advise(pane.tr(kind.hint), kind.model.id);
      return;
    }
    case EventKind::shouted: return advise(pane.about(pane.other(), "advice.shouted"), partners_face);
    case EventKind::halted:
      if (is_mine || !is_climbing(pane.hero()) || puzzle_around(pane, pane.who()) != nullptr) return;
      return advise(pane.about(pane.other(), "advice.halted"), partners_face);
    case EventKind::alerted: return advise(pane.about(pane.other(), "advice.alerted"), partners_face);
    case EventKind::woke: return advise(pane.tr("advice.woke"), "icon_heart");
    case EventKind::dawn:
    case EventKind::dusk:
      if (pane.state.clock.still > 0) return;
      return advise(pane.tr(key_for("advice.", event.kind), {{"day", pane.state.clock.day()}}),
                    event.kind == EventKind::dawn ? "icon_sun" : "icon_moon");
    case EventKind::handed: {
      const Ref<Tool> tool = core::Table<Tool>::ref(event.amount);
      if (is_mine || pane.state.players == 1) return;
      return advise(
          pane.tr("advice.handed", {{"hero", pane.name_of(pane.other())}, {"tool", pane.name_of(tool)}}),
          pane.content.tool[tool].model.id);
    }
    case EventKind::entered_room: {
      if (!is_mine || event.map != pane.hero().map) return;
      const Room& room = pane.content.map[event.map].rooms[event.amount];
      std::erase_if(banners_, [](const Banner& old) { return old.sort == Banner::Sort::place; });
      if (!room.name.empty()) banners_.push_back({Banner::Sort::place, {}, pane.tr(room.name)});
      return;
    }
    case EventKind::ending: return banners_.clear();
    case EventKind::journal:
    case EventKind::quest_done: return tell_of_errand(pane, event);
    default: return tell_of_find(pane, event);
  }
}

void News::tell_of_find(const Pane& pane, const Event& event) {
  const Content& content = pane.content;
  const auto find = [&](std::string heading, std::string_view name, std::string about,
                        const std::string& icon) {
    // It is shown while the hero still holds it up.
    const auto place =
        std::ranges::find_if(banners_, [](const Banner& old) { return old.sort != Banner::Sort::find; });
    banners_.insert(place, {Banner::Sort::find, std::move(heading), pane.tr(name), std::move(about), icon});
  };
  if (event.kind == EventKind::found_tool) {
    const Tool& tool = content.tool.entries[event.amount];
    find(pane.tr("banner.tool"), tool.name, pane.tr(tool.about), tool.model.id);
  } else if (event.kind == EventKind::found_keepsake) {
    const Keepsake& keepsake = content.keepsake.entries[event.amount];
    find(pane.tr("banner.keepsake"), keepsake.name, pane.tr(keepsake.about), keepsake.model.id);
  } else if (event.kind == EventKind::hearts) {
    find(pane.tr("banner.heart"), "banner.heart_name",
         pane.tr("banner.heart_about", {{"hearts", pane.state.full_health / 2}}), "prize_heart");
  } else if (event.kind == EventKind::found_food && event.hero == pane.who() &&
             pane.hero().task.doing != Doing::at_counter) {
    const Food& food = content.food.entries[event.amount];
    advise(pane.tr("advice.food", {{"food", pane.tr(food.name)}}), food.model.id);
  }
}

void News::tell_of_errand(const Pane& pane, const Event& event) {
  const Errand& errand = pane.content.quest.entries[event.amount];
  const Goal* goal = goal_in(errand, pane.state.flags);
  if (goal == nullptr) {
    if (!errand.chapter)
      banners_.push_back({.heading = pane.tr("banner.favour_done"), .name = pane.tr(errand.name)});
    return;
  }
  // A later chapter may move on before it has begun, and is not given away.
  if (errand.chapter && errand.chapter != pane.state.tally.chapter) return;
  const bool is_new = !errand.chapter && progress_in(errand, pane.state.flags) == 1;
  Banner banner{is_new ? Banner::Sort::favour : Banner::Sort::goal,
                pane.tr(is_new ? "banner.favour" : "banner.goal"), pane.tr(errand.name), pane.tr(goal->text),
                "icon_journal"};
  std::erase_if(banners_,
                [&](const Banner& old) { return old.name == banner.name && old.icon == banner.icon; });
  banners_.push_back(std::move(banner));
}

void News::mind_the_way(const Pane& pane) {
  const State& state = pane.state;
  if (std::exchange(chapter_, state.tally.chapter) != state.tally.chapter) {
    const Errand& chapter = pane.content.quest[present_chapter(pane.content, state.flags)];
    banners_.push_back({.heading = pane.tr("journal.chapter", {{"number", state.tally.chapter}}),
                        .name = pane.tr(chapter.name)});
  }
  const std::optional<Ref<Map>> last = std::exchange(map_, pane.hero().map);
  const bool has_only_switched = std::exchange(who_, pane.who()) != pane.who() && last == pane.partner().map;
  if (last != pane.hero().map && !has_only_switched) {
    const Map& map = pane.content.map[pane.hero().map];
    std::erase_if(banners_, [](const Banner& old) { return old.sort == Banner::Sort::place; });
    banners_.push_back(
        {Banner::Sort::place, treasure_of(pane, pane.hero().map), pane.tr(map.name), pane.tr(map.about)});
  }
}

void News::draw(const Pane& pane, Rect& column, float seconds) {
  mind_the_way(pane);
  draw_advice(pane, column, seconds);
  draw_banner(pane, column, seconds);
}

bool News::lies_low(const Pane& pane) const {
  return pane.is_narrow() && !pane.ui.phone() && !banners_.empty() &&
         banners_.front().sort == Banner::Sort::find;
}

void News::draw_advice(const Pane& pane, Rect& column, float seconds) {
  ui::Ui& ui = pane.ui;
  const char* plight = plight_in(pane);
  advice_left_ -= seconds;
  if (plight != nullptr && advice_left_ <= 0.3F) {
    advise(pane.about(pane.other(), plight), pane.content.character(pane.other()).model.id);
    advice_left_ = 0.3F;
  }
  if (advice_left_ <= 0) return;
  const float beside = advice_icon_.empty() ? 32 : 76;
  const float width = std::min(ui::text_width(ui, advice_, 18) + beside + 1, column.w);
  const float height = std::max(48.0F, ui::text_height(ui, advice_, 18, width - beside) + 22);
  if (height > column.h) return;
  const gfx::Faded faded(ui.canvas, core::saturate(advice_left_ / 0.25F));
  Rect card = column.cut_top(height, ui::gap).centred(width, height);
  ui::panel(ui, card);
  card = card.inset(16, 4);
  if (!advice_icon_.empty()) ui::icon(ui, card.cut_left(36, ui::gap), advice_icon_);
  ui::label(ui, card, advice_);
}

void News::draw_banner(const Pane& pane, Rect& column, float seconds) {
  if (banners_.empty()) return;
  ui::Ui& ui = pane.ui;
  Banner& banner = banners_.front();
  const bool has_picture = !banner.icon.empty();
  const float name_size = has_picture ? 24.0F : ui.phone() ? 28.0F : 36.0F;
  const float about_room =
      banner.about.empty()
          ? 0
          : ui::text_height(ui, banner.about, 16, column.w - (has_picture ? 124.0F : 64.0F)) + 6;
  const float height = (banner.heading.empty() ? 0.0F : 22.0F) + name_size + about_room + 28;
  if (height > column.h) return;

  // A queue moves faster.
  const float length = reading_time(banner.about) * (banners_.size() > 2 ? 0.7F : 1);
  banner.age += seconds;
  const float arrival = core::smoothstep(0, 0.3F, banner.age);
  const gfx::Faded faded(ui.canvas, arrival * core::saturate((length - banner.age) / 0.4F));
  Rect card = (lies_low(pane) ? column.cut_bottom(height, ui::gap) : column.cut_top(height, ui::gap))
                  .moved(0, 6 * (1 - arrival));
  if (has_picture) {
    ui::panel(ui, card);
    ui.canvas.outline(card, pane.theme().gold, 12, 2);
    card = card.inset(16, 14);
    const Rect picture = card.cut_left(76, 16);
    ui.canvas.disc(picture.centre(), 36, pane.theme().focused_row);
    ui::icon(ui, Rect::around(picture.centre(), 68, 68), banner.icon);
  } else {
    draw_ribbon(pane, card);
    card = card.inset(32, 14);
  }
  const ui::Align align = has_picture ? ui::Align::left : ui::Align::centre;
  if (!banner.heading.empty())
    ui::label(ui, card.cut_top(16, 6), banner.heading,
              {.size = 16, .color = pane.theme().gold, .align = align});
  ui::label(ui, card.cut_top(name_size, 6), banner.name, {.size = name_size, .align = align});
  ui::label(ui, card, banner.about, {.size = 16, .color = pane.theme().quiet, .align = align});
  if (banner.age > length) banners_.pop_front();
}

}  // namespace quest::hud
