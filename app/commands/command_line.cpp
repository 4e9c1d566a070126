#include "app/commands/command_line.h"

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "core/base/quantity.h"
#include "core/learn/recipe.h"

#include <CLI/CLI.hpp>

#include <format>

namespace bw::app {
namespace {

constexpr Index longestFrame = 1 << 24;

/// Declares the options of each command, and what they set.
class Grammar {
public:
    explicit Grammar(Options& options) : options_(options) {
        top_.require_subcommand(0, 1);
        top_.set_version_flag("--version", "Bandwatch " BANDWATCH_VERSION);
        addCommon(top_);
        addInput(top_, false);
        addRadio(top_);
        top_.add_option("--screenshot", options_.screenshot,
                        "Save the window as PNG, SVG or PDF once the analysis is on screen, and exit");
        choice(top_, "--plot", plotNames, "Save only this part of it", [this](std::size_t index) {
            options_.plot = index;
        })->needs("--screenshot");
        top_.add_option_function<std::pair<std::string, std::string>>(
                "--zoom",
                [this](const auto& edges) {
                    options_.zoomHz = {parseQuantity(edges.first).value_or(NAN),
                                       parseQuantity(edges.second).value_or(NAN)};
                    if (!(options_.zoomHz->width() > 0)) {
                        throw CLI::ValidationError("--zoom", "write it like 2430M:2440M");
                    }
                },
                "The frequencies to show, such as 2430M:2440M")
            ->delimiter(':');
        top_.add_option("--size", options_.size, "The window's width and height, such as 1366x768")
            ->delimiter('x')
            ->check(CLI::Range(480, 8192));
        top_.add_flag("--reset-settings", options_.resetSettings,
                      "Forget the layout, display, rules, bookmarks and chosen models");
        addFileCommands();
        addEvidenceCommands();
        addLearningCommands();
        CLI::App& devices = command("devices", "List radios", runDevices);
        devices.add_option("--device", options_.input.device, "Search only for these, such as driver=hackrf");
        addJson(devices);
    }

    CLI::App& top() { return top_; }
    void run() const { chosen_(options_); }

private:
    CLI::App& command(const std::string& name, const std::string& help, void (*action)(const Options&)) {
        CLI::App& app = *top_.add_subcommand(name, help)->parse_complete_callback([this, action] { chosen_ = action; });
        addCommon(app);
        return app;
    }

    void addCommon(CLI::App& app) {
        app.add_option_function<int>("--threads", setThreadLimit, "The most worker threads")
            ->check(CLI::Range(1, 4096));
        app.add_option("--model", options_.models.files,
                       "Replaces the shipped model for its task; 'paper' is the waveform paper's")
            ->allow_extra_args(false);
        choice(
            app, "--regions", waveform::regionDesignNames, "The watchdog's region design",
            [this](std::size_t index) { options_.models.regions.design = static_cast<waveform::RegionDesign>(index); });
        app.add_option("--false-alarms", options_.models.regions.falseAlarmPercent,
                       "The percentage of known frames that may fall outside their region")
            ->check(CLI::Range(waveform::falseAlarmPercents.front(), waveform::falseAlarmPercents.back()));
        app.add_flag("--force", options_.force, "Replace files that exist");
    }

    template <typename Names>
    static CLI::Option* choice(CLI::App& app, const std::string& name, const Names& names, const std::string& help,
                               const std::function<void(std::size_t)>& choose) {
        const std::vector<std::string> all(names.begin(), names.end());
        const auto take = [all, choose](const std::string& given) {
            choose(std::ranges::find(all, given) - all.begin());
        };
        return app.add_option_function<std::string>(name, take, help)->check(CLI::IsMember(all));
    }

    template <typename Target>
    static CLI::Option* quantity(CLI::App& app, const std::string& name, Target& target, double least,
                                 const std::string& help) {
        const auto take = [name, &target, least](const std::string& given) {
            const double value = parseQuantity(given).value_or(std::numeric_limits<double>::infinity());
            if (value < least || std::abs(value) > io::greatestRateHz) {
                throw CLI::ValidationError(
                    name, std::format("'{}' is not a usable value; write it like 20e6, 20M or 2.437GHz", given));
            }
            target = value;
        };
        return app.add_option_function<std::string>(name, take, help)->type_name("NUMBER");
    }

    void addJson(CLI::App& app) { app.add_flag("--json", options_.json, "Write JSON Lines"); }

    void addOverrides(CLI::App& app) {
        io::Overrides& overrides = options_.input.overrides;
        app.add_option_function<std::string>(
            "--format",
            [&overrides](const std::string& name) {
                overrides.type = io::DataType::parse(name);
                if (!overrides.type) {
                    throw CLI::ValidationError(
                        "--format", std::format("'{}' is not a SigMF datatype, such as ci16_le, cf32_le or cu8", name));
                }
            },
            "The samples' SigMF datatype, such as ci16_le");
        quantity(app, "--rate", overrides.rateHz, io::leastRateHz, "Samples a second");
        quantity(app, "--center", overrides.centerHz, -io::greatestRateHz, "The centre frequency");
        app.add_option("--channel", overrides.channel, "Which channel of a recording with several, from 0");
        app.add_option("--member", overrides.member, "Which recording of a SigMF archive with several");
    }

    void addInput(CLI::App& app, bool required) {
        app.add_option("FILE", options_.input.file,
                       "A SigMF, WAV, sdriq or raw IQ file; for a command, - is standard input")
            ->required(required);
        addOverrides(app);
    }

    CLI::Option* addRadio(CLI::App& app, bool orFile = true) {
        CLI::Option* device =
            app.add_option("--device", options_.input.device, "A SoapySDR radio, such as driver=hackrf");
        if (orFile) {
            device->excludes("FILE");
        }
        app.add_option("--gain", options_.input.gainDb, "The radio's gain in dB")->needs(device);
        app.add_flag("--sweep", options_.input.sweep, "Step the radio across 2400 to 2483.5 MHz")->needs(device);
        return device;
    }

    CLI::Option* addSeconds(CLI::App& app) {
        return app.add_option("--seconds", options_.input.seconds, "How much to take; without it, until Ctrl-C")
            ->check(CLI::Range(1e-6, 1e7));
    }

    void addEvidenceCommands() {
        CLI::App& record = command("record", "Record a radio, or else the simulated band, to SigMF", runRecord);
        record.add_option("OUT", options_.out, "A name that ends in .sigmf-meta")->required();
        addOverrides(record);
        CLI::Option* device = addRadio(record, false);
        addSeconds(record);
        record.get_option("--format")->description("cf32_le, or ci16_le for half the size");
        record.get_option("--rate")->needs(device);
        record.get_option("--center")->needs(device);

        CLI::App& log = command("log", "The signal log, as CSV", runLog);
        log.add_option("FILE", options_.log, "Another log than the usual one");
        log.add_option("--verdict", options_.logFilter.verdict, "Only signals with this verdict");
        quantity(log, "--from", options_.logFilter.bandHz.low, -io::greatestRateHz,
                 "Only signals above this frequency");
        quantity(log, "--to", options_.logFilter.bandHz.high, -io::greatestRateHz, "Only signals below this frequency");
    }

    /// For a command that reads a file, or a radio for a time.
    CLI::Option* addFileOrRadio(CLI::App& app) {
        addInput(app, false);
        CLI::Option* device = addRadio(app);
        addSeconds(app)->needs(device);
        app.final_callback([this] {
            if (options_.input.file.empty() && !options_.input.device) {
                throw CLI::RequiredError("FILE or --device");
            }
        });
        addJson(app);
        app.add_flag("--csv", options_.csv, "Write CSV")->excludes("--json");
        return device;
    }

    void addFileCommands() {
        CLI::App& info = command("info", "Describe a recording", runInfo);
        addInput(info, true);
        addJson(info);
        info.add_flag("--verify", options_.verify, "Check the samples against the metadata's core:sha512");

        CLI::App& extract =
            command("extract", "Save a box as a SigMF recording, shifted to zero and at a lower rate", runExtract);
        addInput(extract, true);
        extract.add_option("--out", options_.out, "A name that ends in .sigmf-meta")->required();
        extract.add_option("--start", options_.start, "Its first sample")
            ->transform(wholeNumber())
            ->check(CLI::Range(Index{0}, Index{1} << 60));
        extract.add_option("--count", options_.count, "Its length in samples")
            ->transform(wholeNumber())
            ->check(CLI::Range(Index{1}, Index{1} << 60));
        quantity(extract, "--offset", options_.offsetHz, -io::greatestRateHz, "Its distance from the centre")
            ->needs(quantity(extract, "--bandwidth", options_.bandwidthHz, io::leastRateHz, "Its width"));

        CLI::App& spectrum = command("spectrum", "The spectrum of all samples, as CSV", runSpectrum);
        addInput(spectrum, true);
        spectrum.add_option("--fft", options_.spectrum.size, "Points in each transform")
            ->check(CLI::Range(leastFftSize, greatestFftSize));
        std::vector<std::string_view> windowNames(windows.size());
        std::ranges::transform(windows, windowNames.begin(), &Window::name);
        choice(spectrum, "--window", windowNames, "The FFT window",
               [this](std::size_t index) { options_.spectrum.window = windows[index]; });
        const CLI::Option* overlap = spectrum
                                         .add_option("--overlap", options_.spectrum.overlap,
                                                     "The share of a transform that the next one repeats")
                                         ->check(CLI::Range(0.0, 0.99));
        spectrum.final_callback([this, overlap] {
            options_.spectrum.overlap = overlap->empty() ? options_.spectrum.window.overlap : options_.spectrum.overlap;
        });

        CLI::App& classify = command("classify", "One verdict for each consecutive frame", runClassify);
        addInput(classify, true);
        classify.add_option("--frame", options_.frame, "Samples in a frame")
            ->required()
            ->transform(wholeNumber())
            ->check(CLI::Range(Index{1}, longestFrame));
        CLI::Option* bandwidth = quantity(classify, "--bandwidth", options_.bandwidthHz, io::leastRateHz,
                                          "Judge one channel of about this width, and not the strongest signal");
        quantity(classify, "--offset", options_.offsetHz, -io::greatestRateHz,
                 "That channel's distance from the centre")
            ->needs(bandwidth);
        addJson(classify);

        CLI::App& analyze = command("analyze", "Find every emission and judge it", runAnalyze);
        CLI::Option* analyzedRadio = addFileOrRadio(analyze);
        analyze.add_option("--annotate", options_.out, "Also write the verdicts as SigMF annotations")
            ->excludes(analyzedRadio);
        analyze
            .add_option_function<std::string>(
                "--log", [this](const std::string& path) { options_.log = path; },
                "Also add them to the signal log, or to this one")
            ->expected(0, 1)
            ->needs(analyzedRadio);

        CLI::App& occupancy = command("occupancy", "The duty cycle of each 2.4 GHz channel", runOccupancy);
        CLI::Option* mappedRadio = addFileOrRadio(occupancy);
        occupancy.add_flag("--snapshots", options_.snapshots, "Judge each 128 samples of one 10 MS/s sub-band alone")
            ->excludes(mappedRadio)
            ->excludes("--csv");
        occupancy.add_option("--every", options_.everyS, "Report each so many seconds on their own")
            ->check(CLI::Range(0.01, 1e7))
            ->excludes("--snapshots")
            ->excludes("--csv");
    }

    /// Lets a count be written like any other number, as `1e5` or `100k`.
    static CLI::Validator wholeNumber() {
        return {[](std::string& given) {
                    const std::optional<double> value = parseQuantity(given);
                    given = value && *value == std::floor(*value) ? std::format("{:.0f}", *value) : given;
                    return std::string();
                },
                ""};
    }

    CLI::App& learningCommand(const std::string& name, const std::string& help, void (*action)(const Options&),
                              const std::string& countHelp, Index mostCount) {
        CLI::App& app = command(name, help, action);
        app.add_option("--task", options_.task)->required()->check(CLI::IsMember({"waveform", "occupancy"}));
        app.add_option("--out", options_.out, "Where the result goes")->required();
        app.add_option("--seed", options_.seed, "Decides all that is random");
        app.add_option("--count", options_.count, countHelp)
            ->transform(wholeNumber())
            ->check(CLI::Range(Index{1}, mostCount));
        return app;
    }

    /// An option that changes one setting of whichever recipe the dataset starts from.
    template <typename Value>
    CLI::Option* requestOption(CLI::App& app, const std::string& name, Value dataset::Request::* member,
                               const std::string& help) {
        return app.add_option_function<Value>(
            name,
            [this, member](const Value& value) {
                options_.requestChanges.emplace_back(
                    [member, value](dataset::Request& request) { request.*member = value; });
            },
            help);
    }

    void addGenerate() {
        using dataset::Request;
        CLI::App& generate =
            learningCommand("generate", "Write a labelled SigMF dataset, or with --out NAME.json its recipe",
                            runGenerate, "Examples", 100000000);
        generate.add_option("--recipe", options_.recipe, "Start from a dataset's recipe")
            ->excludes(generate.add_option("--preset", options_.preset,
                                           "Start from a paper's set: paper, paper-watchdog or paper-single"));
        requestOption(generate, "--families,--classes", &Request::classes,
                      "Waveform families, taken in turn, or snapshot classes")
            ->delimiter(',');
        requestOption(generate, "--modulations", &Request::modulations, "Constellations, or the technologies' variants")
            ->delimiter(',');
        requestOption(generate, "--frame", &Request::frameSamples, "Samples in each waveform")
            ->transform(wholeNumber())
            ->check(CLI::Range(1024, 1 << 22));
        generate.add_option("--snr-min", options_.lowestSnrDb, "In dB")->check(CLI::Range(-100, 100));
        generate.add_option("--snr-max", options_.highestSnrDb, "In dB")->check(CLI::Range(-100, 100));
        generate
            .add_option_function<std::pair<Index, Index>>(
                "--shard",
                [this](const std::pair<Index, Index>& shard) {
                    const auto [number, of] = shard;
                    if (of < 1 || of > 1000000 || number < 0 || number > of) {
                        throw CLI::ValidationError("--shard", "write it like 3/8");
                    }
                    options_.shard = {number == 0 ? of : number, of};
                },
                "Only part I of N, such as 3/8. Part 0 is part N, so jobs may count from either")
            ->delimiter('/');
    }

    void addLearningCommands() {
        addGenerate();
        CLI::App& train = learningCommand("train", "Train a model", runTrain,
                                          "Generated examples, in place of the recipe's number", 2000000);
        CLI::Option* preset = choice(train, "--preset", learn::presets, "A shipped recipe", [this](std::size_t index) {
            options_.preset = std::string(learn::presets[index]);
        });
        train.add_option("--recipe", options_.recipe, "A recipe of your own")->excludes(preset);
        train.add_option("--set", options_.settings, "Change one of the recipe's settings, as /watchdog/bins=8192");
        train.add_option("--epochs", options_.epochs, "In place of the recipe's numbers")->check(CLI::Range(1, 100000));
        CLI::Option* data =
            train.add_option("--data", options_.data, "Annotated recordings, or datasets' recipes, to learn from");
        train.add_flag("--with-generated", options_.withGenerated, "Learn from generated data too")->needs(data);
        train.add_option("--checkpoints", options_.checkpoints,
                         "A folder that keeps the work so far; the same command then resumes");
        addOverrides(train);

        CLI::App& teach = command("teach", "Teach a waveform model from a few labelled signals", runTeach);
        teach.add_option("--data", options_.data, "Recordings with labels")->required();
        teach.add_option("--out", options_.out, "Where the new model goes")->required();
        addOverrides(teach);

        CLI::App& evaluate =
            learningCommand("evaluate", "Measure a model", runEvaluate, "The size of each study; 40 by default", 5000);
        CLI::Option* studies = evaluate.add_option("--study", options_.studies, "Only these studies")->delimiter(',');
        evaluate.add_option("--data", options_.data, "Annotated SigMF recordings to measure on")->excludes(studies);
        evaluate.add_option("--compare", options_.compare,
                            "Further waveform models, whose watchdogs are drawn beside this one's");
        evaluate.add_option("--set", options_.settings,
                            "Change the recipe that the unseen study trains with, as /count=50000");
        addOverrides(evaluate);
    }

    Options& options_;
    CLI::App top_{
        "Bandwatch: a spectrum analyzer that says what each signal is. Without a command it opens its window.",
        "bandwatch"};
    void (*chosen_)(const Options&) = runWindow;
};

} // namespace

int runCommandLine(int count, const char* const* arguments) {
    constexpr int failed = 1;
    constexpr int wrongUsage = 2;
    Options options;
    Grammar grammar(options);
    try {
        grammar.top().parse(count, arguments);
        grammar.run();
        flushOutput();
        return 0;
    } catch (const CLI::Success& request) { // for help or the version
        return grammar.top().exit(request);
    } catch (const CLI::ParseError& mistake) {
        tell(std::format("{}; see --help", mistake.what()));
        return wrongUsage;
    } catch (const UsageError& mistake) {
        tell(mistake.what());
        return wrongUsage;
    } catch (const std::exception& failure) {
        tell(failure.what());
        return failed;
    }
}

} // namespace bw::app
