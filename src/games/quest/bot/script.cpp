#include "games/quest/bot/script.hpp"

#include "games/quest/rules/equipment.hpp"

namespace quest {
namespace {

constexpr Tick seconds(int count) {
  return count * core::ticks_per_second;
}

bool stands_on(const Hero& hero, const Fixture& fixture, float range) {
  return hero.body.grounded && hero.task.doing <= Doing::working &&
         core::within(hero.body.at, fixture.at, range) && hero.body.y > fixture.y - 0.6F &&
         hero.body.y < fixture.y + 2;
}

bool is_fresh(const Placed& placed, const Fixture& fixture) {
  return fixture.on && (placed.thing.keeps || fixture.timer + 3 >= core::to_ticks(placed.thing.seconds));
}

const Monster* boss_of(const Stage& stage, int lair) {
  for (const Monster& monster : stage.site.monsters) {
    if (monster.lair == lair && stage.content.monster[monster.breed].is_boss()) return &monster;
  }
  return nullptr;
}

std::optional<Command> purchase_for(const Content& content, const Placed& placed, const Step& step) {
  if (!placed.thing.person || (!step.with && step.to.empty())) return {};
  const std::vector<Ware>& wares = content.person[*placed.thing.person].wares;
  const auto ware = std::ranges::find_if(
      wares, [&](const Ware& one) { return step.with ? one.gives.tool == step.with : one.flag == step.to; });
  if (ware == wares.end()) return {};
  return Command{.verb = Verb::buy, .ware = static_cast<int>(ware - wares.begin())};
}

}  // namespace

std::optional<Order> hand_over(const State& state, Ref<Tool> tool, Who who, const Tools& kept) {
  if (carrier_of(state, tool) != partner_of(who) || state.parted()) return {};
  Command command{Verb::hand, tool};
  if (!has_room(state, who))
    command.swap = spare_tool(state, who, kept).value_or(carried_by(state, who).front());
  return Order{.duty = Duty::give, .who = partner_of(who), .command = command};
}

std::optional<Order> Script::share_out(const Content& content, const State& state) const {
  std::vector<Step> all = *steps_;
  for (const Placed& placed : content.layout(map_).things) {
    if (room_ == nothing || placed.room != room_ || !placed.thing.monster) continue;
    for (const Phase& phase : content.monster[*placed.thing.monster].phases)
      all.insert(all.end(), phase.solution.begin(), phase.solution.end());
  }
  Tools seen;
  std::array<Tools, 2> shares;
  for (const Step& step : all) {
    if (!step.with || !step.who || std::ranges::count(seen, *step.with) > 0) continue;
    seen.push_back(*step.with);
    Tools& share =
        shares[static_cast<std::size_t>(step.act == Act::hand ? partner_of(*step.who) : *step.who)];
    if (std::ssize(share) < tool_slots) share.push_back(*step.with);
  }
  for (const Who who : both_heroes) {
    const Tools& share = shares[static_cast<std::size_t>(who)];
    for (const Ref<Tool> tool : share) {
      if (const auto order = hand_over(state, tool, who, share)) return order;
    }
  }
  return {};
}

// Of several with one mark, a blow goes for the first that is left.
Script::Target Script::find(const Content& content, const State& state, const Step& step,
                            const std::string& name) const {
  const std::vector<Placed>& things = content.layout(map_).things;
  const auto site = std::ranges::find(state.sites, map_, &Site::map);
  const std::optional<Ref<Person>> person = content.person.find(name);
  Target found{map_};
  for (int thing = 0; thing < std::ssize(things) && !name.empty(); ++thing) {
    const Thing& each = things[thing].thing;
    const bool fits = (room_ != nothing && things[thing].room == room_ && each.mark == name) ||
                      (person && each.person == person && state.flags.meet(each.when));
    if (!fits) continue;
    found.thing = thing;
    const bool is_dealt_with = site != state.sites.end() && site->fixtures[thing].on && step.act == Act::hit;
    const bool is_cleared = site != state.sites.end() && step.act == Act::fight && site->fixtures[thing].on &&
                            std::ranges::count(site->monsters, thing, &Monster::lair) == 0;
    if (!is_dealt_with && !is_cleared) break;
  }
  const auto named = content.named.find(name);
  return found.thing != nothing || named == content.named.end()
             ? found
             : Target{named->second.map, named->second.thing};
}

Who Script::choose_hero(const Content& content, const State& state, const Step& step, Target target) const {
  if (step.act == Act::boost) return Who::freya;
  if (step.who) return *step.who;
  if (state.parted()) return state.hero(Who::freya).map == target.map ? Who::freya : Who::benjamin;
  if (target.thing != nothing && step.act != Act::wait) {
    if (const auto only = content.kind[content.layout(target.map).things[target.thing].thing.kind].only)
      return *only;
  }
  if (const auto carrier = carrier_of(state, step.with)) return *carrier;
  const Who usual = last_.value_or(state.lead);
  return holds_[static_cast<std::size_t>(usual)] && step.act != Act::wait ? partner_of(usual) : usual;
}

bool Script::is_done(const Stage& stage, const State& state, const Step& step, const Order& order) {
  if (step.act == Act::hand) return carrier_of(state, step.with) == step.who;
  if (step.act == Act::wait && !step.until.empty()) return state.flags.meet(step.until);
  if (order.thing == nothing) return false;
  const Hero& hero = state.hero(order.who);
  const Placed& placed = stage.layout.things[order.thing];
  const Fixture& fixture = stage.site.fixtures[order.thing];
  const bool is_used_up =
      placed.part <= Part::obstacle && placed.part >= Part::chest && state.flags.has(placed.thing.name);
  if (is_used_up) return true;
  switch (step.act) {
    case Act::go:
      if (placed.part == Part::pickup && fixture.on) return true;
      return stands_on(hero, fixture,
                       stage.kind(order.thing).height > 0 && placed.part != Part::block ? 2.2F : 0.45F);
    case Act::boost: return stands_on(hero, fixture, 1);
    case Act::push:
      return order.to != nothing && core::within(fixture.at, stage.site.fixtures[order.to].at, 0.6F) &&
             fixture.at == fixture.heading;
    case Act::wait: return std::exchange(has_begun_, true) && fixture.open == (fixture.on ? 1.0F : 0.0F);
    case Act::fight:
      return fixture.on && std::ranges::count(stage.site.monsters, order.thing, &Monster::lair) == 0;
    case Act::hit:
      return placed.part == Part::anchor ? stands_on(hero, fixture, 1) : is_fresh(placed, fixture);
    default: break;
  }
  if (order.duty == Duty::deal)
    return step.with ? belonging_of(state, step.with) != nullptr : state.flags.has(step.to);
  if (placed.part == Part::person || placed.part == Part::sign) {
    const bool talks = hero.task.doing == Doing::talking && hero.task.thing == order.thing;
    has_begun_ |= talks;
    return has_begun_ && !talks;
  }
  if (!was_on_) was_on_ = fixture.on;
  const bool toggles = placed.part == Part::lever && !placed.thing.keeps && placed.thing.seconds == 0;
  return toggles ? fixture.on != *was_on_ : is_fresh(placed, fixture);
}

// Whether the block lies already where a later step would have it.
bool Script::is_pushed_further(const Content& content, const State& state, const Order& order) const {
  const std::vector<Fixture>& fixtures = state.site(order.who).fixtures;
  for (std::size_t later = next_ + 1; order.act == Act::push && later < steps_->size(); ++later) {
    const Step& step = (*steps_)[later];
    if (step.act != Act::push || step.on != (*steps_)[next_].on) return false;
    const Target to = find(content, state, step, step.to);
    if (to.map == order.map && to.thing != nothing && order.thing != nothing &&
        core::within(fixtures[order.thing].at, fixtures[to.thing].at, 0.6F))
      return true;
  }
  return false;
}

void Script::advance(const Content& content, const Order& order) {
  const auto index = static_cast<std::size_t>(order.who);
  const Act act = (*steps_)[next_].act;
  if (act != Act::wait && act != Act::hand) {
    const Placed* placed = order.thing == nothing ? nullptr : &content.layout(order.map).things[order.thing];
    const bool holds = placed != nullptr && !placed->thing.keeps &&
                       (act == Act::go ? placed->part == Part::plate
                                       : placed->part == Part::rune || placed->part == Part::crank);
    // A tool can be used from a plate.
    if (act != Act::hit || holds_[index].value_or(Order{}).act != Act::go ||
        (placed != nullptr && placed->part == Part::anchor))
      holds_[index] = holds ? std::optional(order) : std::nullopt;
    has_acted_[index] = true;
    last_ = order.who;
  }
  ++next_;
  patience_ = seconds(2);
  who_.reset();
  was_on_.reset();
  has_begun_ = false;
  bout_.reset();
}

// For the other hero, if a blow has knocked them off a switch.
std::optional<Order> Script::take_hold_again(const Content& content, const State& state, Who acting) const {
  const std::optional<Order>& hold = holds_[static_cast<std::size_t>(partner_of(acting))];
  if (!hold || state.hero(hold->who).map != hold->map) return {};
  const Stage stage(content, state.site(hold->who));
  const Fixture& fixture = stage.site.fixtures[hold->thing];
  return fixture.on || !fixture.here ? std::nullopt : hold;
}

Order Script::fight_boss(const Content& content, const State& state, const Monster& boss, Order order) {
  const std::vector<Step>& solution = content.monster[boss.breed].phases[boss.phase].solution;
  if (boss.mood == Mood::dazed) {
    const auto blows = std::ranges::find(solution, Act::fight, &Step::act);
    bout_.reset();
    order.together = true;
    order.who = blows != solution.end() && blows->who ? *blows->who : state.lead;
    order.with = blows != solution.end() ? blows->with : std::nullopt;
    return order;
  }
  if (!bout_ || bout_->phase != boss.phase || bout_->script->is_spent())
    bout_ = {boss.phase, std::make_shared<Script>(solution, map_, room_)};
  Script& script = *bout_->script;
  const bool waits_to_strike = script.next_ < solution.size() && solution[script.next_].act == Act::fight;
  if (!waits_to_strike) return script.follow(content, state);
  --script.patience_;
  return {Duty::rest, state.lead};
}

Order Script::follow(const Content& content, const State& state) {
  for (; next_ < steps_->size();) {
    const Step& step = (*steps_)[next_];
    const Target target = find(content, state, step, step.on);
    if (!who_) {
      who_ = choose_hero(content, state, step, target);
      patience_ = seconds(step.act == Act::fight ? 300 : content.map[target.map].is_indoors() ? 50 : 150);
    }
    Order order{.duty = Duty::act,
                .who = *who_,
                .map = target.map,
                .act = step.act,
                .thing = target.thing,
                .with = step.with};
    const Hero& hero = state.hero(order.who);
    if (hero.map != target.map && !step.on.empty()) return {Duty::travel, order.who, true, target.map};
    const Stage stage(content, state.site(order.who));
    if (step.act == Act::push) order.to = find(content, state, step, step.to).thing;
    if (step.act == Act::use && order.thing != nothing) {
      if (const auto purchase = purchase_for(content, stage.layout.things[order.thing], step)) {
        order.duty = Duty::deal;
        order.command = *purchase;
      }
    }
    if (is_done(stage, state, step, order) || is_pushed_further(content, state, order)) {
      advance(content, order);
      continue;
    }
    if (hero.task.doing != Doing::talking) --patience_;
    if (const Monster* boss = step.act == Act::fight ? boss_of(stage, order.thing) : nullptr)
      return fight_boss(content, state, *boss, order);
    if (const auto again = take_hold_again(content, state, order.who)) return *again;
    if (const auto handing = step.with ? hand_over(state, *step.with, order.who) : std::nullopt)
      return *handing;
    if (step.act == Act::wait || order.thing == nothing) return {Duty::rest, state.lead};
    const auto other = static_cast<std::size_t>(partner_of(order.who));
    const bool is_far =
        !stage.layout.indoors && !core::within(hero.body.at, stage.site.fixtures[order.thing].at, 10);
    if (!is_far && step.act != Act::fight) patience_ = std::min(patience_, seconds(50));
    order.together = step.act == Act::fight ? !holds_[other] && !step.who : is_far && !has_acted_[other];
    return order;
  }
  --patience_;
  return {Duty::rest, state.lead};
}

}  // namespace quest
