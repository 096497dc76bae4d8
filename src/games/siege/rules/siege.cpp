#include "games/siege/rules/siege.hpp"
