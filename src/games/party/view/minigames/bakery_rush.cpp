#include "games/party/view/minigames/arena.hpp"
#include "ui/prompts.hpp"

namespace party {
namespace {

class BakeryRushArena final : public ArenaOf<BakeryRush> {
 public:
  using ArenaOf::ArenaOf;

 private:
  static constexpr float worktop = 0.95F;
  static constexpr float overhead = 1.85F;

  static std::string model_of(Bake bake) { return "bakery_rush_" + std::string(core::name_of(bake)); }

  BakeryPost post_of(const Sighting& seen, Seat seat) const {
    return {rules, seen.now, seen.round.sides[seat], static_cast<BakeryRole>(seen.round.slot(seat))};
  }

  static void each_station(BakeryUse use, const auto& visit) {
    for (const BakeryStation& station : bakery_stations) {
      if (station.use != use) continue;
      for (const int side : {0, 1}) visit(side, station.index, station.at(side));
    }
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& /*camera*/) override {
    each_station(BakeryUse::oven, [&](int side, int index, Vec2 at) {
      if (core::to_seconds(seen.now.kitchens[side].ovens[index]) < rules.scorching) return;
      venue.particles.stream("bakery_rush_smoke", lifted(at, 1.4F), 14, seconds);
    });
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    each_station(BakeryUse::oven, [&](int side, int index, Vec2 at) {
      label_oven(core::to_seconds(seen.now.kitchens[side].ovens[index]),
                 viewpoint.to_screen(lifted(at, venue.setting.stage.ui.phone() ? 3.7F : 4.6F)));
    });
    each_station(BakeryUse::customer, [&](int side, int index, Vec2 at) {
      if (side == 0) label_order(seen, seen.now.orders[index], viewpoint.to_screen({0, 2.4F, at.y}));
    });
    for (const Seat seat : all_seats) {
      if (venue.troupe.person(seat)) label_button(post_of(seen, seat), seat, viewpoint);
    }
    if (!rules.rushed(seen.round)) return;
    ui::Ui& ui = venue.setting.stage.ui;
    const Rect sign = Rect::around(viewpoint.to_screen({0, 0, 5.2F}), 300, 44);
    ui::panel(ui, sign);
    ui::label(ui, sign, ui.tr("bakery_rush.rush"),
              {.size = 22, .color = ui.theme().gold, .align = ui::Align::centre});
  }

  void label_oven(float baking, Vec2 at) const {
    if (baking <= 0) return;
    ui::Ui& ui = venue.setting.stage.ui;
    const bool done = baking >= rules.baked;
    const Color color = !done                      ? ui.theme().gold
                        : baking < rules.scorching ? ui.theme().good
                                                   : ui.theme().refusal;
    const char* word = !done                      ? "baking"
                       : baking < rules.scorching ? "ready"
                       : baking < rules.burnt     ? "burning"
                                                  : "burnt";
    Rect room = Rect::around(at, 92, 44);
    ui.canvas.fill(room, ui.theme().panel, 8);
    room = room.inset(6, 5);
    ui::label(ui, room.cut_top(22, 2), ui.tr(std::string("bakery_rush.") + word),
              {.size = 17, .color = color, .align = ui::Align::centre});
    const float left = (rules.burnt - baking) / std::max(0.1F, rules.burnt - rules.baked);
    ui::bar(ui, room, core::saturate(done ? left : baking / rules.baked), color);
  }

  void label_order(const Sighting& seen, const BakeryOrder& order, Vec2 at) const {
    if (!order.open()) return;
    ui::Ui& ui = venue.setting.stage.ui;
    Rect room = Rect::around(at - Vec2(0, 6), 88, 46);
    ui.canvas.fill(room, ui.theme().panel, 14);
    ui::arrow(ui, {at.x, room.bottom() + 3}, {0, 1}, 12, ui.theme().panel);
    room = room.inset(4, 0);
    ui::icon(ui, room.cut_left(46), model_of(bakery_cake(order.topping)));
    ui::label(ui, room, std::to_string(rules.price_of(order, seen.round)),
              {.size = 24, .color = ui.theme().gold, .align = ui::Align::centre});
  }

  void label_button(const BakeryPost& post, Seat seat, const gfx::Viewpoint& viewpoint) const {
    const BakeryStation* station = post.at_hand();
    if (station == nullptr && !post.should_toss()) return;
    const ui::Stage& stage = venue.setting.stage;
    const std::string verb(post.should_toss() ? "toss" : core::name_of(station->use));
    // It keeps to the middle of the cook's own floor, so that it never covers an order.
    const float middle = (post.role == BakeryRole::server ? 3.7F : 8.5F) * (post.side == 0 ? -1.0F : 1.0F);
    ui::prompt_bubble(stage.ui, viewpoint.to_screen({middle, 0, post.cook().runner.at.y}) + Vec2(0, 42),
                      {stage.seating.shown(seat, {"act"}), stage.ui.tr("bakery_rush." + verb)});
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    const auto& kitchens = seen.now.kitchens;
    each_station(BakeryUse::dough_tray, [&](int side, int index, Vec2 at) {
      draw_bake(kitchens[side].dough_trays[index], lifted(at, worktop), scene);
    });
    each_station(BakeryUse::cake_tray, [&](int side, int index, Vec2 at) {
      draw_bake(kitchens[side].cake_trays[index], lifted(at, worktop), scene);
    });
    each_station(BakeryUse::oven,
                 [&](int side, int index, Vec2 at) { draw_baking(kitchens[side].ovens[index], at, scene); });
    each_station(BakeryUse::customer, [&](int side, int index, Vec2 at) {
      if (side == 0) draw_customer(seen.now.orders[index], index, at.y, scene);
    });
    for (const Seat seat : all_seats) {
      draw_cook(seen, seat, scene);
      if (!seen.round.over) draw_pointer(post_of(seen, seat), venue.troupe.color(seat), scene);
    }
  }

  void draw_bake(Bake bake, Vec3 at, gfx::Scene& scene, float tumble = 0) const {
    if (bake == Bake::nothing) return;
    venue.put(scene, model_of(bake), gfx::transform(at, {0, 0, tumble}), {.rim = 1});
  }

  void draw_baking(Tick oven, Vec2 at, gfx::Scene& scene) const {
    if (oven == 0) return;
    const float baking = core::to_seconds(oven);
    const bool done = baking >= rules.baked;
    const float hop = done && baking < rules.burnt ? 0.15F * std::abs(std::sin(baking * 8)) : 0;
    const float charred = core::smoothstep(rules.scorching - 0.1F, rules.burnt, baking);
    venue.put(scene, model_of(done ? Bake::loaf : Bake::dough),
              gfx::placed(lifted(at, worktop + hop), 0,
                          core::mix(0.7F, 1.0F, core::saturate(baking / rules.baked))),
              {.flash = gfx::black.faded(0.85F * charred)});
    scene.sparks.glow(scene.facing(lifted(at, 1.3F)), 1.2F, venue.setting.theme().gold.faded(0.4F), 1);
  }

  // One who has been served hops off, and the next pops up in their place.
  void draw_customer(const BakeryOrder& order, int place, float z, gfx::Scene& scene) const {
    constexpr int townsfolk = 12;
    const float waited = core::to_seconds(order.waited);
    const int number = std::max(0, order.open() ? order.number : order.number - 1);
    const auto letter = static_cast<char>('a' + (number * bakery_customers + place) % townsfolk);
    const float size = 0.9F * core::smoothstep(0, 0.2F, std::abs(waited));
    venue.put(scene, std::string("folk_newcomer_") + letter, gfx::placed({0, 0, z}, 0, size + 0.01F),
              {.blob = 0.5F},
              !order.open()            ? "cheer"
              : waited > 2 * rules.tip ? "wave"
                                       : "idle");
  }

  void draw_cook(const Sighting& seen, Seat seat, gfx::Scene& scene) const {
    const BakeryPost post = post_of(seen, seat);
    const BakeryCook& cook = post.cook();
    const BakeryCook& before = seen.before.kitchens[post.side].cook(post.role);
    Stance stance = stance_of(before.runner, cook.runner, seen.share);
    stance.badge_height = cook.held == Bake::nothing || seen.round.over ? 2.6F : 3.5F;
    const float flown =
        core::saturate((core::to_seconds(cook.flight) + seen.share * core::tick_seconds) / rules.flight);
    if (cook.held != Bake::nothing) {
      stance.clip = stance.clip == "run" ? "carry" : "hold";
    } else if (cook.thrown != Bake::nothing && flown < 0.6F) {
      stance.clip = "throw";
      stance.phase = 0.4F + flown;
    }
    venue.troupe.show(scene, seat, stance);
    if (seen.round.over) return;
    draw_bake(cook.held, stance.at + Vec3(0, overhead, 0), scene);
    const Vec2 partner = post.kitchen().cooks[1 - seen.round.slot(seat)].runner.at;
    draw_bake(cook.thrown,
              lifted(core::mix(cook.thrown_from, partner, flown), overhead + 6 * flown * (1 - flown)), scene,
              core::tau * flown);
  }

  // A ring on the next station, and an arrow that way at the cook's feet.
  static void draw_pointer(const BakeryPost& post, Color color, gfx::Scene& scene) {
    const BakeryStation* errand = post.errand();
    if (errand == nullptr) return;
    const gfx::Rgba paint = gfx::premultiplied(color);
    const Vec2 goal = errand->at(post.side);
    const float pulse = 0.06F * std::sin(scene.seconds() * 8);
    const gfx::Rgba edge = gfx::premultiplied(gfx::black.faded(0.7F));
    const gfx::Plane top = gfx::level_plane(lifted(goal, worktop + 0.1F));
    scene.sparks.band(top, 0.6F + pulse, 0.88F + pulse, edge, edge, 20);
    scene.sparks.band(top, 0.65F + pulse, 0.83F + pulse, paint, paint, 20);
    if (post.at_hand() == errand) return;
    const Vec2 here = post.cook().runner.at;
    const Vec2 way = core::unit(goal - here, {1, 0});
    const Vec3 tip = lifted(here + way * (1.75F + 2 * pulse), 0.06F);
    const auto arrow = [&](float swell, gfx::Rgba ink) {
      const gfx::Plane plane = gfx::level_plane(tip + lifted(way * (1.8F * swell)), -way);
      scene.signs.band(plane, 0, 0.6F + 3.4F * swell, ink, ink, 1, 1.3F);
      scene.signs.rectangle(plane, {0.4F, -0.12F - swell}, {0.95F + 2.8F * swell, 0.12F + swell}, ink);
    };
    arrow(0.07F, edge);
    arrow(0, paint);
  }
};

}  // namespace

std::unique_ptr<Arena> arena_for(const BakeryRush& game, const Venue& venue) {
  return std::make_unique<BakeryRushArena>(game, venue);
}

}  // namespace party
