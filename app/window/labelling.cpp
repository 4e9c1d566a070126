#include "app/window/labelling.h"

#include "core/dataset/dataset.h"
#include "core/io/annotating.h"
#include "core/source/file_source.h"
#include "widgets/psd_plot.h"
#include "widgets/selection_panel.h"
#include "widgets/spectrum_view.h"
#include "widgets/verdict_panel.h"
#include "widgets/waterfall_plot.h"

#include <set>

namespace bw::app {

class Labelling::Edit : public QUndoCommand {
public:
    Edit(Labelling& owner, Index id, std::optional<io::Annotation> other, const QString& text)
        : QUndoCommand(text), owner_(owner), id_(id), other_(std::move(other)) {}

    void redo() override {
        const auto found = owner_.labels_.find(id_);
        owner_.set(id_,
                   std::exchange(other_, found != owner_.labels_.end() ? std::optional(found->second) : std::nullopt));
    }
    void undo() override { redo(); }

private:
    Labelling& owner_;
    Index id_;
    std::optional<io::Annotation> other_; ///< What the label is not at present.
};

Labelling::Labelling(const Views& views, Monitor& monitor, Workspace& workspace, QObject* parent)
    : QObject(parent), views_(views), monitor_(monitor), workspace_(workspace) {
    connect(&workspace, &Workspace::opened, this, &Labelling::load);
    connect(&monitor, &Monitor::selected, this, [this](const std::optional<Emission>& emission) {
        select(emission ? std::optional(Selection{emission->time, emission->bandHz}) : std::nullopt, std::nullopt,
               false);
    });
    connect(views.spectrum, &SpectrumView::boxDrawn, this, [this](const Selection& box) {
        monitor_.select(std::nullopt);
        select(box, std::nullopt, true);
        Q_EMIT boxed();
    });
    connect(views.spectrum, &SpectrumView::labelPicked, this, [this](Index id) {
        const io::Annotation& label = labels_.at(id);
        monitor_.select(std::nullopt);
        select(Selection{label.time, label.bandHz.value_or(views_.spectrum->spanHz())}, id, true);
        Q_EMIT boxed();
    });
    connect(views.selection, &SelectionPanel::labelEntered, this, &Labelling::name);
    connect(views.selection, &SelectionPanel::removalWanted, this, &Labelling::removeSelected);
    connect(&measuring_, &Job::failed, views.selection, &SelectionPanel::showNote);
    select(std::nullopt, std::nullopt, false);
}

void Labelling::load() {
    const std::shared_ptr<const io::Recording> before = std::exchange(recording_, workspace_.recording());
    if (recording_ == nullptr || recording_ != before) { // other models do not make it another file
        ++revision_;
        history_.clear();
        labels_.clear();
        onDisk_.clear();
        examples_.clear();
        for (const io::Annotation& annotation :
             recording_ ? std::span(recording_->layout().annotations) : std::span<const io::Annotation>()) {
            if (!annotation.byAnalysis) { // the analysis runs afresh
                labels_[nextId_++] = annotation;
            }
        }
    }
    showLabels();
}

void Labelling::select(const std::optional<Selection>& selection, std::optional<Index> label, bool ownVerdict) {
    if (selection && monitor_.session() == nullptr) {
        return;
    }
    selection_ = selection;
    selectedLabel_ = label;
    verdict_.clear();
    example_ = std::make_shared<std::optional<waveform::Example>>();
    for (const auto& [id, annotation] : labels_) { // a verdict that was corrected has its label on the very same box
        if (selection && !selectedLabel_ &&
            annotation.matches({selection->time, selection->bandHz, annotation.label})) {
            selectedLabel_ = id;
        }
    }
    measuring_.cancel();
    views_.spectrum->waterfall().setDrawn(ownVerdict ? selection : std::nullopt);
    views_.spectrum->redraw();
    views_.selection->showLabel(selection.has_value(),
                                selectedLabel_ ? std::optional(labels_.at(*selectedLabel_).label) : std::nullopt);
    views_.selection->showNote(
        selection ? tr("Measuring…")
                  : tr("Drag a box on the waterfall, or select a signal, to measure it and label it."));
    if (!selection) {
        return;
    }
    measuring_.start([this, box = *selection, ownVerdict, live = monitor_.live(), read = monitor_.reader(),
                      model = workspace_.models().waveform](const Progress& progress) {
        if (live && read({box.time.begin, box.time.begin + 1}).samples.empty()) {
            throw Error(tr("Its samples are no longer kept. Pause within a second or so of a signal to measure it, or "
                           "record it.")
                            .toStdString());
        }
        return [this, box, ownVerdict, inspection = inspect(read, *model, box, progress)] {
            verdict_ = inspection.emission.verdict.label();
            *example_ = inspection.example;
            Q_EMIT changed();
            views_.selection->showInspection(inspection, box.time.length());
            if (ownVerdict) {
                Emission unlisted = inspection.emission;
                unlisted.id = -1;
                views_.verdicts->setSelected(unlisted);
                views_.spectrum->psd().setSelected(unlisted.bandHz);
                views_.spectrum->redraw();
            }
        };
    });
}

std::string Labelling::nameOfSelection() const {
    return selectedLabel_ ? labels_.at(*selectedLabel_).label : verdict_;
}

std::vector<Lesson> Labelling::lessons() const {
    std::vector<Lesson> all;
    for (const auto& [id, label] : labels_) {
        if (!dataset::isNamed(label)) {
            continue;
        }
        if (recording_) {
            all.push_back(lessonOf(readerOf(recording_), workspace_.models().waveform,
                                   {label.time, label.bandHz.value_or(views_.spectrum->spanHz())}, label.label));
        } else if (const auto kept = examples_.at(id); kept->has_value()) {
            all.push_back({label.label, [kept] { return kept->value_or(waveform::Example()); }});
        }
    }
    return all;
}

void Labelling::name(const QString& label) {
    if (!selection_) {
        return;
    }
    io::Annotation named =
        selectedLabel_ ? labels_.at(*selectedLabel_) : io::Annotation{selection_->time, selection_->bandHz};
    // The window writes the usual classes in capitals, and so will users.
    const QString lower = label.toLower();
    const bool usual =
        theme::displayName(lower.toStdString()) == label.toUpper() || lower == unknownLabel || lower == noiseLabel;
    named.label = (usual ? lower : label).toStdString();
    selectedLabel_ = selectedLabel_.value_or(nextId_++);
    if (!recording_) {
        examples_.try_emplace(*selectedLabel_, example_);
    }
    history_.push(new Edit(*this, *selectedLabel_, named, tr("labelling")));
}

void Labelling::markTaught(Index revision) {
    if (!recording_ && revision == revision_) {
        history_.setClean();
    }
}

void Labelling::removeSelected() {
    if (selectedLabel_) {
        history_.push(new Edit(*this, *selectedLabel_, std::nullopt, tr("removing a label")));
    }
}

void Labelling::set(Index id, const std::optional<io::Annotation>& label) {
    ++revision_;
    const auto found = labels_.find(id);
    onDisk_.try_emplace(id, found != labels_.end() ? std::optional(found->second) : std::nullopt);
    if (label) {
        labels_[id] = *label;
    } else {
        labels_.erase(id);
    }
    if (selectedLabel_ == id) {
        selectedLabel_ = label ? selectedLabel_ : std::nullopt;
        views_.selection->showLabel(true, label ? std::optional(label->label) : std::nullopt);
    }
    showLabels();
}

void Labelling::showLabels() {
    constexpr std::size_t mostSuggested = 40;
    const std::vector<std::string>& classes = workspace_.models().waveform->classes();
    std::set<std::string> names(classes.begin(), classes.end());
    names.insert({std::string(unknownLabel), std::string(noiseLabel)});
    std::vector<Mark> marks;
    for (const auto& [id, label] : labels_) {
        const Json comment = label.label.empty() && !label.otherKeys.empty()
                                 ? Json::parse(label.otherKeys).value("core:comment", Json())
                                 : Json();
        marks.push_back({.id = id,
                         .time = label.time,
                         .bandHz = label.bandHz.value_or(Band{-io::greatestRateHz, io::greatestRateHz}),
                         .label = comment.is_string() ? comment.get<std::string>() : label.label,
                         .byUser = true});
        if (!label.label.empty() && names.size() < mostSuggested) {
            names.insert(label.label);
        }
    }
    views_.selection->setSuggestions({names.begin(), names.end()});
    views_.spectrum->waterfall().setLabels(std::move(marks));
    views_.spectrum->redraw();
    Q_EMIT changed();
}

bool Labelling::save() {
    if (!unsaved()) {
        return true;
    }
    std::vector<io::Annotation> removed;
    std::vector<io::Annotation> added;
    for (const auto& [id, stored] : onDisk_) {
        if (stored) {
            removed.push_back(*stored);
        }
        if (const auto found = labels_.find(id); found != labels_.end()) {
            added.push_back(found->second);
        }
    }
    try {
        io::saveLabels(*recording_, std::move(removed), added);
    } catch (const std::exception& failure) {
        Q_EMIT failed(failure.what());
        return false;
    }
    onDisk_.clear();
    history_.setClean();
    return true;
}

} // namespace bw::app
