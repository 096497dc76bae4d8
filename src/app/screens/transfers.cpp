#include "app/screens/screens.hpp"
#include "store/transfer.hpp"

namespace app {
namespace {

const Cabinet& game_of_save(const App& app, const store::SaveHeader& header) {
  const Cabinet* game = app.collection.game(header.stamp.game);
  if (game == nullptr)
    throw core::Error("it is a save of '" + header.stamp.game + "', which is not a game here");
  return *game;
}

bool import_into(App& app, int slot, const store::Parcel& parcel, store::IfTaken if_taken) {
  const Cabinet& game = game_of_save(app, parcel.header);
  store::Notices notices;
  const bool imported =
      store::import_save(app.data.folder(), game.version(), slot, parcel, if_taken, notices);
  if (imported) {
    notices.push_back({"transfer.imported",
                       {{"game", game.front().name()},
                        {"slot", std::to_string(slot + 1)},
                        {"progress", progress_text(game, parcel.header.standing.summary)}}});
  }
  app.tell(notices);
  return imported;
}

}  // namespace

void export_slot(App& app, const Cabinet& game, int slot) {
  store::Notices notices;
  if (const auto bytes = store::export_save(app.data.folder(), game.version(), slot, notices)) {
    const std::string name = store::export_name(game.id(), slot);
    store::try_writing(name, notices, [&] {
      const std::string place = app.platform.give_file(name, *bytes);
      notices.push_back({"transfer.exported", {{"place", place}}});
    });
  }
  app.tell(notices);
}

void ask_for_save(App& app) {
  if (!app.platform.ask_for_file()) app.tell({{"transfer.drop", {}}});
}

void import_file(App& app, const platform::Path& path) {
  store::Notices notices;
  const auto try_out = [&](const std::vector<match::Record>& records) {
    game_of_save(app, store::save_header(records)).try_save(records);
  };
  const std::optional<store::Parcel> parcel = store::read_parcel(path, try_out, notices);
  if (!parcel) return app.tell(notices);
  const Cabinet& game = game_of_save(app, parcel->header);
  if (const std::optional<int> slot = free_slot(app, game)) {
    import_into(app, *slot, *parcel, store::IfTaken::refuse);
    return;
  }
  app.push(replace_slot_screen(app, game, [&app, waiting = *parcel](int slot) {
    if (import_into(app, slot, waiting, store::IfTaken::replace)) app.pop();
  }));
}

}  // namespace app
