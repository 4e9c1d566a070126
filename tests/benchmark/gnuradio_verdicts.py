"""Scores `bandwatch analyze` on signals from GNU Radio's modulators, which share no code with the training data.

    gnuradio_verdicts.py BANDWATCH [SEED]
"""

import collections
import json
import subprocess
import sys
import tempfile

import numpy as np
from gnuradio import analog, blocks, digital, dtv, gr
from gnuradio import filter as filters

LENGTH = 1 << 19
random = np.random.default_rng(int(sys.argv[2]) if len(sys.argv) > 2 else 2027)


def run(*chain):
    graph, sink = gr.top_block(), blocks.vector_sink_c()
    graph.connect(*chain, blocks.head(gr.sizeof_gr_complex, LENGTH), sink)
    graph.run()
    return np.array(sink.data())


def numbers(below=256, together=1):
    return blocks.vector_source_b(random.integers(0, below, (1 << 20) // together * together).tolist(), True, together)


def speech(rate, top):
    """Noise that falls with frequency and swells three times a second."""
    hertz = np.fft.rfftfreq(LENGTH, 1 / rate)
    shape = ((hertz > 100) & (hertz < top)) / np.hypot(1, hertz / 600)
    sound = np.fft.irfft(np.fft.rfft(random.normal(size=LENGTH)) * shape)
    sound *= 0.55 + 0.45 * np.sin(6 * np.pi * np.arange(LENGTH) / rate)
    return blocks.vector_source_f((sound / np.abs(sound).max()).tolist(), True)


def points(values):
    return digital.chunks_to_symbols_bc([complex(value) for value in values])


def root_raised_cosine(roll_off, per_symbol=2, interpolation=1):
    taps = filters.firdes.root_raised_cosine(1, per_symbol, 1, roll_off, 50 * per_symbol + 1)
    return filters.interp_fir_filter_ccf(interpolation, taps)


def dvb_t(mode, size, guard, guards_in_symbol):
    cells, qam = size * 189 // 256, dtv.MOD_64QAM
    return run(
        numbers(64, cells),
        dtv.dvbt_map(cells, qam, dtv.NH, mode, 1),
        dtv.dvbt_reference_signals(gr.sizeof_gr_complex, cells, size, qam, dtv.NH, dtv.C2_3, dtv.C2_3, guard, mode, 1, 0),
        digital.ofdm_cyclic_prefixer(size, size + size // guards_in_symbol, 0, ""),
    )


def ofdm_packets(bits):
    packets = blocks.stream_to_tagged_stream(1, 1, 48 * bits, "length")
    return run(numbers(), packets, digital.ofdm_tx(64, 16, "length", bps_payload=bits))


def dvb_s2(constellation, count, roll_off):
    settings = dtv.FECFRAME_NORMAL, dtv.C3_4, constellation
    return run(
        numbers(count),
        dtv.dvbs2_modulator_bc(*settings, dtv.INTERPOLATION_OFF),
        dtv.dvbs2_physical_cc(*settings, dtv.PILOTS_ON, 0),
        root_raised_cosine(roll_off),
    )


def keyed(constellation, per_symbol, roll_off):
    return run(numbers(), digital.generic_mod(constellation.base(), False, per_symbol, True, roll_off))


def sweep(shape, period, width):
    return run(analog.sig_source_f(1, shape, 1 / period, width, -width / 2), analog.frequency_modulator_fc(2 * np.pi))


def signals():
    """Each one's verdict, name and samples."""
    yield "ofdm", "DVB-T 2k 1/4", dvb_t(dtv.T2k, 2048, dtv.GI_1_4, 4)
    yield "ofdm", "DVB-T 2k 1/32", dvb_t(dtv.T2k, 2048, dtv.GI_1_32, 32)
    yield "ofdm", "DVB-T 8k 1/8", dvb_t(dtv.T8k, 8192, dtv.GI_1_8, 8)
    yield "ofdm", "DVB-T 8k 1/32", dvb_t(dtv.T8k, 8192, dtv.GI_1_32, 32)
    yield "ofdm", "BPSK packets", ofdm_packets(1)
    yield "ofdm", "QPSK packets", ofdm_packets(2)
    yield "sc", "BPSK", keyed(digital.constellation_bpsk(), 4, 0.35)
    yield "sc", "QPSK", keyed(digital.constellation_qpsk(), 2, 0.35)
    yield "sc", "8-PSK", keyed(digital.constellation_8psk(), 8, 0.5)
    yield "sc", "16-QAM", keyed(digital.constellation_16qam(), 4, 0.2)
    yield "sc", "DVB-S2 QPSK", dvb_s2(dtv.MOD_QPSK, 4, 0.35)
    yield "sc", "DVB-S2 16-APSK", dvb_s2(dtv.MOD_16APSK, 16, 0.2)
    yield "sc", "DVB-S2 32-APSK", dvb_s2(dtv.MOD_32APSK, 32, 0.05)
    eight_levels = points(np.arange(-7, 8, 2) + 1.25)
    yield "sc", "8-VSB", run(numbers(8), eight_levels, blocks.rotator_cc(-np.pi / 2), root_raised_cosine(0.1152))
    yield "lfm", "Sawtooth", sweep(analog.GR_SAW_WAVE, 4000, 0.4)
    yield "lfm", "Slow sawtooth", sweep(analog.GR_SAW_WAVE, 131072, 0.4)
    yield "lfm", "Triangle", sweep(analog.GR_TRI_WAVE, 20000, 0.3)
    yield "unknown", "GMSK", run(numbers(), digital.gmsk_mod(4, 0.3))
    yield "unknown", "GFSK", run(numbers(), digital.gfsk_mod(8, 0.32 * np.pi / 8, 0.5))
    yield "unknown", "CPFSK", run(numbers(2), analog.cpfsk_bc(1.0, 1, 8))
    four_levels = points([-3, -1, 1, 3]), root_raised_cosine(0.2, 10, 10), blocks.complex_to_real()
    yield "unknown", "4-FSK", run(numbers(4), *four_levels, analog.frequency_modulator_fc(0.85))
    yield "unknown", "OOK", run(numbers(2), points([0, 1]), blocks.repeat(gr.sizeof_gr_complex, 20))
    yield "unknown", "Wide FM", run(speech(48000, 15000), analog.wfm_tx(48000, 480000))
    yield "unknown", "Narrow FM", run(speech(8000, 3000), analog.nbfm_tx(8000, 32000))
    yield "unknown", "AM", run(speech(24000, 4500), blocks.add_const_ff(1.1), blocks.float_to_complex())
    yield "unknown", "SSB", run(speech(12000, 3000), filters.hilbert_fc(201), blocks.rotator_cc(-np.pi / 4))


def width_of(samples):
    """Of 99% of the power, in cycles per sample."""
    power = (np.abs(np.fft.fft(samples.reshape(-1, 4096) * np.hanning(4096))) ** 2).sum(0)
    low, high = np.searchsorted(np.cumsum(np.fft.fftshift(power)) / power.sum(), [0.005, 0.995])
    return max((high - low) / 4096, 0.02)


def received(samples, snr_db, off_centre):
    """With an SNR in its band. Off the centre it has twice the rate, and an echo."""
    if off_centre:
        samples = np.fft.ifft(np.insert(np.fft.fft(samples), LENGTH // 2, np.zeros(LENGTH)))
        samples += 0.35 * np.exp(2j * np.pi * random.random()) * np.roll(samples, int(1.5 / width_of(samples)))
    noise = random.normal(size=(len(samples), 2)) @ [1, 1j] * np.sqrt(10 ** (-snr_db / 10) / width_of(samples) / 2)
    offset = random.uniform(-1, 1) * (0.15 if off_centre else 0.001)
    samples = samples * np.exp(2j * np.pi * offset * np.arange(len(samples)))
    return 0.05 * (samples / np.sqrt(np.mean(np.abs(samples) ** 2)) + noise)


def verdict_on(samples):
    """The one that holds most energy."""
    with tempfile.NamedTemporaryFile(suffix=".cf32") as file:
        samples.astype(np.complex64).tofile(file.name)
        lines = subprocess.check_output([sys.argv[1], "analyze", file.name, "--rate", "10M", "--json"]).splitlines()
    energies = collections.Counter(nothing=0)
    for emission in map(json.loads, lines):
        energies[emission["verdict"]] += 10 ** (emission["power_dbfs"] / 10) * emission["sample_count"]
    return energies.most_common(1)[0][0]


gr.logging().set_default_level(gr.log_levels.err)
CONDITIONS = [(25, False), (12, True), (5, True)]
print(f"{'':28}", *(f"{f'{snr_db} dB':8}" for snr_db, _ in CONDITIONS))
right = []
for truth, name, samples in signals():
    verdicts = [verdict_on(received(samples, *condition)) for condition in CONDITIONS]
    right += [verdict == truth for verdict in verdicts]
    print(f"{name:18} {truth:9}", *(f"{'right' if verdict == truth else verdict:8}" for verdict in verdicts))
print(f"{sum(right)} of {len(right)} are right")
