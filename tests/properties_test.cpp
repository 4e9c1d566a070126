// What must hold for any input, tried on seeded random ones. BANDWATCH_SEED picks others.
#include "core/base/parallel.h"
#include "core/dsp/vector_ops.h"
#include "core/evidence/signal_log.h"
#include "core/io/annotating.h"
#include "core/session/live_session.h"
#include "tests/support/helpers.h"

#include <format>

using namespace bw;
using namespace bw::test;

namespace {

constexpr Tuning tuning{20e6, 2437e6};

Samples anyScene(Random& random) {
    Samples samples = noise(random.between(600000, 1200000), 1, random.next());
    for (const double center : {-0.35, -0.1, 0.35}) {
        const Index begin = random.between(0, 400000);
        const char* family = std::array{"sc", "ofdm", "lfm", "fsk", "sc-fdma", "fm"}[random.between(0, 5)];
        addSignal(samples, family,
                  {{begin, random.between(begin + 20000, std::ssize(samples))},
                   Band::around(center, random.uniform(0.01, 0.1))},
                  random.uniform(12, 25), random.next());
    }
    addPacket(samples, tuning, "O-QPSK", 2440e6, Interval{0, 60000}.shifted(random.between(0, 500000)));
    return samples;
}

std::string findingsIn(SampleSpan samples, Index blockSize) {
    MemorySource source(samples, tuning, blockSize);
    Analyzer analyzer(shippedModels());
    std::string findings;
    occupancy::Usage usage;
    analyzeSource(source, analyzer, [&](const Results& results, Index) {
        for (const Emission& one : results.emissions) {
            findings +=
                std::format("{} {} {:.0f} {}\n", one.time.begin, one.time.end, one.bandHz.low, one.verdict.label());
        }
        for (const TimedUsage& slice : results.usage) {
            usage.add(slice.usage);
        }
    });
    for (const auto& channel : usage.channels) {
        findings += std::format("{:.3f} ", channel.duty());
    }
    return findings;
}

std::string anyText(Random& random) {
    constexpr std::array parts{"a", " ", "\"", "'", "\\", "\n", ",", "ü", "📡", "%1", "{}", "<b>", "=", ";--"};
    std::string text = "x";
    for (Index count = random.between(0, 8); count > 0; --count) {
        text += parts[random.between(0, parts.size() - 1)];
    }
    return text;
}

/// Gives blocks of any size, with gaps and retunes, as fast as they are asked for.
class Flood : public Source {
public:
    Flood(Random random, Index blocks) : random_(random), scene_(anyScene(random_)), blocks_(blocks) {}

    std::optional<Block> read(Index most) override {
        if (blocks_-- == 0) {
            return std::nullopt;
        }
        const bool broken = next_ == 0 || random_.chance(0.02);
        next_ += broken && next_ > 0 ? random_.between(0, 5000) : 0;
        tuning_.centerHz = broken ? 2412e6 + 5e6 * random_.between(0, 10) : tuning_.centerHz;
        const auto first = scene_.begin() + next_ % (std::ssize(scene_) - most);
        Block block{next_, {first, first + random_.between(1, most)}, tuning_, broken, true, UtcClock::now()};
        next_ = block.time().end;
        return block;
    }
    Tuning tuning() const override { return tuning_; }

private:
    Random random_;
    Samples scene_;
    Index blocks_;
    Index next_ = 0;
    Tuning tuning_{20e6};
};

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    static Random random() {
        QFETCH_GLOBAL(const int, seed);
        return Random(seed, Purpose::Test);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("seed");
        for (const int offset : {1, 2, 3}) {
            const int seed = qEnvironmentVariableIntValue("BANDWATCH_SEED") + offset;
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void resultsDependOnNeitherBlockSizeNorThreadsNorLevel() {
        Random any = random();
        Samples samples = anyScene(any);
        setThreadLimit(1);
        const std::string expected = findingsIn(samples, 1 << 20);
        setThreadLimit(0);
        QVERIFY(std::ranges::count(expected, '\n') >= 3);
        QCOMPARE(findingsIn(samples, any.between(1, 5000)), expected);
        scale(samples, std::ldexp(1.0F, static_cast<int>(any.between(-20, 10)))); // which rounds nothing
        QCOMPARE(findingsIn(samples, any.between(5000, 300000)), expected);
    }

    void everySampleReceivedIsAnalysedOrCountedAsDropped() {
        Random any = random();
        const auto keeper = std::make_shared<evidence::Keeper>("flood", scratch_ / "flood.sqlite");
        LiveSession session(std::make_unique<Flood>(any, any.between(600, 900)), {shippedModels()}, keeper);
        QTRY_VERIFY_WITH_TIMEOUT(session.take().status.finished, 600000);
        const Status status = session.take().status;
        QVERIFY(status.analysed > 0);
        QCOMPARE(status.received, status.analysed + status.dropped);
    }

    void aRecordingReadsBackWithItsBreaksAndTunings() {
        Random any = random();
        Flood source(any, 100);
        evidence::Recorder recorder(scratch_ / "live.sigmf-meta", {}, true, {{"core:description", anyText(any)}});
        std::vector<Block> blocks;
        while (std::optional<Block> block = source.read(3000)) {
            recorder.add(blocks.emplace_back(std::move(*block)));
        }
        const io::Recording recording(recorder.path());
        Index at = 0;
        for (const Block& block : blocks) {
            QVERIFY(recording.read({at, at + std::ssize(block.samples)}) == block.samples);
            QVERIFY(recording.segmentAt(at).tuning == block.tuning);
            QCOMPARE(recording.segmentAt(at).time.begin == at, block.afterBreak);
            at += std::ssize(block.samples);
        }
        QCOMPARE(recording.samples(), at);
    }

    void labelsReadBack() {
        Random any = random();
        const std::filesystem::path path = scratch_.write(std::format("{}.cf32", any.next()), noise(10000));
        std::vector<io::Annotation> labels;
        for (Index at = 0; at < 9000; at += any.between(1, 500)) {
            labels.push_back({{at, at + any.between(1, 1000)},
                              Band::around(2437e6 + any.uniform(-5e6, 5e6), any.uniform(1, 1e6)),
                              anyText(any)});
        }
        io::saveLabels(io::Recording(path, {.rateHz = tuning.rateHz, .centerHz = tuning.centerHz}), {}, labels);
        QVERIFY(std::ranges::equal(io::Recording(path).layout().annotations, labels, &io::Annotation::matches));
    }

    void theLogReadsBack() {
        Random any = random();
        evidence::SignalLog log(scratch_ / std::format("{}.sqlite", any.next()));
        for (int run = 0; run < 20; ++run) {
            const std::string source = anyText(any);
            const Emission emission{0,
                                    Interval{0, 500}.shifted(any.between(0, Index{1} << 50)),
                                    Band::around(any.uniform(-1e9, 6e9), 1e3),
                                    any.uniform(-120, 0),
                                    any.uniform(0, 60),
                                    {.outcome = Outcome::Known, .nearest = anyText(any)}};
            log.add(log.beginRun(source, tuning.rateHz), {{emission, UtcClock::now()}});
            const evidence::LogEntry entry = log.find({.verdict = emission.verdict.nearest}, 1).at(0);
            QCOMPARE(entry.source, source);
            QCOMPARE(entry.inRecording.begin, emission.time.begin);
            QVERIFY(entry.bandHz.low == emission.bandHz.low && entry.powerDbfs == emission.powerDbfs);
        }
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
