#include "games/siege/view/lessons.hpp"

#include "games/siege/view/panels.hpp"

namespace siege {
namespace {

std::string_view lesson_shown_by(EventKind kind) {
  switch (kind) {
    case EventKind::hit: return "attack";
    case EventKind::kill: return "defend";
    case EventKind::dodge: return "dodge";
    case EventKind::evade: return "evade";
    case EventKind::ability: return "special";
    case EventKind::potion: return "potion";
    case EventKind::heal: return "rest";
    case EventKind::deplete: return "gather";
    case EventKind::equip: return "gear";
    case EventKind::placed: return "build";
    case EventKind::learn: return "skills";
    case EventKind::swap: return "swap";
    case EventKind::walls_repaired: return "repair";
    default: return {};
  }
}

}  // namespace

void Lessons::witness(const Event& event) {
  if (event.seat == setting_.seat || event.seat == no_seat) learn(lesson_shown_by(event.kind));
}

std::optional<Vec3> Lessons::nearest_node(const State& state) const {
  const auto remoteness = [&](const Node& node) {
    return core::distance(node.position, setting_.hero(state).body.position) +
           (node.left > 0 ? 0.0F : 1000.0F);
  };
  const auto nearest = std::ranges::min_element(state.world.nodes, {}, remoteness);
  if (nearest == state.world.nodes.end()) return std::nullopt;
  return land_.lift(nearest->position,
                    setting_.model(setting_.content.resource[nearest->kind].model).height());
}

std::optional<Vec3> Lessons::threatened_gate(const State& state) const {
  if (state.plan.sides.empty()) return std::nullopt;
  return land_.lift(gate_position(state.plan.sides.front()), 1.5F);
}

std::optional<Vec3> Lessons::station_for(Work work) const {
  const auto service = std::ranges::find(setting_.content.service, work, &Service::work);
  if (service == setting_.content.service.end()) return std::nullopt;
  return land_.lift(setting_.content.trade[service->trade].position, 3);
}

std::optional<Lessons::Lesson> Lessons::in_a_wave(const State& state) const {
  const Hero& hero = setting_.hero(state);
  const auto near = std::ranges::count_if(state.enemies, [&](const Enemy& enemy) {
    return core::within(enemy.body.position, hero.body.position, 11);
  });
  const bool in_danger = std::ranges::any_of(state.markers, [&](const Marker& marker) {
    return core::within(marker.position, hero.body.position, 5);
  });
  const Potion& potion = setting_.content.potion[hero.potion];
  const bool weak = hero.health < stats_of(setting_.content, hero).full_health * 0.45F && potion.heals > 0 &&
                    count_of(hero, potion.item) > 0;
  if (weak && !knows("potion")) return Lesson{"potion", setting_.controls({"potion"})};
  if (near > 0 && !knows("attack")) return Lesson{"attack", setting_.controls({"attack"})};
  if (near == 0 && !knows("defend")) return Lesson{"defend"};
  if ((in_danger || (near > 0 && tutor_.has_shown("dodge"))) && !knows("dodge"))
    return Lesson{"dodge", setting_.controls({"dodge"})};
  if (near >= 2 && hero.abilities.front().wait == 0 && !knows("special"))
    return Lesson{"special", setting_.controls({"special"})};
  if (near > 0 && hero.abilities.front().wait > 0 && state.wave > 1 && !knows("evade"))
    return Lesson{"evade", setting_.controls({"dodge"})};
  if (hero.in(Slot::spare) != nullptr && !knows("swap")) return Lesson{"swap", setting_.controls({"swap"})};
  return std::nullopt;
}

std::optional<Lessons::Lesson> Lessons::in_a_break(const State& state) const {
  const Content& content = setting_.content;
  const Hero& hero = setting_.hero(state);
  const bool has_kit = !kits_of(content, hero).empty();
  const bool worn = std::ranges::any_of(hero.gear, [](const Gear& piece) { return piece.condition < 0.3F; });
  const bool hurt = hero.health < stats_of(content, hero).full_health * 0.8F;
  const bool battered = state.village.health < full_wall_health(content, state.village.tier) * 0.8F;
  const bool alone = setting_.seat == 0 && players_present(state) < Siege::seats(state);
  if (alone && !knows("friends")) return Lesson{"friends"};
  if (hurt && !knows("rest")) return Lesson{"rest", {}, land_.lift(village_fire.centre, 1.6F)};
  if (!state.village.walls_stand() && !knows("rebuild"))
    return Lesson{"rebuild", {}, station_for(Work::rebuild)};
  if (hero.skill_points > 0 && !knows("skills")) return Lesson{"skills", setting_.controls({"bag"})};
  if (has_kit && !knows("build"))
    return Lesson{"build", setting_.controls({"build"}), threatened_gate(state)};
  if (!knows("gather")) return Lesson{"gather", setting_.controls({"gather"}), nearest_node(state)};
  if (!knows("station"))
    return Lesson{"station", setting_.controls({"gather"}), station_for(Work::repair_walls)};
  if (battered && state.village.walls_stand() && !knows("repair"))
    return Lesson{"repair", {}, station_for(Work::repair_walls)};
  if (bag_count(hero) > 0 && !knows("gear")) return Lesson{"gear", setting_.controls({"bag"})};
  if (worn && !knows("wear")) return Lesson{"wear", {}, station_for(Work::repair_all)};
  if (state.round > 1 && state.village.furniture.empty() && !knows("furniture")) return Lesson{"furniture"};
  if (!hero.ready && !knows("ready")) return Lesson{"ready", setting_.controls({"ready"})};
  return std::nullopt;
}

std::string_view Lessons::update(const State& state, const gfx::Viewpoint& viewpoint, float seconds) {
  walked_ += core::length(setting_.hero(state).velocity) * seconds;
  if (walked_ > 4) learn("move");
  if (setting_.hero(state).ready) learn("ready");
  if (setting_.seat == 0 && !setting_.stage.seating.company.empty()) learn("friends");
  std::optional<Lesson> lesson = state.phase == Phase::wave ? in_a_wave(state) : in_a_break(state);
  if (!knows("move"))
    lesson = Lesson{"move", setting_.controls({"move_up", "move_left", "move_down", "move_right"})};
  if (!lesson) return {};
  tutor_.show({.id = lesson->id,
               .controls = lesson->controls,
               .place = lesson->place ? point_out(setting_, viewpoint, *lesson->place) : std::nullopt,
               .insists = lesson->id == "move"});
  return lesson->id;
}

}  // namespace siege
