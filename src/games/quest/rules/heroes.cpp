#include "games/quest/rules/heroes.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/companion.hpp"
#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/offers.hpp"

namespace quest {
namespace {

constexpr Tick buffer_ticks = 6;
constexpr Tick grace_ticks = 6;
constexpr Tick lean_to_climb = 8;
constexpr Tick lean_to_push = 14;
constexpr Tick push_ticks = 40;
constexpr Tick mantle_ticks = 26;
constexpr float plunge_depth = -5;
constexpr float longest_ladder = 12;

struct Motion {
  const World& world;
  Who who;
  Hero& hero;
  Stage stage;
  const Input& input;
  Vec2 stick;
};

// A blow that is asked for during another waits for it, so that a combination needs no timing.
void note_presses(Hero& hero, const Input& input) {
  if (hero.task.doing != Doing::striking || hero.wish != Press::strike) count_down(hero.wish_left);
  if (hero.wish_left == 0) hero.wish = Press::none;
  const Press press = input.jump     ? Press::jump
                      : input.act    ? Press::act
                      : input.use    ? Press::use
                      : input.strike ? Press::strike
                                     : Press::none;
  if (press == Press::none) return;
  hero.wish = press;
  hero.wish_left = buffer_ticks;
}

bool take_wish(Hero& hero, Press press) {
  if (hero.wish != press) return false;
  hero.wish = Press::none;
  return true;
}

void keep_lock(const Motion& motion) {
  Hero& hero = motion.hero;
  const Monster* locked = motion.input.lock ? find_monster(motion.stage.site, hero.lock) : nullptr;
  if (locked != nullptr &&
      core::within(locked->body.at, hero.body.at, motion.world.content.tuning.lock_range * 1.5F))
    return;
  const Monster* next = motion.input.lock ? foe_ahead(motion.stage, hero.body) : nullptr;
  hero.lock = next != nullptr ? next->id : 0;
  if (next != nullptr) motion.world.report(EventKind::locked_on, motion.who);
}

void turn(const Motion& motion) {
  Body& body = motion.hero.body;
  if (motion.input.aim != Stick(0)) {
    body.facing = core::unit(from_stick(motion.input.aim), body.facing);
  } else if (const Monster* locked = find_monster(motion.stage.site, motion.hero.lock)) {
    body.facing = core::unit(locked->body.at - body.at, body.facing);
  } else if (motion.hero.guard == 0) {
    body.facing = core::unit(motion.stick, body.facing);
  }
}

void begin_swing(const Motion& motion, Doing doing, const Weapon& weapon, int blow) {
  Hero& hero = motion.hero;
  turn(motion);
  if (const auto mark = mark_for(motion.stage, hero, weapon))
    hero.body.facing = core::unit(flat(*mark) - hero.body.at, hero.body.facing);
  const float seconds = weapon.seconds * (blow == combination - 1 ? 1.5F : 1);
  hero.task = {.doing = doing, .length = core::to_ticks(seconds), .count = blow};
  hero.guard = 0;
  if (doing == Doing::striking) motion.world.report(EventKind::swung, motion.who, blow);
}

void try_to_climb(const Motion& motion, const Bump& bump) {
  Body& body = motion.hero.body;
  const float rise = bump.top - body.y;
  const bool by_ladder = rise > mantle_height;
  if (by_ladder && (rise > longest_ladder || !is_at_a_ladder(motion.stage, body.at, body.y))) return;
  Vec2 onto = body.at - bump.outward * (2.2F * hero_radius);
  const bool is_narrow = floor_at(motion.stage, onto, bump.top).y < bump.top - step_height;
  if (is_narrow) onto = body.at - bump.outward * (1.2F * hero_radius);
  const Floor floor = floor_at(motion.stage, onto, bump.top);
  if (floor.y < bump.top - step_height || bump_at(motion.stage, onto, floor.y, 0.1F)) return;
  const Tick length = by_ladder ? core::to_ticks(rise / motion.world.content.tuning.climb) : mantle_ticks;
  motion.hero.task = {.doing = by_ladder ? Doing::climbing : Doing::mantling,
                      .length = length,
                      .from = lifted(body.at, body.y),
                      .to = lifted(onto, floor.y)};
  body.facing = -bump.outward;
  motion.world.report(EventKind::climbed, motion.who);
}

// Walking into a block pushes it, for a hero who can, and jumping at it climbs it.
bool try_to_push(const Motion& motion, const Bump& bump) {
  Hero& hero = motion.hero;
  if (bump.thing == nothing || motion.stage.layout.things[bump.thing].part != Part::block) return false;
  const Vec2 way = -bump.outward;
  Site& site = motion.world.state.site(motion.who);
  if (!hero.body.grounded || hero.body.y < site.fixtures[bump.thing].y - step_height) return false;
  if (way.x * way.y != 0 || hero.leaning < lean_to_push) return true;
  if (motion.stage.kind(bump.thing).only.value_or(motion.who) != motion.who) {
    if (hero.leaning == lean_to_push) motion.world.report(EventKind::in_vain, site, bump.thing, motion.who);
    return hero.leaning < 2 * lean_to_push;
  }
  if (!can_slide(motion.stage, motion.world.state, bump.thing, way)) return hero.leaning < 3 * lean_to_push;
  site.fixtures[bump.thing].heading += way * cell_side;
  hero.task = {.doing = Doing::pushing, .length = push_ticks, .thing = bump.thing};
  hero.body.facing = way;
  motion.world.report(EventKind::pushed, site, bump.thing, motion.who);
  return true;
}

// A player who walks up to one of these means to work it, and has to jump to get on top.
bool is_walked_up_to(const Motion& motion, const Bump& bump) {
  if (bump.thing == nothing || !motion.world.state.is_played(motion.who)) return false;
  constexpr std::array worked{Part::sign, Part::chest, Part::rune, Part::crank, Part::lever};
  return std::ranges::count(worked, motion.stage.layout.things[bump.thing].part) > 0;
}

void lean(const Motion& motion, const std::optional<Bump>& bump) {
  Hero& hero = motion.hero;
  const bool leans = bump && glm::dot(motion.stick, bump->outward) < -0.6F &&
                     hero.task.doing == Doing::free && hero.guard == 0 &&
                     (motion.world.state.is_played(motion.who) || bump->top - hero.body.y <= hop_height);
  hero.leaning = leans ? std::min(hero.leaning + 1, count_limit) : 0;
  if (!leans || try_to_push(motion, *bump)) return;
  if (!hero.body.grounded || (hero.leaning >= lean_to_climb && !is_walked_up_to(motion, *bump)))
    try_to_climb(motion, *bump);
}

Vec2 shoved_by_monsters(const Motion& motion) {
  const Body& body = motion.hero.body;
  Vec2 shove{};
  if (is_standing(motion.world.state, motion.who) || !is_afoot(motion.hero)) return shove;
  for (const Monster& monster : motion.stage.site.monsters) {
    const Breed& breed = motion.world.content.monster[monster.breed];
    const float depth = breed.radius + hero_radius - core::distance(monster.body.at, body.at);
    if (depth > 0 && breed.flies == 0 && !breed.ghostly && !is_burrowed(breed, monster) &&
        body.y < monster.body.y + breed.height)
      shove += core::unit(body.at - monster.body.at, body.facing) * std::min(depth, 0.12F);
  }
  return shove;
}

void plunge(const Motion& motion) {
  Hero& hero = motion.hero;
  hero.body = {hero.footing, floor_at(motion.stage, hero.footing, sheer_top - 1).y, hero.body.facing};
  if (hero.task.doing != Doing::fallen) {
    hero.health = std::max(hero.health - 1, 1);
    hero.task = {.doing = Doing::reeling, .length = 20};
  }
  motion.world.report(EventKind::plunged, motion.who);
}

void move(const Motion& motion, Vec2 wanted) {
  const Tuning& tuning = motion.world.content.tuning;
  Hero& hero = motion.hero;
  Body& body = hero.body;
  const bool has_grip = body.grounded && hero.task.doing != Doing::reeling;
  body.velocity += core::limit_length(wanted - body.velocity,
                                      (has_grip ? tuning.grip : tuning.air_grip) * core::tick_seconds);
  Vec2 by = body.velocity * core::tick_seconds + shoved_by_monsters(motion);
  // Only a hero who walks or jumps of their own will goes over an edge.
  const bool is_wilful = hero.task.doing == Doing::free && motion.world.state.is_played(motion.who) &&
                         glm::dot(motion.stick, by) > 0;
  if (body.grounded && !is_wilful && by != Vec2(0) && is_brink(motion.stage, body, core::unit(by), 0.35F))
    by = body.velocity = {};
  lean(motion, slide(motion.stage, body, by, hero_radius));
  if (settle(motion.stage, body) && hero.aloft > grace_ticks)
    motion.world.report(EventKind::landed, motion.who);
  hero.aloft = body.grounded ? 0 : std::min(hero.aloft + 1, count_limit);
  if (!motion.stage.layout.indoors) return;
  const Cell cell = Layout::cell_at(body.at);
  if (body.grounded && motion.stage.layout.tile(cell).top() == body.y) hero.footing = Layout::centre_of(cell);
  if (body.y < plunge_depth) plunge(motion);
}

void act_freely(const Motion& motion) {
  const Content& content = motion.world.content;
  Hero& hero = motion.hero;
  turn(motion);
  hero.guard = motion.input.guard && hero.body.grounded ? std::min(hero.guard + 1, count_limit) : 0;
  if (hero.aloft <= grace_ticks && hero.body.rising <= 0 && take_wish(hero, Press::jump)) {
    leap(hero.body, content.tuning, content.tuning.jump);
    motion.world.report(EventKind::jumped, motion.who);
  } else if (take_wish(hero, Press::strike)) {
    begin_swing(motion, Doing::striking, content.character(motion.who).sword, 0);
  } else if (hero.tool && hero.body.grounded && take_wish(hero, Press::use)) {
    begin_swing(motion, Doing::using_tool, content.tool[*hero.tool].use, 0);
  } else if (hero.body.grounded && take_wish(hero, Press::act)) {
    if (const auto offer = offer_for(content, motion.world.state, motion.who))
      take_up(motion.world, motion.who, *offer);
  }
  const float pace = hero.guard > 0 ? content.tuning.guarding : pace_of(motion.world.state, motion.who);
  move(motion, hero.task.doing == Doing::free ? motion.stick * (content.tuning.run * pace) : Vec2(0));
}

bool is_at_share(const Task& task, float share) {
  return task.age == std::max(core::round_to_int(core::to_float(task.length) * share), 1);
}

void strike(const Motion& motion) {
  Hero& hero = motion.hero;
  const Weapon& sword = motion.world.content.character(motion.who).sword;
  const int blow = hero.task.count;
  if (is_at_share(hero.task, blow_share)) {
    Weapon honed = sword;
    honed.damage += charms_of(motion.world.content, motion.world.state.flags).edge;
    wield(motion.world, motion.who, honed, {}, blow == combination - 1 ? 2 : 1);
  }
  const bool lunges = hero.task.share() < blow_share && !is_standing(motion.world.state, motion.who);
  move(motion, !hero.body.grounded ? hero.body.velocity : hero.body.facing * (lunges ? 2.5F : 0));
  if (hero.task.doing != Doing::striking || hero.task.share() < 0.6F) return;
  if (motion.input.guard || hero.wish == Press::jump) {
    hero.task = {};
  } else if (blow + 1 < combination && hero.task.share() > 0.75F && take_wish(hero, Press::strike)) {
    begin_swing(motion, Doing::striking, sword, blow + 1);
  }
}

void use_tool(const Motion& motion) {
  Hero& hero = motion.hero;
  if (hero.tool && is_at_share(hero.task, tool_share)) {
    const Ref<Tool> tool = *hero.tool;
    motion.world.report(EventKind::used_tool, motion.who, tool.index);
    wield(motion.world, motion.who, motion.world.content.tool[tool].use, tool);
  }
  move(motion, {});
}

// A climber goes up before going over.
void be_carried(Hero& hero) {
  const Task& task = hero.task;
  const bool flies = task.doing == Doing::hooked;
  const float share = task.share();
  const float upright = task.doing == Doing::climbing ? 0.85F : 0.6F;
  const float over = flies ? share : core::smoothstep(upright - 0.1F, 1, share);
  const float up = flies ? share : core::saturate(share / (upright + 0.1F));
  hero.body = {core::mix(flat(task.from), flat(task.to), over), core::mix(task.from.y, task.to.y, up),
               hero.body.facing};
  hero.leaning = hero.aloft = 0;
}

void work(const Motion& motion) {
  Hero& hero = motion.hero;
  const bool lets_go = hero.task.age > 12 && (core::length(motion.stick) > 0.5F || hero.wish != Press::none);
  if (lets_go || !motion.stage.site.fixtures[hero.task.thing].here) {
    take_wish(hero, Press::act);
    hero.task = {};
  }
  move(motion, {});
}

}  // namespace

bool is_at_a_ladder(const Stage& stage, Vec2 at, float feet) {
  return std::ranges::any_of(stage.layout.district(at).things, [&](int thing) {
    const Fixture& fixture = stage.site.fixtures[thing];
    return stage.layout.things[thing].part == Part::ladder && fixture.on &&
           core::within(fixture.at, at, 1.1F) && feet > fixture.y - 1;
  });
}

void leap(Body& body, const Tuning& tuning, float height) {
  body.rising = std::sqrt(2 * tuning.gravity * height);
  body.grounded = false;
}

void step_hero(const World& world, Who who, const Input& input) {
  Hero& hero = world.state.hero(who);
  if (hero.body.grounded) hero.thrown = {};
  const Vec2 stick = input.move == Stick(0) ? hero.thrown : from_stick(input.move);
  const Motion motion{world, who, hero, world.stage(who), input, stick};
  if (!is_in_a_panel(hero)) note_presses(hero, input);
  count_down(hero.immune);
  count(hero.task.age);
  if (is_afoot(hero)) keep_lock(motion);
  if (hero.task.doing != Doing::free) hero.guard = 0;
  switch (hero.task.doing) {
    case Doing::free: act_freely(motion); break;
    case Doing::striking: strike(motion); break;
    case Doing::using_tool: use_tool(motion); break;
    case Doing::pushing: move(motion, hero.body.facing * 3.0F); break;
    case Doing::working: work(motion); break;
    case Doing::mantling:
    case Doing::climbing:
    case Doing::hooked: be_carried(hero); break;
    case Doing::away: return;
    default: move(motion, {});
  }
  if (hero.task.length == 0 || hero.task.age < hero.task.length) return;
  if (hero.task.doing == Doing::helping) help_up(world, partner_of(who));
  hero.task = {};
}

}  // namespace quest
