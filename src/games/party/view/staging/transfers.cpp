// Coins, stars and items on their way between the players and the town.
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

constexpr int most_coins_shown = 14;
constexpr float same_picture = 11;  // two players this near are shown together

std::optional<Part> dealer_of(Cause cause) {
  switch (cause) {
    case Cause::bank_fee:
    case Cause::bank_pot: return Part::banker;
    case Cause::star: return Part::star_keeper;
    case Cause::shop: return Part::shopkeeper;
    case Cause::ghost: return Part::ghost;
    case Cause::magpie: return Part::magpie;
    case Cause::baron: return Part::baron;
    case Cause::cart_order:
    case Cause::cart_refund: return Part::carter;
    case Cause::delivery: return Part::gull;
    case Cause::coach: return Part::coachman;
    case Cause::favour: return Part::owl;
    default: return std::nullopt;
  }
}

// The mover's rival, while the stakes of a duel are being paid.
Seat duellist(const State& state) {
  for (const Moment& moment : state.agenda) {
    const auto* chore = std::get_if<Chore>(&moment);
    if (chore != nullptr && chore->task == Task::hold_duel) return chore->rival;
  }
  return nobody;
}

class Handover {
 public:
  Handover(Act& act, const Transfer& transfer)
      : act_(act),
        transfer_(transfer),
        from_(transfer.from),
        to_(transfer.to),
        dealer_(dealer_of(transfer.cause)) {}

  void perform() {
    caption();
    if (from_ != nobody && to_ != nobody) {
      if (dealer_ == Part::ghost || dealer_ == Part::magpie) return steal(*dealer_);
      return pass();
    }
    if (dealer_ == Part::gull && to_ != nobody) return deliver();
    if (transfer_.goods == Goods::stars && to_ != nobody) return award_star();
    deal_with_town(to_ == nobody ? from_ : to_);
  }

 private:
  const core::ModelId& model() const {
    if (transfer_.item) return act_.setting.content.item[*transfer_.item].model;
    return transfer_.goods == Goods::stars ? act_.look.props.star : act_.look.props.coin;
  }

  bool coins() const { return transfer_.goods == Goods::coins; }
  int pieces() const { return coins() ? std::clamp(transfer_.amount, 0, most_coins_shown) : 1; }
  float size() const { return coins() ? 1.6F : transfer_.item ? 2.1F : 1.8F; }

  std::string goods() const {
    if (transfer_.item) {
      return act_.words("item", {{"item", act_.setting.tr(act_.setting.content.item[*transfer_.item].name)}});
    }
    if (transfer_.amount == 1) return act_.words(coins() ? "coin" : "star");
    return act_.words(coins() ? "coins" : "stars", {{"count", transfer_.amount}});
  }

  // The cause's own line if it has one, and otherwise a plain one.
  void caption() {
    const std::string way = from_ == nobody ? "gain" : to_ == nobody ? "loss" : "pass";
    const std::string own = std::string(core::name_of(transfer_.cause)) + "." + way;
    const ui::Fillers fillers{{"from", act_.name(from_)}, {"to", act_.name(to_)}, {"goods", goods()}};
    if (dealer_ && act_.has_words(own)) return act_.say(*dealer_, own, fillers);
    act_.narrate(act_.theatre.cameo(act_.state, to_ == nobody ? from_ : to_), act_.has_words(own) ? own : way,
                 fillers);
  }

  // Sends the goods along an arc, one piece after another, between two shares of the moment.
  void send(Vec3 from, Vec3 to, float height, float start, float end, float scatter = 0) {
    const float stagger = pieces() > 1 ? (end - start) * 0.45F : 0;
    for (int piece = 0; piece < pieces(); ++piece) {
      const float number = core::to_float(piece);
      const float delay = stagger * number / core::to_float(std::max(pieces() - 1, 1));
      const float along = act_.span(start + delay, end - stagger + delay);
      if (along <= 0 || along >= 1) continue;
      const Vec3 stray = lifted(core::direction(number * 2.4F));
      const Vec3 spread =
          stray * ((coins() ? 0.35F : 0) * hump(along) + scatter * (to_ == nobody ? along : 1 - along));
      act_.prop(model(), arc(from, to, height, along) + spread,
                size() * std::min(1.0F, 0.4F + 2 * hump(along)),
                coins() ? act_.time.clock * 11 + number : core::tau * along);
    }
  }

  // How many were won or lost, from that share on.
  void tally(Seat seat, float share) {
    if (transfer_.item || act_.share < share) return;
    const ui::Theme& theme = act_.setting.theme();
    const float risen = popped((act_.share - share) * act_.length / 0.25F);
    act_.pawn(seat).badge = false;
    act_.out.numerals.push_back({.at = act_.over(seat, risen - 1.2F),
                                 .value = seat == to_ ? transfer_.amount : -transfer_.amount,
                                 .lettering = Lettering::tally,
                                 .color = seat == to_ ? theme.good : theme.refusal,
                                 .icon = &act_.theatre.model(model()),
                                 .side = free_side_});
  }

  void lose(float share) {
    tally(from_, share);
    act_.pawn(from_).play(act_.share < share ? "idle" : act_.share < share + 0.35F ? "shock" : "sulk");
    act_.cue(share, act_.on(from_, "lose_" + std::string(core::name_of(transfer_.goods))));
  }

  void gain(float share) {
    Blocking& pawn = act_.pawn(to_);
    pawn.play(act_.share < share ? "idle" : "cheer");
    act_.cue(share, act_.on(to_, "gain_" + std::string(core::name_of(transfer_.goods))));
    if (coins() && transfer_.amount >= most_coins_shown) act_.cue(share, act_.on(to_, "windfall"));
    if (coins()) return tally(to_, share);
    if (act_.share < share) return;
    const Vec3 aloft = act_.over(to_, 0.55F);
    pawn.play("hold");
    pawn.badge = false;
    act_.prop(model(), aloft, size() * (1 - act_.ease(0.92F, 1)));
    act_.gleam(Shine::rays, aloft, 2.2F * act_.ease(share, share + 0.1F), act_.setting.theme().gold);
  }

  Vec3 hands() const { return coins() ? act_.over(to_, -0.3F) : act_.over(to_, 0.55F); }

  void deal_with_town(Seat seat) {
    const bool in_person = dealer_ && seat == act_.mover;
    act_.show(seat, transfer_.cause <= Cause::red ? act_.look.walk : act_.look.near);
    const Seat rival = duellist(act_.state);
    if (rival != nobody) square_up(act_, rival);
    if (rival == seat) free_side_ = 1;
    Vec3 other = act_.feet(seat) + upwards(to_ == nobody ? 0.2F : coins() ? 1 : 0.2F);
    if (dealer_) {
      Blocking& dealer = act_.meet(*dealer_);
      dealer.clip = dealer_ == Part::baron ? "laugh" : "cheer";
      if (dealer.at.x < act_.feet(act_.mover).x) free_side_ = 1;
      if (in_person) other = dealer.at + upwards(1.4F);
    }
    if (transfer_.cause == Cause::battle || (dealer_ && !in_person)) act_.show_players();
    const float scatter = in_person || !coins() ? 0 : 1.5F;
    act_.cue(0, act_.on(seat, "for_" + std::string(core::name_of(transfer_.cause))));
    if (to_ != nobody) {
      send(other, hands(), in_person ? 1.6F : 2.4F, 0, coins() ? 0.7F : 0.45F, scatter);
      return gain(coins() ? 0.2F : 0.45F);
    }
    send(act_.over(seat, -0.5F), other, 1.8F, 0.1F, 0.9F, scatter);
    const bool paid = in_person ? dealer_ != Part::baron : rival != nobody;
    if (!paid) return lose(0.1F);
    tally(seat, 0.1F);
    act_.cue(0.1F, act_.on(seat, "pay"));
  }

  // The camera goes from the loser to the winner between those shares, unless one picture holds both. It
  // trails what it is aimed at, so it sets off a little before the goods.
  void follow_goods(float start, float end) {
    const std::array both{act_.feet(from_), act_.feet(to_)};
    if (glm::distance(both[0], both[1]) < same_picture) return act_.show_all(both, act_.look.near);
    const float along = act_.ease(start, end);
    act_.show(core::mix(both[0], both[1], along) + upwards(2 * hump(along)), act_.look.near);
  }

  void pass() {
    if (dealer_) act_.meet(*dealer_).clip = "laugh";
    const float height = 2 + 0.12F * glm::distance(act_.feet(from_), act_.feet(to_));
    send(act_.over(from_, -0.4F), hands(), height, 0.25F, coins() ? 0.85F : 0.7F);
    lose(0.25F);
    gain(0.7F);
    follow_goods(0.3F, 0.6F);
  }

  // The thief swoops on the victim, snatches, and flies the loot to whoever sent for it.
  void steal(Part part) {
    constexpr float snatch = 0.36F;
    constexpr float drop = 0.78F;
    const Vec3 hover{part == Part::magpie ? 1.7F : 2.5F, part == Part::magpie ? 1.7F : 0.4F, 0.2F};
    const Vec3 victim = act_.feet(from_) + hover;
    const Vec3 patron = act_.feet(to_) + hover;
    Blocking& thief = act_.visitor(part);
    thief.present = true;
    if (act_.share < 0.5F) {
      thief.fly(core::mix(victim + Vec3(5, 4, -2), victim, act_.ease(0, 0.26F)));
      thief.play("fly", {-1, 0.5F});
    } else {
      thief.fly(arc(victim, patron, 2.5F, act_.ease(0.5F, drop - 0.04F)));
      thief.play(act_.share < drop ? "fly" : "cheer",
                 act_.share < drop ? heading(victim, patron) : Vec2(-0.5F, 1));
    }
    if (part == Part::ghost && act_.share > 0.24F && act_.share < 0.48F) {
      thief.clip = "grab";
      thief.phase = act_.span(0.24F, 0.48F);
    }
    const Vec3 claws = thief.at + (part == Part::magpie ? Vec3(0, -0.4F, 0.2F) : Vec3(-0.5F, 1, 0.8F));
    send(act_.chest(from_), claws, 1.2F, snatch - 0.04F, 0.5F);
    if (act_.share >= 0.5F && act_.share < drop - 0.06F) act_.prop(model(), claws, size() * 1.1F);
    send(claws, hands(), 0.8F, drop - 0.06F, coins() ? 0.95F : drop);
    const std::string name(core::name_of(part));
    act_.cue(0.05F, {name + "_swoops", victim});
    act_.cue(snatch, act_.on(from_, name + "_snatches"));
    act_.cue_every(0.05F, {name + "_trail", thief.at});
    lose(snatch);
    gain(drop);
    follow_goods(0.44F, 0.68F);
  }

  void deliver() {
    constexpr float opened = 0.5F;
    const Vec3 above = act_.over(to_, 1.4F);
    const float coming = 1 - act_.ease(0, 0.36F);
    const float going = act_.ease(0.42F, 1);
    Blocking& gull = act_.visitor(Part::gull);
    gull.present = true;
    gull.fly(above + Vec3(8 * coming - 9 * going, 3.5F * coming * coming + 3 * going * going, 0));
    gull.play("fly", {-1, 0.6F});
    if (act_.share < opened) {
      const float fall = core::square(act_.span(0.36F, opened));
      act_.prop(act_.look.props.parcel, core::mix(gull.at - upwards(0.85F), act_.over(to_), fall), 1.5F,
                0.4F);
    }
    act_.cue(0, {"gull_calls", above});
    act_.cue(opened, {"parcel_opens", act_.over(to_)});
    gain(opened);
    act_.pawn(to_).badge = false;
    if (act_.share < opened) act_.pawn(to_).play("wave");
    act_.show(act_.feet(to_) + upwards(1.5F), act_.look.near);
  }

  // The star circles its new owner, and settles in their hands as the camera swings in.
  void award_star() {
    constexpr float caught = 0.5F;
    const bool bought = transfer_.cause == Cause::star;
    const Vec3 source = bought ? act_.out.star.at : act_.over(to_, 6);
    if (bought) {
      act_.meet(Part::star_keeper).clip = "cheer";
      act_.out.star.scale = {};
      act_.out.beam = 0;
    }
    const float flown = act_.ease(0, caught);
    const Vec3 at = arc(source, hands(), 1.2F, flown) +
                    lifted(core::direction(flown * 2 * core::tau) * (1.7F * hump(flown)));
    if (act_.share < caught) {
      act_.prop(model(), at, size(), flown * 3 * core::tau);
      act_.cue_every(0.03F, {"star_trail", at});
    }
    gain(caught);
    act_.pawn(to_).lift = 0.8F * hump(act_.span(caught, caught + 0.14F));
    act_.gleam(Shine::beam, act_.feet(to_), 1.5F * act_.ease(0.35F, caught), act_.setting.theme().gold);
    act_.cue(0, act_.on(to_, "star_rises"));
    act_.cue(caught, act_.on(to_, "star_caught"));
    act_.announce("star_won", act_.color(to_), {{"name", act_.name(to_)}}, caught).left =
        act_.theatre.cameo(act_.state, to_);
    const float first_yaw = act_.out.shot.yaw == 0 ? -0.35F : act_.out.shot.yaw;
    act_.show(act_.feet(to_) + upwards(0.7F), act_.look.close);
    act_.out.shot.yaw = first_yaw * (1 - 0.8F * act_.ease(0.2F, 1));
  }

  Act& act_;
  const Transfer& transfer_;
  Seat from_;
  Seat to_;
  std::optional<Part> dealer_;
  float free_side_ = -1;  // of the player, away from the dealer
};

}  // namespace

void perform(Act& act, const Transfer& transfer) {
  Handover(act, transfer).perform();
}

}  // namespace party::staging
