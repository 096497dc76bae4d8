// The keepers: pottering, panicking, dying and being replaced.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

// A keeper cannot be hurt again while flinching.
constexpr Tick folk_flinch_ticks = 24;
constexpr Tick dash_ticks = 70;
constexpr Tick longest_stroll = 600;
constexpr float fright_range = 5;

void move_in(Turn& turn, Station& station, Ref<Folk> who) {
  const Vec2 front = station_front(turn.content.trade[station.trade]);
  station.keeper = {.id = turn.new_id(),
                    .who = who,
                    .body = {.position = front},
                    .heading_for = front,
                    .health = turn.content.village.folk_health,
                    .happiness = turn.state.village.walls_stand() ? turn.content.village.first_happiness : 0};
}

// Newcomers come in the order listed, passing over any who live here or were the last to die at a station.
Ref<Folk> next_newcomer(Turn& turn) {
  Village& village = turn.state.village;
  std::vector<Ref<Folk>> waiting = turn.content.folk.refs();
  std::erase_if(waiting, [&](Ref<Folk> who) { return turn.content.folk[who].trade.has_value(); });
  Ref<Folk> who;
  for (std::size_t asked = 0; asked < waiting.size(); ++asked) {
    who = waiting[village.newcomers % waiting.size()];
    add_capped(village.newcomers, 1);
    const auto known = [&](const Station& station) {
      return (station.keeper && station.keeper->who == who) || station.late_keeper == who;
    };
    if (std::ranges::none_of(village.stations, known)) break;
  }
  return who;
}

// True on arrival.
bool hurry(Turn& turn, Townsperson& person, float speed) {
  const Vec2 way = person.heading_for - person.body.position;
  sim::Circle body{person.body.position + core::limit_length(way, speed * core::tick_seconds), folk_radius};
  body.centre = clear_of_turrets(turn.content, turn.state, body);
  body.centre = clear_of_furniture(turn.content, turn.state.village, body);
  body.centre = clear_of_buildings(turn.content, turn.state, body);
  person.body.position = inside_walls(body);
  turn_towards(person.body, core::unit(way), 0.3F);
  return core::length(way) < 0.1F;
}

void panic(Turn& turn, Townsperson& person) {
  if (person.body.doing != Doing::panic || person.body.elapsed % dash_ticks == 0) {
    const Vec2 dash = turn.state.folk_random.heading() * 5.0F;
    person.heading_for = sim::nearest_in(sim::grown(yard_inside, -1), person.body.position + dash);
  }
  person.body.keep(Doing::panic);
  hurry(turn, person, turn.content.village.panic_speed);
}

void potter(Turn& turn, Townsperson& person, const Trade& trade) {
  core::Random& random = turn.state.folk_random;
  Body& body = person.body;
  if (body.doing == Doing::walk) {
    const bool arrived = hurry(turn, person, turn.content.village.folk_speed);
    if (!arrived && body.elapsed < longest_stroll) return;
    const bool works = arrived && random.chance(0.5F);
    body.begin(works ? Doing::work : Doing::idle, arrived ? random.between(120, 360) : 1);
  } else if (body.done()) {
    const float along = random.range(-1.1F, 1.1F);
    person.heading_for = station_front(trade) + Vec2{along, random.range(-0.1F, 0.5F)};
    // From behind the workshop, the way home is round its side.
    if (body.position.y < trade.position.y + station_half_size.y) {
      person.heading_for.x = trade.position.x + std::copysign(station_half_size.x + 0.5F, along);
    }
    body.begin(Doing::walk);
  } else {
    turn_towards(body, {0, body.doing == Doing::work ? -1 : 1}, 0.15F);
  }
}

bool is_frightened(Turn& turn, const Townsperson& person) {
  if (!turn.state.village.walls_stand()) return true;
  return turn.state.village.intruders > 0 &&
         turn.nearest_enemy({person.body.position, fright_range},
                            [](const Enemy& enemy) { return enemy.inside; });
}

// Each death in a run makes the next replacement take one round longer.
void schedule_replacement(Village& village, Station& station, int round) {
  village.deaths = std::min(village.deaths + 1, round_limit);
  station.staffed_after_round = round + village.deaths;
}

}  // namespace

sim::Box station_box(const Trade& trade) {
  return {trade.position, station_half_size};
}

Vec2 station_front(const Trade& trade) {
  return trade.position + Vec2{0, station_half_size.y + 0.6F};
}

const Station* station_of(const State& state, Ref<Trade> trade) {
  return core::find_by(state.village.stations, trade, &Station::trade);
}

void open_stations(Turn& turn) {
  const core::Table<Folk>& folk = turn.content.folk;
  for (const Ref<Trade> trade : turn.content.trade.refs()) {
    if (station_of(turn.state, trade) != nullptr) continue;
    const auto first = std::ranges::find_if(folk, [&](const Folk& one) { return one.trade == trade; });
    const Ref<Folk> who =
        first == folk.end() ? next_newcomer(turn) : folk.ref(static_cast<int>(first - folk.begin()));
    turn.state.village.stations.push_back({.trade = trade});
    move_in(turn, turn.state.village.stations.back(), who);
  }
}

void step_townsfolk(Turn& turn) {
  for (Station& station : turn.state.village.stations) {
    if (!station.keeper) continue;
    Townsperson& person = *station.keeper;
    person.body.advance();
    count_down(person.news_left);
    if (turn.state.phase == Phase::break_) person.health = turn.content.village.folk_health;
    if (person.body.doing == Doing::flinch && !person.body.done()) continue;
    if (is_frightened(turn, person)) {
      panic(turn, person);
    } else {
      potter(turn, person, turn.content.trade[station.trade]);
    }
  }
}

void hurt_keeper(Turn& turn, Station& station, float damage) {
  Townsperson& person = *station.keeper;
  if (person.body.doing == Doing::flinch) return;
  damage /= boon_of(turn.content, turn.state.village, Boon::shelter);
  person.health -= damage;
  person.body.begin(Doing::flinch, folk_flinch_ticks);
  turn.emit(EventKind::folk_hurt, person, damage);
  if (person.health > 0) return;
  schedule_replacement(turn.state.village, station, turn.state.round);
  turn.emit(EventKind::folk_dies, person, core::to_float(station.staffed_after_round));
  turn.state.village.mourned = station.late_keeper = person.who;
  station.keeper.reset();
  tell_everyone(turn, Occasion::mourning);
}

// At the end of a round.
void welcome_newcomers(Turn& turn) {
  for (Station& station : turn.state.village.stations) {
    if (station.keeper || station.staffed_after_round > turn.state.round) continue;
    move_in(turn, station, next_newcomer(turn));
    const Townsperson& keeper = *station.keeper;
    turn.emit({EventKind::folk_arrives, unnamed, keeper.body.position, keeper.body.facing, 0, no_seat,
               keeper.who.index});
  }
}

}  // namespace siege
