// The training engine, the papers' networks, and model files.
#include "core/base/files.h"
#include "core/learn/model_file.h"
#include "core/learn/recipe.h"
#include "core/waveform/paper_model.h"
#include "tests/support/helpers.h"

using namespace bw;
using namespace bw::learn;
using namespace bw::test;

namespace {

/// Returns the last epoch's loss.
double fit(Network& network, const Examples& examples, Loss loss, const Schedule& schedule) {
    double last = std::numeric_limits<double>::quiet_NaN();
    const auto note = [&](double latest, const std::function<TrainingState()>&) { last = latest; };
    engine().train(network, {.stage = "Training",
                             .loss = loss,
                             .schedule = schedule,
                             .seed = 1,
                             .examples = [&](Index) -> const Examples& { return examples; },
                             .progress = quietly,
                             .afterEpoch = note});
    return last;
}

Examples exclusiveOr() {
    Examples examples{{4, 2}, {4, 1}};
    examples.inputs.values = {0, 0, 0, 1, 1, 0, 1, 1};
    examples.targets.values = {0, 1, 1, 0};
    return examples;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private Q_SLOTS:
    void everyOptimizerLearnsAndBothWaysOfRunningAgree() {
        const Examples examples = exclusiveOr();
        for (const Optimizer optimizer : {Optimizer::Adam, Optimizer::AdamW, Optimizer::Adamax}) {
            Network network = Network::perceptron(std::array<Index, 3>{2, 16, 1});
            QVERIFY(fit(network, examples, Loss::BinaryCrossEntropy, {optimizer, 300, 4, 0.05}) < 0.05);
            const Matrix fast = network.run(examples.inputs);
            for (Index row = 0; row < 4; ++row) {
                QCOMPARE(fast.values[row] > 0, examples.targets.values[row] == 1);
                CHECK_NEAR(fast.values[row], engine().run(network, examples.inputs).values[row], 1e-4);
            }
        }
    }

    void adamaxTakesTheStepsOfItsDefinition() {
        // One bias b, a target of 1 and no input: the gradient of (b - 1)^2 is 2(b - 1).
        Network network{{{.kind = Layer::Kind::Dense, .inputs = 1, .outputs = 1, .weights = {0}, .biases = {0}}}};
        fit(network, {Matrix(std::vector{0.0F}), Matrix(std::vector{1.0F})}, Loss::SquaredError,
            {Optimizer::Adamax, 5, 1, 0.3, false});
        double bias = 0;
        double mean = 0;
        double largest = 0;
        for (int step = 1; step <= 5; ++step) {
            mean = 0.9 * mean + 0.1 * 2 * (bias - 1);
            largest = std::max(0.999 * largest, std::abs(2 * (bias - 1)));
            bias -= 0.3 / (1 - std::pow(0.9, step)) * mean / largest;
        }
        CHECK_NEAR(network.layers[0].biases[0], bias, 1e-5);
    }

    void aBatchThatGoesInPartsTakesTheSameSteps() {
        Examples examples{{70, 1}, {70, 1}};
        for (Index row = 0; row < 70; ++row) {
            examples.inputs.values[row] = row / 70.0F;
            examples.targets.values[row] = row % 3;
        }
        const Layer dense{.kind = Layer::Kind::Dense, .inputs = 1, .outputs = 1, .weights = {0}, .biases = {0}};
        Network whole{{dense}};
        Network parted{{{Layer::Kind::Reshape, 1, 1}, dense}}; // as the papers' convolutions start
        const Schedule schedule{Optimizer::Adam, 30, 70, 0.1, false};
        const double loss = fit(whole, examples, Loss::SquaredError, schedule);
        const double partedLoss = fit(parted, examples, Loss::SquaredError, schedule);
        CHECK_NEAR(partedLoss, loss, 1e-4);
        CHECK_NEAR(parted.layers[1].weights[0], whole.layers[0].weights[0], 1e-3);
    }

    void thePapersNetworksHaveThePublishedShapes() {
        QVERIFY(waveform::paperClassifier(4).fits(4096, 4));
        for (const Index bins : {4096, 8192, 16384}) {
            QVERIFY(waveform::paperWatchdog(bins).fits(bins, bins));
        }
        QVERIFY(!waveform::paperWatchdog(4096).fits(8192, 8192));
        QVERIFY(occupancy::paperNetwork().fits(256, 15));
        QCOMPARE(std::ranges::max(occupancy::paperNetwork().layers, {}, &Layer::inputs).inputs, 126976);
    }

    void modelsReadBackWhole() {
        ModelFile model{{{"task", "waveform"}, {"note", "é"}},
                        {{"net", Network::perceptron(std::array<Index, 3>{2, 3, 1}, 0.1)}},
                        {{"v", {1.5F, -2}}}};
        fit(model.networks["net"], exclusiveOr(), Loss::SquaredError, {});
        model.save(scratch_ / "m.safetensors");
        const ModelFile read = ModelFile::load(scratch_ / "m.safetensors", "waveform");
        QCOMPARE(read.card["note"].get<std::string>(), "é");
        QCOMPARE(read.card["format_version"].get<int>(), 1);
        QVERIFY(read.vectors == model.vectors);
        QCOMPARE(read.network("net", 2, 1).run(exclusiveOr().inputs).values,
                 model.networks["net"].run(exclusiveOr().inputs).values);
    }

    void badModelsAreRefusedByNameAndCause() {
        const std::string good = readFile(shippedModelPath("waveform"), maxModelBytes);
        const auto changed = [&](std::string_view from, std::string_view to) {
            return std::string(good).replace(good.find(from), to.size(), to);
        };
        const std::string notANumber = good.substr(0, good.size() - 4) + "\xFF\xFF\xFF\x7F";
        for (const auto& [bytes, cause] : std::vector<std::pair<std::string, QString>>{
                 {"", "empty"},
                 {"hello, this is text", "not a model"},
                 {good.substr(0, 200), "not a model"},
                 {good.substr(0, good.size() / 2), "cut short"},
                 {notANumber, "not numbers"},
                 {changed(R"(format_version\":1)", R"(format_version\":9)"), "newer Bandwatch"},
                 {changed(R"(features\":2)", R"(features\":9)"), "features that this release does not have"},
                 {changed("temperature", "xemperature"), "damaged"},
                 {changed("dense", "funny"), "cannot run"},
                 {changed("classifier.0.weight", "classifier.9"), "do not match"},
                 {readFile(shippedModelPath("occupancy"), maxModelBytes), "for the occupancy task"}}) {
            const std::filesystem::path path = scratch_.write("bad.safetensors", bytes);
            const QString message = errorOf([&] { waveform::Model::load(path); });
            CHECK_CONTAINS(message, "bad.safetensors: ");
            CHECK_CONTAINS(message, cause);
        }
    }

    void shippedModelsWereMadeFromTheShippedRecipes() {
        for (const auto& [name, task, preset] : {std::tuple("waveform", "waveform", "full"),
                                                 {"occupancy", "occupancy", "full"},
                                                 {"waveform-paper", "waveform", "paper"}}) {
            QCOMPARE(ModelFile::load(shippedModelPath(name), task).card["recipe"].dump(),
                     Recipe::preset(task, preset).card()["recipe"].dump());
        }
    }

    void badRecipesNameTheSetting() {
        Recipe recipe = Recipe::preset("waveform", "quick");
        recipe.set("/classifier/batch", 0);
        CHECK_CONTAINS(errorOf([&] { recipe.schedule("classifier"); }), "/classifier/batch must be from 1");
        recipe.set("/watchdog/hidden", "wide");
        CHECK_CONTAINS(errorOf([&] { recipe.perceptron("watchdog", 1, 1); }),
                       "/watchdog/hidden is missing or of the wrong type");
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
