// The selected box and the source's labels: measuring, naming, undoing and saving.
#pragma once

#include "app/window/job.h"
#include "app/window/monitor.h"
#include "app/window/workspace.h"
#include "core/pipeline/selection.h"

#include <QUndoStack>

namespace bw::app {

class Labelling : public QObject {
    Q_OBJECT

public:
    Labelling(const Views& views, Monitor& monitor, Workspace& workspace, QObject* parent = nullptr);
    ~Labelling() override { history_.blockSignals(true); } // it says that it is clean as it goes

    QUndoStack& history() { return history_; }
    const std::optional<Selection>& selection() const { return selection_; }
    /// The selection's label, or else its verdict.
    std::string nameOfSelection() const;

    /// One for each label whose samples are to be had.
    std::vector<Lesson> lessons() const;

    void removeSelected();
    /// Whether a file has labels that are not on disk.
    bool unsaved() const { return recording_ && !history_.isClean(); }
    /// Whether a live source has labels that no model has been taught.
    bool untaught() const { return !recording_ && !history_.isClean() && !lessons().empty(); }
    /// Changes with each edit, and with the source.
    Index revision() const { return revision_; }
    /// All the labels of that revision have been.
    void markTaught(Index revision);
    /// Emits `failed` and returns false if they could not be written.
    bool save();

Q_SIGNALS:
    /// The user has drawn a box, or picked a label.
    void boxed();
    /// The labels have.
    void changed();
    void failed(const QString& message);

private:
    class Edit;

    void load();
    void select(const std::optional<Selection>& selection, std::optional<Index> label, bool ownVerdict);
    void name(const QString& label);
    void set(Index id, const std::optional<io::Annotation>& label);
    void showLabels();

    Views views_;
    Monitor& monitor_;
    Workspace& workspace_;
    QUndoStack history_;
    std::shared_ptr<const io::Recording> recording_;
    std::map<Index, io::Annotation> labels_;
    /// For each label that has changed since the last save: how it stands on disk.
    std::map<Index, std::optional<io::Annotation>> onDisk_;
    Index nextId_ = 0;
    Index revision_ = 0;
    std::optional<Selection> selection_;
    std::optional<Index> selectedLabel_;
    std::string verdict_;
    /// A live source's samples pass, so the selection's are kept, and stay with any label that it gets.
    std::shared_ptr<std::optional<waveform::Example>> example_;
    std::map<Index, std::shared_ptr<std::optional<waveform::Example>>> examples_;
    Job measuring_;
};

} // namespace bw::app
