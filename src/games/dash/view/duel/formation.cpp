#include "games/dash/view/duel/formation.hpp"

namespace dash {
namespace {

// In units of the screen.
struct Framing {
  float feet_below_centre = 106;
  float headroom = 284;
  float narrowest_file = 136;
  float narrowest_gap = 72;
  float side_margin = 44;
  float back_row_rise = 10;
  float largest_metre = 124;
  float focal_length = 1400;
};
constexpr float widest_line = 1640;
constexpr float smallest_metre = 8;

constexpr float resting_pitch = core::radians(10);

// A phone's HUD takes the same room above and below, however tall the screen.
Framing phone_framing(Vec2 screen) {
  constexpr float over_heads = 100;
  constexpr float under_feet = 208;
  const Framing usual;
  const float headroom = std::min(screen.y - over_heads - under_feet, usual.headroom);
  return {.feet_below_centre = screen.y / 2 - under_feet,
          .headroom = headroom,
          .narrowest_file = 128,
          .narrowest_gap = 28,
          .side_margin = 12,
          .back_row_rise = 4,
          .largest_metre = std::min(headroom / 2, usual.largest_metre),
          .focal_length = usual.focal_length * screen.y / 720};
}

// Across and up. A weapon or a wing may reach over a neighbour, so the width is less than the whole.
Vec2 bulk_of(const Setting& setting, const Form& form) {
  Vec2 bulk{0.8F, 0.8F};
  for (const core::ModelId& id : form.models) {
    const gfx::Model& model = setting.model(id);
    const Vec3 size = model.mesh->high - model.mesh->low;
    bulk = glm::max(bulk, Vec2(0.56F * core::length({size.x, size.z}), model.height()));
  }
  bulk.x += 0.75F * troupe_spread * core::to_float(form.models.size() - 1);
  return bulk * form.scale;
}

Vec2 bulk_of(const Setting& setting, const std::vector<Form>& forms) {
  Vec2 bulk{};
  for (const Form& form : forms) bulk = glm::max(bulk, bulk_of(setting, form));
  return bulk;
}

// Of the largest that any foe can call on, or nothing.
Vec2 summoned_bulk(const Setting& setting, const Sides& sides) {
  const Content& content = setting.content;
  Vec2 bulk{};
  const auto consider = [&](const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
      if (effect.does == Deed::summon)
        bulk = glm::max(bulk, bulk_of(setting, content.enemy[*effect.enemy].forms));
    }
  };
  for (const Fighter& foe : sides.foes) {
    for (const Form& form : forms_of(content, foe)) {
      for (const Ref<Ability> ability : form.abilities) consider(content.ability[ability].effects);
      if (!form.passive) continue;
      for (const Reaction& reaction : form.passive->reactions) consider(reaction.effects);
    }
  }
  return bulk;
}

using Files = std::array<std::vector<Vec2>, 2>;

Files files_of(const Setting& setting, const Sides& sides) {
  Files files;
  for (const Side side : core::enum_values<Side>) {
    for (const Fighter& fighter : sides[side])
      files[static_cast<int>(side)].push_back(bulk_of(setting, forms_of(setting.content, fighter)));
  }
  if (const Vec2 newcomer = summoned_bulk(setting, sides); newcomer.y > 0) {
    std::vector<Vec2>& foes = files[static_cast<int>(Side::foes)];
    foes.resize(most_foes);
    for (Vec2& bulk : foes) bulk = glm::max(bulk, newcomer);
  }
  return files;
}

float file_width(const Framing& framing, Vec2 bulk, float metre) {
  return std::max(framing.narrowest_file, (bulk.x + 0.12F) * metre);
}

float line_width(const Framing& framing, const Files& files, float metre) {
  float width = 0;
  for (const std::vector<Vec2>& side : files) {
    for (const Vec2 bulk : side) width += file_width(framing, bulk, metre);
  }
  return width;
}

// How many units of the screen a metre takes.
float metre_for(const Framing& framing, const Files& files, float room) {
  float metre = framing.largest_metre;
  for (const std::vector<Vec2>& side : files) {
    for (const Vec2 bulk : side) metre = std::min(metre, framing.headroom / bulk.y);
  }
  while (metre > smallest_metre && line_width(framing, files, metre) + framing.narrowest_gap > room)
    metre -= 1;
  return metre;
}

}  // namespace

Formation::Formation(const Setting& setting, const Sides& sides, Vec2 screen) : setting_(&setting) {
  const Files files = files_of(setting, sides);
  const Framing framing = setting.ui().phone() ? phone_framing(screen) : Framing{};
  const float room = std::min(screen.x - 2 * framing.side_margin, widest_line);
  const float metre = metre_for(framing, files, room);
  viewpoint_ = {{.target = {0, framing.feet_below_centre / metre, 0},
                 .distance = framing.focal_length / metre,
                 .pitch = resting_pitch,
                 .lens = 2 * std::atan(screen.y / 2 / framing.focal_length)},
                screen};

  // Spare room goes to the gap between the sides, then a little between neighbours.
  const float spare = room - line_width(framing, files, metre);
  const float gap = std::clamp(spare * 0.6F, framing.narrowest_gap, 2.6F * metre + framing.narrowest_gap);
  const float count = core::to_float(files[0].size() + files[1].size());
  const float elbow_room = std::clamp((spare - gap) / (count + 2), 0.0F, 32.0F);
  float x = (screen.x - (line_width(framing, files, metre) + gap + elbow_room * count)) / 2;
  for (const Side side : core::enum_values<Side>) {
    const std::vector<Vec2>& bulks = files[static_cast<int>(side)];
    std::vector<Vec3>& places = places_[static_cast<int>(side)];
    places.resize(bulks.size());
    for (std::size_t file = 0; file < bulks.size(); ++file) {
      // The first of each side is nearest to the other.
      const std::size_t slot = side == Side::heroes ? bulks.size() - 1 - file : file;
      const float width = file_width(framing, bulks[slot], metre) + elbow_room;
      const float y =
          screen.y / 2 + framing.feet_below_centre - framing.back_row_rise * core::to_float(slot % 2);
      places[slot] = viewpoint_.to_plane({x + width / 2, y}, 0);
      x += width;
    }
    x += gap;
  }
}

bool Formation::suits(const Sides& sides, Vec2 screen) const {
  return screen == viewpoint_.screen && sides.foes.size() <= places_[static_cast<int>(Side::foes)].size();
}

Stance Formation::stance(const Sides& sides, Who who) const {
  const Vec2 bulk = bulk_of(*setting_, form_of(setting_->content, sides[who]));
  return {places_[static_cast<int>(who.side)][who.slot], bulk.x, bulk.y};
}

Rect Formation::body(const Sides& sides, Who who) const {
  const Stance stands = stance(sides, who);
  const Vec2 feet = viewpoint_.to_screen(stands.feet);
  const float height = feet.y - viewpoint_.to_screen(stands.feet + Vec3(0, stands.height, 0)).y;
  const float width = stands.width * height / stands.height;
  return {feet.x - width / 2, feet.y - height, width, height};
}

}  // namespace dash
