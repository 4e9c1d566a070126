// The training engine, on LibTorch's tensors and automatic differentiation. It uses CUDA where LibTorch has it.
#include "core/base/error.h"
#include "core/base/words.h"
#include "core/learn/engine.h"

#include <ATen/ATen.h>
#include <ATen/Parallel.h>
#include <omp.h>
#include <torch/csrc/autograd/autograd.h>

#include <mutex>
#include <sys/resource.h>
#include <unistd.h>

namespace bw::learn {
namespace {

using Kind = Layer::Kind;

at::Device device() {
    return at::hasCUDA() ? at::kCUDA : at::kCPU;
}

/// Shares the memory of `values`.
at::Tensor view(const std::vector<float>& values, at::IntArrayRef shape) {
    return at::from_blob(const_cast<float*>(values.data()), shape, at::kFloat);
}

std::vector<float> toVector(const at::Tensor& tensor) {
    const at::Tensor flat = tensor.detach().cpu().contiguous();
    return {flat.const_data_ptr<float>(), flat.const_data_ptr<float>() + flat.numel()};
}

/// A weight and a bias for each layer that has them, in order. A layer without values gets Glorot's.
std::vector<at::Tensor> parametersOf(const Network& network) {
    std::vector<at::Tensor> parameters;
    for (const Layer& layer : network.layers) {
        const std::vector<Index> shape = layer.weightShape();
        if (shape.empty()) {
            continue;
        }
        const double limit = std::sqrt(6.0 / ((layer.inputs + layer.outputs) * layer.kernel[0] * layer.kernel[1]));
        const bool fresh = layer.weights.empty();
        parameters.push_back(
            (fresh ? at::empty(shape).uniform_(-limit, limit) : view(layer.weights, shape)).to(device()));
        parameters.push_back((fresh ? at::zeros({layer.outputs}) : view(layer.biases, {layer.outputs})).to(device()));
    }
    return parameters;
}

/// Adds the squares of the convolutions' weights to `penalty`, if there is one.
at::Tensor forward(const Network& network, const std::vector<at::Tensor>& parameters, at::Tensor values, bool training,
                   at::Tensor* penalty = nullptr) {
    auto parameter = parameters.begin();
    for (const Layer& layer : network.layers) {
        switch (layer.kind) {
        case Kind::Dense:
            values = at::linear(values.flatten(1), parameter[0], parameter[1]);
            parameter += 2;
            break;
        case Kind::Convolution:
        case Kind::TransposedConvolution: {
            const bool transposed = layer.kind == Kind::TransposedConvolution;
            values = at::convolution(values, parameter[0], parameter[1], {layer.stride, 1}, {layer.padding, 0}, {1, 1},
                                     transposed, {transposed ? layer.stride - 1 : 0, 0}, 1);
            if (penalty != nullptr) {
                *penalty = *penalty + parameter[0].square().sum();
            }
            parameter += 2;
            break;
        }
        case Kind::Reshape:
            values = values.reshape({values.size(0), layer.inputs, -1, layer.outputs});
            break;
        case Kind::Relu:
            values = at::relu_(values);
            break;
        case Kind::Dropout:
            values = at::dropout(values, layer.dropout, training);
            break;
        }
    }
    return values.flatten(1);
}

at::Tensor lossOf(Loss loss, const at::Tensor& outputs, const at::Tensor& targets) {
    switch (loss) {
    case Loss::CrossEntropy:
        return at::cross_entropy_loss(outputs, targets);
    case Loss::BinaryCrossEntropy:
        return at::binary_cross_entropy_with_logits(outputs, targets);
    default:
        return at::mse_loss(outputs, targets);
    }
}

/// Adam and its two relatives, after Kingma and Ba. LibTorch's C++ interface has no Adamax.
class AdamFamily {
public:
    AdamFamily(const Schedule& schedule, const std::vector<at::Tensor>& parameters)
        : schedule_(schedule), parameters_(parameters) {
        for (const at::Tensor& parameter : parameters) {
            means_.push_back(at::zeros_like(parameter));
            spreads_.push_back(at::zeros_like(parameter));
        }
    }

    void restore(const TrainingState& state) {
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            for (const auto& [name, tensor] : {std::pair("mean", means_[i]), {"spread", spreads_[i]}}) {
                tensor.copy_(at::tensor(state.vectors.at(name + std::to_string(i))).view(tensor.sizes()));
            }
        }
        steps_ = state.vectors.at("steps").at(0);
    }

    void store(TrainingState& state) const {
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            state.vectors["mean" + std::to_string(i)] = toVector(means_[i]);
            state.vectors["spread" + std::to_string(i)] = toVector(spreads_[i]);
        }
        state.vectors["steps"] = {static_cast<float>(steps_)};
    }

    void step(const std::vector<at::Tensor>& gradients, double rate) {
        constexpr double meanDecay = 0.9;
        constexpr double spreadDecay = 0.999;
        constexpr double epsilon = 1e-8;
        const at::NoGradGuard noGradients;
        ++steps_;
        if (schedule_.optimizer != Optimizer::Adamax) {
            const std::vector<at::Tensor> counts(parameters_.size(), at::full({}, steps_, at::TensorOptions(device())));
            const double decay = schedule_.optimizer == Optimizer::AdamW ? schedule_.weightDecay : 0;
            at::_fused_adamw_(parameters_, gradients, means_, spreads_, {}, counts, rate, meanDecay, spreadDecay, decay,
                              epsilon, false, false);
            return;
        }
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            means_[i].lerp_(gradients[i], 1 - meanDecay);
            spreads_[i] = at::maximum(spreads_[i] * spreadDecay, gradients[i].abs() + epsilon);
            parameters_[i].addcdiv_(means_[i], spreads_[i], -rate / (1 - std::pow(meanDecay, steps_)));
        }
    }

private:
    Schedule schedule_;
    std::vector<at::Tensor> parameters_;
    std::vector<at::Tensor> means_;
    std::vector<at::Tensor> spreads_;
    double steps_ = 0;
};

double rateAt(const Schedule& schedule, double done) {
    constexpr double warmUp = 0.03;
    return schedule.learningRate *
           (schedule.anneal ? std::min(1.0, (done + 1e-3) / warmUp) * (0.5 + 0.5 * std::cos(pi * done)) : 1);
}

struct Descent {
    double loss = 0;
    std::vector<at::Tensor> gradients;
};

/// A batch through the papers' convolutions takes a processor seconds and gigabytes, so there it goes in parts.
Descent descentOn(const Network& network, const std::vector<at::Tensor>& parameters, const TrainingRun& run,
                  double done, const at::Tensor& inputs, const at::Tensor& targets) {
    constexpr Index rowsPerPart = 32;
    const Index rows = inputs.size(0);
    const Index step = network.layers.front().kind == Kind::Dense || at::hasCUDA() ? rows : rowsPerPart;
    const double decay = run.schedule.optimizer != Optimizer::AdamW ? run.schedule.weightDecay : 0;
    Descent descent;
    for (Index first = 0; first < rows; first += step) {
        run.progress(run.stage, done);
        at::Tensor penalty = at::zeros({}, at::TensorOptions(device()));
        const at::Tensor outputs = forward(network, parameters, inputs.slice(0, first, first + step).to(device()), true,
                                           decay > 0 && first == 0 ? &penalty : nullptr);
        const at::Tensor loss = lossOf(run.loss, outputs, targets.slice(0, first, first + step).to(device())) *
                                (static_cast<double>(outputs.size(0)) / rows);
        const std::vector<at::Tensor> gradients = torch::autograd::grad({loss + decay * penalty}, parameters);
        for (std::size_t i = 0; i < gradients.size(); ++i) {
            first == 0 ? descent.gradients.push_back(gradients[i].contiguous())
                       : void(descent.gradients[i] += gradients[i]);
        }
        descent.loss += loss.item<double>();
    }
    return descent;
}

class TorchEngine : public Engine {
public:
    void train(Network& network, const TrainingRun& run) const override {
        std::unique_lock lock(randomState_, std::defer_lock);
        while (!lock.try_lock_for(std::chrono::milliseconds(100))) {
            run.progress(user::say("Waiting for another training run to end or be stopped"), 0);
        }
        at::manual_seed(run.seed);
        std::vector<at::Tensor> parameters = parametersOf(network);
        for (at::Tensor& parameter : parameters) {
            parameter = parameter.clone().requires_grad_();
        }
        AdamFamily optimizer(run.schedule, parameters);
        at::Generator generator = at::globalContext().defaultGenerator(at::kCPU);
        if (run.from.epochsDone > 0) {
            optimizer.restore(run.from);
            generator.set_state(at::tensor(run.from.vectors.at("random")).to(at::kByte));
        }
        for (Index epoch = run.from.epochsDone; epoch < run.schedule.epochs; ++epoch) {
            const double loss = trainEpoch(network, parameters, optimizer, run, epoch);
            if (!std::isfinite(loss)) {
                throw Error(user::say("{}: training diverged; lower the recipe's learning rate", run.stage));
            }
            auto parameter = parameters.begin();
            for (Layer& layer : network.layers) {
                if (!layer.weightShape().empty()) {
                    layer.weights = toVector(*parameter++);
                    layer.biases = toVector(*parameter++);
                }
            }
            if (run.afterEpoch) {
                run.afterEpoch(loss, [&] {
                    TrainingState state{epoch + 1, {{"random", toVector(generator.get_state().to(at::kFloat))}}};
                    optimizer.store(state);
                    return state;
                });
            }
        }
        run.progress(run.stage, 1);
    }

    Matrix run(const Network& network, const Matrix& inputs) const override {
        constexpr Index rowsAtATime = 16; // the papers' activations take megabytes a row
        const at::NoGradGuard noGradients;
        at::internal::lazy_init_num_threads();
        omp_set_num_threads(1);
        const std::vector<at::Tensor> parameters = parametersOf(network);
        std::vector<at::Tensor> parts;
        for (const at::Tensor& rows : view(inputs.values, {inputs.rows, inputs.columns}).split(rowsAtATime)) {
            parts.push_back(forward(network, parameters, rows.to(device()), false));
        }
        const at::Tensor outputs = at::cat(parts);
        Matrix result(outputs.size(0), outputs.size(1));
        result.values = toVector(outputs);
        return result;
    }

private:
    static double trainEpoch(const Network& network, const std::vector<at::Tensor>& parameters, AdamFamily& optimizer,
                             const TrainingRun& run, Index epoch) {
        const Schedule& schedule = run.schedule;
        const Examples& examples = run.examples(epoch);
        const Index count = examples.inputs.rows;
        // A perceptron's threads meet thousands of times a second, and would mostly wait for whichever had yielded.
        const bool yielding = getpriority(PRIO_PROCESS, gettid()) > 0;
        at::set_num_threads(yielding && network.layers.front().kind == Layer::Kind::Dense ? 1 : run.threads);
        const at::Tensor inputs = view(examples.inputs.values, {count, examples.inputs.columns});
        const at::Tensor targets = view(examples.targets.values, {count, examples.targets.columns});
        // Drawing noise costs as much as a small network's pass, so batches take theirs from a pool.
        constexpr Index noiseBatches = 16;
        const at::Tensor noise = schedule.inputNoise > 0
                                     ? at::randn({noiseBatches * schedule.batch, inputs.size(1)}) * schedule.inputNoise
                                     : at::Tensor();
        double total = 0;
        Index seen = 0;
        for (const at::Tensor& rows : at::randperm(count, at::kLong).split(schedule.batch)) {
            const double done = (epoch + static_cast<double>(seen) / count) / schedule.epochs;
            at::Tensor batch = inputs.index_select(0, rows);
            if (noise.defined()) {
                batch += noise.narrow(0, seen % ((noiseBatches - 1) * schedule.batch), rows.size(0));
            }
            const Descent descent = descentOn(network, parameters, run, done, batch, targets.index_select(0, rows));
            optimizer.step(descent.gradients, rateAt(schedule, done));
            total += descent.loss * rows.size(0);
            seen += rows.size(0);
        }
        return total / count;
    }

    mutable std::timed_mutex randomState_; // LibTorch's generator is global, so runs take turns
};

} // namespace
} // namespace bw::learn

extern "C" const bw::learn::Engine* bandwatchEngine() {
    static const bw::learn::TorchEngine engine;
    return &engine;
}
