// What the benchmark's parts share: inputs, timing and the table.
#pragma once

#include "core/source/simulated_band.h"
#include "tests/support/helpers.h"

namespace bw::bench {

inline constexpr Tuning tuning = SimulatedBand::simulatedTuning;

/// Most of a second of the simulated band, from where five transmitters are on.
const Samples& busyScene();
/// Repeats `samples` as ci16 up to that length, after a header. Returns the path.
QString writeShorts(const std::filesystem::path& path, SampleSpan samples, Index length, std::string_view header = {});

double secondsFor(const std::function<void()>& work);
/// The least of several results.
double bestOf(int runs, const std::function<double()>& measure);

/// Nothing if the process has ended.
std::optional<double> peakMegabytes(qint64 process);

struct Run {
    double seconds = 0;
    double peakMegabytes = 0;
};
/// Runs `bandwatch` with its output thrown away. Throws an Error if it fails.
Run run(const QStringList& arguments);

void printHeading(std::string_view title, std::string_view first, std::string_view second);
/// With the ratio of the first to the second, if there is one.
void printRow(std::string_view what, std::string_view unit, double first, std::optional<double> second = {});

// The parts.
void timeModels();
void timeAgainstPeers(const QString& python);
void timeLiveWindow();
void timeTraining();
void timeLargeTraining();
void timeCommandsAtTwoSizes();
void timeWindowAtTwoSizes();
/// The child of `timeLiveWindow`: it opens the window, and prints a line when the first row has been painted.
void showFirstRow();

} // namespace bw::bench
