#pragma once

#include "core/ultrapool/config/config.h"
#include "editor/shell/document/document.h"

namespace triptych::ultrapool {

class ConfigDocument : public Document {
    Q_OBJECT

public:
    static SharedConfig parse(const Text& text) { return parseConfig(text); }
    ConfigDocument(DocumentSetup setup, SharedConfig config)
        : Document(std::move(setup)), m_config(std::move(config)) {}

    const Config& config() const { return *m_config; }
    /// Returns the path of a file that the config names, or an empty path if the file is missing.
    QString pathOf(const Word& file) const { return resolveName(files(), folder(), file.text); }
    /// Puts files on the list of tables, unless they are there.
    Result<> listTables(const QStringList& paths);

protected:
    Change reparse(const Text& text, const UndoStep& /*step*/) override {
        m_config = parseConfig(text);
        return {};
    }
    Checker checker() const override;
    QStringList dependencies() const override;

private:
    SharedConfig m_config;
};

} // namespace triptych::ultrapool
