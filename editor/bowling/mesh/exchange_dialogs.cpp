#include "editor/bowling/mesh/exchange_dialogs.h"

#include "core/bowling/modelling/exchange.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "core/work/job.h"
#include "editor/bowling/viewport/fields.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QProgressDialog>

namespace triptych::bowling {
namespace {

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

/// Assimp takes seconds over a large model, and the window goes on painting.
template <typename Value>
std::optional<Value> withProgress(QWidget* parent, const QString& label, bool cancellable,
                                  const std::function<Value()>& work) {
    QProgressDialog progress(label, cancellable ? Tr::tr("Cancel") : QString(), 0, 0, parent);
    progress.setObjectName("progress");
    std::optional<Value> value;
    Job job;
    job.start([work](const std::stop_token&) { return work(); },
              [&](Value result) {
                  value = std::move(result);
                  progress.accept();
              });
    progress.exec();
    return value;
}

} // namespace

QStringList modelPatterns() {
    QStringList patterns;
    for (const ModelFormat& format : modelFormats())
        patterns << "*." + format.ending;
    return patterns;
}

std::optional<Result<Faces>> askAndImport(QWidget* parent, const QString& path) {
    const std::optional<ModelFormat> format = modelFormatFor(QFileInfo(path).suffix());
    const std::optional<ExchangeOptions> options =
        format ? askOptions(parent, Tr::tr("Import a Model"), *format) : ExchangeOptions();
    if (!options)
        return std::nullopt;
    return withProgress<Result<Faces>>(parent, Tr::tr("Reading the model…"), true, [=]() -> Result<Faces> {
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
    const std::optional<Result<>> written = withProgress<Result<>>(parent, Tr::tr("Writing the model…"), false, [=] {
        return exportModel(facesOf(*mesh), path, *format, *options);
    });
    return written && succeeded(parent, *written) ? path : QString();
}

} // namespace triptych::bowling
