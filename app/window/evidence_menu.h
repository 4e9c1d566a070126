// Recording by hand, the rules, and their alerts.
#pragma once

#include "app/window/workspace.h"

#include <QMenu>

class QListWidget;

namespace bw::app {

class EvidenceMenu : public QMenu {
    Q_OBJECT

public:
    /// It lists alerts in `alerts`, the newest first.
    EvidenceMenu(Monitor& monitor, Workspace& workspace, QListWidget& alerts, evidence::Policy policy, QWidget* parent);

    QAction* recordAction() const { return record_; }

Q_SIGNALS:
    void alerted(const QString& text);
    void noted(const QString& note);
    void failed(const QString& message);

private:
    void toggleRecording();
    void editRules();
    void applyPolicy();
    void takeNews();
    void list(const QString& text, const QColor& color);
    static QString describe(const evidence::Alert& alert);

    Workspace& workspace_;
    QListWidget& alerts_;
    evidence::Policy policy_;
    QAction* record_;
    std::filesystem::path recording_;
    bool byHand_ = false;
};

} // namespace bw::app
