// Short prompts that teach the game, one at a time, each at the moment that it matters.
#pragma once

#include "games/party/view/pieces.hpp"
#include "ui/tutor.hpp"

namespace party {

class Lessons {
 public:
  explicit Lessons(const Setting& setting) : setting_(setting), tutor_(setting.stage, 40) {}

  // While a person is being asked.
  void teach(const State& state, const Question& question);
  // A lesson has been learnt once the question under it is answered.
  void answered() { tutor_.learn(std::exchange(showing_, {})); }

 private:
  std::vector<ui::Lesson> due(const State& state, const Question& question) const;

  const Setting& setting_;
  ui::Tutor tutor_;
  std::string_view showing_;
};

}  // namespace party
