// A main window for each test, with settings and data of its own, and a recording of one known and one unknown signal.
#pragma once

#include "app/window/main_window.h"
#include "tests/support/helpers.h"
#include "widgets/spectrum_view.h"
#include "widgets/waterfall_plot.h"

namespace bw::test {

inline constexpr int patienceMs = 30000;

/// Replaces a field's text from the keyboard.
void type(QWidget* field, const QString& text);

/// Presses a key while the control has the focus.
void work(QWidget* control, Qt::Key key);

class WindowFixture : public QObject {
    Q_OBJECT

protected:
    // NOLINTBEGIN(readability-identifier-naming)
    Scratch scratch_;
    std::unique_ptr<app::MainWindow> window_;
    const Tuning tuning_{20e6, 2437e6};
    // NOLINTEND(readability-identifier-naming)

    void newWindow();
    SpectrumView& spectrum() const { return *window_->views().spectrum; }
    QString message() const;
    QString status() const;
    const PlacedBox* boxOf(std::string_view label) const;
    bool settle() const;
    /// With `tuning_`.
    bool open(const std::string& name) const;
    void press(const QString& keys) const;
    void drawBox(const Interval& time, const Band& bandHz) const;
    /// Answers the dialog that asks where to save.
    void saveAs(const std::string& name) const;
    std::string contentOf(const std::string& name) const;

private Q_SLOTS:
    void initTestCase();
    void init();
    void cleanup() { window_.reset(); }
};

} // namespace bw::test
