#include "app/commands/command_line.h"
#include "core/base/memory.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    bw::keepBuffersMapped();
    const int status = bw::app::runCommandLine(argc, argv);
    delete QCoreApplication::instance(); // only commands that draw make one
    return status;
}
