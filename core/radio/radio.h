// Any radio that SoapySDR has a driver for, as a source. It only receives.
#pragma once

#include "core/source/source.h"

namespace bw::radio {

struct Found {
    std::string label;
    std::string arguments; ///< What opens this very radio.
};

/// Blocks, for seconds with some drivers. Unless `arguments` names a driver, SoapyRemote searches the network too.
std::vector<Found> findRadios(const std::string& arguments = {});

/// Returns at once. The driver runs on a thread of its own, which opens it again whenever it fails or falls silent.
/// If it cannot be opened the first time, and `wasOpen` does not say that it has been, reading throws an Error that
/// names the radio and the cause.
std::unique_ptr<Source> openRadio(const Settings& settings, bool wasOpen = false);

/// Calls a driver on a thread that nobody waits for, since it may never return.
void callDriver(std::function<void()> call);
/// Whether such a thread still runs. The program must then end without running destructors under it.
bool driversBusy();

} // namespace bw::radio
