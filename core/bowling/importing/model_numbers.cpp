#include "core/bowling/importing/model_numbers.h"

#include "core/text/numbers.h"
#include "core/text/tr.h"
#include <QtEndian>
#include <charconv>

namespace triptych::bowling {
namespace {

template <typename Number>
Number loadNumber(const char* bytes, bool bigEndian) {
    return bigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
}

} // namespace

int sizeOf(NumberType type) {
    constexpr std::array kSizes{1, 1, 2, 2, 4, 4, 4, 8};
    return kSizes[static_cast<size_t>(type)];
}

double readBinaryNumber(const char* bytes, NumberType type, bool bigEndian) {
    switch (type) {
    case NumberType::Int8: return loadNumber<qint8>(bytes, bigEndian);
    case NumberType::UInt8: return loadNumber<quint8>(bytes, bigEndian);
    case NumberType::Int16: return loadNumber<qint16>(bytes, bigEndian);
    case NumberType::UInt16: return loadNumber<quint16>(bytes, bigEndian);
    case NumberType::Int32: return loadNumber<qint32>(bytes, bigEndian);
    case NumberType::UInt32: return loadNumber<quint32>(bytes, bigEndian);
    case NumberType::Float: return widened(loadNumber<float>(bytes, bigEndian));
    case NumberType::Double: break;
    }
    return loadNumber<double>(bytes, bigEndian);
}

double widened(float number) {
    std::array<char, 32> digits{};
    double wide = 0;
    std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr, wide);
    return wide;
}

std::optional<double> readModelNumber(QByteArrayView word) {
    const std::optional<double> number = readNumber(word);
    return number ? number : readNumber(word.toByteArray().replace(',', '.'));
}

double fullBrightness(double brightest) {
    // Colours that run to 1 may overshoot a little, whereas whole numbers go from 1 to 2.
    if (brightest < 2)
        return 1;
    return brightest < 256 ? 255 : 65535;
}

QString cutShortAtByte(qsizetype size) {
    return Tr::tr("The file is cut short at byte %1.").arg(size);
}

QString noSuchVertex(double number, qsizetype vertices) {
    return Tr::tr("A face names vertex %1, and the number of vertices is %2.").arg(number, 0, 'g', 12).arg(vertices);
}

} // namespace triptych::bowling
