// UTF-8 and small string helpers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace core {

constexpr char32_t replacement_character = 0xFFFD;

// Removes the first character from `text`, which must not be empty. A malformed byte is U+FFFD.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);

// ASCII letters only, which is all that ids and named choices hold.
std::string lower_case(std::string_view text);
bool same_ignoring_case(std::string_view a, std::string_view b);
std::string_view trimmed(std::string_view text);

// "a, b, c".
std::string joined(const std::vector<std::string_view>& words);

// What to tell someone who wrote `given` where one of `known` was wanted: the nearest one if it looks like a
// slip, and the choices if they are few.
std::string suggestion(std::string_view given, const std::vector<std::string_view>& known);

}  // namespace core
