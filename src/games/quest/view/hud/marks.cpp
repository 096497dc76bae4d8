#include "games/quest/view/hud/marks.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/journal.hpp"
#include "games/quest/rules/offers.hpp"

namespace quest::hud {
namespace {

constexpr float marked_within = 24;  // metres
constexpr float boss_within = 45;    // out of doors

std::optional<Vec2> on_screen(const gfx::Viewpoint& viewpoint, Vec3 point) {
  if (glm::dot(point - viewpoint.eye, viewpoint.forward) < 0.5F || !viewpoint.sees(point, 0)) return {};
  return viewpoint.to_screen(point);
}

void draw_lock(const Pane& pane, Vec2 centre) {
  const float clock = pane.ui.clock();
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 outward = core::direction(clock * 1.5F + core::to_float(corner) * core::pi / 2);
    const Vec2 place = centre + outward * (32 + 3 * std::sin(clock * 7));
    ui::arrow(pane.ui, place, -outward, 20, pane.theme().well.faded(0.7F));
    ui::arrow(pane.ui, place + outward, -outward, 14, pane.theme().gold);
  }
}

void mark_monster(const Pane& pane, const gfx::Viewpoint& viewpoint, const Monster& monster) {
  const Breed& breed = pane.content.monster[monster.breed];
  const Vec3 middle = middle_of(pane.content, monster);
  const bool is_locked = monster.id == pane.hero().lock;
  if (const auto centre = on_screen(viewpoint, middle); centre && is_locked) draw_lock(pane, *centre);
  if (breed.is_boss() || is_burrowed(breed, monster) || (monster.health == breed.health && !is_locked))
    return;
  if (!core::within(monster.body.at, pane.hero().body.at, marked_within) ||
      !is_in_sight(pane.here(), chest_of(pane.hero().body), middle))
    return;
  const auto top = on_screen(viewpoint, middle + Vec3(0, breed.height / 2 + 0.45F, 0));
  if (!top) return;
  const float share = core::to_float(monster.health) / core::to_float(breed.health);
  const Rect bar = Rect::around(*top, 40 + 24 * breed.radius, 7);
  pane.ui.canvas.fill(bar.inset(-2), pane.theme().well, 5);
  ui::bar(pane.ui, bar, share, pane.theme().health,
          pane.ui.eased("monster" + std::to_string(monster.id), share, 0.2F));
}

// Where a mark bobs over a thing that is near and in the picture.
std::optional<Vec2> place_over(const Pane& pane, const gfx::Viewpoint& viewpoint, std::optional<Lead> lead) {
  if (!lead || lead->thing == nothing || !core::within(lead->at, pane.hero().body.at, marked_within))
    return {};
  const Stage stage = pane.here();
  const float height = std::max(stage.kind(lead->thing).height, 0.8F) + 0.7F;
  const auto over = on_screen(viewpoint, lifted(lead->at, stage.site.fixtures[lead->thing].y + height));
  if (!over) return {};
  return *over - Vec2(0, 8 + 4 * std::sin(pane.ui.clock() * 4));
}

// A speech bubble with an exclamation mark.
void draw_plea(const Pane& pane, Vec2 tip) {
  gfx::Canvas& canvas = pane.ui.canvas;
  const ui::Theme& theme = pane.theme();
  const Vec2 centre = tip - Vec2(0, 16);
  for (const auto& [grown, color] : {std::pair{3.0F, theme.well}, std::pair{0.0F, theme.text}}) {
    canvas.disc(centre, 16 + grown, color);
    canvas.polygon(std::array{centre + Vec2(-8 - grown, 12), centre + Vec2(8 + grown, 12),
                              centre + Vec2(0, 24 + 2 * grown)},
                   color);
  }
  canvas.fill(Rect::around(centre - Vec2(0, 4), 6, 14), theme.health, 3);
  canvas.disc(centre + Vec2(0, 8), 3, theme.health);
}

}  // namespace

void mark_monsters(const Pane& pane, const gfx::Viewpoint& viewpoint) {
  for (const Monster& monster : pane.here().site.monsters) mark_monster(pane, viewpoint, monster);
}

void draw_marks(const Pane& pane, const gfx::Viewpoint& viewpoint, std::optional<Lead> lead) {
  for (const Ref<Errand> rumour : rumours_of(pane.content, pane.state.flags)) {
    const Goal& first = pane.content.quest[rumour].goals.front();
    if (first.map != pane.hero().map) continue;
    const std::optional<Lead> asker = lead_to(pane.content, pane.state, pane.who(), first);
    if (asker && lead && asker->thing == lead->thing) continue;
    if (const auto place = place_over(pane, viewpoint, asker)) draw_plea(pane, *place);
  }
  if (const auto place = place_over(pane, viewpoint, lead)) draw_diamond(pane, *place, 11, pane.theme().gold);
}

const Monster* boss_near(const Pane& pane) {
  const Stage stage = pane.here();
  const std::vector<Monster>& monsters = stage.site.monsters;
  return core::find_where(monsters, [&](const Monster& monster) {
    if (!pane.content.monster[monster.breed].is_boss()) return false;
    const int room = stage.layout.things[monster.lair].room;
    return room != nothing ? room == pane.hero().room
                           : core::within(monster.body.at, pane.hero().body.at, boss_within);
  });
}

void draw_boss(const Pane& pane, Rect rect, const Monster& boss) {
  ui::Ui& ui = pane.ui;
  const Breed& breed = pane.content.monster[boss.breed];
  ui::panel(ui, rect);
  rect = rect.inset(14, 6);
  ui::label(ui, rect.cut_top(18, 3), pane.tr(breed.name), {.align = ui::Align::centre});
  const float phases = core::to_float(breed.phases.size());
  const float left = phases * core::to_float(boss.health) / core::to_float(breed.health);
  const float trail = ui.eased("boss", left, 0.25F);
  const float width = (rect.w + 4) / phases - 4;
  for (int phase = 0; phase < std::ssize(breed.phases); ++phase) {
    const float before = core::to_float(phase);
    ui::bar(ui, rect.cut_left(width, 4), core::saturate(left - before),
            boss.mood == Mood::dazed ? pane.theme().gold : pane.theme().blight,
            core::saturate(trail - before));
  }
}

std::optional<Ref<Tool>> tool_for(const Pane& pane, const Kind& kind) {
  std::optional<Ref<Tool>> found;
  for (const Ref<Tool> tool : carried_by(pane.state, pane.who())) {
    if (std::ranges::count(kind.answers, pane.content.tool[tool].use.element) == 0) continue;
    if (tool == pane.hero().tool) return tool;
    found = tool;
  }
  return found;
}

std::optional<ui::Prompt> offer_prompt(const Pane& pane) {
  const std::optional<Offer> offer = offer_for(pane.content, pane.state, pane.who());
  if (!offer) return {};
  const Stage stage = pane.here();
  if (offer->deed == Deed::examine) {
    if (const auto tool = tool_for(pane, stage.kind(offer->thing))) {
      const bool in_hand = tool == pane.hero().tool;
      return ui::Prompt{pane.keys(in_hand ? "use" : "next_tool"),
                        pane.tr(in_hand ? "deed.use" : "deed.select", {{"tool", pane.name_of(*tool)}})};
    }
  }
  std::string name = pane.name_of(pane.other());
  std::string key = key_for("deed.", offer->deed);
  if (offer->deed == Deed::boost) key = key_for("deed.boost_", pane.who());
  if (offer->thing != nothing) {
    const std::optional<Ref<Person>> person = stage.layout.things[offer->thing].thing.person;
    name = pane.tr(person ? pane.content.person[*person].name : stage.kind(offer->thing).name);
  }
  return ui::Prompt{pane.keys("act"), pane.tr(key, {{"name", name}})};
}

}  // namespace quest::hud
