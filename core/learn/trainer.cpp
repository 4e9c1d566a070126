#include "core/learn/trainer.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <QElapsedTimer>

#include <numeric>

namespace bw::learn {

std::string trainingStage(std::string_view network) {
    return network == "watchdog" ? user::say("Training the watchdog") : user::say("Training the classifier");
}

std::optional<ModelFile> Trainer::recall(const std::string& name) const {
    try {
        return checkpoints.empty() ? std::nullopt
                                   : std::optional(ModelFile::load(
                                         checkpoints / (name + std::string(checkpointExtension)), "checkpoint"));
    } catch (const Error&) {
        return std::nullopt; // that step is then done again
    }
}

void Trainer::keep(const std::string& name, ModelFile piece) const {
    if (!checkpoints.empty()) {
        piece.card["task"] = "checkpoint";
        piece.save(checkpoints / (name + std::string(checkpointExtension)));
    }
}

Matrix Trainer::outputsOf(const Network& network, const Matrix& inputs, std::string_view stage) const {
    const Index rowsPerPart = network.layers.front().kind == Layer::Kind::Dense ? 1024 : 16;
    Matrix outputs(inputs.rows, network.layers.back().outputs);
    parallelFor((inputs.rows + rowsPerPart - 1) / rowsPerPart, stage, progress, [&](Index part) {
        std::vector<Index> rows(std::min(rowsPerPart, inputs.rows - part * rowsPerPart));
        std::iota(rows.begin(), rows.end(), part * rowsPerPart);
        std::ranges::copy(network.run(inputs.select(rows)).values, outputs.row(rows.front()).data());
    });
    return outputs;
}

void Trainer::fit(ModelFile& model, const std::string& name, TrainingRun run, const Accuracy& accuracy) const {
    constexpr int keepEveryMs = 2000;
    Network& network = model.networks.at(name);
    Json scores = Json::array();
    const auto tell = [&](Index epoch) {
        const Json& score = scores.at(epoch);
        if (scored) {
            scored({name, epoch + 1, score[0], score[1].is_number() ? std::optional<double>(score[1]) : std::nullopt});
        }
    };
    if (std::optional<ModelFile> kept = recall(name)) {
        network = std::move(kept->networks.at(name));
        scores = kept->card.at("scores");
        run.from = {std::ssize(scores), std::move(kept->vectors)};
        for (Index epoch = 0; epoch < std::ssize(scores); ++epoch) {
            tell(epoch);
        }
    }
    QElapsedTimer sinceKept;
    run.progress = progress;
    run.afterEpoch = [&](double loss, const std::function<TrainingState()>& state) {
        scores.push_back({loss, accuracy && scored ? Json(accuracy(network)) : Json()});
        if (!checkpoints.empty() &&
            (!sinceKept.isValid() || sinceKept.hasExpired(keepEveryMs) || std::ssize(scores) == run.schedule.epochs)) {
            ModelFile piece{.card = {{"scores", scores}}, .vectors = state().vectors};
            piece.networks[name] = network;
            progress(run.stage, static_cast<double>(scores.size()) / run.schedule.epochs);
            keep(name, std::move(piece));
            sinceKept.start();
        }
        tell(std::ssize(scores) - 1);
    };
    engine().train(network, run);
    model.card["losses"][name] = rounded(scores.back()[0], 4);
}

} // namespace bw::learn
