"""The baseline: GNU Radio's mean spectrum of a ci16 file. Prints the seconds that its flowgraph ran."""

import sys
import time

from gnuradio import blocks, fft, gr

SIZE = 4096
BUFFER = 1 << 19  # samples; at its default size the flowgraph runs at a third of the speed

stages = [
    (blocks.file_source(2 * gr.sizeof_short, sys.argv[1]), BUFFER),
    (blocks.interleaved_short_to_complex(True, False, 32768), BUFFER),
    (blocks.stream_to_vector(gr.sizeof_gr_complex, SIZE), BUFFER // SIZE),
    (fft.fft_vcc(SIZE, True, fft.window.hann(SIZE), True, 1), BUFFER // SIZE),
    (blocks.complex_to_mag_squared(SIZE), BUFFER // SIZE),
    (blocks.integrate_ff(64, SIZE), BUFFER // SIZE),
    (blocks.nlog10_ff(10, SIZE), BUFFER // SIZE),
]
for block, items in stages:
    block.set_min_output_buffer(items)
graph = gr.top_block()
graph.connect(*(block for block, _ in stages), blocks.null_sink(gr.sizeof_float * SIZE))
start = time.perf_counter()
graph.run()
print(time.perf_counter() - start)
