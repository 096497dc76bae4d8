#include "games/dash/view/land/tile.hpp"

namespace dash {
namespace {

constexpr float chasm_depth = 18;
constexpr float bank_length = 3;
constexpr Color abyss{0.09F, 0.08F, 0.2F};
constexpr std::array<Color, 2> river{{{0.1F, 0.5F, 0.86F}, {0.32F, 0.72F, 0.94F}}};

// Places in a tile are [x, z].
class TileMaker {
 public:
  TileMaker(const gfx::Models& models, const TilePlan& plan) : models_(models), plan_(plan) {
    for (const Cut& cut : plan.cuts) {
      if (!cut.flooded) holes_.push_back(area_of(cut));
    }
  }

  gfx::SharedMesh mesh() {
    lay_road();
    for (const Cut& cut : plan_.cuts) {
      if (!cut.flooded) line_hole(cut);
    }
    lay_land();
    return mesh_.finish();
  }

  std::vector<Fixture> fixtures() {
    line_road();
    for (const Band& band : plan_.zone->bands) {
      for (const int side : {-1, 1}) plant(band, side);
    }
    return std::move(fixtures_);
  }

 private:
  static constexpr Rect road{-road_width / 2, -tile_length / 2, road_width, tile_length};

  float z_of(Span at) const { return tile_length / 2 - to_metres(at - plan_.from()); }

  Rect area_of(const Cut& cut) const {
    const float width = cut.lane ? lane_width : road_width;
    return {core::to_float(cut.lane.value_or(0)) * lane_width - width / 2, z_of(cut.to), width,
            to_metres(cut.to - cut.from)};
  }

  // The cut through all the land that comes within `margin` of z.
  const Cut* crossing(float z, float margin = 0) const {
    return core::find_where(plan_.cuts, [&](const Cut& cut) {
      return !cut.lane && z < z_of(cut.from) + margin && z > z_of(cut.to) - margin;
    });
  }

  // The land is retraced back and forth, which keeps its coordinates small enough for floats.
  Vec2 on_land(Vec2 place) const {
    constexpr Span fold = 2048;
    const float along =
        core::to_float((plan_.number + fold) % (2 * fold) - fold) + 0.5F - place.y / tile_length;
    return {place.x, std::abs(along) * tile_length};
  }

  float turned(Vec2 place) const { return core::saturate(0.5F - place.y / tile_length); }

  float sunk(const Cut& cut, float z) const {
    return core::saturate(std::min(z_of(cut.from) - z, z - z_of(cut.to)) / bank_length);
  }

  float height(Vec2 place) const {
    const auto of = [&](const ZoneLook& zone) {
      return ground_height(zone.ground, on_land(place), std::abs(place.x)) - 0.03F;
    };
    const float level = core::mix(of(*plan_.zone), of(*plan_.next), turned(place));
    const Cut* cut = crossing(place.y);
    if (cut == nullptr) return level;
    const float bed = cut->flooded ? std::min(plan_.zone->ground.level, -0.1F) : -chasm_depth;
    return core::mix(level, bed, sunk(*cut, place.y));
  }

  Color color(Vec2 place) const {
    const GroundLook& ground = plan_.zone->ground;
    const Cut* cut = crossing(place.y);
    if (cut == nullptr) {
      return blend(ground_color(ground, on_land(place)), ground_color(plan_.next->ground, on_land(place)),
                   turned(place));
    }
    if (cut->flooded) return ground_color({river}, on_land(place) * Vec2(3, 1));
    const float depth = sunk(*cut, place.y) * (0.8F + 0.2F * core::noise(8, on_land(place) / 5.0F));
    return blend(ground.sea ? ground.colors[1] : ground.rock, abyss, depth);
  }

  std::vector<float> rows() const {
    std::vector<float> all{road.y, road.y / 3, -road.y / 3, -road.y};
    for (const Cut& cut : plan_.cuts) {
      if (cut.lane) continue;
      for (const float share : {0.0F, 0.15F, 0.35F, 0.6F, 1.0F})
        all.push_back(z_of(cut.to) + share * bank_length);
      all.insert(all.end(), {z_of(cut.from), z_of(cut.from) - bank_length});
    }
    std::erase_if(all, [](float z) { return std::abs(z) > tile_length / 2; });
    std::ranges::sort(all);
    return all;
  }

  void lay_land() {
    constexpr std::array<float, 20> columns{-190, -100, -60,  -40, -28, -19, -12, -7.5F, -4.2F, -2.4F,
                                            2.4F, 4.2F, 7.5F, 12,  19,  28,  40,  60,    100,   190};
    const std::vector<float> zs = rows();
    core::Random random = core::Random::from(static_cast<core::Seed>(plan_.number), 1);
    const auto corner = [&](float x, float z) { return Vec3(x, height({x, z}), z); };
    for (std::size_t row = 1; row < zs.size(); ++row) {
      const Cut* cut = crossing((zs[row - 1] + zs[row]) / 2);
      for (std::size_t column = 1; column < columns.size(); ++column) {
        const bool under_road = column == columns.size() / 2;
        if (under_road && (cut == nullptr || cut->flooded)) continue;
        std::array round{corner(columns[column - 1], zs[row - 1]), corner(columns[column - 1], zs[row]),
                         corner(columns[column], zs[row]), corner(columns[column], zs[row - 1])};
        if (random.chance(0.5F)) std::ranges::rotate(round, round.begin() + 1);
        for (const std::size_t half : {1U, 2U}) {
          const Vec3 middle = (round[0] + round[half] + round[half + 1]) / 3.0F;
          mesh_.face(std::array{round[0], round[half], round[half + 1]},
                     {color({middle.x, middle.z}).shaded(random.range(0.975F, 1.025F))});
        }
      }
    }
  }

  void lay_road() {
    constexpr int dashes = 3;
    const RoadLook& look = plan_.zone->road;
    add_paving(mesh_, look, road, static_cast<core::Seed>(plan_.number), holes_);
    for (int dash = 0; dash < dashes; ++dash) {
      const float z = road.y + (core::to_float(dash) + 0.5F) * tile_length / dashes;
      for (const float x : {-lane_width / 2, lane_width / 2})
        add_slab(mesh_, Rect::around({x, z}, 0.08F, 2.2F), 0.012F, look.line, holes_);
    }
  }

  // From left to right as seen from its face, darkening downwards.
  void add_wall(Vec2 left, Vec2 right, float depth) {
    constexpr std::array<float, 6> strata{0, 0.04F, 0.12F, 0.26F, 0.5F, 1};
    for (std::size_t stratum = 1; stratum < strata.size(); ++stratum) {
      const float top = -strata[stratum - 1] * depth;
      const float foot = -strata[stratum] * depth;
      const float dark = std::sqrt(core::to_float(stratum - 1) / (strata.size() - 2));
      mesh_.face(std::array{Vec3(left.x, top, left.y), Vec3(left.x, foot, left.y),
                            Vec3(right.x, foot, right.y), Vec3(right.x, top, right.y)},
                 {blend(plan_.zone->ground.rock.shaded(0.6F), abyss.shaded(0.4F), dark)});
    }
  }

  void line_hole(const Cut& cut) {
    const Rect whole = area_of(cut);
    const Rect part = whole.overlap(road);
    if (part.h <= 0) return;
    const float depth = cut.lane ? 3.5F : chasm_depth;
    if (whole.y >= road.y) add_wall({part.x, part.y}, {part.right(), part.y}, depth);
    if (!cut.lane) return;
    const auto adjoins = [&](int side) {
      return std::ranges::count(plan_.cuts, Cut{cut.from, cut.to, *cut.lane + side}) > 0;
    };
    if (!adjoins(-1)) add_wall({part.x, part.bottom()}, {part.x, part.y}, depth);
    if (!adjoins(1)) add_wall({part.right(), part.y}, {part.right(), part.bottom()}, depth);
    add_slab(mesh_, part, -depth, abyss.shaded(0.4F));
  }

  void line_road() {
    constexpr Span tiles_to_arch = 17;
    const RoadLook& look = plan_.zone->road;
    for (const float z : {-edge_length / 2, edge_length / 2}) {
      if (!look.edge || crossing(z, edge_length / 2 - 1) != nullptr) continue;
      for (const float x : {-2.75F, 2.75F})
        fixtures_.push_back({.model = &models_[*look.edge], .at = {x, 0, z}, .seen = 130});
    }
    const bool due = (plan_.number + tiles_to_arch - 8) % tiles_to_arch < look.arches;
    if (look.arch && due && plan_.may_have_arch && crossing(0, tile_length) == nullptr)
      fixtures_.push_back({.model = &models_[*look.arch]});
  }

  void plant(const Band& band, int side) {
    const Span every = to_span(band.every);
    const Span start = plan_.from() + (side > 0 ? every / 2 : 0);
    const auto stream = static_cast<std::uint64_t>((&band - plan_.zone->bands.data()) * 3 + side + 1);
    for (Span slot = -divide_down(-start, every); slot * every < start + tile_span; ++slot) {
      core::Random random = core::Random::from(static_cast<core::Seed>(slot), stream);
      Fixture fixture = pick_fixture(models_, band, random);
      const float stray = band.lined_up ? 0 : random.range(0, std::min(band.every, tile_length) / 2);
      const Vec2 place{core::to_float(side) * random.range(band.across.x, band.across.y),
                       tile_length / 2 - to_metres(slot * every - start) - stray};
      if (!random.chance(band.chance) || crossing(place.y, 4) != nullptr) continue;
      fixture.at = {place.x, band.on_piles ? 0 : height(place) - 0.01F * std::abs(place.x) + 0.04F, place.y};
      fixture.yaw *= core::to_float(-side);
      fixtures_.push_back(fixture);
    }
  }

  const gfx::Models& models_;
  const TilePlan& plan_;
  std::vector<Rect> holes_;
  gfx::MeshBuilder mesh_;
  std::vector<Fixture> fixtures_;
};

}  // namespace

Tile build_tile(const gfx::Models& models, TilePlan plan) {
  TileMaker maker(models, plan);
  Tile tile{.mesh = maker.mesh(), .fixtures = maker.fixtures()};
  tile.plan = std::move(plan);
  return tile;
}

}  // namespace dash
