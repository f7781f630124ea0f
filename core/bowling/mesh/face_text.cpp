#include "core/bowling/mesh/face_text.h"

#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

constexpr std::array<QByteArrayView, 3> kFaceKeywords{"NORM", "COLOR", "COORD"};

QByteArrayView keywordOfVector(int vector) {
    return kFaceKeywords[vector == 0 ? 0 : 2 - vector % 2];
}

Vec3 nearestColour(const Vec3& numbers) {
    return glm::floor(glm::clamp(numbers, 0.0, 255.0) + 0.5);
}

bool isWholeColour(const ScannedValue& value) {
    for (int channel = 0; channel < 3; ++channel) {
        const double number = value.numbers[channel];
        if (number < 0 || number > 255 || number != static_cast<int>(number))
            return false;
    }
    return true;
}

} // namespace

FaceText FaceText::scan(QByteArrayView bytes) {
    FaceText text;
    Scanner scanner(bytes, kFaceKeywords);
    for (; text.validCount < kVectors; ++text.validCount) {
        text.lacksKeyword = !scanner.accept(keywordOfVector(text.validCount));
        if (text.lacksKeyword)
            break;
        scanner.readVector(text.values[text.validCount]);
        if (!text.values[text.validCount].isValid())
            return text;
    }
    text.junk = scanner.atEnd() ? Span::at(bytes.size()) : Span{scanner.word().begin, bytes.size()};
    return text;
}

Vec3 FaceText::vectorOf(const Face& face, int vector) {
    if (vector == 0)
        return face.normal;
    return isColour(vector) ? Vec3(face.colours[vector / 2]) : face.points[vector / 2 - 1];
}

Face FaceText::face() const {
    if (validCount < kVectors)
        return {.broken = true};
    Face face{.normal = values[0].numbers};
    for (int corner = 0; corner < 3; ++corner) {
        face.colours[corner] = Colour(glm::clamp(values[1 + 2 * corner].numbers, 0.0, 255.0) + 0.5);
        face.points[corner] = values[2 + 2 * corner].numbers;
    }
    return face;
}

bool FaceText::isFaultless() const {
    return validCount == kVectors && junk.isEmpty() && isWholeColour(values[1]) && isWholeColour(values[3]) &&
           isWholeColour(values[5]);
}

Problems FaceText::problems(QByteArrayView bytes, qsizetype offset) const {
    Problems found;
    for (int vector = 1; vector < validCount; vector += 2) {
        if (isWholeColour(values[vector]))
            continue;
        Edits edits;
        for (int channel = 0; channel < 3; ++channel)
            edits.push_back({values[vector].parts[channel].shifted(offset),
                             faceNumberText(vector, nearestColour(values[vector].numbers)[channel])});
        found.push_back(error("colour-range", Tr::tr("A COLOR takes whole numbers from 0 to 255."),
                              values[vector].span.shifted(offset), {},
                              {Fix::of(Tr::tr("Use the nearest colour"), edits)}));
    }
    if (lacksKeyword) {
        const QString message = Tr::tr("This face needs %1 here. A face is NORM, then three times COLOR and COORD.");
        found.push_back(error("incomplete-face", message.arg(QString::fromUtf8(keywordOfVector(validCount))),
                              junk.shifted(offset)));
    } else if (validCount < kVectors) {
        found.push_back(problemWith(values[validCount], keywordOfVector(validCount), bytes, offset));
    } else if (!junk.isEmpty()) {
        found.push_back(unexpectedWords(junk, bytes, offset));
    }
    return found;
}

QByteArray faceNumberText(int vector, double number) {
    return FaceText::isColour(vector) ? QByteArray::number(static_cast<int>(number)) : toText(number);
}

} // namespace triptych::bowling
