// Stores a run of similar values, such as one seat's inputs, as a column per named field. Whole numbers are
// kept as their steps and all else as runs, so a held control costs nothing and a moving one a byte or two.
#pragma once

#include "core/value.hpp"

namespace match {

core::Value to_columns(const core::Value::Array& rows);
// Throws an Error unless `columns` holds exactly `count` rows of a sensible size.
core::Value::Array from_columns(const core::Value& columns, int count);

}  // namespace match
