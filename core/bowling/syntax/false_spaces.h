#pragma once

#include "core/text/problem.h"
#include "core/text/text.h"

namespace triptych::bowling {

/// Names the characters that look like a space, or like nothing, but part no words for the game. Text that was copied
/// from a web page or a word processor has them, above all the no-break space.
///
/// It takes the problems that a parser found in `text`, and returns them as they are if the text has no such character.
/// Otherwise it returns the problems that name these characters, each with a fix for all of them. The others are left
/// for the next check, since they mostly follow from these.
Problems withFalseSpacesNamed(Problems problems, const Text& text);

} // namespace triptych::bowling
