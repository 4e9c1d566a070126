#include "app/commands/command_line.h"

#include <QCoreApplication>

#include <malloc.h>

int main(int argc, char** argv) {
    // Sample buffers of some megabytes come and go many times a second. By default each would be mapped afresh, and
    // page faults would take more time than the transforms.
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread exists yet
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
    // NOLINTEND(concurrency-mt-unsafe)
    const int status = bw::app::runCommandLine(argc, argv);
    delete QCoreApplication::instance(); // only commands that draw make one
    return status;
}
