#include "games/dash/view/reckoning_screen.hpp"

#include "games/dash/view/common/troupe.hpp"
#include "games/dash/view/freed_card.hpp"
#include "games/dash/view/tally.hpp"

namespace dash {
namespace {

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
    if (!revealed_) sound_the_tally();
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
    if (!revealed_) return lay_out_tally(instant.now, live);
    const bool done = lay_out_freed_card(setting_, cards_, reckoning_.freed[*revealed_].unit, age_, live);
    return done ? reveal(*revealed_ + 1) : std::nullopt;
  }

  void draw(const Instant& /*instant*/, gfx::Scene& scene) override {
    gfx::Camera camera{.target = {-3.3F, 1.3F, 0}, .distance = 13, .pitch = core::radians(9)};
    // The panel leaves the team less of a phone.
    if (setting_.ui().phone()) {
      camera.target.x = -4.5F;
      camera.distance *= setting_.ui().screen().h / ui::phone_room.y;
    }
    clearing_.draw(scene, {camera, setting_.ui().screen().size()});
    for (int index = 0; index < std::ssize(team_); ++index) {
      const float out = core::to_float(index) - core::to_float(team_.size() - 1) / 2;
      team_[index].troupe.draw(scene, gfx::placed({out * 1.6F, 0, 0.5F - std::abs(out)}, -0.4F),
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

  const Stage& stage() const { return setting_.content.stage[*reckoning_.outing.stage]; }
  bool won() const { return reckoning_.verdict == Verdict::won && reckoning_.outing.stage; }
  bool glad() const { return won() || reckoning_.record; }

  std::string_view headline() const {
    if (reckoning_.outing.rush) return reckoning_.record ? "reckoning.record" : "reckoning.rush_over";
    return won() ? "reckoning.won" : "reckoning.lost";
  }

  // The figures tick as they count up, and each star rings higher than the last.
  void sound_the_tally() {
    audio::Player& audio = setting_.stage.audio;
    const int beat = core::floor_to_int(counted_share(age_) * 8);
    if (std::exchange(beat_, beat) != beat && reckoning_.banked > 0) audio.play("tally");
    if (!won()) return;
    const int stars = stars_landed(stage(), reckoning_.medals, age_);
    if (std::exchange(stars_, stars) != stars)
      audio.play("red_ring", {.pitch = 0.75F + 0.25F * core::to_float(stars)});
  }

  // At the left, since trophies are announced at the right.
  std::optional<Command> lay_out_tally(const State& state, bool live) {
    ui::Ui& ui = setting_.ui();
    if (live) ui.page("reckoning");
    const std::optional<Rush> rush = reckoning_.outing.rush;
    const bool phone = ui.phone();
    Rect room = (phone ? ui.screen().inset(ui::gap) : ui.screen()).centred(1152, 544).cut_left(576);
    if (!live) room.cut_bottom(ui::row_height);
    ui::panel(ui, room);
    room = phone ? room.inset(16, 8) : room.inset(24);
    ui::label(ui, room.cut_top(phone ? 42 : 52), ui.tr(headline()),
              {.size = phone ? 34.0F : 44.0F, .color = glad() ? ui.theme().gold : ui.theme().refusal});
    ui::label(ui, room.cut_top(26, phone ? 4 : 12), rush ? setting_.word("rush", *rush) : ui.tr(stage().name),
              {.size = 20, .color = ui.theme().quiet});
    const Rect buttons = live ? room.cut_bottom(ui::row_height, phone ? ui::gap : 16) : Rect{};
    draw_savings(setting_, reckoning_, state.progress, room.cut_bottom(phone ? 60 : 68, ui::gap), age_);
    draw_results(setting_, reckoning_, state.progress, room.cut_bottom(phone ? 112 : 128, ui::gap), age_);
    if (won()) {
      draw_stars(setting_, stage(), reckoning_.medals, room, age_);
    } else {
      draw_setback(setting_, reckoning_, room, age_);
    }
    return live ? offer_ways_on(buttons, state) : std::nullopt;
  }

  // The first button is the likeliest: on after a win, and again after a loss.
  std::optional<Command> offer_ways_on(Rect row, const State& state) {
    ui::Ui& ui = setting_.ui();
    std::vector<std::pair<Verb, std::string_view>> ways{
        {Verb::retry, "reckoning.retry"}, {Verb::next, won() ? "reckoning.next" : "reckoning.camp"}};
    if (won()) std::swap(ways[0], ways[1]);
    ways.insert(ways.begin(), {Verb::rematch, "reckoning.rematch"});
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

  Setting setting_;
  const CardLook& cards_;
  Reckoning reckoning_;
  Clearing clearing_;
  gfx::Particles particles_;
  std::vector<Member> team_;
  std::optional<int> revealed_;  // of the freed cards
  float age_ = 0;                // of the page
  int beat_ = 0;
  int stars_ = 0;
};

}  // namespace

std::unique_ptr<Screen> reckoning_screen(const Setting& setting, const ZoneLooks& zones,
                                         const CardLook& cards, const State& state) {
  return std::make_unique<ReckoningScreen>(setting, zones, cards, state);
}

}  // namespace dash
