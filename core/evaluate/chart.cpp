#include "core/evaluate/chart.h"

#include "core/base/csv.h"

#include <format>
#include <numeric>
#include <span>

namespace bw::evaluate {
namespace {

std::size_t placeOf(std::vector<std::string>& names, std::string_view name) {
    const std::size_t place = std::ranges::find(names, name) - names.begin();
    if (place == names.size()) {
        names.emplace_back(name);
    }
    return place;
}

} // namespace

void Chart::add(std::string_view seriesName, double x, double y) {
    auto found = std::ranges::find(series, seriesName, &Series::name);
    if (found == series.end()) {
        found = series.insert(found, {std::string(seriesName)});
    }
    found->x.push_back(x);
    found->y.push_back(y);
}

double Confusion::shareOf(std::size_t row, std::size_t column) const {
    const std::span peers = ofLabels ? std::span(counts[row]).subspan(column / 2 * 2, 2) : counts[row];
    return counts[row][column] / std::max<double>(1, std::reduce(peers.begin(), peers.end()));
}

std::string Chart::toCsv() const {
    std::string text = std::format("series,{},{},low,high\n", csvField(xTitle), csvField(yTitle));
    for (const Series& one : series) {
        for (std::size_t i = 0; i < one.x.size(); ++i) {
            text += std::format("{},{:g},{:g},{}\n", csvField(one.name), one.x[i], one.y[i],
                                one.low.empty() ? "," : std::format("{:g},{:g}", one.low[i], one.high[i]));
        }
    }
    return text;
}

void Confusion::add(std::string_view truth, std::string_view answer) {
    const std::size_t row = placeOf(truths, truth);
    const std::size_t column = placeOf(answers, answer);
    counts.resize(truths.size());
    for (std::vector<std::int64_t>& line : counts) {
        line.resize(answers.size());
    }
    ++counts[row][column];
}

std::string Confusion::toCsv() const {
    std::string text = "truth";
    for (const std::string& answer : answers) {
        text += ',' + csvField(answer);
    }
    for (std::size_t row = 0; row < counts.size(); ++row) {
        text += '\n' + csvField(truths[row]);
        for (const std::int64_t count : counts[row]) {
            text += std::format(",{}", count);
        }
    }
    return text + '\n';
}

} // namespace bw::evaluate
