#include <cstdlib>
#include <new>

#include "siege/enemies/duel.hpp"

namespace {

std::int64_t& allocations() {
  static std::int64_t count = 0;
  return count;
}

}  // namespace

// These stand in for the library's throughout this program.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations();
  return std::malloc(size + 1);
}
void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  operator delete(memory);
}

namespace siege {
namespace {

std::int64_t allocations_in(Scene& scene, int ticks) {
  const std::int64_t before = allocations();
  for (int tick = 0; tick < ticks; ++tick) {
    scene.events.clear();
    scene.play(1, holding(Button::attack, {0, -1}));
  }
  return allocations() - before;
}

// Lists may grow when a fight gets bigger than it has been, so the same fight is played twice.
void expect_steady(Scene& scene) {
  scene.content.gear.drop_chance = 0;  // a new piece of gear has lists of its own
  const State start = scene.state;
  EXPECT_GT(allocations_in(scene, 600), 0);
  scene.state = start;
  EXPECT_EQ(allocations_in(scene, 600), 0);
  EXPECT_GT(scene.state.kills, start.kills);
}

TEST(Horde, ASteadyTickDoesNotAllocate) {
  Scene scene({.horde = 500});
  expect_steady(scene);
}

TEST(Horde, NorDoesOneInWhichEveryKindGivesChase) {
  Scene scene;
  scene.order(Ready{});
  scene.hero().immune = count_limit;
  scene.hit_walls(1e6F);
  for (const std::string& kind : scene.content.enemy.ids) {
    Enemy& enemy = set_on_hero(scene, kind, scene.state.spawn_random.heading() * 14.0F);
    if (!scene.content.enemy[enemy.kind].boss) enemy.health = 5;
  }
  expect_steady(scene);
}

TEST(Horde, HoldsEveryOrdinaryKindThatStaysOutsideTheWalls) {
  Scene scene({.horde = 1000});
  for (const Ref<EnemyKind> kind : scene.content.enemy.refs()) {
    const std::string& id = scene.content.enemy.id(kind);
    const bool left_out = id == "burrower" || id == "raven" || id == "wraith" || id == "oozling";
    EXPECT_EQ(alive(scene, id) == 0, left_out || scene.content.enemy[kind].boss) << id;
  }
  scene.play(600);
  EXPECT_EQ(scene.state.enemies.size(), 1000U);
  EXPECT_EQ(scene.seen(EventKind::alarm), 0);
}

}  // namespace
}  // namespace siege
