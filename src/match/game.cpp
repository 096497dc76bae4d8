#include "match/game.hpp"
