#include "core/dataset/dataset.h"

#include "core/base/files.h"
#include "core/base/words.h"
#include "core/dataset/generate.h"
#include "core/detect/regions.h"
#include "core/waveform/model.h"

#include <map>
#include <numeric>
#include <set>

namespace bw::dataset {
namespace {

constexpr Index testEvery = 5;
constexpr Index mostWaveforms = 2000000;

/// What goes to one side whole: a recording, and one of its bursts or all of them.
using Unit = std::pair<std::size_t, Index>;

std::set<Unit> chooseForTest(const std::map<std::string, std::set<Unit>>& byLabel, std::uint64_t seed) {
    std::map<Unit, bool> inTest;
    // The rarest labels choose first, since a unit may hold several.
    std::vector<std::vector<Unit>> lists;
    lists.reserve(byLabel.size());
    for (const auto& [label, units] : byLabel) {
        lists.emplace_back(units.begin(), units.end());
    }
    std::ranges::stable_sort(lists, {}, &std::vector<Unit>::size);
    for (std::vector<Unit>& units : lists) {
        std::ranges::sort(
            units, {}, [&](const Unit& unit) { return Random(seed + unit.first, Purpose::Test, unit.second).next(); });
        Index wanted = units.size() > 1 ? (std::ssize(units) + testEvery - 1) / testEvery : 0;
        wanted -= std::ranges::count_if(units, [&](const Unit& unit) { return inTest.contains(unit) && inTest[unit]; });
        for (const Unit& unit : units) {
            wanted -= inTest.try_emplace(unit, wanted > 0).second ? 1 : 0;
        }
    }
    std::set<Unit> chosen;
    for (const auto& [unit, tested] : inTest) {
        if (tested) {
            chosen.insert(unit);
        }
    }
    return chosen;
}

/// The same samples may come under several names, and as two recordings they could end up in both parts.
void addOnce(io::Recording recording, std::vector<io::Recording>& recordings) {
    const auto same = std::ranges::find_if(recordings, [&](const io::Recording& other) {
        std::error_code absent;
        return std::filesystem::equivalent(other.layout().dataPath, recording.layout().dataPath, absent);
    });
    if (same == recordings.end()) {
        recordings.push_back(std::move(recording));
        return;
    }
    std::vector<io::Annotation> all = same->layout().annotations;
    std::multimap<Index, const io::Annotation*> byStart;
    for (const io::Annotation& annotation : same->layout().annotations) {
        byStart.emplace(annotation.time.begin, &annotation);
    }
    for (const io::Annotation& annotation : recording.layout().annotations) {
        const auto [first, last] = byStart.equal_range(annotation.time.begin);
        if (std::none_of(first, last, [&](const auto& entry) { return entry.second->matches(annotation); })) {
            all.push_back(annotation);
        }
    }
    *same = same->withAnnotations(all);
}

} // namespace

std::vector<Index> burstsOf(const io::Recording& recording) {
    const std::vector<io::Annotation>& all = recording.layout().annotations;
    std::vector<Index> order(all.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<Index> bursts = order;
    if (recording.layout().generated) { // its examples touch, but have nothing in common
        return bursts;
    }
    std::ranges::sort(order, {}, [&](Index i) { return all[i].time.begin; });
    constexpr Index nearly = 64;
    detect::Grouping grouping(std::ssize(all));
    std::vector<Index> open;
    for (const Index i : order) {
        std::erase_if(open, [&](Index k) { return all[k].time.end + nearly < all[i].time.begin; });
        for (const Index k : open) {
            const Band everywhere{-io::greatestRateHz, io::greatestRateHz};
            if (all[i].bandHz.value_or(everywhere).overlap(all[k].bandHz.value_or(everywhere)) > 0) {
                grouping.join(i, k);
            }
        }
        open.push_back(i);
    }
    for (const std::vector<Index>& group : grouping.groups()) {
        for (const Index i : group) {
            bursts[i] = group.front();
        }
    }
    return bursts;
}

Dataset Dataset::open(std::string_view task, const std::vector<std::filesystem::path>& paths,
                      const io::Overrides& overrides) {
    Dataset dataset;
    const Index most = task == waveform::task ? mostWaveforms : mostSnapshots;
    Index count = 0;
    for (const std::filesystem::path& path : paths) {
        if (extensionOf(path) != ".json") {
            addOnce(io::Recording(path, overrides), dataset.recordings);
            continue;
        }
        const Request request = Request::load(path);
        count += request.count;
        if (request.task != task || count > most) {
            throw Error(path, request.task != task
                                  ? user::say("the dataset is for the {} task, not for {}", request.task, task)
                                  : user::say("the datasets have more than the limit of {} examples", most));
        }
        dataset.generated.emplace_back(request, Interval{0, request.count});
    }
    return dataset;
}

Dataset Dataset::takeTestPart(std::uint64_t seed) {
    Dataset test{.testPart = true};
    for (auto& [request, numbers] : generated) {
        test.generated.emplace_back(request, Interval{numbers.end - numbers.length() / testEvery, numbers.end});
        numbers.end = test.generated.back().second.begin;
        if (!request.forWaveforms()) { // one seed's snapshots are all cut from the same packets
            test.generated.back().first.seed = Random(request.seed, Purpose::Test).next();
        }
    }
    std::vector<std::vector<Index>> bursts;
    std::map<std::string, std::set<Unit>> inBursts;
    std::map<std::string, std::set<Unit>> inRecordings;
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        bursts.push_back(burstsOf(recordings[i]));
        for (std::size_t k = 0; k < bursts[i].size(); ++k) {
            if (const io::Annotation& annotation = recordings[i].layout().annotations[k]; isNamed(annotation)) {
                inBursts[annotation.label].insert({i, bursts[i][k]});
                inRecordings[annotation.label].insert({i, -1});
            }
        }
    }
    const bool whole = std::ranges::all_of(inRecordings, [](const auto& entry) { return entry.second.size() >= 3; });
    const std::set<Unit> chosen = chooseForTest(whole ? inRecordings : inBursts, seed);
    const std::vector<io::Recording> all = std::exchange(recordings, {});
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::array<std::vector<io::Annotation>, 2> sides;
        for (std::size_t k = 0; k < bursts[i].size(); ++k) {
            if (const io::Annotation& annotation = all[i].layout().annotations[k]; isNamed(annotation)) {
                sides[chosen.contains({i, whole ? -1 : bursts[i][k]}) ? 1 : 0].push_back(annotation);
            }
        }
        if (!sides[0].empty() || sides[1].empty()) { // one with no labels stays, to be refused by name
            recordings.push_back(all[i].withAnnotations(sides[0]));
        }
        if (!sides[1].empty()) {
            test.recordings.push_back(all[i].withAnnotations(sides[1]));
        }
    }
    return test;
}

waveform::ExampleSource Dataset::waveforms() const {
    waveform::ExampleSource all = waveformsIn(*this);
    for (const auto& [request, numbers] : generated) {
        all = {all.count + numbers.length(),
               [before = all, more = waveformsOf(request), first = numbers.begin](Index number) {
                   return number < before.count ? before.make(number) : more.make(first + number - before.count);
               }};
    }
    return all;
}

std::vector<occupancy::Example> Dataset::snapshots(const Progress& progress) const {
    std::vector<occupancy::Example> all = snapshotsIn(*this, progress);
    for (const auto& [request, numbers] : generated) {
        const auto make = snapshotsOf(request);
        const Index before = std::ssize(all);
        all.resize(before + numbers.length(), {.samples = {}});
        parallelFor(numbers.length(), user::say("Generating"), progress, [&, first = numbers.begin](Index i) {
            all[before + i] = make(first + i);
            all[before + i].utilized = -1; // as in a recording, every signal counts alike
        });
    }
    return all;
}

} // namespace bw::dataset
