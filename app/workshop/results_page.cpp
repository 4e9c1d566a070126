#include "app/workshop/results_page.h"

#include "core/base/files.h"
#include "widgets/picture.h"
#include "widgets/report_views.h"
#include "widgets/save_dialog.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>

namespace bw::app {

ResultsPage::ResultsPage(const Outcome& outcome)
    : outcome_(outcome), figures_(new QTableWidget(2, 0)), picture_(new QComboBox), cells_(new QComboBox),
      grid_(new QGridLayout(this)) {
    setTitle(tr("Results"));
    setSubTitle(tr("The new model beside the one in use, on the same test set"));
    theme::style(*figures_);
    figures_->setAccessibleName(tr("Figures"));
    figures_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    figures_->setVerticalHeaderLabels({tr("New"), tr("In use")});
    figures_->verticalHeader()->show();
    figures_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    figures_->horizontalHeader()->setStretchLastSection(false);
    figures_->setFixedHeight(84);
    picture_->setObjectName("picture");
    picture_->setAccessibleName(tr("Picture"));
    cells_->setAccessibleName(tr("Cells"));
    cells_->addItems({tr("Percent"), tr("Counts")});
    auto* exporting = new QPushButton(tr("&Export the new model's…"));
    exporting->setObjectName("exportResult");
    auto* row = new QHBoxLayout;
    row->addWidget(picture_, 1);
    row->addWidget(cells_);
    row->addWidget(exporting);
    grid_->addWidget(figures_, 0, 0, 1, 2);
    grid_->addLayout(row, 1, 0, 1, 2);
    for (const int column : {0, 1}) {
        auto* heading = new QLabel(figures_->verticalHeaderItem(column)->text().toUpper());
        heading->setFont(theme::smallFont(true));
        grid_->addWidget(heading, 2, column, Qt::AlignCenter);
        grid_->setColumnStretch(column, 1);
    }
    grid_->setRowStretch(3, 1);
    for (QComboBox* box : {picture_, cells_}) {
        connect(box, &QComboBox::activated, this, &ResultsPage::showChosen);
    }
    connect(exporting, &QPushButton::clicked, this, &ResultsPage::exportChosen);
}

void ResultsPage::initializePage() {
    const evaluate::Report& report = outcome_.reports[0];
    figures_->setColumnCount(static_cast<int>(report.headlines.size()));
    for (int column = 0; column < figures_->columnCount(); ++column) {
        const std::string& name = report.headlines[column].first;
        figures_->setHorizontalHeaderItem(column,
                                          new QTableWidgetItem(QString::fromStdString(name).replace(": ", ":\n")));
        for (const int row : {0, 1}) {
            const auto& own = outcome_.reports[row].headlines;
            const auto found = std::ranges::find(own, name, &std::pair<std::string, double>::first);
            auto* item = new QTableWidgetItem(
                found == own.end() || std::isnan(found->second) ? "–" : theme::number(found->second, 1) + '%');
            item->setTextAlignment(Qt::AlignCenter);
            figures_->setItem(row, column, item);
        }
    }
    picture_->clear();
    for (const evaluate::Confusion& confusion : report.confusions) {
        picture_->addItem(tr("Confusion: %1").arg(QString::fromStdString(confusion.title)));
    }
    for (const evaluate::Chart& chart : report.charts) {
        picture_->addItem(QString::fromStdString(chart.title), QString::fromStdString(chart.title));
    }
    showChosen();
}

std::pair<std::unique_ptr<QWidget>, std::string> ResultsPage::chosenOf(std::size_t model) const {
    const evaluate::Report& report = outcome_.reports[model];
    if (const std::size_t index = picture_->currentIndex();
        picture_->currentData().isNull() && index < report.confusions.size()) {
        return {viewOf(report.confusions[index], static_cast<Cells>(cells_->currentIndex())),
                report.confusions[index].toCsv()};
    }
    const auto chart =
        std::ranges::find(report.charts, picture_->currentData().toString().toStdString(), &evaluate::Chart::title);
    return chart != report.charts.end() ? std::pair(viewOf(*chart), chart->toCsv())
                                        : std::pair(std::make_unique<QWidget>(), std::string());
}

void ResultsPage::showChosen() {
    cells_->setEnabled(picture_->currentData().isNull());
    for (const int model : {0, 1}) {
        views_[model] = chosenOf(model).first;
        views_[model]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid_->addWidget(views_[model].get(), 3, model);
    }
}

void ResultsPage::exportChosen() {
    askWhereToSave(this, picture_->currentData().isNull() ? "confusion" : "chart",
                   Picture::filters() << tr("CSV files (*.csv)"), [this](const std::filesystem::path& path) {
                       try {
                           const auto [view, csv] = chosenOf(0);
                           extensionOf(path) == ".csv" ? writeFile(path, csv) : Picture(*view).save(path);
                       } catch (const Error& failure) {
                           QMessageBox box(QMessageBox::Warning, tr("Export"), failure.what(), QMessageBox::Ok, this);
                           box.setTextFormat(Qt::PlainText);
                           box.exec();
                       }
                   });
}

} // namespace bw::app
