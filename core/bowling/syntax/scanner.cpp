#include "core/bowling/syntax/scanner.h"

#include "core/text/limits.h"
#include "core/text/lines.h"
#include "core/text/numbers.h"
#include "core/text/tr.h"

#include <cfloat>
#include <charconv>

namespace triptych::bowling {
namespace {

/// A faulty value is followed no further than this. The longest true one, three doubles in full, has about 1,000 bytes.
constexpr qsizetype kLongestValue = 4096;

bool partsNumbers(char byte) {
    return isBlank(byte) || byte == ',';
}

/// Nine of a face's 21 numbers are colours, which need none of the work that a fraction does.
std::from_chars_result readLeadingNumber(const char* begin, const char* end, double& number) {
    int whole = 0;
    const char* at = begin;
    for (; at != end && at - begin < 3 && *at >= '0' && *at <= '9'; ++at)
        whole = 10 * whole + (*at - '0');
    if (at == begin || at == end || (*at != ',' && *at != ']'))
        return std::from_chars(begin, end, number);
    number = whole;
    return {at, std::errc()};
}

ValueFault faultOfWord(QByteArrayView word) {
    if (readNumber(word))
        return ValueFault::None;
    const QByteArray lower = word.first(std::min(word.size(), kLongestValue)).toByteArray().toLower();
    if (readNumber(QByteArray(lower).replace(',', '.')))
        return ValueFault::DecimalComma;
    double ignored = 0;
    const bool tooLarge = std::from_chars(word.begin(), word.end(), ignored).ec == std::errc::result_out_of_range;
    return tooLarge || lower.contains("nan") || lower.contains("inf") ? ValueFault::NotFinite : ValueFault::NotANumber;
}

/// The numbers of "[0,5, 1,5, 2]" or "1,5", if spaces tell them apart.
std::optional<Vec3> readWithDecimalCommas(QByteArrayView written, int count) {
    QByteArray bare = written.toByteArray().replace('[', ' ').replace(']', ' ').replace(';', ' ').simplified();
    const QByteArrayList words = bare.replace(" ,", " ").replace(", ", " ").simplified().replace(',', '.').split(' ');
    if (words.size() != count)
        return std::nullopt;
    Vec3 numbers{};
    for (int index = 0; index < count; ++index) {
        const std::optional<double> number = readNumber(words[index]);
        if (!number)
            return std::nullopt;
        numbers[index] = *number;
    }
    return numbers;
}

QString excerpt(QByteArrayView written) {
    const QString start = QString::fromUtf8(written.first(std::min<qsizetype>(written.size(), 160))).simplified();
    return start.size() > 40 ? start.first(40) + u'…' : start;
}

} // namespace

void Scanner::skipBlanks() {
    const char* at = m_bytes.begin() + m_at;
    while (at != m_bytes.end() && isBlank(*at))
        ++at;
    m_at = at - m_bytes.begin();
}

bool Scanner::atEnd() {
    skipBlanks();
    return m_at == m_bytes.size();
}

Span Scanner::peek() {
    skipBlanks();
    qsizetype end = std::min(m_at + 1, m_bytes.size());
    while (end < m_bytes.size() && !isBlank(m_bytes.data()[end]) && m_bytes.data()[end] != '[')
        ++end;
    return {m_at, end};
}

Span Scanner::word() {
    const Span next = peek();
    m_at = next.end;
    return next;
}

bool Scanner::accept(QByteArrayView keyword) {
    skipBlanks();
    const char* const at = m_bytes.data() + m_at;
    const qsizetype left = m_bytes.size() - m_at;
    qsizetype same = 0;
    while (same < std::min(left, keyword.size()) && at[same] == keyword.data()[same])
        ++same;
    if (same < keyword.size() || (same < left && !isBlank(at[same]) && at[same] != '['))
        return false;
    m_at += same;
    return true;
}

bool Scanner::isKeyword(Span word) const {
    return std::ranges::find(m_keywords, word.in(m_bytes)) != m_keywords.end();
}

Span Scanner::skipJunk() {
    Span junk = Span::at(peek().begin);
    while (!atEnd() && !isKeyword(peek()))
        junk.end = word().end;
    return junk;
}

ScannedValue Scanner::number() {
    ScannedValue value{Span::at(m_at)};
    if (atEnd() || isKeyword(peek()))
        return value;
    value.span = value.parts[0] = word();
    const QByteArrayView written = value.span.in(m_bytes);
    value.fault = faultOfWord(written);
    value.numbers.x = readNumber(written).value_or(0);
    if (value.fault == ValueFault::DecimalComma)
        value.numbers = readWithDecimalCommas(written, 1).value_or(Vec3());
    return value;
}

/// A large mesh spends its time here, so each byte is looked at once.
bool Scanner::plainVector(ScannedValue& value) {
    const char* const end = m_bytes.end();
    const char* at = m_bytes.begin() + m_at;
    if (*at++ != '[')
        return false;
    for (int index = 0; index < 3; ++index) {
        while (at != end && partsNumbers(*at))
            ++at;
        const bool plus = end - at > 1 && *at == '+' && at[1] != '-';
        const auto [next, fault] = readLeadingNumber(at + (plus ? 1 : 0), end, value.numbers[index]);
        if (fault != std::errc() || !std::isfinite(value.numbers[index]) || next == end ||
            (!partsNumbers(*next) && *next != ']'))
            return false;
        value.parts[index] = {at - m_bytes.begin(), next - m_bytes.begin()};
        at = next;
    }
    while (at != end && isBlank(*at))
        ++at;
    if (at == end || *at != ']')
        return false;
    value.span = {m_at, at + 1 - m_bytes.begin()};
    value.fault = ValueFault::None;
    m_at = value.span.end;
    return true;
}

ScannedValue Scanner::faultyVector() {
    ScannedValue value{Span::at(m_at)};
    while (!atEnd() && !isKeyword(peek()) && !value.span.in(m_bytes).endsWith(']') && value.span.size() < kLongestValue)
        value.span.end = word().end;
    const QByteArrayView written = value.span.in(m_bytes);
    value.fault = ValueFault::Brackets;
    if (!written.startsWith('[') || !written.endsWith(']') || written.size() > kLongestValue)
        return value;
    if (const std::optional<Vec3> numbers = readWithDecimalCommas(written, 3); numbers && !written.contains('.')) {
        value.numbers = *numbers;
        value.fault = ValueFault::DecimalComma;
        return value;
    }
    const QByteArray inside = written.sliced(1).chopped(1).toByteArray().replace(',', ' ');
    const std::vector<Span> words = splitWords(inside, {0, inside.size()});
    value.fault = words.size() == 6 && !inside.contains('.') ? ValueFault::DecimalComma : ValueFault::NotThree;
    for (const Span part : words) {
        if (const ValueFault fault = faultOfWord(part.in(inside)); fault != ValueFault::None)
            value.fault = fault;
    }
    return value;
}

ScannedValue Scanner::vector() {
    ScannedValue value;
    readVector(value);
    return value;
}

void Scanner::readVector(ScannedValue& value) {
    const qsizetype before = m_at;
    if (atEnd() || !plainVector(value))
        value = atEnd() || isKeyword(peek()) ? ScannedValue{Span::at(before)} : faultyVector();
}

ScannedValue Scanner::fileName() {
    ScannedValue value{Span::at(m_at)};
    // A bracket ends a keyword, but for the game only a blank parts it from a name.
    if (atEnd() || isKeyword(peek()) || peek().begin == value.span.begin)
        return value;
    value.span = word();
    value.fault = ValueFault::None;
    while (!atEnd() && !isKeyword(peek())) {
        const QByteArrayView gap = Span{value.span.end, m_at}.in(m_bytes);
        if (gap.contains('\n') || gap.contains('\r'))
            break;
        value.span.end = word().end;
    }
    return value;
}

Problem problemWith(const ScannedValue& value, QByteArrayView keyword, QByteArrayView bytes, qsizetype offset) {
    const QByteArrayView written = value.span.in(bytes);
    const QString name = QString::fromUtf8(keyword);
    const Span span = value.span.shifted(offset);
    const auto say = [&](const char* code, const QString& message) {
        return error(code, message.arg(name, excerpt(written)), span);
    };
    switch (value.fault) {
    case ValueFault::NotANumber: return say("not-a-number", Tr::tr("%1 takes numbers, such as 1.5, and not “%2”."));
    case ValueFault::NotFinite:
        return say("not-finite", Tr::tr("%1 has “%2”. The game cannot use nan or inf: give a finite number."));
    case ValueFault::NotThree: return say("not-three", Tr::tr("%1 takes three numbers, and has “%2”."));
    case ValueFault::Brackets:
        return say("brackets", Tr::tr("%1 has “%2”. Put three numbers in brackets: [1.0, 2.0, 3.0]."));
    case ValueFault::DecimalComma: {
        Problem problem = say("decimal-comma", Tr::tr("%1 has a decimal comma in “%2”. Write a point."));
        const bool three = written.startsWith('[');
        if (const std::optional<Vec3> numbers = readWithDecimalCommas(written, three ? 3 : 1)) {
            const QByteArray mended = three ? toText(*numbers) : toText(numbers->x);
            problem.fixes = {Fix::of(Tr::tr("Write %1").arg(QString::fromUtf8(mended)), {{span, mended}})};
        }
        return problem;
    }
    case ValueFault::None:
    case ValueFault::Missing: break;
    }
    return error("missing-value", Tr::tr("%1 has no value. Write one after it.").arg(name), span);
}

Problem unexpectedWords(Span span, QByteArrayView bytes, qsizetype offset) {
    return error("unexpected",
                 Tr::tr("The game does not expect “%1” here. Correct it or remove it.").arg(excerpt(span.in(bytes))),
                 span.shifted(offset), {}, {Fix::of(Tr::tr("Remove it"), {{span.shifted(offset), {}}})});
}

Problems checkCount(const ScannedValue& stated, QByteArrayView keyword, QByteArrayView bytes, qsizetype actual) {
    if (readWholeNumber(stated.span.in(bytes)) == actual)
        return {};
    const QString name = QString::fromUtf8(keyword);
    const QByteArray right = (stated.span.isEmpty() ? " " : "") + QByteArray::number(actual);
    const QString message = Tr::tr("%1 says “%2”, but must be %3: the number that follow.");
    return {error("wrong-count", message.arg(name, excerpt(stated.span.in(bytes)), QString::number(actual)),
                  stated.span, {}, {Fix::of(Tr::tr("Set %1 to %2").arg(name).arg(actual), {{stated.span, right}})})};
}

void report(Problems& problems, Problem problem) {
    if (std::ranges::count(problems, problem.code, &Problem::code) < limits::kProblemsOfAKind)
        problems.push_back(std::move(problem));
}

QByteArray toText(double number) {
    // Sums of the largest numbers overflow, and what is written must always read back.
    number = std::isnan(number) ? 0 : std::clamp(number, -DBL_MAX, DBL_MAX);
    // Without an exponent, which the game's files never show, the longest double takes about 330 characters.
    std::array<char, 400> digits;
    const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed);
    QByteArray written(digits.data(), result.ptr - digits.data());
    return written.contains('.') ? written : written.append(".0");
}

QByteArray toText(const Vec3& vector) {
    return '[' + toText(vector.x) + ", " + toText(vector.y) + ", " + toText(vector.z) + ']';
}

} // namespace triptych::bowling
