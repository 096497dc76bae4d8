#include "hub/board_page.hpp"

#include <fmt/chrono.h>

namespace hub {
namespace {

constexpr std::string_view page_style = R"(
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 78rem; padding: 2.5rem 1rem; color: var(--text); line-height: 1.35;
  font-family: Quicksand, ui-rounded, system-ui, sans-serif; font-weight: 600; }
html { min-height: 100%; color-scheme: dark;
  background: radial-gradient(60rem 24rem at top, var(--focused_row), transparent) no-repeat var(--well); }
header, footer { text-align: center; color: var(--quiet); }
header svg { width: 4rem; fill: none; stroke: var(--gold); }
header p { margin: .25rem 0 0; letter-spacing: .12em; text-transform: uppercase; font-size: .85rem; }
h1 { margin: 0; font-size: 3rem; color: var(--text); }
main { display: grid; gap: 1rem; margin: 2rem 0; align-items: start;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); }
section { padding: 1rem; border: 2px solid var(--border); border-radius: 14px; background: var(--panel); }
h2 { margin: 0 0 .75rem .25rem; font-size: 1.2rem; color: var(--gold); }
section > p { margin: 2rem 1rem; text-align: center; color: var(--quiet); }
ol { margin: 0; padding: 0; list-style: none; counter-reset: place; }
li { display: grid; grid-template-columns: 2rem 1fr auto; gap: .6rem; align-items: center; margin-top: .35rem;
  padding: .5rem .75rem .5rem .5rem; border-radius: 8px; background: var(--row); counter-increment: place; }
li::before { content: counter(place); line-height: 2rem; border-radius: 50%; text-align: center; color: var(--gold); }
li:first-child { background: var(--focused_row); }
li:first-child::before { background: var(--gold); color: var(--well); }
bdi { display: block; white-space: pre-wrap; overflow-wrap: anywhere; overflow: hidden; }
li > :last-child { text-align: right; }
small { display: block; color: var(--quiet); font-weight: 400; }
a { color: var(--gold); }
)";

constexpr std::string_view page_frame = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name} · {title}</title>
<style>:root {{ {colours}}}{style}</style>
<header>
<svg viewBox="-32 -32 64 64" aria-hidden="true"><circle r="26" stroke-width="9" pathLength="24" stroke-dasharray="1"/>
<circle r="20" stroke-width="6"/><circle r="4" stroke-width="4"/><path d="M0-19V-5M0 5V19M-19 0H-5M5 0H19" stroke-width="3"/></svg>
<p>{title}</p>
<h1>{name}</h1>
</header>
<main>
{sections}</main>
<footer>{proof} <a href="board.json?game={game}">{json}</a></footer>
</html>
)";

std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char each : text) {
    const bool special = std::string_view("&<>\"'").find(each) != std::string_view::npos;
    escaped += special ? fmt::format("&#{};", int{each}) : std::string(1, each);
  }
  return escaped;
}

std::map<std::string, std::string> strings_in(const core::Value* table) {
  std::map<std::string, std::string> strings;
  if (table == nullptr || table->get<core::Value::Object>() == nullptr) return strings;
  for (const auto& [key, value] : *table->get<core::Value::Object>()) {
    if (const auto* text = value.get<std::string>()) strings[key] = *text;
  }
  return strings;
}

}  // namespace

BoardPage::BoardPage(const content::Library& library, std::string_view game)
    : texts_(strings_in(library.merged(game, content::Section::text).find("text"))) {
  const core::Value look = library.merged(game, content::Section::look);
  name_ = text(strings_in(look.find("poster"))["name"]);
  for (const auto& [name, colour] : strings_in(look.find("theme")))
    colours_ += fmt::format("--{}: #{}; ", name, colour);
}

std::string BoardPage::html_of(const net::Board& board) const {
  std::string sections;
  for (const net::Ranking& ranking : board.rankings) sections += section_of(ranking);
  return fmt::format(page_frame, fmt::arg("name", name_), fmt::arg("title", text("shared.page.title")),
                     fmt::arg("colours", colours_), fmt::arg("style", page_style),
                     fmt::arg("sections", sections), fmt::arg("proof", text("shared.page.proof")),
                     fmt::arg("game", escape_html(board.game)), fmt::arg("json", text("shared.page.json")));
}

std::string BoardPage::text(const std::string& key, const core::Value& figures) const {
  std::string line = texts_.contains(key) ? texts_.at(key) : key;
  if (const auto* members = figures.get<core::Value::Object>()) {
    for (const auto& [name, value] : *members) {
      const std::size_t at = line.find("{" + name + "}");
      if (at != std::string::npos && value.number())
        line.replace(at, name.size() + 2, fmt::format("{}", *value.number()));
    }
  }
  return escape_html(line);
}

std::string BoardPage::section_of(const net::Ranking& ranking) const {
  std::string rows;
  for (const net::ListedRun& run : ranking.runs) rows += row_of(run);
  return fmt::format("<section>\n<h2>{}</h2>\n{}\n</section>\n",
                     text(fmt::format("shared.page.players_{}", ranking.players)),
                     rows.empty() ? "<p>" + text("shared.empty") + "</p>" : "<ol>\n" + rows + "</ol>");
}

std::string BoardPage::row_of(const net::ListedRun& run) const {
  // Each in an element of its own, so that a name written right to left turns nothing else around.
  std::string names;
  for (const std::string& name : run.names) names += "<bdi>" + escape_html(name) + "</bdi>";
  const int seconds = run.ticks / core::ticks_per_second;
  return fmt::format("<li><div>{}</div><div>{}<small>{}:{:02}:{:02} · {:%Y-%m-%d}</small></div></li>\n",
                     names.empty() ? text("shared.nameless") : names, text("game.progress", run.summary),
                     seconds / 3600, seconds / 60 % 60, seconds % 60,
                     fmt::gmtime(static_cast<std::time_t>(run.listed)));
}

}  // namespace hub
