#include "games/dash/view/reckoning_screen.hpp"

#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/common/troupe.hpp"

namespace dash {
namespace {

constexpr float count_up_seconds = 0.9F;
// A press that was meant for the level must not close its reckoning.
constexpr float deaf_seconds = 0.4F;

class ReckoningScreen final : public Screen {
 public:
  ReckoningScreen(const Setting& setting, const ZoneLooks& zones, const CardLook& cards, const State& state)
      : setting_(setting),
        cards_(cards),
        reckoning_(*state.now<Reckoning>()),
        clearing_(setting, zones, reckoning_.zone),
        particles_(setting.assets.look.effect) {
    for (const Card card : state.progress.grids().main) {
      if (!has(reckoning_.freed, card)) team_.push_back({card.unit});
    }
    setting.stage.audio.play(reckoning_.record ? "record" : glad() ? "victory" : "defeat");
  }

  void advance(const Instant& /*instant*/, float seconds) override {
    age_ += seconds;
    clearing_.advance(seconds);
    particles_.advance(seconds);
    if (glad()) particles_.stream("duel_confetti", {0, 1, -1}, 0.8F, seconds);
    for (Member& member : team_) {
      member.troupe.play(setting_, setting_.content.unit[member.unit].forms.front().models,
                         glad() ? "cheer" : "sulk", seconds);
    }
  }

  std::optional<Command> lay_out(const Instant& instant, bool live) override {
    if (instant.now.outcome != core::Outcome::playing) live = false;
    if (live && age_ < deaf_seconds) setting_.ui().swallow_input();
    return revealed_ ? lay_out_card(*revealed_, live) : lay_out_figures(instant.now, live);
  }

  void draw(const Instant& /*instant*/, gfx::Scene& scene) override {
    const gfx::Camera camera{.target = {3, 1.3F, 0}, .distance = 13, .pitch = core::radians(9)};
    clearing_.draw(scene, {camera, setting_.ui().screen().size()});
    for (int index = 0; index < std::ssize(team_); ++index) {
      const float out = core::to_float(index) - core::to_float(team_.size() - 1) / 2;
      team_[index].troupe.draw(scene, gfx::placed({out * 1.8F, 0, 0.5F - std::abs(out)}, 0.3F),
                               {.rim = 0.3F, .blob = 0.6F});
    }
    particles_.draw(scene);
  }

  std::string_view music(const State& /*state*/) const override {
    return age_ < 3 && !revealed_ ? "" : "camp";
  }

 private:
  struct Member {
    Ref<Unit> unit;
    Troupe troupe;
  };

  bool won() const { return reckoning_.verdict == Verdict::won; }
  bool glad() const { return won() || reckoning_.record; }

  std::string_view headline() const {
    if (reckoning_.outing.rush) return reckoning_.record ? "reckoning.record" : "reckoning.rush_over";
    return won() ? "reckoning.won" : "reckoning.lost";
  }

  std::string advice() const {
    const Outing& outing = reckoning_.outing;
    const bool ran =
        outing.stage ? setting_.content.stage[*outing.stage].has_track() : outing.rush != Rush::only_duel;
    if (reckoning_.verdict == Verdict::beaten && !ran) return setting_.tr("verdict.beaten_without_track");
    return setting_.word("verdict", reckoning_.verdict);
  }

  std::optional<Command> lay_out_figures(const State& state, bool live) {
    ui::Ui& ui = setting_.ui();
    if (live) ui.page("reckoning");
    const Outing& outing = reckoning_.outing;
    Rect room = ui.screen().centred(1120, 560).cut_right(496);
    if (!live) room.h = std::min(room.h, ui.screen().h - replay_room - room.y);
    ui::panel(ui, room);
    room = room.inset(32, 24);
    ui::label(ui, room.cut_top(52), ui.tr(headline()),
              {.size = 44, .color = glad() ? ui.theme().gold : ui.theme().refusal});
    ui::label(
        ui, room.cut_top(28, 12),
        outing.rush ? setting_.word("rush", *outing.rush) : ui.tr(setting_.content.stage[*outing.stage].name),
        {.size = 20, .color = ui.theme().quiet});
    const Rect buttons = live ? room.cut_bottom(ui::row_height, 12) : Rect{};
    if (won()) {
      draw_medals(room.cut_top(104, 12));
    } else {
      ui::label(ui, room.cut_top(104, 12), advice(), {.size = 20});
    }
    draw_figures(room, state.progress);
    return live ? offer_ways_on(buttons, state) : std::nullopt;
  }

  void draw_medals(Rect row) const {
    ui::Ui& ui = setting_.ui();
    const std::vector<Star> stars =
        stars_of(setting_.content.stage[*reckoning_.outing.stage], reckoning_.medals);
    const float width = (row.w + ui::gap) / core::to_float(stars.size()) - ui::gap;
    float due = 0;
    for (const auto& [name, earned] : stars) {
      Rect cell = row.cut_left(width, ui::gap);
      due += 0.25F;
      const float shown = earned ? core::smoothstep(due, due + 0.2F, age_) : 0;
      ui.canvas.fill(cell, earned ? ui.theme().focused_row : ui.theme().well, 8);
      ui::label(
          ui, cell.cut_bottom(32).inset(4, 0), ui.tr(name),
          {.size = 16, .color = earned ? ui.theme().text : ui.theme().quiet, .align = ui::Align::centre});
      ui::icon(ui, cell.centred(64, 64), "icon_star",
               gfx::blend(ui.theme().border.shaded(0.8F), gfx::white, shown));
      if (shown > 0) ui::tick_mark(ui, {cell.right() - 16, cell.y + 16}, 16, ui.theme().good.faded(shown));
    }
  }

  void draw_figures(Rect room, const Progress& progress) {
    ui::Ui& ui = setting_.ui();
    const float counted = core::smoothstep(0, count_up_seconds, age_);
    const auto line = [&](std::string_view name, int from, int to, std::optional<Color> color = {}) {
      Rect row = room.cut_top(32, 4);
      const int shown = to - core::round_to_int(core::to_float(to - from) * (1 - counted));
      ui::label(ui, row.cut_right(144, ui::gap), std::to_string(shown),
                {.size = 22, .color = color, .align = ui::Align::right});
      ui::label(ui, row, ui.tr(name), {.color = color.value_or(ui.theme().quiet)});
    };
    const std::optional<Rush> rush = reckoning_.outing.rush;
    if (reckoning_.distance > 0) line("summary.distance", 0, reckoning_.distance);
    if (rush && rush != Rush::only_dash) line("summary.duels_won", 0, reckoning_.duels_won);
    if (rush) line("reckoning.best", progress.record(*rush), progress.record(*rush));
    line("summary.rings", 0, reckoning_.gathered);
    line("reckoning.banked", 0, reckoning_.banked);
    if (reckoning_.prize > 0) line("reckoning.prize", 0, reckoning_.prize);
    line("reckoning.bank", progress.bank - reckoning_.banked - reckoning_.prize, progress.bank,
         ui.theme().gold);
    const int beat = core::floor_to_int(counted * 8);
    if (std::exchange(beat_, beat) != beat && reckoning_.banked > 0) setting_.stage.audio.play("tally");
  }

  // The first button is the likeliest: on after a win, and again after a loss.
  std::optional<Command> offer_ways_on(Rect row, const State& state) {
    ui::Ui& ui = setting_.ui();
    std::vector<std::pair<Verb, std::string_view>> ways{
        {Verb::retry, "reckoning.retry"}, {Verb::next, won() ? "reckoning.next" : "reckoning.camp"}};
    if (won()) std::swap(ways[0], ways[1]);
    ways.emplace_back(Verb::give_up, "reckoning.give_up");
    std::erase_if(ways,
                  [&](const auto& way) { return !!Dash::refusal(setting_.content, state, 0, {way.first}); });
    const float width = (row.w + ui::gap) / core::to_float(ways.size()) - ui::gap;
    std::optional<Verb> chosen;
    for (const auto& [verb, text] : ways) {
      if (ui::button(ui, row.cut_left(width, ui::gap), ui.tr(text))) chosen = verb;
    }
    if (!chosen) return std::nullopt;
    return chosen == Verb::next ? reveal(0) : Command{*chosen};
  }

  // Turns to that freed card, or leaves after the last.
  std::optional<Command> reveal(int index) {
    if (index >= std::ssize(reckoning_.freed)) return Command{Verb::next};
    revealed_ = index;
    age_ = 0;
    setting_.stage.audio.play("card_freed");
    return std::nullopt;
  }

  void draw_rays(Vec2 centre, float reach) const {
    constexpr int rays = 12;
    ui::Ui& ui = setting_.ui();
    for (int ray = 0; ray < rays; ++ray) {
      const float angle = age_ * 0.25F + core::tau * core::to_float(ray) / rays;
      const std::array corners{centre, centre + core::direction(angle) * reach,
                               centre + core::direction(angle + core::tau / rays / 2) * reach};
      ui.canvas.polygon(corners, ui.theme().gold.faded(0.22F));
    }
  }

  // The card turns over about its upright axis, behind a window that narrows and widens.
  void draw_turning_card(const Rect& rect, Ref<Unit> unit) const {
    const float turn = core::cosine(core::smoothstep(0.2F, 0.7F, age_) * core::pi);
    gfx::Canvas& canvas = setting_.ui().canvas;
    if (turn > 0)
      return draw_card_back(setting_, cards_, rect.centred(std::max(rect.w * turn, 48.0F), rect.h));
    if (turn > -1) canvas.clip(rect.centred(rect.w * -turn, rect.h));
    draw_card(setting_, cards_, rect, unit);
    canvas.unclip();
  }

  std::optional<Command> lay_out_card(int index, bool live) {
    ui::Ui& ui = setting_.ui();
    const Ref<Unit> freed = reckoning_.freed[index].unit;
    const Unit& unit = setting_.content.unit[freed];
    Rect room = ui.screen().centred(896, 480);
    const Rect card = room.cut_left(room.h * card_aspect, 48);
    ui::dim(ui);
    draw_rays(card.centre(), 460 * core::smoothstep(0.4F, 0.8F, age_));
    if (live) ui.page("card_freed");
    draw_turning_card(card, freed);
    room = room.inset(0, 32);
    ui::panel(ui, room);
    room = room.inset(32, 24);
    ui::label(ui, room.cut_top(48, 8), ui.tr("freed.title", {{"name", ui.tr(unit.name)}}),
              {.size = 34, .color = ui.theme().gold});
    ui::label(ui, room.cut_top(84, 8), ui.tr(unit.about), {.size = 20, .top = true});
    const Ability& limit = setting_.content.ability[*unit.forms.front().limit];
    const auto feature = [&](std::string_view heading, const std::string& name, const std::string& about) {
      ui::label(ui, room.cut_top(24, 2), ui.tr(heading, {{"name", ui.tr(name)}}),
                {.color = ui.theme().shield});
      ui::label(ui, room.cut_top(48, 6), ui.tr(about), {.color = ui.theme().quiet, .top = true});
    };
    feature("freed.limit", limit.name, limit.about);
    feature("freed.support", unit.support.name, unit.support.about);
    const bool pressed = live && ui::button(ui, room.cut_bottom(ui::row_height), ui.tr("reckoning.next"));
    return pressed ? reveal(index + 1) : std::nullopt;
  }

  Setting setting_;
  const CardLook& cards_;
  Reckoning reckoning_;
  Clearing clearing_;
  gfx::Particles particles_;
  std::vector<Member> team_;
  std::optional<int> revealed_;  // of the freed cards
  float age_ = 0;                // of the page
  int beat_ = 0;
};

}  // namespace

std::unique_ptr<Screen> reckoning_screen(const Setting& setting, const ZoneLooks& zones,
                                         const CardLook& cards, const State& state) {
  return std::make_unique<ReckoningScreen>(setting, zones, cards, state);
}

}  // namespace dash
