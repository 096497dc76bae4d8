#include "app/desktop/desktop_commands.hpp"

#include "app/contact_sheets.hpp"
#include "app/desktop/drive.hpp"
#include "app/desktop/errand.hpp"
#include "app/desktop/window.hpp"
#include "app/screens/screens.hpp"
#include "core/text.hpp"
#include "store/shelf.hpp"

namespace app {
namespace {

using commands::Data;

constexpr int smallest_side = 64;
constexpr int largest_side = 8192;

struct Options {
  commands::MatchOptions match;
  int width = 1280;
  int height = 720;
  int tick = 600;
  bool touch = false;
  platform::Path output;
  std::string only;
};

// What opens the match that the command line names. A wrong setting is refused here, before any window.
std::function<void(App&)> match_opener(const Collection& collection, const commands::MatchOptions& match,
                                       core::Seed default_seed) {
  const Cabinet& game = *collection.game(match.game);
  return [&game, match, asked = WatchedSetup(game, match.assignments), default_seed](App& app) {
    app.autopilot = match.bot;
    app.reloader.watch(asked);
    start_run(app, game, {asked.setup(), match.seed.value_or(default_seed), app.player_name()}, std::nullopt);
  };
}

int open_window(const commands::Context& context, const Collection& collection,
                const std::function<void(App&)>& open) {
  Window window(collection, context.data_folder(Data::players), 1280, 720);
  if (open) open(window.app());
  window.run();
  for (const store::Notice& notice : window.app().shut_down())
    context.err << text_of(notice, window.app().ui) << '\n';
  return commands::exit_success;
}

int play(const commands::Context& context, const Options& options) {
  const auto collection = load_collection(context, Data::players);
  return open_window(context, *collection, match_opener(*collection, options.match, fresh_seed()));
}

int show_replay(const commands::Context& context, const platform::Path& path) {
  const match::Replay replay = store::read_replay(path);
  return open_window(context, *load_collection(context, Data::players),
                     [&](App& app) { app.push(replay_viewer_screen(app, replay)); });
}

int shot(const commands::Context& context, Options options) {
  // Only the last moments need every frame, for the camera and the particles to be as a player sees them.
  constexpr int watched_ticks = 180;
  constexpr int stride = 15;
  const auto collection = load_collection(context, Data::none);
  options.match.bot = options.match.bot.value_or(core::BotLevel::regular);
  Driver driver(*collection, context.data_folder(Data::none), {options.width, options.height},
                match_opener(*collection, options.match, 1));
  driver.platform().second_size.reset();
  if (driver.app().windows() > 1) driver.app().frame(0);
  for (int left = options.tick; left > 0;) {
    const int ticks = left >= watched_ticks + stride ? stride : 1;
    driver.app().frame(core::to_seconds(ticks));
    left -= ticks;
    // A view may have hurried the match.
    if (const Show* show = driver.app().show()) left = std::min(left, options.tick - show->tick());
    if (driver.app().ui.page_name() == "results") left = std::min(left, watched_ticks);
  }
  driver.shoot(options.output, gfx::Preset::high);
  return commands::exit_success;
}

void require_a_subject(const gfx::Models& models, const std::vector<ui::Plate>& plates,
                       const std::string& only) {
  std::vector<std::string_view> ids;
  for (const gfx::Model& model : models.all()) {
    if (!model.piece) ids.push_back(model.id);
  }
  for (const ui::Plate& plate : plates) ids.push_back(plate.id);
  if (std::ranges::any_of(ids, [&](std::string_view id) { return id.find(only) != id.npos; })) return;
  throw commands::UsageError(std::string("--only: no model's ") + (plates.empty() ? "" : "or stage's ") +
                             "id holds '" + only + "'; " + core::suggestion(only, ids));
}

int gallery(const commands::Context& context, const Options& options) {
  const auto collection = load_collection(context, Data::none);
  const Cabinet& game = *collection->game(options.match.game);
  const std::vector<ui::Plate> plates = game.plates();
  require_a_subject(game.assets().models, plates, options.only);
  Darkroom darkroom;
  gfx::Canvas canvas(collection->font);
  gfx::Scene scene;
  scene.preset = gfx::Preset::low;
  const auto save = [&](const std::string& name) {
    const platform::Path file = options.output / (name + ".png");
    darkroom.save(gfx::whole_frame(scene, canvas), file);
    context.out << file.string() << '\n';
  };
  draw_contact_sheets(game.assets().models, options.only, canvas, save);
  draw_plates(plates, options.only, scene, canvas, save);
  return commands::exit_success;
}

int drive(const commands::Context& context, const Options& options, std::istream& in) {
  const auto collection = load_collection(context, Data::none);
  Driver driver(*collection, context.data_folder(Data::none), {options.width, options.height},
                options.match.game.empty() ? nullptr : match_opener(*collection, options.match, 1),
                audio::Output::none, {.touch_density = options.touch ? 1.0F : 0.0F});
  driver.serve(in, context.out);
  return commands::exit_success;
}

}  // namespace

std::unique_ptr<const Collection> load_collection(const commands::Context& context, Data data) {
  const store::Installed installed = context.install(data);
  std::unique_ptr<Collection> collection = Collection::load(installed, context.program_folder);
  collection->watched_folders = {store::find_built_in_content(context.program_folder)};
  std::ranges::copy(installed.mods, std::back_inserter(collection->watched_folders));
  return collection;
}

void add_desktop_commands(commands::CommandLine& line, std::istream& in) {
  using commands::Need;
  commands::Context& context = line.context();
  const auto options = std::make_shared<Options>();
  context.check_presentation = [&context](const content::Library& library, const store::Scope& scope,
                                          commands::Findings& findings) {
    check_presentation(library, scope, context.program_folder, findings);
  };
  context.show_replay = [&context](const platform::Path& path) { return show_replay(context, path); };
  line.set_default([&context] { return open_window(context, *load_collection(context, Data::players), {}); });

  line.add("play", "Start a match in a window; with --bot, to watch",
           [&context, options] { return play(context, *options); })
      .match(options->match);
  add_host(line);
  add_join(line);
  line.add("shot", "Let a bot play to a tick, and save what a player would see",
           [&context, options] { return shot(context, *options); })
      .match(options->match)
      .number("--tick", options->tick, 0, match::max_tick, "The tick to play to, at 60 a second")
      .size(options->width, options->height, smallest_side, largest_side)
      .path("-o,--output", options->output, "FILE.png", "Where to save the picture", Need::required);
  line.add("gallery", "Draw contact sheets of a game's models and animations, and its stages",
           [&context, options] { return gallery(context, *options); })
      .game(options->match.game)
      .text("--only", options->only, "Draw only the models and stages whose id holds this text")
      .path("-o,--output", options->output, "DIR", "The folder to put them in", Need::required);
  line.add("drive", "Let another program play the app, one JSON request a line",
           [&context, options, &in] { return drive(context, *options, in); })
      .match(options->match, Need::optional)
      .flag("--touch", options->touch, "Make the screen a phone's, with a pixel to a point")
      .size(options->width, options->height, smallest_side, largest_side);
}

}  // namespace app
