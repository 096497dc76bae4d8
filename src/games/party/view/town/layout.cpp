#include "games/party/view/town/layout.hpp"

namespace party::townscape {
namespace {

constexpr std::size_t most_pieces = 6000;
constexpr float verge = street_half_width + kerb_width;
constexpr float lamp_spacing = 6.5F;
constexpr float bunting_spacing = 10;
constexpr float tree_spacing = 6.5F;
constexpr float edging_length = 1.5F;
constexpr float country_depth = 42;
constexpr float sea_depth = 22;

// Fills the room that the board leaves, from the largest things to the smallest.
class Planner {
 public:
  Planner(Site& site, Kit& kit, std::vector<Piece>& scenery)
      : site_(site),
        theme_(site.theme),
        kit_(kit),
        scenery_(scenery),
        random_(core::Random::from(site.seed, 100)),

        house_(&painted(random_.pick(theme_.houses))) {}

  void add_monuments() {
    constexpr int tries = 400;
    for (const core::ModelId& model : theme_.monuments) {
      const Prop& prop = painted(model);
      for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec2 at = somewhere(site_.outline.bounds());
        // Near a street, it is seen in play.
        if (!in_town(at) || site_.streets.at(at + Vec2(0, 2)) > 2 || !put(prop, lifted(at), 0)) continue;
        site_.yards.stamp(at, prop.lit.mesh->high.x + 2.2F);
        site_.in_sight.stamp(at, prop.lit.mesh->high.z);
        break;
      }
    }
  }

  // Sets copies beside the streets, no closer together than `spacing`, at the first setback that fits.
  void dot_streets(std::span<const core::ModelId> models, float spacing,
                   std::initializer_list<float> setbacks, float scale = 1) {
    Field crowded(site_.outline.bounds(), site_.grain);
    for (const Piece& piece : scenery_) {
      if (piece.prop->lit.id == models.front().id) crowded.stamp(piece.at(), spacing * 0.7F);
    }
    for (const float setback : setbacks) {
      beside_streets(0.7F, [&](Vec2 kerb, Vec2 outward, float /*length*/) {
        const Vec2 at = kerb + outward * setback;
        if (crowded.covers(at) || !in_town(at)) return;
        const float yaw = gfx::yaw_towards(outward.y > 0 ? outward : -outward);
        if (put(painted(random_.pick(models)), lifted(at), yaw, scale)) crowded.stamp(at, spacing);
      });
    }
  }

  // Lamps with bunting between them.
  void dress_quay(const Outline::Side& side) {
    constexpr float bay = 2.6F;
    constexpr std::array<std::string_view, 4> pattern{"town_lamp", "town_bunting", "town_lamp", "town_bench"};
    const Vec2 along = core::unit(side.to - side.from);
    for (int at = 1; at < core::round_to_int(core::distance(side.from, side.to) / bay); ++at) {
      const Vec2 point = side.from + along * (bay * core::to_float(at)) - side.outward * 1.05F;
      put(kit_(pattern[at % pattern.size()]), lifted(point), gfx::yaw_towards(side.outward));
    }
  }

  void add_street_fronts() {
    beside_streets(0.4F, [&](Vec2 kerb, Vec2 outward, float /*length*/) {
      if (outward.y > -0.62F) return;
      const float depth = house_->lit.mesh->high.z;
      for (const float setback : {0.5F, 1.1F}) {
        if (build(kerb + outward * (depth + setback), gfx::yaw_towards(-outward))) return;
      }
    });
  }

  // From the front to the back, with each house turned a little towards the middle of the town.
  void add_blocks(std::span<const core::ModelId> houses) {
    const Rect& area = site_.outline.bounds();
    const float step = 0.6F * site_.grain;
    for (int row = core::floor_to_int(area.h / step); row > 0; --row) {
      house_ = &painted(random_.pick(houses));
      for (int column = core::floor_to_int(area.w / step); column > 0; --column) {
        const Vec2 at = Vec2(area.x, area.y) + Vec2(column, row) * step;
        const float aside = (area.centre().x - at.x) / area.w;
        if (build(at, at.y < area.centre().y ? aside * 1.2F : -aside * 0.7F)) {
          house_ = &painted(random_.pick(houses));
        }
      }
    }
  }

  // Each length touches the next, so none claims its ground until all are in place.
  void add_edging() {
    const std::size_t first = scenery_.size();
    beside_streets(edging_length, [&](Vec2 kerb, Vec2 outward, float length) {
      const Vec2 at = kerb + outward * 0.62F;
      const int choice = core::floor_to_int(core::noise(site_.seed, at / 9.0F) * 5);
      const Piece piece{
          &kit_(theme_.edging[choice % theme_.edging.size()].id),
          gfx::transform(lifted(at), {0, gfx::yaw_towards(outward), 0}, {length / edging_length, 1, 1})};
      if (site_.lawns.at(at) < -0.5F && fits(piece)) scenery_.push_back(piece);
    });
    for (const Piece& piece : std::span(scenery_).subspan(first)) site_.claim(piece);
  }

  void sow(const Sowing& sowing) {
    const Rect area = area_of(sowing.zone);
    const int kind = random_.between(10, 1000);
    const int tries = core::round_to_int(area.w * area.h * sowing.density / 100 / core::square(site_.grain));
    for (int attempt = 0; attempt < tries; ++attempt) {
      const Vec2 at = somewhere(area);
      if (site_.taken.covers(at) || site_.patches(kind, at, 11, sowing.spread) > 0) continue;
      const std::optional<float> height = footing(sowing.zone, at);
      if (!height) continue;
      const Prop& prop = painted(random_.pick(sowing.models));
      const float yaw = core::radians(random_.range(-sowing.turn, sowing.turn));
      put(prop, lifted(at, *height), yaw, random_.range(sowing.scale.x, sowing.scale.y));
    }
  }

 private:
  const Prop& painted(const core::ModelId& model) { return kit_(model.id, &random_.pick(theme_.liveries)); }
  bool in_town(Vec2 point) const { return site_.outline.beyond(point) < 0; }

  Vec2 somewhere(const Rect& area) {
    const float x = random_.range(area.x, area.right());
    return {x, random_.range(area.y, area.bottom())};
  }

  bool fits(const Piece& piece) const {
    return scenery_.size() < most_pieces && site_.has_room(piece) && !site_.hides(piece);
  }

  bool put(const Prop& prop, Vec3 at, float yaw, float scale = 1) {
    const Piece piece{&prop, gfx::placed(at, yaw, scale)};
    if (!fits(piece)) return false;
    site_.claim(piece);
    scenery_.push_back(piece);
    return true;
  }

  bool build(Vec2 at, float yaw) {
    if (site_.taken.covers(at) || site_.yards.covers(at) || site_.in_sight.covers(at - Vec2(0, 2)))
      return false;
    if (!in_town(at) || (site_.patches(2, at, 10, theme_.parks) < 0 && site_.outline.beyond(at) < -5))
      return false;
    if (!put(*house_, lifted(at), yaw)) return false;
    const Vec3 size = house_->lit.mesh->high;
    const Vec2 front{std::sin(yaw), std::cos(yaw)};
    if (site_.streets.at(at + front * size.z) < 1.6F) site_.aprons.stamp(at + front * size.z, size.x * 0.9F);
    // So that the next one back shows its front. A huge town is more thinly built.
    site_.yards.stamp(at - Vec2(0, 2.6F), 2.3F * core::square(site_.grain));
    house_ = &painted(random_.pick(theme_.houses));
    return true;
  }

  // Cuts each kerb into lengths of about `step`. `visit` gets the middle of each, the way off the street, and
  // the length.
  void beside_streets(float step, const auto& visit) {
    for (const Link& link : site_.links) {
      const int count = std::max(core::round_to_int(link.length() / step / site_.grain), 1);
      for (const float side : {-1.0F, 1.0F}) {
        const Vec2 outward = core::perpendicular(link.heading()) * side;
        for (int at = 0; at < count; ++at) {
          visit(link.at((core::to_float(at) + 0.5F) / core::to_float(count)) + outward * verge, outward,
                link.length() / core::to_float(count));
        }
      }
    }
  }

  Rect area_of(Zone zone) const {
    return site_.outline.bounds().inset(zone == Zone::lawn || zone == Zone::paving ? 0 : -country_depth);
  }

  // The height of the ground, if the point is in the zone.
  std::optional<float> footing(Zone zone, Vec2 at) {
    const Outline& outline = site_.outline;
    const auto when = [](bool inside, float height) { return inside ? std::optional(height) : std::nullopt; };
    if (in_town(at)) {
      const float lawn = site_.lawns.at(at);
      return when((zone == Zone::lawn && lawn < -0.5F) || (zone == Zone::paving && lawn > 0.3F), 0);
    }
    const float inland = outline.strand(at.x) - at.y;
    if (zone == Zone::sea) {
      const float out = at.y - outline.waterline(at.x);
      return when(out > 1.6F && inland < -3 && out < sea_depth * core::square(random_.fraction()) + 4,
                  theme_.sea.level);
    }
    if (zone == Zone::beach) return when(inland > 1.3F && inland < 6, outline.height(at));
    // Woods thin out away from the wall.
    return when(
        zone == Zone::country && inland > 8 && outline.beyond(at) < random_.range(6, country_depth * 1.4F),
        outline.height(at));
  }

  Site& site_;
  const Theme& theme_;
  Kit& kit_;
  std::vector<Piece>& scenery_;
  core::Random random_;
  const Prop* house_;  // the next to be built
};

}  // namespace

Layout lay_out(Site& site, Kit& kit, std::span<const Sowing> sow) {
  Layout layout;
  add_markings(site, kit, layout);
  add_alley(site, kit, layout);
  add_landmarks(site, kit, layout);
  add_stalls(site, kit, layout);
  add_defences(site, kit, layout);
  add_harbour(site, kit, layout);

  Planner planner(site, kit, layout.scenery);
  for (const Outline::Side& side : site.outline.sides()) {
    if (side.quay) planner.dress_quay(side);
  }
  planner.dot_streets(std::array{core::ModelId{"town_lamp"}}, lamp_spacing, {0.45F, 1.4F, 2.6F});
  planner.dot_streets(std::array{core::ModelId{"town_bunting"}}, bunting_spacing, {0.35F});
  planner.add_monuments();
  planner.add_street_fronts();
  planner.dot_streets(site.theme.trees, tree_spacing, {1.2F, 2.0F, 2.9F}, 0.85F);
  planner.add_blocks(site.theme.houses);
  planner.add_blocks(std::span(site.theme.houses).last(1));
  site.lay_turf();
  planner.add_edging();
  for (const Sowing& sowing : site.theme.sow) planner.sow(sowing);
  for (const Sowing& sowing : sow) planner.sow(sowing);
  return layout;
}

}  // namespace party::townscape
