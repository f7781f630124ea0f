#include "editor/commands/standard_commands.h"

#include "core/text/tr.h"

#include <QJsonArray>

namespace triptych::cli {

Command infoCommand(Options options, RunCommand run) {
    return {"info", Tr::tr("Say what a file holds."), std::move(options), std::move(run)};
}

Command renderCommand(Options options, RunCommand run, std::vector<OutputFormat> formats) {
    std::erase_if(formats, std::not_fn(&OutputFormat::isPicture));
    return {.name = "render",
            .purpose = Tr::tr("Draw a level."),
            .options = std::move(options),
            .run = std::move(run),
            .operands = Operands::FileToOutput,
            .outputs = std::move(formats)};
}

Command convertCommand(Options options, RunCommand run, std::vector<OutputFormat> formats) {
    std::erase_if(formats, std::mem_fn(&OutputFormat::isPicture));
    options << Option{"to", "FORMAT", Tr::tr("The format to write, where OUT's ending does not say.")}
            << Option{"lossy", {}, Tr::tr("Leave out what the new format cannot hold."), true};
    return {.name = "convert",
            .purpose = Tr::tr("Write a file in another format."),
            .options = std::move(options),
            .run = std::move(run),
            .operands = Operands::InAndOut,
            .outputs = std::move(formats)};
}

Command convertCommand(const Exporters<LevelFile>& exporters) {
    return convertCommand<LevelFile>({}, exporters,
                                     [](const Request& request) -> Result<LevelFile> { return request.levelFile(); });
}

Result<Answer> finishExport(const Request& request, const PreparedExport& prepared) {
    if (!prepared.refusal.isEmpty())
        return Answer{{{"error", prepared.refusal}}, prepared.refusal + '\n', false};
    Answer answer{prepared.facts};
    const QString losses = prepared.losses.join("; ");
    answer.json["lost"] = QJsonArray::fromStringList(prepared.losses);
    if (!losses.isEmpty() && !request.has("lossy")) {
        const QString why = Tr::tr("%1 cannot hold: %2. Give --lossy to go on without.").arg(request.target, losses);
        answer.json["error"] = why;
        answer.text = why + '\n';
        answer.yes = false;
        return answer;
    }
    if (const Result<> written = prepared.write(); !written)
        return failure(written.error());
    answer.json["output"] = request.output;
    answer.note = prepared.note;
    if (!losses.isEmpty())
        answer.text = Tr::tr("Left out: %1.").arg(losses) + '\n';
    return answer;
}

} // namespace triptych::cli
