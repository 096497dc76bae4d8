// Any struct with a field list, as a TOML file that a person may edit. `version` is the file's own key.
#pragma once

#include <functional>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "platform/files.hpp"
#include "store/notice.hpp"

namespace store {

// Takes all of the settings in a table and returns nothing, or takes none and returns what is wrong.
using SettingsTaker = std::function<core::Problems(const core::Value&)>;

void read_settings_file(const platform::Path& path, const SettingsTaker& take, Notices& notices);
bool write_settings_file(const platform::Path& path, const core::Value& settings, const SettingsTaker& take,
                         Notices& notices);

template <core::Described T>
SettingsTaker taker_for(T& settings) {
  return [&settings](const core::Value& table) {
    const core::Catalog none;
    core::Decoder decoder(none, core::Decoder::Source::authored);
    T trial = settings;
    decoder.read(table, trial);
    if (decoder.problems.empty()) settings = std::move(trial);
    return decoder.problems;
  };
}

// A setting that is missing or wrong keeps its value in `settings`. Each mistake is a notice with its line.
template <core::Described T>
T load_settings(const platform::Path& path, Notices& notices, T settings = {}) {
  read_settings_file(path, taker_for(settings), notices);
  return settings;
}

// A file with mistakes is set aside first, and one from a newer version is left alone. Returns whether the
// settings were stored.
template <core::Described T>
bool save_settings(const platform::Path& path, const T& settings, Notices& notices) {
  T unused = settings;
  return write_settings_file(path, core::encode(settings), taker_for(unused), notices);
}

}  // namespace store
