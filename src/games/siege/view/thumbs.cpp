#include "games/siege/view/thumbs.hpp"

#include "games/siege/view/belt.hpp"
#include "ui/touch_controls.hpp"

namespace siege {
namespace {

struct ThumbPlace {
  std::string_view action;
  Vec2 from_corner;  // leftwards and upwards from the bottom right
  float diameter;
};

// What a fight needs rings the attack stick. Each keeps its place whichever others are there, because a thumb
// that stays down would press one that moved under it.
constexpr std::array<ThumbPlace, 10> thumb_places{{{"attack", {92, 88}, 88},
                                                   {"dodge", {204, 48}, 68},
                                                   {"special", {190, 130}, 64},
                                                   {"ability_1", {122, 190}, 56},
                                                   {"ability_2", {52, 190}, 56},
                                                   {"gather", {202, 210}, 68},
                                                   {"potion", {280, 40}, 56},
                                                   {"next_potion", {338, 34}, 40},
                                                   {"swap", {110, 260}, 52},
                                                   {"build", {44, 260}, 56}}};

std::string_view action_taught_by(std::string_view lesson) {
  if (lesson == "skills" || lesson == "gear") return "bag";
  return lesson == "station" ? "gather" : lesson;
}

// It lives for a frame.
struct Thumbs {
  const Setting& setting;
  const State& state;
  std::string_view taught;
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);

  ui::Rect place_of(std::string_view action) const {
    if (action == "bag") return ui::pause_corner(ui).moved(-ui::finger_room, 0).inset(4);
    const ThumbPlace& place = *std::ranges::find(thumb_places, action, &ThumbPlace::action);
    return ui::Rect::around(ui.screen().size() - place.from_corner, place.diameter, place.diameter);
  }

  void button(std::string_view action, const ui::Rect& rect, ui::TouchFace face) const {
    face.lit = face.lit || action == taught;
    ui::touch_button(ui, rect.centre(), rect.w, std::string(action), face);
  }

  void draw_count(Vec2 centre, int count) const {
    const std::string text = count_text(setting, count);
    const ui::Rect badge = ui::Rect::around(centre, std::max(ui::text_width(ui, text, 16) + 8, 20.0F), 20);
    ui.canvas.fill(badge, ui.theme().well.faded(0.85F), 10);
    ui::label(ui, badge, text, {.size = 16, .align = ui::Align::centre});
  }

  void move_stick(const ui::Rect& area) const {
    ui::touch_stick(ui, area, "move", {108, ui.screen().h - 88}, ui.tr("thumb.move"));
  }

  // What the weapon has left is shown above the stick, clear of the thumb.
  void attack_stick(const ui::Rect& area, const BeltSlot& weapon) const {
    const Vec2 rest = place_of("attack").centre();
    ui::touch_stick(ui, area, "aim", rest, {}, "attack");
    if (!ui.touch.stick("aim")) ui::icon(ui, ui::Rect::around(rest, 44, 44), weapon.icon);
    if (taught == "attack")
      ui.canvas.outline(ui::Rect::around(rest, 2 * ui::stick_radius, 2 * ui::stick_radius), ui.theme().gold,
                        ui::stick_radius, 3);
    const ui::Rect gauge = ui::Rect::around(rest - Vec2(0, ui::stick_radius + 8), 44, 5);
    draw_slot_gauge(ui, gauge, weapon);
    if (weapon.count) draw_count({gauge.right() + 16, gauge.centre().y}, *weapon.count);
  }

  void slot_button(const BeltSlot& slot) const {
    const ui::Rect rect = place_of(slot.action);
    button(slot.action, rect,
           {.icon = slot.icon,
            .text = slot.action == "dodge" ? ui.tr("thumb.roll") : "",
            .waiting = slot.waiting,
            .faint = slot.count == 0,
            .lit = slot.lit});
    if (slot.count) draw_count({rect.right() - 9, rect.bottom() - 9}, *slot.count);
  }

  void ready_button() const {
    const ui::Rect map = minimap_frame(ui);
    const ui::Rect rect{map.x - 148, map.y + 4, 140, 44};
    ui::touch_area(ui, rect, "ready");
    ui::panel(ui, rect);
    if (taught == "ready") ui.canvas.outline(rect.inset(-2), ui.theme().gold, 14, 3);
    ui::Rect room = rect.inset(10, 0);
    ui::icon(ui, room.cut_left(24, 4), "icon_moon");
    room = room.inset(0, 3);
    ui::label(ui, room.cut_top(19), ui.tr("thumb.ready"), {.size = 16, .align = ui::Align::centre});
    ui::label(ui, room, ui.tr("forecast.bounty", {{"percent", bounty_on_offer(setting.content, state)}}),
              {.size = 16, .color = ui.theme().gold, .align = ui::Align::centre});
  }

  void while_placing() const {
    ui::Rect field = thumb_field(ui);
    move_stick(field.cut_left(placing_stick_width));
    button("gather", place_of("attack"), {.text = ui.tr("thumb.place"), .lit = true});
    button("build", place_of("build").inset(-8), {.text = ui.tr("thumb.cancel")});
    for (const BeltSlot& slot : belt_of(setting, hero)) {
      if (slot.action == "dodge" || slot.action == "potion") slot_button(slot);
    }
  }

  void while_playing(const std::optional<Usable>& usable) const {
    ui::Rect field = thumb_field(ui);
    move_stick(field.cut_left(field.w / 2));
    for (const BeltSlot& slot : belt_of(setting, hero))
      slot.action == "attack" ? attack_stick(field, slot) : slot_button(slot);
    if (next_potion(setting.content, hero).value_or(hero.potion) != hero.potion)
      button("next_potion", place_of("next_potion"), {.arrow = Vec2(1, 0)});
    if (usable) button("gather", place_of("gather"), {.icon = usable->icon, .text = ui.tr(usable->verb)});
    if (state.phase == Phase::break_ && !hero.ready) ready_button();
  }
};

}  // namespace

void lay_out_thumbs(const Setting& setting, const State& state, const Steering& steering,
                    std::string_view lesson) {
  const Thumbs thumbs{setting, state, action_taught_by(lesson)};
  steering.placing() ? thumbs.while_placing() : thumbs.while_playing(steering.usable(state));
}

}  // namespace siege
