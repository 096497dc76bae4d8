#include "games/quest/view/hud/stills.hpp"

namespace quest::hud {
namespace {

// White, and fading from the middle to nothing at the rim.
const std::shared_ptr<const gfx::Image>& halo() {
  static const std::shared_ptr<const gfx::Image> image = [] {
    constexpr int side = 128;
    auto made = std::make_shared<gfx::Image>(side, side);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const float out = core::length(Vec2(x, y) / (side - 1.0F) * 2.0F - 1.0F);
        made->at(x, y).fill(gfx::to_byte(core::square(core::saturate(1 - out))));
      }
    }
    return made;
  }();
  return image;
}

class Painter {
 public:
  Painter(ui::Ui& ui, const Picture& picture, float share)
      : ui_(ui),
        canvas_(ui.canvas),
        picture_(picture),
        screen_(ui.screen()),
        reach_(screen_.w / screen_.h / 2),
        share_(share),
        sun_(0, core::mix(picture.sun_path.x, picture.sun_path.y, share)) {}

  void paint() {
    paint_sky();
    paint_sun();
    for (const Blot& cloud : picture_.clouds) paint_cloud(cloud);
    paint_birds();
    band(picture_.horizon, 1, picture_.land, picture_.land.shaded(0.45F));
    if (picture_.sea) paint_glitter();
    for (const Range& range : picture_.ranges) paint_range(range);
    glow({0, picture_.horizon}, {1.5F, 0.4F}, picture_.glow.faded(0.5F));
    for (const Ground& ground : picture_.grounds) {
      for (const Silhouette& figure : ground.figures) paint_figure(figure);
      for (const Blot& hill : ground.hills) paint_hill(hill);
    }
  }

 private:
  Vec2 place(Vec2 at) const { return {screen_.centre().x + at.x * screen_.h, at.y * screen_.h}; }
  Rect box(Vec2 centre, Vec2 size) const {
    return Rect::around(place(centre), size.x * screen_.h, size.y * screen_.h);
  }
  void band(float top, float bottom, Color above, Color below) {
    canvas_.gradient({0, top * screen_.h, screen_.w, (bottom - top) * screen_.h},
                     {above, above, below, below});
  }
  void glow(Vec2 centre, Vec2 size, Color color) { canvas_.picture(box(centre, size), halo(), color); }
  // Clockwise from the left, over the top, through that many radians.
  void arc(Vec2 centre, Vec2 radii, float sweep, Color color) {
    constexpr int sides = 56;
    const int count = sweep < core::tau ? sides + 1 : sides;
    std::vector<Vec2> corners;
    corners.reserve(sides + 1);
    for (int corner = 0; corner < count; ++corner)
      corners.push_back(place(centre - core::direction(sweep * core::to_float(corner) / sides) * radii));
    canvas_.polygon(corners, color);
  }

  void paint_sky() {
    const std::vector<Color>& sky = picture_.sky;
    canvas_.fill(screen_, sky.back());
    const float step = picture_.horizon / core::to_float(std::max<std::size_t>(sky.size() - 1, 1));
    for (std::size_t stop = 0; stop + 1 < sky.size(); ++stop)
      band(core::to_float(stop) * step, core::to_float(stop + 1) * step, sky[stop], sky[stop + 1]);
    core::Random random;
    for (int star = 0; star < picture_.stars; ++star) {
      const float across = random.range(-reach_, reach_);
      const float down = random.range(0, 1);
      canvas_.disc(place({across, down * picture_.horizon * 0.6F}), random.range(0.8F, 2),
                   gfx::white.faded((1 - down) * (0.5F + share_ / 2)));
    }
  }

  void paint_sun() {
    constexpr int rays = 14;
    for (int ray = 0; ray < rays; ++ray) {
      const float angle = core::tau * core::to_float(ray) / rays + share_ * 0.05F;
      const auto tip = [&](float aside) {
        return place(sun_ + core::direction(angle + aside) * (reach_ + 1));
      };
      canvas_.polygon(std::array{place(sun_), tip(0), tip(0.2F)}, picture_.glow.faded(0.06F));
    }
    const Vec2 radii(picture_.sun_radius);
    glow(sun_, {2.2F, 1.3F}, picture_.glow.faded(0.8F));
    for (const float ring : {1.75F, 1.35F}) arc(sun_, radii * ring, core::tau, picture_.sun.faded(0.16F));
    glow(sun_, radii * 5.0F, picture_.sun);
    arc(sun_, radii, core::tau, picture_.sun);
  }

  // A row of domes on a flat base, which the sun lights from below.
  void paint_cloud(const Blot& cloud) {
    const Vec2 foot = cloud.at + Vec2(0.012F * share_, cloud.size.y);
    const Color rim = blend(cloud.color, picture_.glow, 0.6F);
    arc(foot, {cloud.size.x * 0.56F, 0.007F}, core::tau, rim);
    for (const Vec3 dome : {Vec3(-0.28F, 0.22F, 0.5F), Vec3(-0.04F, 0.24F, 1), Vec3(0.24F, 0.26F, 0.62F)})
      arc(foot + Vec2(dome.x * cloud.size.x, 0), cloud.size * Vec2(dome.y, dome.z), core::pi, cloud.color);
  }

  void paint_birds() {
    core::Random random = core::Random::from(7, 1);
    const Color ink = picture_.sky.front().shaded(0.6F);
    for (int bird = 0; bird < picture_.birds; ++bird) {
      const float along = random.range(0, 1);
      const float aside = random.range(-0.035F, 0.035F);
      const Vec2 body = place(sun_ * Vec2(1, 0) + Vec2(0.14F + along * 0.24F + share_ * 0.02F,
                                                       picture_.horizon - 0.2F - along * 0.09F + aside));
      const float span = screen_.h * random.range(0.008F, 0.014F);
      for (const float side : {-1.0F, 1.0F}) {
        const Vec2 wrist = body + Vec2(side * 0.55F, -0.5F) * span;
        canvas_.line(body, wrist, 2.2F, ink);
        canvas_.line(wrist, body + Vec2(side * 1.3F, -0.35F) * span, 1.6F, ink);
      }
    }
  }

  void paint_glitter() {
    glow({0, picture_.horizon + 0.03F}, {0.7F, 0.6F}, picture_.glow.faded(0.7F));
    core::Random random;
    for (int gleam = 0; gleam < 150; ++gleam) {
      const float near = core::square(random.range(0, 1));
      const float aside = random.range(-1, 1);
      const float length = random.range(0.02F, 0.09F) * (0.6F + near);
      const bool in_the_path = gleam % 3 != 0;
      const float across = aside * (in_the_path ? picture_.sun_radius * (0.7F + near) : reach_);
      canvas_.fill(box({across, picture_.horizon + 0.005F + near * 0.28F}, {length, 0.003F + 0.003F * near}),
                   picture_.sun.faded(in_the_path ? 0.75F - 0.5F * near : 0.14F), 2);
    }
  }

  // Outwards from the sun, so that it is the same in a pane of any width.
  void paint_range(const Range& range) {
    const int peaks = core::ceil_to_int(reach_ / (range.peak.x * 0.42F)) + 1;
    for (int rank = peaks; rank >= 0; --rank) {
      for (const float side : {-1.0F, 1.0F}) {
        const float out = range.gap + (core::to_float(rank) + 0.5F) * range.peak.x * 0.42F;
        const float chance = core::noise(3, {side * core::to_float(rank + 1) * 7.3F, range.foot * 91});
        const float height = range.peak.y * (0.5F + 0.6F * chance) * (rank == 0 ? 0.6F : 1);
        const Vec2 top = place({side * out, range.foot - height});
        const auto foot = [&](float aside) { return place({side * out + aside * range.peak.x, range.foot}); };
        canvas_.polygon(std::array{foot(-0.5F), top, foot(0.5F)}, range.shade);
        const float ridge = side * (0.16F * chance - 0.1F);
        canvas_.polygon(
            side > 0 ? std::array{foot(-0.5F), top, foot(ridge)} : std::array{foot(ridge), top, foot(0.5F)},
            range.lit);
      }
    }
    band(range.foot - range.peak.y * 0.5F, range.foot, range.mist.faded(0), range.mist);
    band(range.foot, range.foot + 0.06F, range.mist, range.mist.faded(0));
  }

  void paint_hill(const Blot& hill) {
    const Vec2 centre = hill.at + Vec2(0, hill.size.y);
    arc(centre - Vec2(0, 0.003F), hill.size, core::pi, blend(hill.color, picture_.glow, 0.45F));
    arc(centre, hill.size, core::pi, hill.color);
  }

  void paint_figure(const Silhouette& figure) {
    const gfx::Model& model = ui_.model(figure.model.id);
    for (const Vec2 foot : figure.at) {
      canvas_.portrait(box(foot - Vec2(0, figure.size * 0.46F), Vec2(figure.size)),
                       {&model, gfx::pose_at(model, "idle", 0), Vec3(0, core::radians(figure.turn), 0)},
                       figure.tint);
    }
  }

  ui::Ui& ui_;
  gfx::Canvas& canvas_;
  const Picture& picture_;
  Rect screen_;
  float reach_;  // from the middle to either side
  float share_;
  Vec2 sun_;
};

std::string date_of(const Pane& pane, int day) {
  const Calendar& calendar = pane.look.calendar;
  const int passed = calendar.first_day + day - 2;
  const auto name = [&](const std::vector<std::string>& names, int index) {
    return pane.tr(names[static_cast<std::size_t>(index) % names.size()]);
  };
  return pane.tr("still.date", {{"weekday", name(calendar.weekdays, day - 1)},
                                {"number", passed % calendar.month_days + 1},
                                {"month", name(calendar.months, passed / calendar.month_days)}});
}

}  // namespace

void draw_picture(const Pane& pane, const Picture& picture, float share) {
  Painter(pane.ui, picture, share).paint();
}

void draw_still(const Pane& pane) {
  ui::Ui& ui = pane.ui;
  const Clock& clock = pane.state.clock;
  const int turn = clock.time / Clock::half_day;
  const bool is_dawn = turn % 2 == 0;
  const Picture& picture = is_dawn ? pane.look.dawn : pane.look.dusk;
  const float share = 1 - core::to_float(clock.still) / Clock::still_ticks;
  // The world fades to one colour, and the picture out of it, since its layers cannot fade as one.
  constexpr float fade = 0.08F;
  const float from_an_end = std::min(share, 1 - share);
  const Color veil = picture.sky.front();
  if (from_an_end < fade) return ui.canvas.fill(ui.screen(), veil.faded(from_an_end / fade));

  draw_picture(pane, picture, share);
  ui.note({pane.tr(is_dawn ? "still.sunrise" : "still.sunset"), {0, 0, 1, 1}});
  Rect room = ui.screen().inset(edge, ui.screen().h * 0.08F);
  const int day = turn / 2 + 1;
  ui::label(ui, room.cut_top(60, 6), pane.tr(is_dawn ? "hud.day" : "still.dusk", {{"day", day}}),
            {.size = 56, .align = ui::Align::centre, .shadow = true});
  if (is_dawn)
    ui::label(ui, room.cut_top(28), date_of(pane, day),
              {.size = 24, .align = ui::Align::centre, .shadow = true});
  if (from_an_end < 2 * fade) ui.canvas.fill(ui.screen(), veil.faded(2 - from_an_end / fade));
}

}  // namespace quest::hud
