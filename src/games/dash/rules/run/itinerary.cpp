#include "games/dash/rules/run/itinerary.hpp"

#include "games/dash/rules/run/patterns.hpp"

namespace dash::running {
namespace {

constexpr Span metre = 1000;
constexpr int opening_rows = 14;
constexpr Span home_straight = 7 * row_span;
constexpr Span volley_spacing = 90 * metre;
constexpr std::size_t patterns_remembered = 10;

bool owes(const Course& course) {
  return !course.patterns.empty() || !course.needs.empty() || course.red_rings > 0;
}

class Planner {
 public:
  Planner(const Content& content, Run& run)
      : content_(content), rules_(content.run), run_(run), plan_(run.itinerary), course_(plan_.course) {}

  // Where the next of `left` things belongs, if they are to be spread evenly over the rest of the course.
  Span due(int left) const {
    // A chase may be over early, so its offers come sooner.
    const Span last = course_.length * metre * (run_.finish == Finish::chase ? 6 : 9) / 10;
    return plan_.planned + std::max<Span>(last - plan_.planned, 0) / (left + 1);
  }

  void plan_next() {
    if (endless()) move_on();
    if (!plan_named() && !plan_owed() && !plan_stretch()) place(*pick(is_plain), false);
    if (!plan_.arsenal.empty() && plan_.planned >= plan_.volley_due) plan_volley();
  }

 private:
  static bool is_plain(const Pattern& pattern) { return !pattern.type; }
  bool endless() const { return run_.finish == Finish::endless; }
  bool stretch_fits() const { return plan_.planned >= plan_.stretch_due; }
  bool percent(int chance) { return plan_.random.below(100) < chance; }

  int difficulty() const {
    const Span more = endless() ? plan_.planned / (rules_.harder_metres * metre) : 0;
    return static_cast<int>(std::min<Span>(course_.difficulty + more, hardest_difficulty));
  }

  Span breather() const { return (breather_rows + (hardest_difficulty - difficulty()) / 2) * row_span; }

  void move_on() {
    if (plan_.planned >= run_.track.regions.back().from + rules_.zone_metres * metre) {
      const std::vector<Ref<Zone>>& zones = content_.rush.zones;
      add_capped(plan_.zones_passed, 1);
      run_.track.regions.push_back({plan_.planned, zones[plan_.zones_passed % std::ssize(zones)]});
    }
    if (course_.red_rings > 0) return;
    course_.red_rings = 1;
    plan_.red_ring_due = plan_.planned + rules_.red_ring_metres * metre;
  }

  // Mostly of the present difficulty, with an easier one now and then for the rhythm.
  std::optional<Ref<Pattern>> pick(const auto& wanted) {
    constexpr std::array<float, hardest_difficulty> by_ease{10, 6, 2, 1, 0.5F};
    const Zone& zone = content_.zone[run_.track.regions.back().zone];
    std::vector<float> weights(content_.pattern.size());
    for (const Ref<Pattern> ref : content_.pattern.refs()) {
      const Pattern& pattern = content_.pattern[ref];
      const int ease = difficulty() - pattern.difficulty;
      if (pattern.difficulty == 0 || ease < 0 || !wanted(pattern) || !suits(content_, pattern, zone))
        continue;
      weights[ref.index] = by_ease[ease] * (has(plan_.recent, ref) ? 0.01F : 1.0F);
    }
    const int index = plan_.random.weighted(content_.pattern.size(), [&](int each) { return weights[each]; });
    return index < 0 ? std::nullopt : std::optional(content_.pattern.ref(index));
  }

  Ref<Pattern> pick_need(Type type) {
    return *pick([&](const Pattern& pattern) { return pattern.type == type && needs_its_type(pattern); });
  }

  void place(Ref<Pattern> ref, bool red) {
    const Pattern& pattern = content_.pattern[ref];
    PlannedPattern planned{ref, plan_.planned, percent(50)};
    if (red) planned.red_spot = plan_.random.below(red_spots_in(pattern));
    plan_.patterns.push_back(planned);
    plan_.recent.push_back(ref);
    if (plan_.recent.size() > patterns_remembered) plan_.recent.erase(plan_.recent.begin());
    plan_.planned += std::ssize(rows_of(pattern)) * row_span;
    if (pattern.type) plan_.stretch_due = plan_.planned + sign_span(content_);
    plan_.planned += breather();
  }

  // Places a pattern, and strikes off what it gives of the course.
  void offer(Ref<Pattern> ref) {
    const Pattern& pattern = content_.pattern[ref];
    const bool red = course_.red_rings > 0 && red_spots_in(pattern) > 0;
    place(ref, red);
    plan_.offers_end = plan_.planned - breather();
    if (red) {
      --course_.red_rings;
      plan_.red_ring_due = due(course_.red_rings);
    }
    if (needs_its_type(pattern)) {
      std::erase(course_.needs, *pattern.type);
      plan_.need_due = due(static_cast<int>(course_.needs.size()));
    }
  }

  bool plan_named() {
    if (course_.patterns.empty()) return false;
    const Ref<Pattern> next = course_.patterns.front();
    if (content_.pattern[next].type && !stretch_fits()) {
      place(*pick(is_plain), false);
    } else {
      course_.patterns.erase(course_.patterns.begin());
      offer(next);
    }
    return true;
  }

  bool plan_owed() {
    if (!course_.needs.empty() && plan_.planned >= plan_.need_due && stretch_fits()) {
      offer(pick_need(course_.needs.front()));
      return true;
    }
    if (course_.red_rings == 0 || plan_.planned < plan_.red_ring_due) return false;
    offer(*pick([](const Pattern& pattern) { return !pattern.type && red_spots_in(pattern) > 0; }));
    return true;
  }

  // One that the course does not ask for, and which must not put off one that it does.
  bool plan_stretch() {
    if (!stretch_fits() || !course_.needs.empty()) return false;
    std::optional<Ref<Pattern>> chosen;
    if (!plan_.may_need.empty() && percent(rules_.need_chance)) {
      chosen = pick_need(plan_.random.pick(plan_.may_need));
    } else if (percent(rules_.route_chance)) {
      chosen = pick([](const Pattern& pattern) { return pattern.type && !needs_its_type(pattern); });
    }
    if (chosen) place(*chosen, false);
    return chosen.has_value();
  }

  // The first is fired as the runner leaves the pattern before it.
  void plan_volley() {
    plan_.planned += firing_span - breather();
    for (int left = plan_.random.between(1, 1 + (difficulty() + 1) / 2); left > 0; --left) {
      plan_.shots.push_back({plan_.random.pick(plan_.arsenal), plan_.planned});
      plan_.planned += row_span + breather();
    }
    plan_.volley_due = plan_.planned + volley_spacing;
  }

  const Content& content_;
  const RunRules& rules_;
  Run& run_;
  Itinerary& plan_;
  Course& course_;
};

Types standing_types(const Content& content, const Sides& sides) {
  Types types;
  for (int slot = 0; slot < std::ssize(sides.heroes); ++slot) {
    for (const Type type : hero_types(content, sides, slot)) {
      if (sides.heroes[slot].stands() && !has(types, type)) types.push_back(type);
    }
  }
  return types;
}

std::vector<Ref<Obstacle>> arsenal_of(const Content& content, const Sides& sides) {
  std::vector<Ref<Obstacle>> shots;
  for (const Fighter& foe : sides.foes) {
    if (foe.stands()) std::ranges::copy(content.enemy[*foe.enemy].shots, std::back_inserter(shots));
  }
  return shots;
}

void lay_opening_rings(Track& track) {
  for (int row = 5; row < 10; ++row) add_thing(track, {.at = row * row_span, .height = ring_height});
}

void drop_passed(Track& track, Span at) {
  constexpr Span kept_behind = 30 * metre;
  const Span from = at - kept_behind;
  track.things.erase(track.things.begin(), std::ranges::lower_bound(track.things, from, {}, &Thing::at));
  std::erase_if(track.stretches, [&](const Stretch& stretch) { return stretch.to < from; });
  if (track.regions.size() > 1 && track.regions[1].from < from) track.regions.erase(track.regions.begin());
}

}  // namespace

void open_track(const Content& content, const Sides& sides, const RunPlan& plan, core::Seed seed, Run& run) {
  run.track.regions = {{0, plan.zone}};
  Itinerary& itinerary = run.itinerary;
  itinerary = {.course = plan.course,
               .may_need = plan.may_need_types ? standing_types(content, sides) : Types{},
               .arsenal = arsenal_of(content, sides),
               .planned = opening_rows * row_span,
               .stretch_due = sign_span(content),
               .random = core::Random::from(seed)};
  lay_opening_rings(run.track);
  Planner planner(content, run);
  itinerary.need_due = planner.due(static_cast<int>(plan.course.needs.size()));
  itinerary.red_ring_due = planner.due(plan.course.red_rings);
  if (plan.finish == Finish::goal || plan.finish == Finish::ambush) {
    while (owes(itinerary.course) || itinerary.planned + home_straight < plan.course.length * metre)
      planner.plan_next();
    run.track.end = itinerary.planned + home_straight;
  }
  extend_track(content, run);
}

void extend_track(const Content& content, Run& run) {
  const Span seen = run.runner.at + horizon;
  while (!run.track.end && run.itinerary.planned < seen) Planner(content, run).plan_next();
  std::vector<PlannedPattern>& patterns = run.itinerary.patterns;
  while (!patterns.empty() && patterns.front().from < seen) {
    lay_pattern(content, run.track, patterns.front());
    patterns.erase(patterns.begin());
  }
  drop_passed(run.track, run.runner.at);
}

bool has_offers_after(const Itinerary& itinerary, Span at) {
  return owes(itinerary.course) || at < itinerary.offers_end;
}

}  // namespace dash::running
