#pragma once

#include "content/library.hpp"
#include "net/scores.hpp"

namespace hub {

// A game's board as a web page with no scripts, in the colours and words of the game's own content.
class BoardPage {
 public:
  BoardPage(const content::Library& library, std::string_view game);

  std::string html_of(const net::Board& board) const;

 private:
  // Escaped, and with the numbers of `figures` in its placeholders.
  std::string text(const std::string& key, const core::Value& figures = {}) const;
  std::string section_of(const net::Ranking& ranking) const;
  std::string row_of(const net::ListedRun& run) const;

  std::string name_;
  std::string colours_;  // as CSS variables
  std::map<std::string, std::string> texts_;
};

}  // namespace hub
