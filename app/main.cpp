#include "app/commands/command_line.h"
#include "core/base/memory.h"
#include "core/radio/radio.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv) {
    bw::keepBuffersMapped();
    // OpenMP's threads yield while they wait for each other, which makes training several times slower on a busy
    // machine.
    setenv("KMP_USE_YIELD", "0", 0); // NOLINT(concurrency-mt-unsafe): no thread has started
    std::signal(SIGXFSZ, SIG_IGN);   // a limit on file sizes then gives an error, as a full disk does
    const int status = bw::app::runCommandLine(argc, argv);
    delete QCoreApplication::instance(); // only commands that draw make one
    if (bw::radio::driversBusy()) {
        std::fflush(nullptr);
        std::_Exit(status);
    }
    return status;
}
