// The match on its board: the town, the staging, the HUD, and whatever a person is being asked.
#pragma once

#include "games/party/view/junction.hpp"
#include "games/party/view/lessons.hpp"
#include "games/party/view/survey.hpp"
#include "games/party/view/view_look.hpp"

namespace party {

class BoardScreen {
 public:
  BoardScreen(const Setting& setting, const ViewLook& look, const State& state);

  void witness(const State& state, const Event& event);
  void update(const Instant& instant, float seconds);
  // A person's `question`, if one is given, takes the page. Returns their answer.
  std::optional<Command> lay_out(const Instant& instant, const Question* question);
  void draw(const Instant& instant, gfx::Scene& scene) const;

  std::string_view music(const State& state) const;

 private:
  gfx::Viewpoint viewpoint() const { return {staging_.camera(), setting_.stage.ui.screen().size()}; }
  std::optional<Command> ask(const State& state, const Question& question);

  const Setting& setting_;
  gfx::Particles particles_;
  Town town_;
  Staging staging_;
  Lessons lessons_;
  std::optional<Menu> menu_;
  std::optional<Junction> junction_;
  std::optional<Survey> survey_;
  float clock_ = 0;
};

// The question that is being put to a person, if any.
const Question* persons_question(const State& state);

}  // namespace party
