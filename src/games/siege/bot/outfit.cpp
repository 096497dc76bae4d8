#include "games/siege/bot/outfit.hpp"

namespace siege {
namespace {

// About how many enemies of a crowd take each hit that a lone one would.
float spread_of(const Content& content, const Strike& strike) {
  switch (strike.form) {
    case Form::sweep: return 1 + strike.arc / 300;
    case Form::thrust: return 1.3F;
    case Form::slam:
    case Form::cast: return 1 + strike.radius / 4;
    case Form::summon: return 1;
    case Form::shoot: break;
  }
  const ShotKind& shot = content.shot[*strike.shot];
  const float on_target = strike.count > 1 && shot.homing <= 0 ? 0.7F : 1;
  return on_target * (1 + 0.12F * core::to_float(std::min(4, shot.pierces + shot.chains)) + shot.burst / 4);
}

// In a break, wear is no reason to part with a piece, because it can be repaired.
float lasting_worth_of(const Outlook& outlook, const Gear& piece) {
  if (!piece.broken() || outlook.state.phase == Phase::wave || outlook.state.setup.neglect) {
    return worth_of(outlook, piece);
  }
  Gear mended = piece;
  mended.condition = 1;
  return worth_of(outlook, mended);
}

bool beats(const Outlook& outlook, const Gear& piece, Slot slot) {
  constexpr float worth_the_change = 1.02F;
  const Gear* rival = outlook.hero.in(slot);
  return rival == nullptr ||
         lasting_worth_of(outlook, piece) > lasting_worth_of(outlook, *rival) * worth_the_change;
}

std::optional<Command> equip_better(const Outlook& outlook) {
  for (const Gear& piece : outlook.hero.gear) {
    const std::optional<Slot> held_in = slot_of(outlook.hero, piece.id);
    if (held_in && held_in != Slot::spare) continue;
    if (beats(outlook, piece, slot_for(outlook.content, piece))) return Equip{piece.id};
    if (piece.weapon && !held_in && beats(outlook, piece, Slot::spare)) return Equip{piece.id, true};
  }
  return std::nullopt;
}

// As a share of the hero's power, with a guess for what that figure does not count.
float gain_from(const Outlook& outlook, Ref<Skill> ref) {
  const Skill& skill = outlook.content.skill[ref];
  Hero learned = outlook.hero;
  learned.skills.push_back({ref});
  float gain =
      hero_power(outlook.content, learned) / std::max(1.0F, hero_power(outlook.content, outlook.hero)) - 1;
  const bool at_home = !skill.region || skill.region == outlook.content.class_[outlook.hero.class_].style;
  for (const Bonus& bonus : skill.bonuses) {
    if (bonus.amount > 0) gain += is_trait(bonus.stat) && at_home ? 0.1F : 0.01F;
  }
  if (skill.ability && !outlook.hero.abilities.back().ability) gain += 0.2F;
  return gain;
}

}  // namespace

float worth_of(const Outlook& outlook, const Gear& piece) {
  const Content& content = outlook.content;
  const float power = figures_of(content, outlook.hero, piece).power;
  if (!piece.weapon) return power;
  const Weapon& weapon = content.weapon[*piece.weapon];
  const bool suits = style_of(weapon.family) == content.class_[outlook.hero.class_].style;
  return power * spread_of(content, weapon.strike) * (suits ? 1.5F : 1);
}

const Gear* worst_spare_piece(const Outlook& outlook) {
  const Gear* worst = nullptr;
  float least = 0;
  for (const Gear& piece : outlook.hero.gear) {
    if (slot_of(outlook.hero, piece.id)) continue;
    const float worth = lasting_worth_of(outlook, piece);
    if (worst != nullptr && worth >= least) continue;
    worst = &piece;
    least = worth;
  }
  return worst;
}

std::optional<Command> sort_gear(const Outlook& outlook, bool standing) {
  if (auto command = equip_better(outlook)) return command;
  if (outlook.state.phase == Phase::wave || outlook.hero.dismantling != 0) return std::nullopt;
  const bool full = bag_is_full(outlook.content, outlook.hero);
  const Gear* worst = standing || full ? worst_spare_piece(outlook) : nullptr;
  if (worst == nullptr) return std::nullopt;
  return full ? Command{Discard{worst->id}} : Command{Dismantle{worst->id}};
}

std::optional<Command> choose_skill(const Outlook& outlook) {
  if (outlook.hero.skill_points == 0) return std::nullopt;
  const core::Table<Skill>& skills = outlook.content.skill;
  std::vector<float> gains;
  for (const Ref<Skill> skill : skills.refs()) gains.push_back(gain_from(outlook, skill));

  std::optional<Command> best;
  float greatest = -1;
  for (const Ref<Skill> goal : skills.refs()) {
    const std::vector<Ref<Skill>> path = path_to(outlook.content, outlook.hero, goal);
    if (path.empty() || std::ssize(path) > outlook.talent.foresight) continue;
    float gain = 0;
    for (const Ref<Skill> step : path) gain += gains[step.index] / core::to_float(path.size());
    if (gain <= greatest) continue;
    best = Learn{path.front()};
    greatest = gain;
  }
  return best;
}

}  // namespace siege
