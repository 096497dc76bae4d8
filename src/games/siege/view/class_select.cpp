#include "games/siege/view/class_select.hpp"

#include "ui/prompts.hpp"

namespace siege {
namespace {

constexpr int cards_shown = 3;
constexpr float figure_spacing = 3.3F;
constexpr float flourish_seconds = 0.7F;

struct Company {
  std::string_view name;
  int players;
  bool guests;
};
constexpr std::array<Company, 5> companies{{{"class.alone", 1, false},
                                            {"class.one_friend", 2, true},
                                            {"class.two_friends", 3, true},
                                            {"class.one_bot", 2, false},
                                            {"class.two_bots", 3, false}}};

// On a phone the cards reach higher, so the camera looks lower to keep the figures above them.
ui::DioramaRecipe lobby_of(const Setting& setting) {
  ui::DioramaRecipe recipe = setting.look.lobby;
  if (setting.stage.ui.phone()) recipe.target.y -= 0.3F;
  return recipe;
}

}  // namespace

ClassSelect::ClassSelect(const Setting& setting)
    : setting_(setting),
      recipe_(lobby_of(setting)),
      diorama_(recipe_, setting.assets),
      figures_(setting.content.class_.size()) {}

void ClassSelect::advance(float seconds) {
  diorama_.advance(seconds);
  chosen_for_ += seconds;
  setting_.stage.audio.music("siege_day");
  setting_.stage.audio.loop("fire", {.gain = 0.6F});
  for (int index = 0; index < std::ssize(figures_); ++index) {
    const HeroClass& hero = setting_.content.class_.entries[index];
    Figure& figure = figures_[index];
    figure.lit = core::approach(figure.lit, index == chosen_ ? 1 : 0, seconds * 5);
    if (index != chosen_ || chosen_for_ > flourish_seconds) {
      figure.animator.play(setting_.model(hero.model), "idle", seconds);
      continue;
    }
    const std::string clip =
        hero.style == Style::melee ? "special" : "special_" + std::string(core::name_of(hero.style));
    figure.animator.scrub(setting_.model(hero.model), clip, seconds, chosen_for_ / flourish_seconds);
  }
}

void ClassSelect::draw_card(const HeroClass& hero, ui::Rect card) const {
  ui::Ui& ui = setting_.stage.ui;
  const Content& content = setting_.content;
  card = ui.phone() ? card.inset(10, 8) : card.inset(12);
  // A phone's card is too low for the gauges to have lines of their own.
  ui::Rect head = ui.phone() ? card.cut_top(54, 2) : card.cut_top(28, 2);
  ui::Rect gauges = ui.phone() ? head.cut_right(128, 12) : ui::Rect{};
  ui::label(ui, head, ui.tr(hero.name), {.size = ui.phone() ? 24.0F : 26.0F});
  ui::label(ui, card.cut_top(40, ui.phone() ? 0 : 4), ui.tr(hero.about),
            {.size = 16, .color = ui.theme().quiet, .top = true});
  const auto gauge = [&](std::string_view name, const auto& value_of, Color color) {
    float best = 1;
    for (const HeroClass& other : content.class_) best = std::max(best, value_of(other));
    ui::Rect line = ui.phone() ? gauges.cut_top(18) : card.cut_top(22);
    ui::label(ui, line.cut_left(ui.phone() ? 64 : 72), ui.tr(name), {.size = 16});
    ui::bar(ui, line.centred(line.w, 8), value_of(hero) / best, color);
  };
  gauge("class.health", [](const HeroClass& one) { return one.health; }, ui.theme().health);
  const auto armour_of = [&](const HeroClass& one) {
    float defence = one.defence;
    for (const Ref<Armour> piece : one.armour) defence += content.armour[piece].defence;
    return defence;
  };
  gauge("class.armour", armour_of, ui.theme().shield);
  gauge("class.speed", [](const HeroClass& one) { return core::square(one.speed); }, ui.theme().good);
  card.cut_top(ui.phone() ? 4 : 6);
  const Ability& special = content.ability[hero.special];
  if (!ui.phone()) ui::icon(ui, card.cut_left(32, 6), special.icon.id);
  ui::Rect name = card.cut_top(20, 2);
  if (ui.phone()) ui::icon(ui, name.cut_left(20, 4), special.icon.id);
  ui::label(ui, name, ui.tr(special.name), {.size = 16, .color = ui.theme().gold});
  ui::label(ui, card, ui.tr(special.about), {.size = 16, .color = ui.theme().quiet, .top = true});
}

void ClassSelect::draw_picks(Ref<HeroClass> hero_class, const ui::Rect& card) const {
  ui::Ui& ui = setting_.stage.ui;
  ui::Rect row{card.x + 8, card.y - 32, card.w, 26};
  for (Seat seat = 0; seat < std::ssize(picks_); ++seat) {
    if (picks_[seat] != hero_class) continue;
    const std::string who = seat == 0 ? ui.tr("class.yours") : ui.tr("team.player", {{"number", seat + 1}});
    const ui::Rect tag = row.cut_left(ui::text_width(ui, who, 16) + 24, 6);
    ui.canvas.fill(tag, setting_.color_of(seat), 13);
    ui::label(ui, tag, who, {.size = 16, .color = ui.theme().well, .align = ui::Align::centre});
  }
}

std::optional<Setup> ClassSelect::pick(Ref<HeroClass> hero_class) {
  const Company& company = companies[company_];
  picks_.push_back(hero_class);
  if (company.guests && std::ssize(picks_) < company.players) {
    setting_.stage.ui.set_focus((hero_class.index + 1) % setting_.content.class_.size());
    return std::nullopt;
  }
  Setup setup{.class_ = picks_.front(), .players = company.players, .guests = company.guests};
  if (picks_.size() > 1) setup.class2 = picks_[1];
  if (picks_.size() > 2) setup.class3 = picks_[2];
  picks_.clear();
  return setup;
}

void ClassSelect::choose_company(const ui::Rect& row) {
  ui::Ui& ui = setting_.stage.ui;
  std::vector<std::string> names;
  names.reserve(companies.size());
  for (const Company& company : companies) names.push_back(ui.tr(company.name));
  if (ui::chooser(ui, row, ui.tr("class.company"), company_, names)) picks_.clear();
}

std::optional<Setup> ClassSelect::lay_out(ui::Rect room) {
  ui::Ui& ui = setting_.stage.ui;
  const core::Table<HeroClass>& classes = setting_.content.class_;
  if (ui.focus() < classes.size() && std::exchange(chosen_, ui.focus()) != ui.focus()) chosen_for_ = 0;
  first_shown_ = std::clamp(first_shown_, chosen_ - cards_shown + 1, chosen_);
  if (!picks_.empty() && ui.back()) picks_.pop_back();
  const std::string heading = ui.tr(picks_.empty() ? "class.title" : "class.title_friend",
                                    {{"number", static_cast<int>(picks_.size()) + 1}});
  ui::Rect title = room.cut_top(48);
  ui::Rect company;
  if (ui.phone()) {
    company = title.cut_right(440, ui::gap);
    ui::label(ui, title, heading, {.size = 32, .shadow = true});
  } else {
    ui::label(ui, title, heading, {.size = 36, .align = ui::Align::centre, .shadow = true});
    ui::label(ui, room.cut_top(24), ui.tr(companies[company_].guests ? "class.story_friends" : "class.story"),
              {.size = 18, .align = ui::Align::centre, .shadow = true});
    company = room.cut_top(48).centred(440, 36);
  }

  const ui::Rect row = room.cut_bottom(ui.phone() ? 176 : 232);
  const float width = (row.w - 16 * (cards_shown - 1)) / cards_shown;
  std::optional<Ref<HeroClass>> pressed;
  for (const auto ref : classes.refs()) {
    const int column = ref.index - first_shown_;
    const ui::Rect card{row.x + core::to_float(column) * (width + 16), row.y, width, row.h};
    const bool hidden = column < 0 || column >= cards_shown;
    if (ui::slab(ui, card, ui.tr(classes[ref].name), {.hidden = hidden}).pressed) pressed = ref;
    if (hidden) continue;
    draw_card(classes[ref], card);
    draw_picks(ref, card);
  }
  for (const int way : {-1, 1}) {
    const int next = way < 0 ? first_shown_ - 1 : first_shown_ + cards_shown;
    if (next < 0 || next >= classes.size()) continue;
    const Vec2 centre{way < 0 ? row.x + 16 : row.right() - 16, row.y - 28};
    ui::arrow(ui, centre, Vec2(way, 0), 28, ui.theme().gold);
    if (ui.clicked(ui::Rect::around(centre, 48, 48))) ui.set_focus(next);
  }
  choose_company(company);
  return pressed ? pick(*pressed) : std::nullopt;
}

void ClassSelect::draw(gfx::Scene& scene) {
  diorama_.draw(scene, setting_.stage.ui.screen().size());
  for (int column = 0; column < cards_shown && first_shown_ + column < std::ssize(figures_); ++column) {
    const HeroClass& hero = setting_.content.class_.entries[first_shown_ + column];
    const Figure& figure = figures_[first_shown_ + column];
    const gfx::Model& model = setting_.model(hero.model);
    const float across = core::to_float(column - 1) * figure_spacing;
    const Vec3 at{across, 0, figure.lit * 0.5F};
    const gfx::Mat4 where = gfx::placed(at, -across * 0.08F);
    const gfx::Style style{.brightness = core::mix(0.7F, 1.1F, figure.lit), .rim = 0.6F};
    scene.add_blob(at, 0.55F);
    scene.add(model, where, style, figure.animator.pose());
    scene.add(setting_.model(setting_.content.weapon[hero.weapon].model),
              where * gfx::socket_of(model, figure.animator.pose(), "grip"), style);
    scene.add_light(
        {at + Vec3(0, 2.2F, 2.2F), 5.5F, setting_.theme().text.linear() * (0.6F + 1.6F * figure.lit)});
    const gfx::Rgba ring = gfx::premultiplied(setting_.theme().gold.faded(figure.lit));
    scene.marks.band(gfx::level_plane(at), 0.85F, 0.95F, ring, ring, 40);
  }
}

}  // namespace siege
