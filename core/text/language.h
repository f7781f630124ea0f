#pragma once

class QObject;

namespace triptych {

/// Makes `tr("%n ball(s)", …, 1)` give "1 ball" for as long as `owner` lives, so that English needs no catalogue.
void useEnglishPlurals(QObject* owner);

} // namespace triptych
