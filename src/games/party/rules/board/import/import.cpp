#include "games/party/rules/board/import/import.hpp"

#include <fmt/format.h>

#include "content/toml.hpp"
#include "core/text.hpp"
#include "games/party/rules/board/import/sketch.hpp"
#include "games/party/rules/board/plan.hpp"

namespace party {
namespace {

constexpr std::string_view game_folder = "party";

// A character's likeness in ASCII, or 0 if it has none. An apostrophe stands for what an id leaves out.
char32_t plain_letter(char32_t letter) {
  constexpr std::u32string_view from_c0 = U"aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty";
  if (letter < 0x80) return letter;
  if (letter >= 0xC0 && letter <= 0xFF) return from_c0[letter - 0xC0];
  if (letter == U'’' || (letter >= 0x300 && letter < 0x370)) return U'\'';  // or an accent on its own
  const bool punctuation = letter < 0xC0 || (letter >= 0x2000 && letter < 0x2070);
  return punctuation ? U' ' : U'\0';
}

// "Zoë's Rest" gives "zoes_rest". Other alphabets give a number, so that two such names differ.
std::string id_from(std::string_view name) {
  std::string id;
  std::uint32_t others = 0;
  for (const char32_t written : core::to_utf32(core::lower_case(name))) {
    const auto letter = static_cast<char>(plain_letter(written));
    if (letter == 0) {
      others = (others * 31 + written) % 100'003;
    } else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      id += letter;
    } else if (letter != '\'' && !id.empty() && id.back() != '_') {
      id += '_';
    }
  }
  if (id.ends_with('_')) id.pop_back();
  if (others != 0) id += fmt::format("{}{}", id.empty() ? "" : "_", others);
  // `--set` would read an id such as "64" or "true" as something else.
  const bool word = !id.empty() && id.front() >= 'a' && id != "true" && id != "false" && id != "null";
  return word ? id : id.empty() ? "board" : "board_" + id;
}

std::string free_id(const std::string& wanted, const std::vector<std::string>& taken) {
  std::string id = wanted;
  for (int copy = 2; std::ranges::count(taken, id) > 0; ++copy) id = fmt::format("{}_{}", wanted, copy);
  return id;
}

// Reads the plan as the game will.
void insist_it_plays(const content::Imported& imported) {
  core::Problems problems;
  const auto file = content::parse_toml("", imported.file.bytes, problems);
  if (!file) throw core::Error(problems);
  const core::Catalog none;
  core::Decoder decoder(none, core::Decoder::Source::authored);
  BoardPlan plan;
  decoder.read(*file->at("/board/" + imported.id), plan);
  if (!decoder.problems.empty())
    throw core::Error("cannot be made playable: " + decoder.problems.front().cause);
}

}  // namespace

content::Imported import_board(const content::Library& library, std::string_view json) {
  Sketch sketch = read_planner_board(json);
  Board& board = sketch.board;
  if (board.name.empty()) board.name = "Imported Board";
  board.id = free_id(id_from(board.name), library.catalog(game_folder).ids(BoardPlan::table));
  scale_to_town(sketch);
  mend(sketch);
  spread_out(board);
  content::Imported imported{
      board.id,
      {fmt::format("{}/rules/boards/{}.toml", game_folder, board.id), plan_text(sketch)},
      sketch.loss_lines()};
  insist_it_plays(imported);
  return imported;
}

}  // namespace party
