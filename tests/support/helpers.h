// What the test suites share.
#pragma once

#include "core/base/random.h"
#include "core/pipeline/analyzer.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
    QVERIFY2(                                                                                                          \
        std::abs((actual) - (expected)) <= (tolerance),                                                                \
        qPrintable(QString("%1 is not near %2").arg(static_cast<double>(actual)).arg(static_cast<double>(expected))))

#define CHECK_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

namespace bw::test {

/// A folder that goes with the test.
class Scratch {
public:
    std::filesystem::path operator/(const std::string& name) const {
        return folder_.filePath(QString::fromStdString(name)).toStdString();
    }
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    /// As cf32.
    std::filesystem::path write(const std::string& name, SampleSpan samples) const;
    /// Keeps settings in its `config` and data in its `data`, and offers the scripted radio.
    void makeItHome() const;

private:
    QTemporaryDir folder_;
};

/// Hands out samples in blocks of one size.
class MemorySource : public Source {
public:
    MemorySource(SampleSpan samples, const Tuning& tuning, Index blockSize)
        : samples_(samples), tuning_(tuning), blockSize_(blockSize) {}

    std::optional<Block> read(Index most) override {
        const Interval time = Interval{next_, next_ + std::min(most, blockSize_)}.within({0, std::ssize(samples_)});
        next_ = time.end;
        return time.length() > 0 ? std::optional(Block{time.begin,
                                                       {samples_.begin() + time.begin, samples_.begin() + time.end},
                                                       tuning_,
                                                       time.begin == 0})
                                 : std::nullopt;
    }
    Tuning tuning() const override { return tuning_; }

private:
    SampleSpan samples_;
    Tuning tuning_;
    Index blockSize_;
    Index next_ = 0;
};

/// The message of the Error that `action` throws, or "no error".
QString errorOf(const std::function<void()>& action);

const Models& shippedModels();

Samples tone(Index length, double frequency, float amplitude = 1);
Samples noise(Index length, double power = 1, std::uint64_t seed = 1);
/// Adds a signal of a family to unit noise, at an SNR in its band.
void addSignal(Samples& samples, std::string_view family, const Box& box, double snrDb, std::uint64_t seed = 1);
/// Adds a packet of a variant to unit noise, at an SNR in its band.
void addPacket(Samples& samples, const Tuning& tuning, std::string_view variant, double centerHz, const Interval& time,
               double snrDb = 20);

/// 50 ms at 20 MS/s around 2437 MHz: a Wi-Fi packet, and then FSK at 2442 MHz.
Samples knownAndUnknown();

/// The place of a channel in the plan.
std::size_t channelIndex(Technology technology, int number);

} // namespace bw::test
