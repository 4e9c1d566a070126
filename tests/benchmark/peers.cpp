// Times the commands beside GNU Radio and the papers' networks. Start-up is left out on both sides.
#include "core/base/error.h"
#include "core/dsp/vector_ops.h"
#include "core/occupancy/snapshot.h"
#include "tests/benchmark/bench.h"

#include <QProcess>

namespace bw::bench {
namespace {

constexpr int rounds = 3;

double gnuRadioSeconds(const QString& python, const QString& file) {
    QProcess process;
    process.start(python, {BENCHMARK_FOLDER "/gnuradio_spectrum.py", file});
    process.waitForFinished(-1);
    const double seconds = process.readAllStandardOutput().trimmed().split('\n').last().toDouble();
    if (seconds <= 0) {
        throw Error(python.toStdString(), "GNU Radio did not run: " + process.readAllStandardError().toStdString());
    }
    return seconds;
}

/// What a command takes on one file beyond what it takes on a tiny one.
double netSeconds(const QString& command, const QString& file, const QString& tiny) {
    const auto best = [&](const QString& input) {
        return bestOf(rounds, [&] { return run(command.split(' ') << input).seconds; });
    };
    return best(file) - best(tiny);
}

void timeSpectrumAndAnalysis(const test::Scratch& scratch, const QString& python) {
    constexpr Index length = 1 << 28;
    const QString file = writeShorts(scratch / "long.ci16", busyScene(), length);
    const QString tiny = writeShorts(scratch / "tiny.ci16", busyScene(), 4096);
    // The two take turns, since a shared machine's speed drifts.
    std::vector<float> ours;
    std::vector<float> theirs;
    for (int turn = 0; turn < 7; ++turn) {
        ours.push_back(length / netSeconds("spectrum --rate 20M --overlap 0", file, tiny) / 1e6);
        theirs.push_back(length / bestOf(rounds, [&] { return gnuRadioSeconds(python, file); }) / 1e6);
    }
    const double baseline = quantile(theirs, 0.5);
    printRow("spectrum against GNU Radio", "MS/s", quantile(ours, 0.5), baseline);
    printRow("analyze against the same flowgraph", "MS/s",
             length / netSeconds("analyze --rate 20M --json", file, tiny) / 1e6, baseline);
}

void timeClassifying(const test::Scratch& scratch) {
    const auto generated = [&](int count) {
        const QString path = (scratch / "frames").c_str() + QString::number(count) + ".sigmf-meta";
        run(QString("generate --task waveform --seed 8 --families sc,sc-fdma,ofdm,lfm --frame 100000 --snr-min 10 "
                    "--snr-max 10 --count %1 --out")
                .arg(count)
                .split(' ')
            << path);
        return path;
    };
    const QString command = "classify --frame 100000 --bandwidth 50M --json";
    const QString two = generated(2);
    printRow("classify against the paper's networks", "frames/s", 600 / netSeconds(command, generated(602), two),
             60 / netSeconds(command + " --model paper", generated(62), two));
}

/// Wi-Fi without a pause, under 802.15.4 and Bluetooth packets.
Samples fullBand() {
    constexpr Index packet = 20000;
    Samples air = test::noise(100 * packet);
    for (Index at = 0; at < std::ssize(air); at += packet) {
        test::addPacket(air, tuning, at / packet % 2 == 0 ? "OFDM 24" : "OFDM 54", 2437e6, {at, at + packet - 200});
        test::addPacket(air, tuning, at / packet % 3 == 0 ? "O-QPSK" : "LE 1M", 2430e6 + at / packet % 2 * 10e6,
                        {at + packet / 4, at + 3 * packet / 4}, 25);
    }
    scale(air, 0.005F);
    return air;
}

void timeOccupancy(const test::Scratch& scratch) {
    constexpr Index length = 1 << 26;
    constexpr Index paperSnapshots = 1024;
    const Samples air = fullBand();
    const QString tiny = writeShorts(scratch / "tiny.ci16", air, 4 * occupancy::snapshotSamples);
    const QString model = (scratch / "paper.safetensors").c_str();
    run(QString("train --task occupancy --preset paper --count 32 --epochs 1 --out").split(' ') << model);
    // Two sub-bands at half the rate have as many samples between them as the source.
    printRow(
        "occupancy against the paper's network", "snapshots/s",
        length /
            netSeconds("occupancy --rate 20M --center 2437M", writeShorts(scratch / "full.ci16", air, length), tiny) /
            occupancy::snapshotSamples,
        paperSnapshots /
            netSeconds("occupancy --snapshots --json --rate 10M --model " + model,
                       writeShorts(scratch / "some.ci16", air, paperSnapshots * occupancy::snapshotSamples), tiny));
}

} // namespace

void timeAgainstPeers(const QString& python) {
    const test::Scratch scratch;
    printHeading("The commands", "Bandwatch", "baseline");
    timeSpectrumAndAnalysis(scratch, python);
    timeClassifying(scratch);
    timeOccupancy(scratch);
}

} // namespace bw::bench
