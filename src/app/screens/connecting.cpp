#include <numbers>

#include "app/hosting.hpp"
#include "app/screens/online.hpp"

namespace app {
namespace {

enum class CallStage : std::uint8_t { calling, knocking, loading, receiving };
constexpr std::array call_stage_texts{"join.calling", "join.knocking", "join.loading", "join.receiving"};

class Connecting final : public Screen {
 public:
  explicit Connecting(App& app) : app_(app) {}

  void update(float /*seconds*/) override {
    if (draw_and_cancel()) return app_.pop();
    try {
      advance();
    } catch (const net::Parted& parted) {
      give_up(parted.parting);
    } catch (const core::Error&) {
      give_up({net::Reason::malformed});
    }
  }

 private:
  net::Call call() const {
    const net::Invitation& invitation = app_.visit.invitation;
    return {net::read_game_id(invitation.game), net::read_character_id(invitation.character),
            hub_for_visit(app_), app_.player_name(), app_.collection.version};
  }

  // One stage a frame at most, so that the screen says "loading" before that takes its moment.
  void advance() {
    if (!guest_) guest_ = std::make_unique<net::Guest>(app_.network, call());
    guest_->receive();
    if (guest_->parting()) throw net::Parted(*guest_->parting());
    if (stage_ == CallStage::calling && guest_->link().connected()) {
      stage_ = CallStage::knocking;
    } else if (stage_ == CallStage::knocking && guest_->welcome()) {
      stage_ = CallStage::loading;
    } else if (stage_ == CallStage::loading) {
      guest_->agree(terms_of(app_, hosts_game().stamp()));
      stage_ = CallStage::receiving;
    } else if (guest_->has_state()) {
      const Cabinet& game = hosts_game();
      app_.seating_of(game).clear();
      enter_match(app_, game, game.visit(app_.stage_for(game), std::move(guest_)));
    }
  }

  const Cabinet& hosts_game() const {
    const std::string& id = guest_->welcome().value().terms.stamp.game;
    const Cabinet* game = app_.collection.game(id);
    if (game == nullptr) throw net::Parted({net::Reason::other_rules, net::clipped(id)});
    return *game;
  }

  void give_up(const net::Parting& why) {
    if (guest_) guest_->leave(why);
    app_.visit.refusal = why;
    app_.ui.sound("ui_refuse");
    app_.pop();
  }

  bool draw_and_cancel() {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("connecting");
    ui::Rect room = ui::window(ui, ui.tr("join.connecting"), 480, ui.phone() ? 188 : 212);
    ui::Rect line = room.cut_top(32, ui::gap);
    draw_spinner(line.cut_right(32, ui::gap).centre());
    ui::label(ui, line, ui.tr(call_stage_texts.at(static_cast<std::size_t>(stage_))),
              {.color = ui.theme().quiet});
    const float share = core::to_float(static_cast<int>(stage_) + 1) / 5;
    ui::bar(ui, room.cut_top(10, 18), ui.eased("progress", share), ui.theme().gold);
    return ui::button(ui, room.cut_top(ui::row_height), ui.tr("ui.cancel")) || ui.back();
  }

  void draw_spinner(core::Vec2 centre) {
    constexpr int dots = 8;
    ui::Ui& ui = app_.ui;
    for (int dot = 0; dot < dots; ++dot) {
      const float turn = core::to_float(dot) / dots;
      const float angle = 2 * std::numbers::pi_v<float> * turn;
      const float age = std::fmod(ui.clock() + 1 - turn, 1.0F);
      ui.canvas.disc(centre + 12.0F * core::Vec2(std::cos(angle), std::sin(angle)), 3,
                     ui.theme().gold.faded(1 - 0.85F * age));
    }
  }

  App& app_;
  std::unique_ptr<net::Guest> guest_;
  CallStage stage_ = CallStage::calling;
};

}  // namespace

std::unique_ptr<Screen> connecting_screen(App& app) {
  app.visit.refusal.reset();
  return std::make_unique<Connecting>(app);
}

void call_host(App& app) {
  app.go_home();
  app.push(join_screen(app));
  app.push(connecting_screen(app));
}

}  // namespace app
