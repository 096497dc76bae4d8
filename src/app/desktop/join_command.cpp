#include "app/desktop/desktop_commands.hpp"
#include "app/desktop/errand.hpp"
#include "app/parting_text.hpp"
#include "app/screens/online.hpp"

namespace app {
namespace {

struct JoinOptions : ErrandOptions {
  std::string game_id;
  std::string character_id;
};

class JoinErrand final : public Errand {
 public:
  explicit JoinErrand(const JoinOptions& options) : options_(options) {}

  void begin(App& app) override {
    app.visit.invitation = {options_.game_id, options_.character_id, options_.hub};
    call_host(app);
  }

  // Even after the last tick it stays until it is dismissed, since the host waits to hear that all arrived.
  bool goes_on(App& app, bool stop) override {
    const Session* session = app.session();
    const net::Guest* guest = session != nullptr ? session->guest() : nullptr;
    parting_ = guest != nullptr ? guest->parting() : app.visit.refusal;
    played_ = guest != nullptr;
    ended_ = played_ && session->ended();
    return !stop && !(options_.headless && parting_);
  }

  int finish(const commands::Context& context, const Collection& collection) const {
    if (!parting_ || ended_ || (played_ && parting_->reason == net::Reason::finished))
      return commands::exit_success;
    context.err << "duskwheel: " << parting_text(collection, *parting_) << '\n';
    return played_ && parting_->reason == net::Reason::closed ? commands::exit_success
                                                              : commands::exit_failure;
  }

 private:
  const JoinOptions& options_;
  std::optional<net::Parting> parting_;
  bool played_ = false;
  bool ended_ = false;
};

int run_join(const commands::Context& context, const JoinOptions& options) {
  const auto collection = load_collection(context, options.data());
  try {
    net::read_game_id(options.game_id);
    net::read_character_id(options.character_id);
  } catch (const net::Parted& parted) {
    throw commands::UsageError(parting_text(*collection, parted.parting));
  }
  JoinErrand errand(options);
  run_errand(context, *collection, options, errand);
  return errand.finish(context, *collection);
}

}  // namespace

void add_join(commands::CommandLine& line) {
  using commands::Need;
  const auto options = std::make_shared<JoinOptions>();
  add_errand_options(
      line.add("join", "Join a friend's world",
               [&line, options] { return run_join(line.context(), *options); })
          .text("GAME_ID", options->game_id, "The world's ID, from its host", "", Need::required)
          .text("CHARACTER_ID", options->character_id, "Your character's ID, from the host", "",
                Need::required)
          .bot(options->bot),
      *options);
}

}  // namespace app
