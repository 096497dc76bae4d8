// What the stage does about each event.
#include "games/dash/view/duel/duel_stage.hpp"

namespace dash {
namespace {

std::string_view cue_of_blow(const Event& blow) {
  if (blow.amount == 0) return "absorbed";
  if (blow.kind == EventKind::wounded) return "wounded";
  if (blow.critical) return "critical";
  if (blow.edge > 0) return "strong";
  if (blow.edge < 0 || blow.guarded) return "weak";
  return blow.who.side == Side::heroes ? "hurt" : "struck";
}

float force_of_blow(const Event& blow) {
  if (blow.amount == 0 || blow.guarded || blow.kind == EventKind::wounded) return 0.35F;
  return 1 + 0.4F * core::to_float(blow.edge) + (blow.critical ? 0.8F : 0.0F);
}

}  // namespace

void DuelStage::cue(std::string_view id, Who who, const ui::Fillers& fillers, float aside) {
  const Vec3 chest = actor(who).stance().chest();
  // Each blow of a flurry rings a little higher.
  const float pitch = 1 + 0.03F * core::to_float(std::min(blows_, 12));
  cues_.play(look_.cues, id, chest + Vec3(0, 0, 0.6F), {},
             {.heading = {-way_of(who.side), 0}, .pitch = pitch});
  const auto lettering = look_.callouts.find(id);
  if (lettering == look_.callouts.end()) return;
  std::string text = setting_.tr("stage." + std::string(id), fillers);
  // A flurry says "Strong!" once.
  const auto repeats = [&](const Callouts::Callout& said) {
    return said.text == text && said.age < 0.6F && std::abs(said.at.x - chest.x) < 0.8F;
  };
  const bool is_number =
      std::ranges::any_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
  if (is_number || std::ranges::none_of(callouts_.all(), repeats))
    callouts_.add(chest, std::move(text), lettering->second, aside);
}

void DuelStage::play_aside(const ShowId& id, const Sides& sides, Who who, float delay) {
  if (const Show* show = find_show(id))
    asides_.push_back({{*show, cast_for(setting_.content, formation_, sides, who)}, -delay - 0.001F});
}

void DuelStage::respond_to_blow(const Event& event) {
  const float force = force_of_blow(event);
  show_hp(event.who, shown_hp(event.who) - event.amount);
  actor(event.who).flinch(force, event.amount == 0 ? setting_.theme().shield : gfx::white);
  if (!event.ability && event.by != event.who) actor(event.by).lunge();
  if (blows_ == 0) held_ = look_.hit_stop * std::min(force, 1.6F) * setting_.stage.comfort.shake;

  if (event.locked_on) cue("locked_on", event.who);
  if (event.guarded) cue("blocked", event.who);
  if (event.edge != 0) cue(event.edge > 0 ? "strong_sign" : "weak_sign", event.who);
  if (event.critical) cue("critical_word", event.who);
  if (event.absorbed > 0 && event.amount > 0) cue("absorbed", event.who, {{"amount", event.absorbed}});
  // The numbers of a flurry go left and right by turns.
  constexpr std::array asides{0.0F, -46.0F, 46.0F};
  cue(cue_of_blow(event), event.who, {{"amount", event.amount > 0 ? event.amount : event.absorbed}},
      asides[actor(event.who).blows_in_a_row() % asides.size()]);
  ++blows_;
}

void DuelStage::respond_to_status(const Event& event) {
  const Status& status = setting_.content.status[*event.status];
  actor(event.who).glow((status.harmful ? setting_.theme().blight : setting_.theme().gold).faded(0.6F));
  cue(status.harmful ? "harmed" : "helped", event.who, {{"name", setting_.tr(status.name)}});
}

void DuelStage::respond_to_passive(const Sides& sides, const Event& event) {
  const Content& content = setting_.content;
  const std::optional<Passive>& own = form_of(content, sides[event.who]).passive;
  if (event.unit) {
    cue("supported", event.who, {{"name", setting_.tr(content.unit[*event.unit].support.name)}});
  } else if (event.status || own) {
    cue("reacted", event.who,
        {{"name", setting_.tr(event.status ? content.status[*event.status].name : own->name)}});
  }
}

void DuelStage::respond_to_fall(const Sides& sides, Who who) {
  actor(who).fall();
  if (who.side == Side::heroes) return cue("hero_fell", who);
  cue(setting_.content.enemy[*sides[who].enemy].boss ? "boss_fell" : "foe_fell", who);
  play_aside(look_.stock.burst, sides, who, Actor::toppling_seconds / aside_seconds);
}

void DuelStage::respond(const Level& level, const Event& event) {
  const Sides& sides = level.sides;
  const Who who = event.who;
  if (!sides.holds(who) || !sides.holds(event.by)) return;
  const std::string_view kind = core::name_of(event.kind);
  switch (event.kind) {
    case EventKind::struck:
    case EventKind::wounded: return respond_to_blow(event);
    case EventKind::inflicted: return respond_to_status(event);
    case EventKind::reacted: return respond_to_passive(sides, event);
    case EventKind::fell: return respond_to_fall(sides, who);
    case EventKind::turn_began:
      if (who.side == Side::heroes) cue(kind, who);
      return;
    case EventKind::lifted:
      // One that only wears off is not worth a word.
      if (event.ability) cue(kind, who, {{"name", setting_.tr(setting_.content.status[*event.status].name)}});
      return;
    case EventKind::rings_changed:
      rings_.add(actor(event.amount > 0 ? who : event.by).stance().chest(), event.amount);
      if (event.amount < 0) cue("robbed", event.by, {{"amount", -event.amount}});
      return;
    case EventKind::exchanged:
    case EventKind::transformed:
      actor(who).glow(gfx::white);
      return cue(kind, who, {{"name", setting_.tr(name_of(setting_.content, sides[who]))}});
    case EventKind::dodged: actor(who).dodge(); break;
    case EventKind::healed: actor(who).glow(setting_.theme().good.faded(0.6F)); break;
    case EventKind::revived: play_aside(look_.stock.rise, sides, who); break;
    case EventKind::summoned:
      actor(who).arrive();
      play_aside(look_.stock.arrive, sides, who);
      break;
    default: break;
  }
  cue(kind, who, {{"amount", event.amount}});
}

}  // namespace dash
