#include "editor/bowling/mesh/exchange_dialogs.h"

#include "core/bowling/exporting/write_model.h"
#include "core/bowling/importing/import_model.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/progress.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

namespace triptych::bowling {
namespace {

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
    if (!format.hasColours)
        form->addRow(quietLabel(Tr::tr("%1 holds no colours.").arg(format.name)));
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

} // namespace

std::optional<Result<Faces>> askAndImport(QWidget* parent, const QString& path) {
    const std::optional<ModelFormat> format = modelFormatFor(QFileInfo(path).suffix());
    const std::optional<ExchangeOptions> options =
        format ? askOptions(parent, Tr::tr("Import a Model"), *format) : ExchangeOptions();
    if (!options)
        return std::nullopt;
    std::optional<Result<Faces>> read = withProgress(parent, Tr::tr("Reading the model…"), [=]() -> Result<Faces> {
        if (format)
            return importModel(path, *options);
        return readSource(path, limits::kMeshBytes).and_then([](const Source& source) -> Result<Faces> {
            const Mesh mesh = Mesh::parse(source.text);
            Faces faces = facesOf(mesh);
            if (faces.empty() || std::ssize(faces) < mesh.faceCount())
                return failure(Tr::tr("That mesh has no faces, or some that cannot be read. Open it to see why."));
            return faces;
        });
    });
    if (format && options->scale == 1 && read && *read)
        return withScaleSettled(parent, std::move(**read));
    return read;
}

QString askAndExport(QWidget* parent, const MeshPtr& mesh, const QString& suggestion) {
    QStringList filters;
    for (const ModelFormat& format : modelFormats())
        filters << fileFilter(format.name, {"*." + format.ending});
    const QString path = askFileToSave(parent, Tr::tr("Export a Model"), suggestion, filters);
    const std::optional<ModelFormat> format = modelFormatFor(QFileInfo(path).suffix());
    if (!path.isEmpty() && !format)
        showError(parent, Tr::tr("Give the name one of these endings: %1").arg(modelPatterns().join(' ')));
    const std::optional<ExchangeOptions> options =
        format ? askOptions(parent, Tr::tr("Export a Model"), *format) : std::nullopt;
    if (!options)
        return {};
    const std::optional<Result<>> written = withProgress(
        parent, Tr::tr("Writing the model…"), [=] { return exportModel(facesOf(*mesh), path, *format, *options); },
        false);
    return written && succeeded(parent, *written) ? path : QString();
}

} // namespace triptych::bowling
