#include "editor/bowling/mesh/exchange_dialogs.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/bowling/export/exporters.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/progress.h"
#include "editor/shell/window/exporting.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

namespace triptych::bowling {
namespace {

/// A model that is longer than five standard lanes was most likely made in other units.
constexpr double kLongestModel = 200;

std::optional<ExchangeOptions> askOptions(QWidget* parent, const QString& title, const ModelFormat& format) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    auto* up = new QComboBox;
    up->addItems(
        {Tr::tr("As is usual for %1 (%2)").arg(format.name, format.usualUp == UpAxis::Y ? "Y" : "Z"), "Y", "Z"});
    NumberField* scale = numberField(1e-6, 1e6, 1, 0.1, 6);
    addField(form, up, "exchange.up", Tr::tr("Up axis"),
             Tr::tr("The axis that is up in the modeller's file. In the game it is Z."));
    addField(form, scale, "exchange.scale", Tr::tr("Scale"), Tr::tr("All coordinates are multiplied by this."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const std::array<std::optional<UpAxis>, 3> axes{std::nullopt, UpAxis::Y, UpAxis::Z};
    return ExchangeOptions{axes[up->currentIndex()], scale->value()};
}

/// Modellers often work in centimetres or millimetres, and no throw crosses thousands of units.
Faces withScaleSettled(QWidget* parent, Faces faces) {
    Box box;
    for (const Face& face : faces) {
        for (const Vec3& point : face.points)
            box.add(point);
    }
    const double length = std::max({box.size().x, box.size().y, box.size().z});
    if (length <= kLongestModel)
        return faces;
    const double scale = std::pow(10, -std::ceil(std::log10(length / (kLongestModel / 2))));
    if (ask(parent, Tr::tr("This model is %L1 units long, and a lane about 40.").arg(length), {},
            {Tr::tr("Scale It by %L1").arg(scale), Tr::tr("Keep Its Size")}) != 0)
        return faces;
    for (Face& face : faces) {
        for (Vec3& point : face.points)
            point = rounded(point * scale);
    }
    return faces;
}

Result<ImportedModel> importTrx(const QString& path) {
    return readSource(path, limits::kMeshBytes).and_then([](const Source& source) -> Result<ImportedModel> {
        const Mesh mesh = Mesh::parse(source.text);
        Faces faces = facesOf(mesh);
        if (faces.empty() || std::ssize(faces) < mesh.faceCount())
            return failure(Tr::tr("That mesh has no faces, or some that cannot be read. Open it to see why."));
        return ImportedModel{std::move(faces)};
    });
}

bool userAccepts(QWidget* parent, const QStringList& warnings) {
    // More lines than this would make the dialog taller than a small screen.
    constexpr int kMostShown = 10;
    const QString lines = warnings.mid(0, kMostShown).join('\n') + (warnings.size() > kMostShown ? "\n…" : "");
    return warnings.isEmpty() ||
           ask(parent, Tr::tr("Not all of this model could be used."), lines, {Tr::tr("Import the Rest")});
}

} // namespace

std::optional<Result<Faces>> askAndImport(QWidget* parent, const QString& path, int facesBefore) {
    const std::optional<ModelFormat> format = modelFormatFor(QFileInfo(path).suffix());
    std::optional<ExchangeOptions> options =
        format ? askOptions(parent, Tr::tr("Import a Model"), *format) : ExchangeOptions();
    if (!options)
        return std::nullopt;
    options->facesBefore = facesBefore;
    std::optional<Result<ImportedModel>> read =
        withProgress(parent, Tr::tr("Reading the model…"), [=](const std::stop_token& stop) {
            return format ? importModel(path, *options, stop) : importTrx(path);
        });
    if (read && !*read)
        return failure(read->error());
    if (!read || !userAccepts(parent, (*read)->warnings))
        return std::nullopt;
    Faces faces = std::move((*read)->faces);
    return format && options->scale == 1 ? withScaleSettled(parent, std::move(faces)) : std::move(faces);
}

void askAndExportMesh(Editor& editor, const MeshPtr& mesh) {
    const Exporters<MeshToExport> exporters = meshExporters();
    const std::optional<ExportDestination> destination =
        askExportDestination(editor, {Tr::tr("Export a Model")}, formatsOf(exporters));
    if (!destination)
        return;
    const std::optional<ModelFormat> format = modelFormatFor(destination->formatId);
    const std::optional<ExchangeOptions> options =
        format ? askOptions(&editor, Tr::tr("Export a Model"), *format) : ExchangeOptions();
    if (!options)
        return;
    std::stop_source stop;
    runExport(editor, destination->path, exporterWithId(exporters, destination->formatId),
              MeshToExport{levelFileOf(editor.document()), mesh, {}, *options, {}, stop.get_token()});
    // After a cancel the work would go on to its end.
    stop.request_stop();
}

} // namespace triptych::bowling
