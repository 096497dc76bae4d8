#pragma once

#include "app/commands/game_tools.hpp"
#include "app/session_of.hpp"
#include "app/visit_of.hpp"
#include "match/playback.hpp"

namespace app {

template <match::Game G>
class ViewingOf final : public Shown<G, Viewing> {
 public:
  ViewingOf(const SharedEdition<G>& shared, ui::Stage stage, match::Replay watched)
      : Shown<G, Viewing>(shared, stage), playback_(shared->rulebook, std::move(watched)) {
    this->open_view();
  }

  void step() override {
    if (!finished()) this->show_step([&] { playback_.step(); });
  }

  void seek(core::Tick tick) override {
    playback_.seek(tick);
    jumped_ = true;
  }

  bool catch_up() override {
    constexpr int ticks_per_slice = 600;
    playback_.catch_up(ticks_per_slice);
    // A view remembers what it has seen, which after a jump is no longer true.
    if (!playback_.seeking() && std::exchange(jumped_, false)) this->open_view();
    return playback_.seeking();
  }

  const match::Replay& replay() const override { return playback_.replay(); }
  bool finished() const override { return playback_.finished(); }
  bool approximate() const override { return playback_.approximate(); }

 private:
  const match::Match<G>& played() const override { return playback_.match(); }

  match::Playback<G> playback_;
  bool jumped_ = false;
};

template <match::Game G>
class LobbyOf final : public Lobby {
 public:
  LobbyOf(SharedEdition<G> edition, ui::Stage stage)
      : edition_(std::move(edition)), view_(edition_->presentation->setup_view(stage)) {}

  void recall(const core::Value& setup) override {
    view_->recall(
        core::decode<typename G::Setup>(setup, core::Decoder::Source::authored, edition_->rulebook.catalog));
  }
  void advance(float seconds) override { view_->advance(seconds); }
  void open_page(ui::Ui& ui) override { view_->open_page(ui); }
  std::optional<core::Value> lay_out(ui::Rect room) override {
    const auto setup = view_->lay_out(room);
    return setup ? std::optional(core::encode(*setup, edition_->rulebook.catalog)) : std::nullopt;
  }
  void draw(gfx::Scene& scene) override { view_->draw(scene); }

 private:
  SharedEdition<G> edition_;
  std::unique_ptr<ui::SetupView<G>> view_;
};

template <class Package>
class CabinetOf final : public Cabinet {
 public:
  using G = typename Package::Rules;

  CabinetOf(const store::Installed& installed, core::Problems& problems)
      : Cabinet({std::string(G::id), G::rules_version}, ui::Front(installed.library, G::id, problems)),
        library_(installed.library),
        flaws_(installed.flaws(G::id)) {}

  void examine(core::Problems& problems) const override {
    const Loaded all(*this, gfx::Assembly::at_once, problems);
  }

  const ui::Assets& assets() const override { return loaded().assets; }

  core::Value read_setup(const std::vector<std::string>& assignments,
                         const content::ReadFile& read_file) const override {
    commands::EntryReader reader = commands::entry_reader<Package>(rulebook().content);
    reader.read_file = read_file;
    return core::encode(commands::setup_from(rulebook(), assignments, reader), rulebook().catalog);
  }

  void reread_rules(const content::Library& library) const override {
    core::Problems problems;
    const auto edition = std::make_shared<Edition<G>>(G::load(library, problems));
    if (!problems.empty()) throw core::Error(problems);
    // The look is not read again, and it counts the rules' entries.
    if (edition->rulebook.catalog.tables() != rulebook().catalog.tables())
      throw core::Error("an entry has been added, moved or removed, which takes a restart");
    edition->presentation = Package::present(std::as_const(edition->rulebook).content, assets(), problems);
    if (!problems.empty()) throw core::Error(problems);
    loaded().edition = edition;
  }

  std::vector<ui::Plate> plates() const override {
    if constexpr (requires { Package::plates(rulebook().content, assets()); })
      return Package::plates(rulebook().content, assets());
    return {};
  }

  bool worth_saving(const core::Value& setup) const override {
    if constexpr (requires { &Package::worth_saving; }) return Package::worth_saving(decoded(setup));
    return true;
  }

  void try_save(const std::vector<match::Record>& records) const override {
    const store::SaveHeader header = store::save_header(records, version());
    match::load_state(rulebook(), records.back().value(), header.standing.tick, header.stamp);
  }

  std::unique_ptr<Lobby> lobby(ui::Stage stage) const override {
    return std::make_unique<LobbyOf<G>>(loaded().edition, stage);
  }

  std::unique_ptr<Session> start(ui::Stage stage, store::Place place, const NewRun& run,
                                 store::Notices& notices) const override {
    const auto setup = decoded(run.setup);
    auto sitting = store::Sitting<G>::start(rulebook(), place, setup, run.seed, {run.name}, notices);
    return session(stage, std::move(place), std::move(sitting));
  }

  std::unique_ptr<Session> resume(ui::Stage stage, store::Place place,
                                  store::Notices& notices) const override {
    auto sitting = store::Sitting<G>::resume(rulebook(), place, notices);
    return session(stage, std::move(place), std::move(sitting));
  }

  const match::Stamp& stamp() const override { return rulebook().stamp; }

  std::unique_ptr<Session> visit(ui::Stage stage, std::unique_ptr<net::Guest> guest) const override {
    return std::make_unique<VisitOf<G, typename Package::Bot>>(loaded().edition, stage, std::move(guest));
  }

  std::unique_ptr<Viewing> watch(ui::Stage stage, match::Replay replay) const override {
    return std::make_unique<ViewingOf<G>>(loaded().edition, stage, std::move(replay));
  }

 private:
  struct Loaded {
    Loaded(const CabinetOf& cabinet, gfx::Assembly assembly, core::Problems& problems)
        : Loaded(cabinet, std::make_shared<Edition<G>>(G::load(cabinet.library_, problems)), assembly,
                 problems) {}

    Loaded(const CabinetOf& cabinet, const std::shared_ptr<Edition<G>>& first, gfx::Assembly assembly,
           core::Problems& problems)
        : assets(cabinet.library_, G::id, problems, assembly), edition(first) {
      assets.flaws = cabinet.flaws_;
      first->presentation =
          Package::present(std::as_const(first->rulebook).content, std::as_const(assets), problems);
    }

    ui::Assets assets;
    SharedEdition<G> edition;
  };

  Loaded& loaded() const {
    if (loaded_) return *loaded_;
    core::Problems problems;
    auto fresh = std::make_unique<Loaded>(*this, gfx::Assembly::on_first_use, problems);
    if (!problems.empty()) throw core::Error(problems);
    loaded_ = std::move(fresh);
    return *loaded_;
  }

  const match::Rulebook<G>& rulebook() const { return loaded().edition->rulebook; }

  typename G::Setup decoded(const core::Value& setup) const {
    return core::decode<typename G::Setup>(setup, core::Decoder::Source::authored, rulebook().catalog);
  }

  std::unique_ptr<Session> session(ui::Stage stage, store::Place place,
                                   std::unique_ptr<store::Sitting<G>> sitting) const {
    if (!sitting) return nullptr;
    return std::make_unique<SessionOf<G, typename Package::Bot>>(loaded().edition, stage, std::move(place),
                                                                 std::move(sitting));
  }

  content::Library library_;
  std::vector<content::Flaw> flaws_;
  mutable std::unique_ptr<Loaded> loaded_;
};

template <class Package>
std::unique_ptr<const Cabinet> make_cabinet(const store::Installed& installed, core::Problems& problems) {
  return std::make_unique<CabinetOf<Package>>(installed, problems);
}

}  // namespace app
