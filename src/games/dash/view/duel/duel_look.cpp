#include "games/dash/view/duel/duel_look.hpp"

namespace dash {

void check(const Lettering& lettering, core::Check& that) {
  that.within(lettering.size, 16, 64);
}

void check(const DuelLook& look, core::Check& that) {
  that.within(look.hit_stop, 0, 0.2);
  that.within(look.shake, 0, 2);
}

const Manner* manner_of(const DuelLook& look, const Form& form) {
  return core::find_where(look.manners,
                          [&](const Manner& manner) { return has(manner.models, form.models.front()); });
}

const ShowId& show_of(const Content& content, const DuelLook& look, const Ability& ability,
                      const Form& user) {
  if (!ability.show.id.empty()) return ability.show;
  if (ability.effects.empty()) return look.stock.help;
  const Effect& effect = ability.effects.front();
  switch (effect.does) {
    case Deed::strike:
    case Deed::wound: break;
    case Deed::heal: return look.stock.heal;
    case Deed::revive: return look.stock.revive;
    case Deed::shield: return look.stock.shield;
    case Deed::inflict: return content.status[*effect.status].harmful ? look.stock.harm : look.stock.help;
    case Deed::lift:
    case Deed::again: return look.stock.help;
    case Deed::delay: return look.stock.harm;
    case Deed::rings: return look.stock.steal;
    case Deed::summon: return look.stock.summon;
    case Deed::guard: return look.stock.guard;
  }
  const Manner* manner = manner_of(look, user);
  return manner != nullptr ? manner->attack : look.stock.attack;
}

const gfx::Clip* clip_of(const Setting& setting, const DuelLook& look, const Form& form,
                         const std::string& wanted) {
  const gfx::Model& model = setting.model(form.models.front());
  if (const Manner* manner = manner_of(look, form)) {
    if (const gfx::Clip* own = model.clip(wanted + manner->clips)) return own;
  }
  if (const gfx::Clip* plain = model.clip(wanted)) return plain;
  if (const auto others = look.understudies.find(wanted); others != look.understudies.end()) {
    for (const std::string& name : others->second) {
      if (const gfx::Clip* other = model.clip(name)) return other;
    }
  }
  return model.clip("idle");
}

}  // namespace dash
