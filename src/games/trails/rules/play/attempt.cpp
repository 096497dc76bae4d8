#include "games/trails/rules/play/attempt.hpp"

#include "games/trails/rules/play/mechanics.hpp"

namespace trails {
namespace {

// Each ember among a tick's events is given its links as its amount.
void link_embers(const Tuning& tuning, Chain& chain, std::span<Event> events) {
  chain.left = std::max(chain.left - 1, 0);
  if (chain.left == 0) chain.length = 0;
  for (Event& event : events) {
    if (event.kind != EventKind::took_ember) continue;
    event.amount = std::min(chain.length, tuning.most_links);
    chain.links += event.amount;
    chain.longest = std::max(chain.longest, ++chain.length);
    chain.left = tuning.chain;
  }
}

}  // namespace

Attempt begin_attempt(const Course& course) {
  const Life life = first_life(course);
  return {.life = life, .kept = life, .route = Route{}, .fingerprint = course.layout.fingerprint};
}

void step(const Course& course, Attempt& attempt, Moves moves, Events& events) {
  if (attempt.finished() || (attempt.clock == 0 && moves == Moves{})) return;
  attempt.clock = std::min(attempt.clock + 1, count_limit);
  if (attempt.clock > longest_route) attempt.route.reset();
  if (attempt.route) extend(*attempt.route, moves);

  if (attempt.life.fate == Fate::dead) {
    if (++attempt.dying < course.tuning.respawn) return;
    attempt.dying = 0;
    attempt.life = next_life(course, attempt.kept);
    attempt.chain = {.longest = attempt.kept_chain.longest, .links = attempt.kept_chain.links};
    // A jump that was held through the death is no new press.
    attempt.life.pip.held = moves.jump;
    return events.push_back({EventKind::respawned, 0, attempt.life.pip.at});
  }
  const std::size_t earlier = events.size();
  step(course, attempt.life, moves, events);
  link_embers(course.tuning, attempt.chain, std::span(events).subspan(earlier));
  attempt.life.beat %= count_limit;
  if (attempt.life.banking) {
    attempt.kept = attempt.life;
    attempt.kept_chain = attempt.chain;
  }
  if (attempt.life.fate == Fate::dead) attempt.deaths = std::min(attempt.deaths + 1, count_limit);
}

Attempt follow(const Course& course, std::string_view route) {
  Attempt attempt = begin_attempt(course);
  Events events;
  for (const Moves moves : unrolled(route).value_or(std::vector<Moves>{})) {
    events.clear();
    step(course, attempt, moves, events);
  }
  return attempt;
}

Attempt refitted(const Course& course, const Attempt& old) {
  const Layout& layout = course.layout;
  Attempt attempt = begin_attempt(course);
  if (old.clock <= 0) return attempt;
  attempt.clock = std::min(old.clock, count_limit);
  attempt.deaths = std::clamp(old.deaths, 0, count_limit);
  attempt.route.reset();
  // A door or a boss that has come back might shut Pip in.
  if (layout.boss || layout.count(Part::door) > 0) return attempt;

  Life& life = attempt.life;
  const auto gap = [&](ThingId id) {
    return core::distance(to_metres(layout.things[id].home), to_metres(old.kept.pip.at));
  };
  for (ThingId id = 0; id < std::ssize(layout.things); ++id) {
    if (layout.things[id].part == Part::checkpoint && gap(id) < gap(life.checkpoint)) life.checkpoint = id;
  }
  attempt.kept = life = next_life(course, life);
  const Point feet = glm::clamp(old.life.pip.at, Point(-cell_size), layout.size * cell_size);
  const Box body = Box::standing(feet, course.tuning.body);
  const auto is_free = [&](Point corner) { return layout.tile(cell_of(corner)).part == Part::air; };
  if (feet.y >= 0 && is_free(body.low) && is_free(body.high - 1) && is_free({body.low.x, body.high.y - 1}) &&
      is_free({body.high.x - 1, body.low.y}))
    life.pip = {.at = feet};
  return attempt;
}

}  // namespace trails
