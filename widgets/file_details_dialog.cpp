#include "widgets/file_details_dialog.h"

#include "widgets/quantity_edit.h"
#include "widgets/waterfall_image.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace bw {

QString describe(io::Origin origin) {
    return std::array{
        FileDetailsDialog::tr("not known"),         FileDetailsDialog::tr("from its extension"),
        FileDetailsDialog::tr("from its name"),     FileDetailsDialog::tr("from a file beside it"),
        FileDetailsDialog::tr("from its metadata"), FileDetailsDialog::tr("set by you")}[static_cast<std::size_t>(
        origin)];
}

/// The start of the file as a waterfall. A wrong format shows as stripes, mirror images or even noise.
class FileDetailsDialog::Preview : public QWidget {
public:
    Preview() { setMinimumSize(440, 190); }

    void showNote(const QString& note) {
        image_.clear();
        time_ = {};
        setAccessibleDescription(note);
        update();
    }

    void showRecording(const io::Recording& recording, bool rateKnown) {
        constexpr Index previewSamples = 1 << 18;
        showNote({});
        const io::Segment& first = recording.segments().front();
        time_ = first.time.within({0, previewSamples});
        spanHz_ = first.tuning.toHz(wholeSpan);
        const std::vector<Row> rows = rowsOf({0, recording.read(time_), first.tuning}, height());
        for (const Row& row : rows) {
            image_.add(row);
        }
        image_.setColors(image_.suggestedLevels().value_or(Levels()), theme::palettes().front());
        setAccessibleDescription(
            rows.empty() ? FileDetailsDialog::tr("Read like this, the samples are not numbers.")
            : !rateKnown ? FileDetailsDialog::tr("Give the rate to put figures on this.")
                         : FileDetailsDialog::tr("%1 to %2; the first %3 of %4")
                               .arg(theme::quantity(spanHz_.low, "Hz", 7), theme::quantity(spanHz_.high, "Hz", 7),
                                    theme::quantity(time_.length() / first.tuning.rateHz, "s", 3),
                                    theme::quantity(recording.samples() / first.tuning.rateHz, "s", 3)));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int captionHeight = 20;
        QPainter painter(this);
        const QRect picture = rect().adjusted(0, 0, 0, -captionHeight);
        painter.fillRect(picture, theme::canvas);
        image_.draw(painter, picture, time_, spanHz_);
        painter.setPen(theme::faint);
        painter.setFont(theme::smallFont());
        painter.drawText(time_.length() > 0 ? rect().adjusted(0, picture.height(), 0, 0) : picture,
                         Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
    }

private:
    WaterfallImage image_;
    Interval time_;
    Band spanHz_;
};

FileDetailsDialog::FileDetailsDialog(const std::filesystem::path& path, io::Layout layout, const io::Overrides& given,
                                     QWidget* parent)
    : QDialog(parent), path_(path), layout_(std::move(layout)), member_(new QComboBox), format_(new QComboBox),
      rate_(new QuantityEdit("MS/s")), center_(new QuantityEdit("MHz")), channel_(new QSpinBox),
      origins_{new QLabel, new QLabel, new QLabel}, preview_(new Preview) {
    setWindowTitle(tr("About this file"));
    layout_.annotations.clear();
    layout_.centerIsGuess = false; // it is in plain view here
    auto* heading = new QLabel(tr("How was %1 recorded?").arg(QString::fromStdString(path.filename().string())));
    heading->setTextFormat(Qt::PlainText);
    heading->setWordWrap(true);
    for (const std::string& name : layout_.members) {
        member_->addItem(QString::fromStdString(name));
    }
    member_->setCurrentIndex(std::max(0, member_->findText(QString::fromStdString(given.member))));
    for (const std::string& name : io::dataTypeNames()) {
        format_->addItem(QString::fromStdString(name));
    }
    const std::optional<io::DataType> type = given.type ? given.type : layout_.type;
    format_->setObjectName("format");
    format_->setPlaceholderText(type ? QString::fromStdString(type->name()) : tr("Choose…"));
    format_->setCurrentIndex(format_->findText(format_->placeholderText()));
    rate_->setObjectName("rate");
    rate_->setPlaceholderText(tr("such as 20 or 250k"));
    rate_->setValue(given.rateHz ? given.rateHz : layout_.rateHz);
    center_->setObjectName("center");
    center_->setPlaceholderText(tr("may stay empty"));
    center_->setValue(given.centerHz ? given.centerHz : layout_.captures.front().centerHz);
    channel_->setMaximum(static_cast<int>(layout_.channels) - 1);
    channel_->setValue(static_cast<int>(given.channel));
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    auto* form = new QFormLayout(this);
    const auto addRow = [&](const QString& name, QWidget* field, QLabel* origin) {
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        row->addWidget(origin, 1);
        origin->setForegroundRole(QPalette::PlaceholderText);
        auto* label = new QLabel(name);
        label->setBuddy(field);
        form->addRow(label, row);
    };
    form->addRow(heading);
    form->addRow(tr("Rec&ording"), member_);
    form->setRowVisible(member_, layout_.members.size() > 1);
    addRow(tr("Sample &format"), format_, origins_[0]);
    addRow(tr("Sample &rate (MS/s)"), rate_, origins_[1]);
    addRow(tr("&Centre (MHz)"), center_, origins_[2]);
    form->addRow(tr("C&hannel"), channel_);
    form->setRowVisible(channel_, layout_.channels > 1);
    form->addRow(preview_);
    form->addRow(buttons);

    refresh();
    connect(member_, &QComboBox::activated, this, &QDialog::accept); // it has values of its own
    connect(format_, &QComboBox::currentIndexChanged, this, &FileDetailsDialog::refresh);
    connect(rate_, &QLineEdit::textChanged, this, &FileDetailsDialog::refresh);
    connect(center_, &QLineEdit::textChanged, this, &FileDetailsDialog::refresh);
    connect(channel_, &QSpinBox::valueChanged, this, &FileDetailsDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    (type ? static_cast<QWidget*>(rate_) : format_)->setFocus();
}

io::Overrides FileDetailsDialog::overrides() const {
    const auto changed = [](const auto& value, const auto& own) { return value == own ? std::nullopt : value; };
    return {changed(io::DataType::parse(format_->currentText().toStdString()), layout_.type),
            changed(rate_->value(), layout_.rateHz), changed(center_->value(), layout_.captures.front().centerHz),
            channel_->value(), member_->currentText().toStdString()};
}

void FileDetailsDialog::refresh() {
    io::Overrides said = overrides();
    origins_[0]->setText(describe(said.type ? io::Origin::User : layout_.origins.type));
    origins_[1]->setText(describe(said.rateHz ? io::Origin::User : layout_.origins.rate));
    origins_[2]->setText(describe(said.centerHz ? io::Origin::User : layout_.origins.center));
    const bool typeKnown = said.type || layout_.type;
    const bool rateKnown = rate_->value() >= io::leastRateHz && rate_->value() <= io::greatestRateHz;
    open_->setEnabled(typeKnown && rateKnown && (center_->text().trimmed().isEmpty() || center_->value()));
    if (!typeKnown) {
        preview_->showNote(
            tr("Choose a format to see the file. With the wrong one it looks like stripes or even noise."));
        return;
    }
    try {
        said.rateHz = rateKnown ? said.rateHz : 1e6;
        preview_->showRecording({path_, layout_, said}, rateKnown);
    } catch (const Error& failure) {
        preview_->showNote(failure.what());
    }
}

} // namespace bw
