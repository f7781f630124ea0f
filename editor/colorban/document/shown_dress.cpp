#include "editor/colorban/document/shown_dress.h"

namespace triptych::colorban {

void ShownDress::chooseFrom(const DressList& list) {
    const int picked = list.indexOf(pickedKey);
    look.dress = picked < 0 ? list.shown() : list.dresses[picked];
}

bool ShownDress::looksLike(const ShownDress& other) const {
    const Dress& dress = look.dress;
    const Dress& otherDress = other.look.dress;
    return look.imageSource == other.look.imageSource && dress.key == otherDress.key &&
           dress.fields.keys() == otherDress.fields.keys() &&
           std::ranges::equal(dress.fields, otherDress.fields, {}, &DressValue::text, &DressValue::text);
}

} // namespace triptych::colorban
