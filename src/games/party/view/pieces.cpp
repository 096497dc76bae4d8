#include "games/party/view/pieces.hpp"

namespace party {

Rect under_cards(const ui::Ui& ui) {
  Rect room = ui.screen().inset(ui::gap, 4);
  room.cut_top(cards_bottom(ui) - 4);
  return room;
}

void draw_face(const Setting& setting, const State& state, Seat seat, const Rect& rect) {
  ui::Ui& ui = setting.stage.ui;
  const Color color = setting.seats[seat].color;
  ui.canvas.disc(rect.centre(), rect.w / 2, color);
  ui.canvas.disc(rect.centre(), rect.w / 2 - 3, blend(color, ui.theme().panel, 0.55F));
  ui::icon(ui, rect.inset(-rect.w * 0.06F), setting.character(state, seat).model.id);
  const float badge = std::max(18.0F, std::round(rect.w * 0.36F));
  ui::icon(ui, {rect.x - 3, rect.bottom() - badge + 2, badge, badge}, setting.seats[seat].badge.id);
}

void draw_amount(const Setting& setting, Rect& room, std::string_view icon, const std::string& amount,
                 float size, std::optional<Color> color) {
  ui::Ui& ui = setting.stage.ui;
  ui::icon(ui, room.cut_left(size + 2, 3).centred(size + 2, size + 2), icon);
  ui::label(ui, room.cut_left(ui::text_width(ui, amount, size) + 1, 10), amount,
            {.size = size, .color = color});
}

void draw_prompts(const Setting& setting, const std::vector<ui::Prompt>& prompts) {
  if (prompts.empty()) return;
  ui::Ui& ui = setting.stage.ui;
  constexpr float between = 20;
  float width = ui::gap;
  for (const ui::Prompt& prompt : prompts) width += ui::prompt_width(ui, prompt) + between;
  const Rect frame = ui.screen().inset(ui::gap).cut_bottom(38).centred(width, 38);
  ui::panel(ui, frame);
  Rect room = frame.inset(13, 0);
  for (const ui::Prompt& prompt : prompts) ui::prompt(ui, room, prompt);
}

void draw_shout(const Setting& setting, const std::string& text, float age, Color color, float down) {
  ui::Ui& ui = setting.stage.ui;
  const float grown = core::smoothstep(0, 0.14F, age);
  const Rect strip =
      Rect::around(ui.screen().size() * Vec2(0.5F, down),
                   std::min(ui.screen().w, 2 * ui::text_width(ui, text, 60) + 200), 96 * grown);
  const Color shade = ui.theme().well.faded(0.72F);
  const Color clear = shade.faded(0);
  Rect right = strip;
  ui.canvas.gradient(right.cut_left(strip.w / 2), {clear, shade, shade, clear});
  ui.canvas.gradient(right, {shade, clear, clear, shade});
  ui::label(ui, Rect::around(strip.centre() + Vec2(0, 24 * (1 - grown)), strip.w - 2 * ui::margin, 84), text,
            {.size = 60, .color = color.faded(grown), .align = ui::Align::centre, .shadow = true});
}

bool in_finale(const State& state) {
  return state.turn > 0 && std::ssize(state.players.front().history) > state.turn;
}

std::string ordinal(const Setting& setting, int rank) {
  return setting.tr("rank." + std::to_string(rank + 1));
}

std::string_view hour_icon(Hour hour) {
  return hour == Hour::day ? "icon_sun" : "icon_moon";
}

std::string icon_of(const Setting& setting, Kind kind) {
  switch (kind) {
    case Kind::shop: return "shopkeeper";
    case Kind::ghost: return "ghost";
    case Kind::cart: return "parcel_cart";
    case Kind::coach: return "night_coach";
    case Kind::gate: return "gate_key";
    default: break;
  }
  const std::string space = "space_" + std::string(core::name_of(kind));
  return setting.assets.models.has(space) ? space : "path_arrow";
}

ui::Caption caption_of(const Setting& setting, const State& state, Place place) {
  const Kind kind = state.board[place].kind;
  const std::string key = "place." + std::string(core::name_of(kind));
  const bool doubled = (kind == Kind::blue || kind == Kind::red) && in_last_turns(setting.content, state);
  return {.icon = &setting.model(icon_of(setting, kind)),
          .name = setting.tr(key),
          .about = setting.tr(key + (doubled ? ".doubled" : ".about"), {{"pot", state.bank}})};
}

std::optional<Command> open_command(const Content& content, const State& state, Seat seat, Verb verb) {
  for (const Choice& choice : choices(content, state, seat)) {
    if (choice.command.verb == verb && !choice.refusal) return choice.command;
  }
  return std::nullopt;
}

}  // namespace party
