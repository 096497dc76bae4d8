#include "games/trails/view/tale_screen.hpp"

#include "games/trails/view/map/map_header.hpp"
#include "games/trails/view/map/tableau.hpp"
#include "ui/prompts.hpp"
#include "ui/speech.hpp"

namespace trails {
namespace {

class TaleScreen final : public Screen {
 public:
  TaleScreen(const Setting& setting, const MapLook& look, const State& state)
      : setting_(setting),
        tale_(*state.now<Tale>()),
        world_(setting.content.world[tale_.world]),
        look_(look.of(setting.content, tale_.world)),
        tableau_(setting, look, tale_.world, tale_.ending ? world_.last : world_.first,
                 setting.pip(state.progress.costume), shot()) {
    speech_.begin(line());
  }

  void advance(const Instant& instant, float seconds) override {
    age_ += seconds;
    if (const int now = instant.now.now<Tale>()->line; std::exchange(tale_.line, now) != now) {
      age_ = 0;
      speech_.begin(line());
      tableau_.move_to(shot());
    }
    if (speech_.advance(seconds)) setting_.stage.audio.play("tr_tale_line");
    tableau_.advance(seconds);
  }

  std::optional<Command> lay_out(const Instant& instant, bool live) override {
    ui::Ui& ui = setting_.ui();
    if (live) ui.page("tale");
    Rect room = ui.screen().inset(ui::margin, ui.phone() ? ui::gap : 16);
    if (!live) room.cut_bottom(ui::replay_room);
    if (shot().totals) {
      draw_totals(instant.now, room.cut_top(144).centred(800, 144));
    } else {
      draw_title(room.cut_top(48));
    }
    const float height = ui.phone() ? 100 : 136;
    Rect box = room.cut_bottom(height).centred(960, height);
    ui::panel(ui, box);
    box = box.inset(ui.phone() ? 16 : 32, 12);
    // A phone has no height to spare, so the buttons stand beside the words.
    Rect beside = ui.phone() ? box.cut_right(200, 16) : Rect{};
    draw_beads(ui.phone() ? beside.cut_top(20) : Rect(box).cut_bottom(32));
    ui::Footer footer(ui, ui.phone() ? beside : box);
    speech_.draw(ui, box.moved(0, 4), ui.theme().text);
    if (!live) return std::nullopt;
    // Next is the one nearer to the thumb.
    const auto skips = [&] { return footer.offer(ui::MenuKey::extra, "tale.skip"); };
    if (ui.phone() && skips()) return Command{Verb::skip};
    const bool asked = footer.offer(ui::MenuKey::accept, "tale.next");
    if (!ui.phone() && skips()) return Command{Verb::skip};
    if (!asked && !ui.clicked(ui.screen()) && !setting_.stage.seating.controls(0).pressed("jump"))
      return std::nullopt;
    return speech_.finish() ? std::optional(Command{Verb::next}) : std::nullopt;
  }

  void draw(const Instant& /*instant*/, gfx::Scene& scene) override { tableau_.draw(scene); }

  std::string_view music(const State& /*state*/) const override {
    return tale_.ending ? std::string_view("ending") : look_.music;
  }

 private:
  const std::vector<std::string>& lines() const { return lines_of(setting_.content, tale_); }
  std::string line() const { return setting_.tr(lines()[tale_.line]); }

  const TaleShot& shot() const {
    const std::vector<TaleShot>& shots = tale_.ending ? look_.ending : look_.opening;
    return tale_.line < std::ssize(shots) ? shots[tale_.line] : shots.back();
  }

  void draw_title(Rect row) const {
    ui::Ui& ui = setting_.ui();
    const std::string name = ui.tr(world_.name);
    const Rect plaque = row.cut_left(std::min(ui::text_width(ui, name, 26) + 40, row.w));
    ui::panel(ui, plaque);
    ui::label(ui, plaque, name, {.size = 26, .color = ui.theme().gold, .align = ui::Align::centre});
  }

  // One for each line, lit up to this one.
  void draw_beads(Rect row) const {
    constexpr int most = 24;
    ui::Ui& ui = setting_.ui();
    for (int bead = std::min(static_cast<int>(lines().size()), most) - 1; bead >= 0; --bead) {
      const bool told = bead <= tale_.line;
      ui.canvas.disc(row.cut_right(18).centre(), told ? 5.0F : 3.0F,
                     told ? ui.theme().gold : ui.theme().border);
    }
  }

  void draw_totals(const State& state, const Rect& frame) const {
    ui::Ui& ui = setting_.ui();
    const Summary summary = Trails::status(state).summary;
    ui::panel(ui, frame);
    Rect room = frame.inset(16, 12);
    ui::label(ui, room.cut_top(56), ui.tr("tale.the_end"),
              {.size = 48, .color = ui.theme().gold, .align = ui::Align::centre});
    const float width = room.w / 5;
    const auto count = [&](std::string_view key, int value) {
      const int shown = counted_up(ui, key, age_ > 0.3F ? value : 0);
      draw_map_figure(ui, room.cut_left(width), std::to_string(shown), ui.tr(key));
    };
    count("summary.stages_cleared", summary.stages_cleared);
    count("summary.stars", summary.stars);
    count("summary.pieces", summary.pieces);
    count("summary.deaths", summary.deaths);
    count("summary.total_score", summary.total_score);
  }

  Setting setting_;
  Tale tale_;
  const World& world_;
  const MapWorld& look_;
  Tableau tableau_;
  ui::Speech speech_;
  float age_ = 0;  // of the line
};

}  // namespace

std::unique_ptr<Screen> tale_screen(const Setting& setting, const MapLook& look, const State& state) {
  return std::make_unique<TaleScreen>(setting, look, state);
}

}  // namespace trails
