#include "games/party/view/lobby_scene.hpp"

namespace party {
namespace {

constexpr float arrival_seconds = 0.35F;
constexpr float welcome_seconds = 1.2F;

// People wave most of the time, and CPUs now and then, each to their own beat.
std::string_view greeting(Seat seat, bool person, float age) {
  if (age < welcome_seconds) return "cheer";
  const float beat = std::fmod(age + 2.3F * core::to_float(seat), person ? 5.0F : 9.0F);
  return beat < (person ? 3.5F : 2.0F) ? "wave" : "idle";
}

// A phone's cards reach the middle of the screen, and the players must stand above them.
ui::DioramaRecipe framed(ui::DioramaRecipe recipe, const ui::Ui& ui) {
  if (ui.phone()) recipe.target.y -= 0.55F;
  return recipe;
}

}  // namespace

LobbyScene::LobbyScene(const Setting& setting, const LobbyLook& look, const Guests& guests)
    : setting_(setting),
      guests_(guests),
      recipe_(framed(look.scene, setting.stage.ui)),
      diorama_(recipe_, setting.assets),
      particles_(setting.assets.look.effect) {
  for (const Seat seat : all_seats) {
    figures_[seat] = {guests.character(seat), guests.person(seat), welcome_seconds};
    figures_[seat].animator.offset(0.3F * core::to_float(seat));
  }
}

const gfx::Model& LobbyScene::model_of(const Figure& figure) const {
  return setting_.model(setting_.content.character[figure.character].model);
}

Vec3 LobbyScene::place_of(const Figure& figure) const {
  const gfx::Viewpoint view = diorama_.viewpoint(setting_.stage.ui.screen().size());
  const float origin = view.to_screen({}).x;
  return view.right * ((figure.screen_x - origin) / (view.to_screen(view.right).x - origin));
}

void LobbyScene::advance(float seconds) {
  diorama_.advance(seconds);
  particles_.advance(seconds);
  for (const Seat seat : all_seats) {
    Figure& figure = figures_[seat];
    const bool joined = guests_.person(seat) && !figure.person;
    figure.person = guests_.person(seat);
    figure.age += seconds;
    if (std::exchange(figure.character, guests_.character(seat)) != guests_.character(seat) || joined) {
      figure.age = 0;
      particles_.play(joined ? "celebrate" : "dust_cloud",
                      place_of(figure) + Vec3(0, joined ? 1.5F : 0.2F, 0));
    }
    figure.animator.play(model_of(figure), greeting(seat, figure.person, figure.age), seconds);
  }
}

void LobbyScene::draw_figure(gfx::Scene& scene, Seat seat) const {
  const Figure& figure = figures_[seat];
  const Vec3 at = place_of(figure);
  const float arrived = core::saturate(figure.age / arrival_seconds);
  const Vec3 hop{0, 1.6F * arrived * (1 - arrived), 0};
  scene.add_blob(at, 0.55F);
  scene.add(model_of(figure), gfx::placed(at + hop, -0.07F * at.x, core::mix(0.7F, 1.0F, arrived)),
            {.brightness = 1 + 0.5F * scene.lighting().lamps, .rim = 0.6F}, figure.animator.pose());
  scene.add_light({at + Vec3(0, 2.2F, 2.2F), 5, setting_.theme().text.linear() * scene.lighting().lamps});
  const gfx::Rgba paint = gfx::premultiplied(setting_.seats[seat].color);
  const gfx::Rgba wash = gfx::premultiplied(setting_.seats[seat].color.faded(figure.person ? 0.55F : 0));
  scene.marks.band(gfx::level_plane(at), 0, 0.8F, wash, wash, 40);
  scene.marks.band(gfx::level_plane(at), 0.8F, 0.95F, paint, paint, 40);
}

void LobbyScene::draw(gfx::Scene& scene) const {
  diorama_.draw(scene, setting_.stage.ui.screen().size());
  for (const Seat seat : all_seats) draw_figure(scene, seat);
  particles_.draw(scene);
}

}  // namespace party
