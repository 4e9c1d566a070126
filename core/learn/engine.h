// Training, behind an interface. LibTorch implements it in a module that loads on first use, so that the program
// starts without it and MKL cannot stand in for FFTW.
#pragma once

#include "core/base/parallel.h"
#include "core/learn/network.h"

#include <map>
#include <string>

namespace bw::learn {

enum class Optimizer : std::uint8_t { Adam, AdamW, Adamax };

enum class Loss : std::uint8_t {
    CrossEntropy,       ///< Targets are shares that add up to 1.
    BinaryCrossEntropy, ///< On the sigmoid of each output.
    SquaredError,
};

struct Schedule {
    Optimizer optimizer = Optimizer::AdamW;
    Index epochs = 1;
    Index batch = 256;
    double learningRate = 1e-3;
    /// Warm up, then let the rate fall to nothing along a cosine. Otherwise it stays as it is.
    bool anneal = true;
    /// Decoupled decay under AdamW. Under the others, the weight of an L2 penalty on convolutions.
    double weightDecay = 0;
    /// The spread of Gaussian noise that is added to the inputs afresh for each batch.
    double inputNoise = 0;
};

struct Examples {
    Matrix inputs;
    Matrix targets;
};

/// All but the weights that it takes to go on as if training had never stopped.
struct TrainingState {
    Index epochsDone = 0;
    std::map<std::string, std::vector<float>> vectors;
};

struct TrainingRun {
    std::string stage; ///< Its name in progress reports.
    Loss loss;
    Schedule schedule;
    std::uint64_t seed;
    /// The examples of an epoch, which may be new ones each time. Their number stays the same.
    std::function<const Examples&(Index epoch)> examples;
    Progress progress = {};
    TrainingState from = {};
    /// By then the network has that epoch's weights.
    std::function<void(double loss, const std::function<TrainingState()>& state)> afterEpoch = {};
    int threads = threadLimit(); ///< The engine's module cannot ask for itself.
};

class Engine {
public:
    virtual ~Engine() = default;
    /// Goes on from the weights that `network` has, or from random ones.
    virtual void train(Network& network, const TrainingRun& run) const = 0;
    virtual Matrix run(const Network& network, const Matrix& inputs) const = 0;
};

/// Throws an Error if the module cannot be loaded.
const Engine& engine();

} // namespace bw::learn
