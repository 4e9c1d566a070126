#include "tests/benchmark/bench.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QProcess>

#include <format>
#include <fstream>
#include <iostream>

namespace bw::bench {

const Samples& busyScene() {
    static const Samples scene = [] {
        constexpr Index length = 1 << 24;
        SimulatedBand band(SimulatedBand::Pace::AtOnce);
        Samples samples;
        while (std::ssize(samples) < length) {
            if (const Block block = band.read(1 << 18).value_or(Block()); block.start >= length) {
                samples.insert(samples.end(), block.samples.begin(), block.samples.end());
            }
        }
        return samples;
    }();
    return scene;
}

QString writeShorts(const std::filesystem::path& path, SampleSpan samples, Index length, std::string_view header) {
    std::vector<std::int16_t> shorts;
    for (const Complex sample : samples) {
        for (const float part : {sample.real(), sample.imag()}) {
            shorts.push_back(static_cast<std::int16_t>(std::lround(32767 * std::clamp(part, -1.0F, 1.0F))));
        }
    }
    AtomicFile file(path); // it waits for the disk, which would otherwise be busy during the timing
    file.write(header);
    for (Index done = 0; done < length; done += std::ssize(samples)) {
        file.write(std::as_bytes(std::span(shorts).first(2 * std::min(std::ssize(samples), length - done))));
    }
    file.commit();
    return path.c_str();
}

double secondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double bestOf(int runs, const std::function<double()>& measure) {
    return runs == 1 ? measure() : std::min(measure(), bestOf(runs - 1, measure));
}

std::optional<double> peakMegabytes(qint64 process) {
    std::ifstream status(std::format("/proc/{}/status", process));
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmHWM:")) {
            return std::stod(line.substr(6)) * 1024e-6;
        }
    }
    return std::nullopt;
}

Run run(const QStringList& arguments) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    Run result;
    result.seconds = secondsFor([&] {
        process.start(installedPath("bin/bandwatch").c_str(), arguments);
        // The figure that `wait` gives would count this program's own memory.
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(20)) {
            result.peakMegabytes = peakMegabytes(process.processId()).value_or(result.peakMegabytes);
        }
    });
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0 ||
        process.error() == QProcess::FailedToStart) {
        throw Error(arguments.join(' ').toStdString(), process.readAllStandardError().toStdString());
    }
    return result;
}

void printHeading(std::string_view title, std::string_view first, std::string_view second) {
    std::cout << std::format("\n{:<66}{:>11}{:>11}{:>9}\n", title, first, second, second.empty() ? "" : "ratio");
}

void printRow(std::string_view what, std::string_view unit, double first, std::optional<double> second) {
    const auto figure = [](double value) {
        return std::format("{:>11.{}f}", value, value < 1 ? 3 : value < 100 ? 2 : 0);
    };
    std::cout << std::format("{:<66}{}{}\n", std::format("  {}, {}", what, unit), figure(first),
                             second ? std::format("{}{:>8.2f}x", figure(*second), first / *second) : "")
              << std::flush;
}

} // namespace bw::bench
