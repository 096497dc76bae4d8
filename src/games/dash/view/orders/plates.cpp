#include "games/dash/view/orders/plates.hpp"

#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

float plate_width(const ui::Ui& ui) {
  return ui.phone() ? 124 : 132;
}

void draw_pill(ui::Ui& ui, const Rect& rect, Color rim) {
  ui.canvas.fill(rect, ui.theme().panel.faded(0.92F), 10);
  ui.canvas.outline(rect, rim, 10, 2);
}

// A row of icons and words in a dark pill, as wide as they need.
class Tag {
 public:
  explicit Tag(const Setting& setting) : setting_(setting) {}

  void icon(std::string_view model, float side = 26) { pieces_.push_back({.icon = model, .width = side}); }
  void words(std::string text, Color color, float size) {
    const float width = ui::text_width(setting_.ui(), text, size) + 2;
    pieces_.push_back({.text = std::move(text), .color = color, .size = size, .width = width});
  }
  void arrow(Vec2 way, Color color) { pieces_.push_back({.color = color, .way = way, .width = 14}); }

  float width() const {
    float width = 14;
    for (const Piece& piece : pieces_) width += piece.width + 2;
    return width;
  }

  void draw(Vec2 centre, Color rim, float height) const {
    if (pieces_.empty()) return;
    draw_pill(setting_.ui(), Rect::around(centre, width(), height), rim);
    draw_row(centre, height);
  }

  void draw_row(Vec2 centre, float height) const {
    ui::Ui& ui = setting_.ui();
    Rect room = Rect::around(centre, width(), height).inset(8, 0);
    for (const Piece& piece : pieces_) {
      const Rect place = room.cut_left(piece.width, 2);
      if (!piece.icon.empty()) ui::icon(ui, Rect::around(place.centre(), place.w, place.w), piece.icon);
      if (piece.way) ui::arrow(ui, place.centre(), *piece.way, 13, piece.color);
      ui::label(ui, place, piece.text, {.size = piece.size, .color = piece.color});
    }
  }

 private:
  struct Piece {
    std::string_view icon;
    std::string text;
    Color color;
    float size = 18;
    std::optional<Vec2> way;
    float width = 0;
  };

  const Setting& setting_;
  std::vector<Piece> pieces_;
};

std::string glide_name(std::string_view what, Who who) {
  return std::string(what) + std::string(core::name_of(who.side)) + std::to_string(who.slot);
}

void draw_health(const Setting& setting, const Sides& sides, Who who, const Rect& rect, Health health) {
  ui::Ui& ui = setting.ui();
  const Fighter& fighter = sides[who];
  const int most = most_hp(setting.content, sides, who);
  const auto share = [&](int hp) { return core::to_float(hp) / core::to_float(std::max(most, 1)); };
  const float shown = ui.eased(glide_name("hp", who), share(health.hp));
  const float trail = ui.eased(glide_name("trail", who), share(health.hp), 0.3F);
  const Color color =
      who.side == Side::heroes ? ui.theme().good.shaded(0.62F) : ui.theme().health.shaded(0.9F);
  ui.canvas.fill(rect.inset(-2), fighter.shield > 0 ? ui.theme().shield : ui.theme().panel, 8);
  ui::bar(ui, rect, shown, color, trail);
  const float kept = std::max(shown - share(health.threat), 0.0F);
  const Rect lost{rect.x + rect.w * kept, rect.y + 2, rect.w * (core::saturate(shown) - kept), rect.h - 4};
  if (lost.w >= 1) ui.canvas.fill(lost, ui.theme().gold.faded(0.55F + 0.2F * std::sin(ui.clock() * 7)));
  ui::label(ui, rect, ui.tr("duel.hp", {{"hp", health.hp}, {"most", most}}),
            {.size = 16, .align = ui::Align::centre, .shadow = true});
}

// An icon with a number in its corner.
void draw_token(const Setting& setting, const Rect& rect, std::string_view icon, Color rim, int number) {
  ui::Ui& ui = setting.ui();
  ui.canvas.fill(rect, ui.theme().panel, 6);
  ui.canvas.outline(rect, rim, 6, 2);
  ui::icon(ui, rect.inset(2), icon);
  if (number <= 0) return;
  const std::string text = std::to_string(std::min(number, 999));
  const float width = ui::text_width(ui, text, 16) + 6;
  const Rect corner{rect.right() + (ui.phone() ? 6.0F : 3.0F) - width, rect.bottom() - 12, width, 18};
  ui.canvas.fill(corner, ui.theme().panel, 6);
  ui::label(ui, corner, text, {.size = 16, .align = ui::Align::centre});
}

void draw_statuses(const Setting& setting, const Fighter& fighter, Rect row) {
  const float side = row.h;
  const ui::Theme& theme = setting.theme();
  const Rect first_row = row;
  const auto next = [&] {
    if (row.w < side) row = first_row.moved(0, row.y - first_row.y + side + 8);
    return row.cut_left(side, setting.ui().phone() ? 6 : 4);
  };
  if (fighter.shield > 0) draw_token(setting, next(), "icon_shield", theme.shield, fighter.shield);
  if (fighter.guarding) draw_token(setting, next(), "icon_shield", theme.gold, 0);
  // Two rows are all that there is room for, and on a phone one. The dossier lists the rest.
  for (const Borne& borne : fighter.statuses | std::views::take(6)) {
    if (setting.ui().phone() && row.w < side) break;
    const Status& status = setting.content.status[borne.status];
    draw_token(setting, next(), status.icon.id, status.harmful ? theme.refusal : theme.good,
               status.most_stacks > 1 ? borne.stacks : borne.turns);
  }
}

// The middle of a tag that hangs over its head, clear of the forecast on even the smallest.
Vec2 above(const ui::Ui& ui, const Rect& body, float height) {
  // The scoreboard and a lesson have the screen above this.
  const float highest_tag = ui.phone() ? 56 : 116;
  const float head = std::min(body.y - 6, body.bottom() - 84);
  return {body.centre().x, std::max(head - height, highest_tag) + height / 2};
}

struct Danger {
  int sure = 0;
  int worst = 0;
};

Danger intended_for(const Content& content, const Duel& duel, const Sides& sides, Who hero,
                    bool if_guarding) {
  if (if_guarding) {
    Sides guarded = sides;
    guarded[hero].guarding = true;
    return intended_for(content, duel, guarded, hero, false);
  }
  Danger danger;
  for (int slot = 0; slot < std::ssize(duel.intents); ++slot) {
    if (!duel.intents[slot].ability || !sides.foes[slot].stands()) continue;
    for (const Forecast& blow : forecast(content, sides, {Side::foes, slot}, duel.intents[slot])) {
      if (blow.who != hero) continue;
      add_capped(danger.worst, blow.damage);
      if (!blow.by_chance) add_capped(danger.sure, blow.damage);
    }
  }
  return danger;
}

// Scattered hits are told one by one, since their sum would read as a single blow that no hero could bear.
std::string force_of(const Setting& setting, const Forecast& blow) {
  const int force = blow.damage + blow.absorbed;
  if (!blow.by_chance || blow.hits < 2) return std::to_string(force);
  return setting.tr("duel.scattered", {{"hits", blow.hits}, {"each", (force + blow.hits - 1) / blow.hits}});
}

}  // namespace

void draw_plate(const Setting& setting, const Sides& sides, Who who, const Rect& body, Health health) {
  ui::Ui& ui = setting.ui();
  const std::string name = ui.tr(name_of(setting.content, sides[who]));
  const float width = std::clamp(body.w, plate_width(ui), 208.0F);
  const float name_height = ui::text_height(ui, name, 16, width - 4);
  Rect room{body.centre().x - width / 2, body.bottom() + (ui.phone() ? 8.0F : 16.0F) - name_height, width,
            name_height + 32};
  ui.canvas.fill(room, ui.theme().panel.faded(0.85F), 10);
  draw_statuses(setting, sides[who],
                {body.centre().x - plate_width(ui) / 2, room.bottom() + 2, plate_width(ui),
                 ui.phone() ? 26.0F : 28.0F});
  room = room.inset(2);
  ui::label(ui, room.cut_top(name_height), name, {.size = 16, .align = ui::Align::centre});
  badge(setting, room.cut_left(28), sign_of(setting.content, sides[who]));
  draw_health(setting, sides, who, room.inset(4), health);
}

void draw_intent(const Setting& setting, const Sides& sides, Who foe, const Intent& intent,
                 const Rect& body) {
  if (!intent.ability) return;
  ui::Ui& ui = setting.ui();
  const ui::Theme& theme = setting.theme();
  Tag tag(setting);
  std::vector<Forecast> blows = forecast(setting.content, sides, foe, intent);
  std::erase_if(blows, [](const Forecast& blow) { return blow.who.side != Side::heroes; });
  // Before any shield, or a blow that only breaks one would read as harmless.
  const auto force = [](const Forecast& blow) { return blow.damage + blow.absorbed; };
  const auto worst = std::ranges::max_element(blows, {}, force);
  const bool hurts = worst != blows.end() && force(*worst) > 0;
  const Ability& ability = setting.content.ability[*intent.ability];
  tag.icon(hurts ? (worst->locks_on ? "icon_target" : "icon_sword") : icon_of(setting.content, ability),
           ui.phone() ? 22 : 26);
  if (hurts) tag.words(force_of(setting, *worst), theme.text, ui.phone() ? 20 : 22);
  if (!blows.empty()) tag.arrow({1, 0}, theme.refusal);
  if (blows.size() > 1) tag.words(ui.tr(blows[0].by_chance ? "duel.any" : "duel.all"), theme.refusal, 18);
  if (blows.size() == 1)
    tag.icon(form_of(setting.content, sides[blows[0].who]).models.front().id, ui.phone() ? 32 : 42);
  // The figure says enough where room is short.
  if (hurts && ui.phone()) return tag.draw(above(ui, body, 38), theme.health, 38);

  const std::string name = ui.tr(ability.name);
  const float width =
      std::max(tag.width(), std::min(ui::text_width(ui, name, 16) + 16, std::max(plate_width(ui), body.w)));
  const float name_height = ui::text_height(ui, name, 16, width - 8);
  const float height = name_height + (ui.phone() ? 38.0F : 48.0F);
  Rect room = Rect::around(above(ui, body, height), width, height);
  draw_pill(ui, room, blows.empty() ? theme.shield : theme.health);
  room = room.inset(3);
  ui::label(ui, room.cut_top(name_height), name,
            {.size = 16, .color = theme.quiet, .align = ui::Align::centre});
  tag.draw_row(room.centre(), room.h);
}

int danger_to(const Content& content, const Duel& duel, const Sides& sides, Who hero, bool if_guarding) {
  return intended_for(content, duel, sides, hero, if_guarding).sure;
}

int worst_danger_to(const Content& content, const Duel& duel, const Sides& sides, Who hero,
                    bool if_guarding) {
  return intended_for(content, duel, sides, hero, if_guarding).worst;
}

void draw_danger(const Setting& setting, Health health, const Rect& body) {
  if (health.threat == 0) return;
  const ui::Theme& theme = setting.theme();
  const bool fatal = health.threat >= health.hp;
  Tag tag(setting);
  if (fatal) tag.icon("icon_skull");
  tag.words(setting.tr("duel.danger", {{"amount", health.threat}}), theme.refusal, 18);
  const Vec2 centre = above(setting.ui(), body, 44) - Vec2(0, 6);
  const Color rim = fatal ? theme.health : theme.border;
  ui::arrow(setting.ui(), centre + Vec2(0, 20), {0, 1}, 16, rim);
  tag.draw(centre, rim, 32);
}

void draw_forecast(const Setting& setting, const Sides& sides, const Forecast& forecast, const Rect& body,
                   bool chosen) {
  const ui::Theme& theme = setting.theme();
  const Fighter& fighter = sides[forecast.who];
  Tag tag(setting);
  if (forecast.damage + forecast.absorbed > 0) {
    if (forecast.damage >= fighter.hp && !forecast.by_chance) tag.icon("icon_skull");
    const std::string_view key = forecast.by_chance ? "duel.maybe_damage" : "duel.damage";
    tag.words(setting.tr(key, {{"amount", forecast.damage}}), forecast.edge > 0 ? theme.gold : theme.text,
              24);
    if (forecast.edge != 0)
      tag.arrow({0, core::to_float(-forecast.edge)}, forecast.edge > 0 ? theme.gold : theme.shield);
  } else if (forecast.healing > 0 || forecast.shield > 0) {
    tag.icon(forecast.healing > 0 ? "icon_heart" : "icon_shield");
    tag.words(
        setting.tr("duel.gain", {{"amount", forecast.healing > 0 ? forecast.healing : forecast.shield}}),
        theme.good, 22);
  }
  if (!forecast.statuses.empty()) tag.icon(setting.content.status[forecast.statuses.front()].icon.id);
  tag.draw({body.centre().x, body.bottom() - 46}, chosen ? theme.gold : theme.border, 36);
}

}  // namespace dash
