#include "games/trails/view/play/tally_panel.hpp"

#include "games/trails/view/play/strokes.hpp"

namespace trails {
namespace {

// Seconds from the finish.
constexpr float panel_time = 0.8F;
constexpr float counting_time = 1;
constexpr float line_seconds = 0.22F;
constexpr float star_seconds = 0.32F;

// Of a line or a note.
float tally_row(const ui::Ui& ui) {
  return ui.phone() ? 24 : 28;
}

}  // namespace

TallyPanel::TallyPanel(const Setting& setting, Flourishes& flourishes, const State& state, bool raced)
    : setting_(setting), flourishes_(flourishes), tally_(std::get<Tally>(state.activity)) {
  const Stage& stage = stage_of(setting.content, state, tally_.play);
  const Layout& layout = setting.content.course(stage).layout;
  title_ = setting.tr(stage.name);
  goal_ = core::to_ticks(stage.time_goal);
  ranked_ = !stage.boss;
  has_orb_ = layout.count(Part::orb) > 0;
  // Trophies are announced on the right, so the panel goes there only if the camera cannot make room for it.
  constexpr int close_up_cells = 24;
  free_side_ =
      2 * cell_of(tally_.play.attempt.life.pip.at.x) < std::min(layout.size.x, close_up_cells) ? -1 : 1;
  list_lines(stage);
  list_notes(state, raced);
}

void TallyPanel::list_lines(const Stage& stage) {
  const Attempt& attempt = tally_.play.attempt;
  const Score& score = tally_.score;
  const int embers = setting_.content.course(stage).layout.count(Part::ember);
  std::string haul =
      embers > 0 ? setting_.tr("tally.embers", {{"count", attempt.life.embers}, {"all", embers}}) : "";
  const auto add = [&](std::string_view key) {
    haul = haul.empty() ? setting_.tr(key)
                        : setting_.tr("tally.and", {{"first", haul}, {"next", setting_.tr(key)}});
  };
  if (attempt.life.orb) add("tally.orb");
  if (attempt.life.piece) add("tally.piece");
  const auto list = [&](std::string_view key, std::string detail, int points) {
    lines_.push_back({setting_.tr(key), std::move(detail), points});
  };
  list("tally.clear", "", score.clear);
  list("tally.pickups", haul, score.pickups);
  if (embers > 1)
    list("tally.chains", setting_.tr("tally.longest_chain", {{"count", attempt.chain.longest}}),
         score.chains);
  list("tally.time", clock_text(attempt.clock), score.time);
  if (attempt.deaths > 0) list("tally.deaths", std::to_string(attempt.deaths), -score.deaths);
}

void TallyPanel::list_notes(const State& state, bool raced) {
  const Attempt& attempt = tally_.play.attempt;
  const Record before = tally_.before.value_or(Record{});
  const auto note = [&](std::string_view icon, std::string_view key, std::string_view cue,
                        const ui::Fillers& fillers = {}) {
    notes_.push_back({icon, setting_.tr(key, fillers), !cue.empty()});
    if (!cue.empty()) fanfare_ = cue;
  };
  if (tally_.before) {
    const Tick gap = attempt.clock - before.time;
    const ui::Fillers by{{"time", clock_text(std::abs(gap))}};
    if (tally_.score.total > before.score) note("icon_trophy", "tally.high_score", "tally_record");
    if (gap < 0) note("icon_clock", raced ? "tally.best_time" : "tally.best_time_by", "tally_record", by);
    if (raced) {
      note("icon_ghost",
           gap < 0   ? "tally.ahead"
           : gap > 0 ? "tally.behind"
                     : "tally.level",
           gap < 0 ? "tally_record" : "", by);
    }
  }
  if (attempt.life.piece && !before.piece) note("piece", "tally.piece_found", "tally_piece");
  if (tally_.stars.count() == 3) note("icon_crown", "tally.gilded", "tally_gilded");
  for (const World& world : setting_.content.world) {
    if (!tally_.before && world.secret && world.secret == tally_.play.stage && state.mode != Mode::stage)
      note("icon_lantern", "tally.costume", "tally_costume", {{"name", setting_.tr(world.costume)}});
  }
}

float TallyPanel::star_time(int index) const {
  return counting_time + core::to_float(lines_.size()) * line_seconds + core::to_float(index) * star_seconds;
}

void TallyPanel::sound_out(float from, float to) {
  constexpr float counts_a_second = 18;
  const Vec2 at = to_metres(tally_.play.attempt.life.pip.at);
  const auto passes = [&](float time) { return from < time && time <= to; };
  if (to > counting_time && to < star_time(0) &&
      std::floor(from * counts_a_second) != std::floor(to * counts_a_second))
    flourishes_.play("tally_count", at, {.pitch = 1 + (to - counting_time) / 2});
  int earned = 0;
  for (int index = 0; ranked_ && index < 3; ++index) {
    if (!(tally_.stars.*star_kinds[index].earned)) continue;
    ++earned;
    if (passes(star_time(index))) flourishes_.play("tally_star_" + std::to_string(earned), at);
  }
  if (passes(notes_time())) flourishes_.play(fanfare_, at);
}

void TallyPanel::lay_out_lines(Rect room) const {
  ui::Ui& ui = setting_.ui();
  const ui::Theme& theme = ui.theme();
  float time = age_ - counting_time;
  int total = 0;
  for (const Line& line : lines_) {
    Rect row = room.cut_top(tally_row(ui));
    const int points = core::round_to_int(core::to_float(line.points) * core::saturate(time / line_seconds));
    ui::label(ui, row.cut_left(120), line.name, {.color = time > 0 ? theme.text : theme.quiet});
    if (time > 0) {
      ui::label(ui, row.cut_right(96), std::to_string(points),
                {.color = points < 0 ? theme.refusal : theme.text, .align = ui::Align::right});
      ui::label(ui, row, line.detail, {.size = 16, .color = theme.quiet});
    }
    total += points;
    time -= line_seconds;
  }
  room.cut_top(4);
  ui.canvas.fill(room.cut_top(2, 2), theme.border);
  ui::label(ui, room.cut_left(120), ui.tr("tally.score"), {.size = 24});
  ui::label(ui, room.cut_right(140), std::to_string(time >= 0 ? tally_.score.total : std::max(total, 0)),
            {.size = 28, .color = theme.gold, .align = ui::Align::right});
  if (tally_.before) {
    ui::label(ui, room, ui.tr("tally.old_score", {{"score", tally_.before->score}}),
              {.size = 16, .color = theme.quiet});
  }
}

std::string TallyPanel::verdict_on(const StarKind& kind) const {
  const Attempt& attempt = tally_.play.attempt;
  const bool had = tally_.before && tally_.before->stars.*kind.earned;
  if (tally_.stars.*kind.earned) return setting_.tr(had ? "star.again" : "star.new");
  if (had) return setting_.tr("star.kept");
  if (kind.earned == &Stars::orb && !has_orb_) return setting_.tr("star.no_orb");
  return setting_.tr(std::string("star.missed_").append(kind.name),
                     {{"deaths", attempt.deaths}, {"time", clock_text(std::max(attempt.clock - goal_, 0))}});
}

void TallyPanel::lay_out_star(Rect room, int index) const {
  constexpr float radius = 34;
  ui::Ui& ui = setting_.ui();
  const ui::Theme& theme = ui.theme();
  const StarKind& kind = star_kinds[index];
  const float since = age_ - star_time(index);
  const bool earned = tally_.stars.*kind.earned;
  const bool had = tally_.before && tally_.before->stars.*kind.earned;
  const Vec2 centre = room.cut_top(80).centre() + Vec2(0, 2);
  if (tally_.stars.count() == 3 && age_ >= notes_time()) {
    constexpr int rays = 10;
    for (int ray = 0; ray < rays; ++ray) {
      const float angle = age_ * 0.5F + core::tau * core::to_float(ray) / rays;
      ui.canvas.polygon(std::array{centre, centre + core::direction(angle) * 41.0F,
                                   centre + core::direction(angle + 0.3F) * 41.0F},
                        theme.gold.faded(0.6F));
    }
    paint_star(ui.canvas, centre, radius + 6, theme.text);
  } else {
    paint_star(ui.canvas, centre, radius + 4, theme.border);
  }
  paint_star(ui.canvas, centre, radius, had ? gfx::blend(theme.well, theme.gold, 0.6F) : theme.well);
  if (earned && since >= 0) {
    const float share = core::saturate(since / star_seconds);
    paint_star(ui.canvas, centre, radius * popped(share * 1.4F), theme.gold, core::square(1 - share) * -1.5F);
    for (int spark = 0; spark < 10 && share < 1; ++spark) {
      ui.canvas.disc(centre + core::direction(core::tau * core::to_float(spark) / 10) * (30 + 30 * share),
                     4 * (1 - share), theme.text);
    }
  }
  ui::icon(ui, Rect::around(centre + Vec2(32, 20), 36, 36), kind.icon);
  ui::label(ui, room.cut_top(24), name_of_star(ui, kind, goal_), {.align = ui::Align::centre});
  if (since < 0) return;
  ui::label(ui, room.cut_top(22), verdict_on(kind),
            {.size = 16,
             .color = earned ? theme.good
                      : had  ? theme.quiet
                             : theme.refusal,
             .align = ui::Align::centre});
}

// Two to a row, but the last has a row to itself if it can.
void TallyPanel::lay_out_notes(Rect room) const {
  ui::Ui& ui = setting_.ui();
  if (age_ < notes_time()) return;
  const float note_height = tally_row(ui);
  Rect row;
  for (std::size_t index = 0; index < notes_.size(); ++index) {
    if (index % 2 == 0) row = room.cut_top(note_height);
    Rect own = index + 1 == notes_.size() ? row : row.cut_left(room.w / 2);
    const Note& note = notes_[index];
    ui::icon(ui, own.cut_left(note_height, 4), note.icon);
    ui::label(ui, own, note.text, {.size = 16, .color = note.good ? ui.theme().gold : ui.theme().quiet});
  }
}

std::optional<Command> TallyPanel::lay_out_buttons(Rect row, const State& state) const {
  ui::Ui& ui = setting_.ui();
  const auto allows = [&](Verb verb) { return !refusal_of(setting_.content, state, {verb}); };
  const bool onward = allows(Verb::onward);
  std::optional<Command> chosen;
  const auto offer = [&](const Rect& rect, std::string_view key, Verb verb) {
    if (ui::button(ui, rect, ui.tr(key))) chosen = Command{verb};
  };
  const Rect retry =
      allows(Verb::restart) ? row.cut_right(row.w * (onward ? 0.22F : 0.49F), ui::gap) : Rect{};
  if (onward) offer(row.cut_left(row.w * 0.46F, ui::gap), "tally.onward", Verb::onward);
  offer(row, onward ? "tally.to_map" : "tally.continue", Verb::next);
  if (allows(Verb::restart)) offer(retry, "tally.retry", Verb::restart);
  return chosen;
}

std::optional<Command> TallyPanel::lay_out(const State& state, bool live) {
  constexpr float width = 560;
  ui::Ui& ui = setting_.ui();
  const bool asks = live && state.outcome == core::Outcome::playing;
  if (live) ui.page("tally");
  const float earlier = std::exchange(age_, age_ + ui.seconds());
  // The press that skips the counting does nothing else.
  if (live && age_ < notes_time() && (ui.keys.pressed(ui::MenuKey::accept) || ui.clicked(ui.screen()))) {
    ui.swallow_input();
    age_ = notes_time();
  }
  sound_out(earlier, age_);
  if (age_ < panel_time) return std::nullopt;

  const float padding = ui.phone() ? 10 : 16;
  const float title = ui.phone() ? 32 : 44;
  const float lines = core::to_float(lines_.size()) * tally_row(ui) + (ui.phone() ? 42.0F : 48.0F);
  const float stars = !ranked_ ? 0.0F : ui.phone() ? 128.0F : 140.0F;
  const float notes = std::ceil(core::to_float(notes_.size()) / 2) * tally_row(ui);
  const float height =
      2 * padding + title + ui::gap + lines + stars + notes + (asks ? ui::row_height + ui::gap : 0);
  const float shown = core::smoothstep(panel_time, counting_time, age_);
  Rect screen = ui.screen();
  if (!live) screen.cut_bottom(ui::replay_room);
  // On a phone it stops short of the pause button.
  const float furthest = (screen.w - width) / 2 - (ui.phone() && free_side_ < 0 ? ui::finger_room : ui::gap);
  const float aside = ui.phone() ? furthest : std::min(width / 2 + 24, furthest);
  Rect room = screen.centred(width, height).moved(-free_side_ * (aside + 24 * (1 - shown)), 0);
  const gfx::Faded faded(ui.canvas, shown);
  ui::panel(ui, room);
  room = room.inset(ui::margin, padding);
  ui::label(ui, room.cut_top(title, ui::gap),
            ui.tr(ranked_ ? "tally.title" : "tally.boss_title", {{"name", title_}}),
            {.size = ui.phone() ? 26.0F : 30.0F, .color = ui.theme().gold, .align = ui::Align::centre});
  lay_out_lines(room.cut_top(lines));
  if (ranked_) {
    Rect row = room.cut_top(stars);
    for (int index = 0; index < 3; ++index) lay_out_star(row.cut_left(room.w / 3), index);
  }
  lay_out_notes(room.cut_top(notes));
  return asks ? lay_out_buttons(room.cut_bottom(ui::row_height), state) : std::nullopt;
}

}  // namespace trails
