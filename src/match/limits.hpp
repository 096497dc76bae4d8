// What the readers of saves, replays and snapshots refuse. docs/modding.md lists the same numbers.
#pragma once

#include <cstddef>

#include "core/time.hpp"

namespace match {

constexpr std::size_t max_file_bytes = 256U << 20U;
constexpr std::size_t max_record_bytes = 64U << 20U;  // once inflated
constexpr std::size_t max_records = 200'000;
constexpr core::Tick max_tick = 1'000'000'000;
constexpr core::Tick max_stretch_ticks = 3600;     // in one record of inputs
constexpr std::size_t max_input_values = 250'000;  // in one seat's part of it
constexpr int max_seats = 16;

}  // namespace match
