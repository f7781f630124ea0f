#include "core/project/verdict_record.h"

namespace triptych {

std::optional<LevelVerdict> verdictIn(const Record& record) {
    const int grade = record.value.size() < 2 ? -1 : record.value[0] - '0';
    if (grade < 0 || grade > static_cast<int>(LevelVerdict::Grade::Bad))
        return std::nullopt;
    return LevelVerdict{static_cast<LevelVerdict::Grade>(grade), QString::fromUtf8(record.value.sliced(2)),
                        record.value[1] == '1'};
}

Record recordOf(const LevelVerdict& verdict) {
    return {QByteArray::number(static_cast<int>(verdict.grade)) + (verdict.isFinal ? '1' : '0') +
            verdict.words.toUtf8()};
}

} // namespace triptych
