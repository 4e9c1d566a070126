#include "app/commands/command_line.h"
#include "core/base/memory.h"
#include "core/radio/radio.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv) {
    bw::keepBuffersMapped();
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file sizes then gives an error, as a full disk does
    const int status = bw::app::runCommandLine(argc, argv);
    delete QCoreApplication::instance(); // only commands that draw make one
    if (bw::radio::driversBusy()) {
        std::fflush(nullptr);
        std::_Exit(status);
    }
    return status;
}
