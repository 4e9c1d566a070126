#include "tests/support/helpers.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/dsp/vector_ops.h"
#include "core/learn/model_file.h"
#include "core/synth/families.h"
#include "core/synth/modulate.h"
#include "core/synth/variants.h"

namespace bw::test {

std::filesystem::path Scratch::write(const std::string& name, std::string_view bytes) const {
    writeFile(*this / name, bytes);
    return *this / name;
}

std::filesystem::path Scratch::write(const std::string& name, SampleSpan samples) const {
    return write(name, std::string_view(reinterpret_cast<const char*>(samples.data()), samples.size_bytes()));
}

void Scratch::makeItHome() const {
    qputenv("XDG_CONFIG_HOME", (*this / "config").c_str());
    qputenv("XDG_DATA_HOME", (*this / "data").c_str());
    qputenv("SOAPY_SDR_PLUGIN_PATH", installedPath("tests/radios").c_str());
    QCoreApplication::setOrganizationName("bandwatch");
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& failure) {
        return failure.what();
    }
    return "no error";
}

const Models& shippedModels() {
    static const Models models{
        waveform::Model::load(learn::shippedModelPath(waveform::task)),
        std::make_shared<occupancy::Model>(occupancy::Model::load(learn::shippedModelPath(occupancy::task)))};
    return models;
}

Samples tone(Index length, double frequency, float amplitude) {
    Samples samples(length);
    for (Index i = 0; i < length; ++i) {
        samples[i] = amplitude * phasor(frequency * i);
    }
    return samples;
}

Samples noise(Index length, double power, std::uint64_t seed) {
    Samples samples(length);
    Random(seed, Purpose::Test).addNoise(samples, power);
    return samples;
}

void addSignal(Samples& samples, std::string_view family, const Box& box, double snrDb, std::uint64_t seed) {
    Random random(seed, Purpose::Test, 1);
    const double ratio = std::min(1.0, 0.5 / box.band.width());
    Samples signal =
        synth::family(family).make(random, std::llround(box.time.length() / ratio), box.band.width() * ratio);
    signal = ratio < 1 ? synth::stretch(signal, ratio, box.time.length(), 1e-6) : signal;
    shiftFrequency(signal, box.band.center());
    setPower(signal, box.band.width() * fromDb(snrDb));
    addAt(samples, box.time.begin, signal);
}

void addPacket(Samples& samples, const Tuning& tuning, std::string_view variant, double centerHz, const Interval& time,
               double snrDb) {
    Random random(time.begin, Purpose::Test);
    const synth::Variant& kind = *std::ranges::find(synth::variants(), variant, &synth::Variant::name);
    const double airRateHz = std::max(2 * tuning.rateHz, 40e6); // so that what lies beyond the span is filtered off
    Samples packet = kind.make(random, std::llround(time.length() * airRateHz / tuning.rateHz), airRateHz);
    shiftFrequency(packet, (centerHz - tuning.toHz(0.0)) / airRateHz);
    setPower(packet, occupiedWidthHz(kind.technology) / tuning.rateHz * fromDb(snrDb));
    addAt(samples, time.begin, synth::stretch(packet, tuning.rateHz / airRateHz, time.length(), 1e-4));
}

Samples knownAndUnknown() {
    Samples scene = noise(1000000);
    addPacket(scene, {20e6, 2437e6}, "OFDM 24", 2437e6, {100000, 300000});
    addSignal(scene, "fsk", {{600000, 900000}, Band::around(0.25, 0.05)}, 20);
    scale(scene, 0.0014F);
    return scene;
}

std::size_t channelIndex(Technology technology, int number) {
    return std::ranges::find_if(channelPlan(),
                                [&](const RadioChannel& channel) {
                                    return channel.technology == technology && channel.number == number;
                                }) -
           channelPlan().begin();
}

} // namespace bw::test
