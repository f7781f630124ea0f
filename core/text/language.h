#pragma once

class QObject;

namespace triptych {

/// From now on `tr("%n ball(s)", …, 1)` gives "1 ball". English needs no catalogue for that. Lasts as long as `owner`.
void useEnglishPlurals(QObject* owner);

} // namespace triptych
