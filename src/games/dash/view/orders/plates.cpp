#include "games/dash/view/orders/plates.hpp"

#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

constexpr float plate_width = 124;

// A row of icons and words in a dark pill, as wide as they need.
class Tag {
 public:
  explicit Tag(const Setting& setting) : setting_(setting) {}

  void icon(std::string_view model) { pieces_.push_back({.icon = model, .width = 26}); }
  void words(std::string text, Color color, float size) {
    const float width = ui::text_width(setting_.ui(), text, size) + 2;
    pieces_.push_back({.text = std::move(text), .color = color, .size = size, .width = width});
  }
  void edge(int edge) {
    if (edge != 0) pieces_.push_back({.edge = edge, .width = 16});
  }

  void draw(Vec2 centre, Color rim, float height = 32) const {
    if (pieces_.empty()) return;
    ui::Ui& ui = setting_.ui();
    float width = 14;
    for (const Piece& piece : pieces_) width += piece.width + 2;
    Rect room = Rect::around(centre, width, height);
    ui.canvas.fill(room, ui.theme().panel.faded(0.92F), 10);
    ui.canvas.outline(room, rim, 10, 2);
    room = room.inset(8, 0);
    for (const Piece& piece : pieces_) {
      const Rect place = room.cut_left(piece.width, 2);
      if (!piece.icon.empty()) ui::icon(ui, place.centred(26, 26), piece.icon);
      if (piece.edge != 0) {
        ui::arrow(ui, place.centre(), {0, core::to_float(-piece.edge)}, 15,
                  piece.edge > 0 ? ui.theme().gold : ui.theme().shield);
      }
      ui::label(ui, place, piece.text, {.size = piece.size, .color = piece.color});
    }
  }

 private:
  struct Piece {
    std::string_view icon;
    std::string text;
    Color color;
    float size = 18;
    int edge = 0;
    float width = 0;
  };

  const Setting& setting_;
  std::vector<Piece> pieces_;
};

std::string glide_name(std::string_view what, Who who) {
  return std::string(what) + std::string(core::name_of(who.side)) + std::to_string(who.slot);
}

void draw_health(const Setting& setting, const Sides& sides, Who who, const Rect& rect, int threat) {
  ui::Ui& ui = setting.ui();
  const Fighter& fighter = sides[who];
  const int most = most_hp(setting.content, sides, who);
  const auto share = [&](int hp) { return core::to_float(hp) / core::to_float(std::max(most, 1)); };
  const float shown = ui.eased(glide_name("hp", who), share(fighter.hp));
  const float trail = ui.eased(glide_name("trail", who), share(fighter.hp), 0.3F);
  const Color color =
      who.side == Side::heroes ? ui.theme().good.shaded(0.62F) : ui.theme().health.shaded(0.9F);
  ui.canvas.fill(rect.inset(-2), fighter.shield > 0 ? ui.theme().shield : ui.theme().panel, 8);
  ui::bar(ui, rect, shown, color, trail);
  const float kept = std::max(shown - share(threat), 0.0F);
  const Rect lost{rect.x + rect.w * kept, rect.y + 2, rect.w * (core::saturate(shown) - kept), rect.h - 4};
  if (lost.w >= 1) ui.canvas.fill(lost, ui.theme().gold.faded(0.55F + 0.2F * std::sin(ui.clock() * 7)));
  ui::label(ui, rect, ui.tr("duel.hp", {{"hp", fighter.hp}, {"most", most}}),
            {.size = 16, .align = ui::Align::centre, .shadow = true});
}

// An icon with a number in its corner.
void draw_token(const Setting& setting, const Rect& rect, std::string_view icon, Color rim, int number) {
  ui::Ui& ui = setting.ui();
  ui.canvas.fill(rect, ui.theme().panel, 6);
  ui.canvas.outline(rect, rim, 6, 2);
  ui::icon(ui, rect.inset(2), icon);
  if (number <= 0) return;
  ui::label(ui, {rect.x, rect.bottom() - 12, rect.w + 2, 18}, std::to_string(std::min(number, 999)),
            {.size = 16, .align = ui::Align::right, .shadow = true});
}

void draw_statuses(const Setting& setting, const Fighter& fighter, Rect row) {
  constexpr float side = 28;
  const ui::Theme& theme = setting.theme();
  const float left = row.x;
  const auto next = [&] {
    if (row.w < side) row = {left, row.y + side + 8, plate_width + 4, side};
    return row.cut_left(side, 4);
  };
  if (fighter.shield > 0) draw_token(setting, next(), "icon_shield", theme.shield, fighter.shield);
  if (fighter.guarding) draw_token(setting, next(), "icon_shield", theme.gold, 0);
  // Two rows are all that there is room for. The dossier lists the rest.
  for (const Borne& borne : fighter.statuses | std::views::take(6)) {
    const Status& status = setting.content.status[borne.status];
    draw_token(setting, next(), status.icon.id, status.harmful ? theme.refusal : theme.good,
               status.most_stacks > 1 ? borne.stacks : borne.turns);
  }
}

Vec2 above(const Rect& body, float by) {
  return {body.centre().x, std::max(body.y, 164.0F) - by};
}

}  // namespace

void draw_plate(const Setting& setting, const Sides& sides, Who who, const Rect& body, int threat) {
  Rect room{body.centre().x - plate_width / 2, body.bottom() + 8, plate_width, 64};
  Rect top = room.cut_top(28, 4);
  const Rect sign = top.cut_left(28, 2);
  draw_health(setting, sides, who, top.inset(0, 4), threat);
  badge(setting, sign, sign_of(setting.content, sides[who]));
  draw_statuses(setting, sides[who], {room.x, room.y, plate_width + 4, 28});
}

void draw_intent(const Setting& setting, const Sides& sides, Who foe, const Intent& intent,
                 const Rect& body) {
  if (!intent.ability) return;
  const ui::Theme& theme = setting.theme();
  Tag tag(setting);
  std::vector<Forecast> blows = forecast(setting.content, sides, foe, intent);
  std::erase_if(blows, [](const Forecast& blow) { return blow.who.side != Side::heroes; });
  const auto worst = std::ranges::max_element(blows, {}, &Forecast::damage);
  const bool hurts = worst != blows.end() && worst->damage + worst->absorbed > 0;
  const Ability& ability = setting.content.ability[*intent.ability];
  tag.icon(hurts ? (worst->locks_on ? "icon_target" : "icon_sword") : icon_of(setting.content, ability));
  if (hurts) tag.words(std::to_string(worst->damage), theme.text, 22);
  if (blows.size() > 1)
    tag.words(setting.tr(blows[0].by_chance ? "duel.any" : "duel.all"), theme.refusal, 16);
  if (blows.size() == 1) tag.icon(form_of(setting.content, sides[blows[0].who]).models.front().id);
  tag.draw(above(body, 24), blows.empty() ? theme.shield : theme.health, 36);
  ui::label(setting.ui(), Rect::around(above(body, 66), plate_width, 44), setting.tr(ability.name),
            {.size = 16, .align = ui::Align::centre, .shadow = true});
}

void draw_danger(const Setting& setting, const Duel& duel, const Sides& sides, Who hero, const Rect& body) {
  int damage = 0;
  for (int slot = 0; slot < std::ssize(duel.intents); ++slot) {
    if (!duel.intents[slot].ability || !sides.foes[slot].stands()) continue;
    for (const Forecast& blow : forecast(setting.content, sides, {Side::foes, slot}, duel.intents[slot])) {
      if (blow.who == hero && !blow.by_chance) add_capped(damage, blow.damage);
    }
  }
  if (damage == 0) return;
  const bool fatal = damage >= sides[hero].hp;
  Tag tag(setting);
  tag.icon(fatal ? "icon_skull" : "icon_sword");
  tag.words(setting.tr("duel.damage", {{"amount", damage}}), setting.theme().refusal, 18);
  tag.draw(above(body, 22), fatal ? setting.theme().health : setting.theme().border, 30);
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
    tag.edge(forecast.edge);
  } else if (forecast.healing > 0 || forecast.shield > 0) {
    tag.icon(forecast.healing > 0 ? "icon_heart" : "icon_shield");
    tag.words(
        setting.tr("duel.gain", {{"amount", forecast.healing > 0 ? forecast.healing : forecast.shield}}),
        theme.good, 22);
  }
  if (!forecast.statuses.empty()) tag.icon(setting.content.status[forecast.statuses.front()].icon.id);
  tag.draw({body.centre().x, body.bottom() - 22}, chosen ? theme.gold : theme.border, 36);
}

}  // namespace dash
