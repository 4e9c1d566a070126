#include "core/detect/joining.h"

#include "core/detect/echoes.h"
#include "core/detect/splitting.h"
#include "core/dsp/vector_ops.h"

namespace bw::detect {
namespace {

/// The furthest apart that the lines of a comb lie.
constexpr double lineSpacing = 28 * binWidth;

double levelRatio(const Piece& a, const Piece& b) {
    return std::max(a.strength, b.strength) / std::min(a.strength, b.strength);
}

/// Whether `inner` lies mostly in the box of `outer` and does not stand out from it.
bool inside(const Piece& inner, const Piece& outer) {
    const double inTime = static_cast<double>(inner.box.time.overlap(outer.box.time)) / inner.box.time.length();
    const double inBand = inner.box.band.overlap(outer.box.band) / inner.box.band.width();
    return inTime > 0 && inTime * inBand > 0.5 && inner.strength < 6 * outer.strength;
}

class Assembler {
public:
    Assembler(const Spectrogram& spectrogram, const NoiseFloor& floor, bool first)
        : spectrogram_(spectrogram), floor_(floor), contrast_(spectrogram, floor), first_(first) {
        for (Region& region : separate(contrast_, contrast_.activeCells())) {
            add(std::move(region), members_);
        }
    }

    std::vector<Piece> pieces() {
        // Each burst is made whole first. Otherwise the sidelobes of two could link them across a pause.
        constexpr int mostRounds = 5;
        for (const bool acrossPauses : {false, true}) {
            for (int round = 0; round < mostRounds && joinOnce(acrossPauses); ++round) {
            }
            dropEchoes();
        }
        std::vector<Piece> kept;
        std::ranges::transform(members_, std::back_inserter(kept), &Member::piece);
        std::ranges::stable_sort(kept, {}, [](const Piece& piece) { return piece.box.time.begin; });
        return kept;
    }

private:
    struct Member {
        Region region;
        Piece piece;
        std::vector<float> envelope; ///< Its band's power over the noise in each of its rows; made when needed.
    };

    void add(Region region, std::vector<Member>& members) const {
        const Piece piece = measure(region, contrast_, spectrogram_, floor_);
        members.push_back({std::move(region), piece});
    }

    std::span<const float> envelope(Member& member, const Interval& time) const {
        const Box& box = member.piece.box;
        const Interval some = binsIn(box.band);
        for (Index at = box.time.begin + rowSamples * std::ssize(member.envelope); at < box.time.end;
             at += rowSamples) {
            const double power = mean(spectrogram_.row(at / rowSamples).subspan(some.begin, some.length()));
            member.envelope.push_back(power / member.piece.noiseDensity);
        }
        return std::span(member.envelope)
            .subspan((time.begin - box.time.begin) / rowSamples, time.length() / rowSamples);
    }

    /// Whether two pieces fall silent at the same moments, as the parts of a stream of packets or symbols do.
    bool inStep(Member& a, Member& b) const {
        constexpr Index leastRows = 12;
        // The ends are left out: two transmitters may well have been switched on together.
        const Interval common = a.piece.box.time.within(b.piece.box.time).widened(-rowSamples);
        if (common.length() < leastRows * rowSamples) {
            return false;
        }
        const std::array envelopes{envelope(a, common), envelope(b, common)};
        const std::array means{mean(envelopes[0]), mean(envelopes[1])};
        const auto rows = static_cast<double>(envelopes[0].size());
        std::array<double, 2> sums{};
        std::array<double, 2> squares{};
        std::array<double, 2> lowest = means;
        double products = 0;
        for (std::size_t row = 0; row < envelopes[0].size(); ++row) {
            std::array<double, 2> dips{};
            for (const int i : {0, 1}) {
                dips[i] = std::min(envelopes[i][row] / means[i], 1.0); // only the dips count
                sums[i] += dips[i];
                squares[i] += dips[i] * dips[i];
                lowest[i] = std::min<double>(lowest[i], envelopes[i][row]);
            }
            products += dips[0] * dips[1];
        }
        // A carrier that bursts cross rises and falls with them, but never falls silent.
        const auto fallsSilent = [&](int i) {
            return lowest[i] < std::max(2.0, 0.3 * means[i]) &&
                   lowest[i] / means[i] < 30 * lowest[1 - i] / means[1 - i] + 0.02;
        };
        const auto spread = [&](int i) { return std::sqrt(std::max(1e-9, squares[i] - sums[i] * sums[i] / rows)); };
        const double correlation = (products - sums[0] * sums[1] / rows) / (spread(0) * spread(1));
        return correlation > 0.25 + 2.2 / std::sqrt(rows) && fallsSilent(0) && fallsSilent(1);
    }

    /// Whether something starts or ends in this chunk.
    bool edgeSeen(const Interval& time) const { return time.length() < spectrogram_.sampleCount() - sameMoment; }

    /// Whether two strong pieces with a gap between them lack the shared edges that would show them to be one. Such
    /// edges are known to a row, and one at a seam between chunks is no evidence.
    bool onlyNeighbours(const Piece& a, const Piece& b) const {
        // Over the noise. Above the second, even a narrow piece's edges are sharp.
        constexpr double strong = 8;
        constexpr double veryStrong = 30;
        constexpr double farWider = 8;
        const auto [narrower, wider] = std::minmax({a.box.band.width(), b.box.band.width()});
        const Interval either = a.box.time.united(b.box.time);
        const Interval both = a.box.time.within(b.box.time);
        const bool atSeam =
            edgeSeen(either) && ((either.begin <= rowSamples && !first_) || either.end >= chunkSamples - rowSamples);
        const bool differ = std::max(both.begin - either.begin, either.end - both.end) > 2 * rowSamples;
        const double level = std::min(a.strength / a.noiseDensity, b.strength / b.noiseDensity);
        return -a.box.band.overlap(b.box.band) > narrower &&
               ((level > strong && atSeam && differ) ||
                (level > veryStrong && wider > farWider * narrower && (atSeam || differ)));
    }

    /// A faint piece may be the skirt of either of two far stronger ones that lie apart, but it does not make them one.
    bool isSkirtBetween(const Piece& link, const Piece& a, const Piece& b) const {
        constexpr double farStronger = 10;
        return std::min(a.strength, b.strength) > farStronger * link.strength && a.box.band.overlap(b.box.band) < 0 &&
               (!together(a.box.time, b.box.time) || onlyNeighbours(a, b));
    }

    /// Whether `a` and `b` are parts of one transmission that a fade, a null or a crossing signal divides.
    bool sideBySide(const Piece& a, const Piece& b) const {
        const bool edged = edgeSeen(a.box.time);
        if (!together(a.box.time, b.box.time) || (!edged && !first_)) {
            return false;
        }
        const double gap = -a.box.band.overlap(b.box.band);
        if (onlyNeighbours(a, b)) {
            return false;
        }
        constexpr Index briefSamples = 12 * stepSamples; // two brief bursts hardly coincide by chance
        if (a.box.time.length() < briefSamples) {
            return levelRatio(a, b) < 300;
        }
        constexpr double line = 7 * binWidth;
        const bool lines = std::min(a.box.band.width(), b.box.band.width()) <= line && levelRatio(a, b) < 100;
        return gap < (edged ? 0.12 : 0.06) * a.box.band.united(b.box.band).width() ||
               (lines && edged && gap < lineSpacing);
    }

    bool belongTogether(Member& first, Member& second, bool acrossPauses) const {
        const Piece& a = first.piece;
        const Piece& b = second.piece;
        if ((acrossPauses || a.box.time.overlap(b.box.time) >= -2 * rowSamples) &&
            (continues(a, b) || continues(b, a))) {
            return true;
        }
        return a.box.time.overlap(b.box.time) > 0 &&
               (sideBySide(a, b) || inside(a, b) || inside(b, a) || (levelRatio(a, b) < 300 && inStep(first, second)));
    }

    void dropEchoes() {
        std::vector<Piece> all;
        std::ranges::transform(members_, std::back_inserter(all), &Member::piece);
        std::erase_if(members_,
                      [&](const Member& member) { return isEcho(member.piece, all, spectrogram_.sampleCount()); });
    }

    /// The members before one that lie within its reach. The nearest comes first, and so gets it if it is a skirt.
    std::vector<Index> strongerNear(Index member) const {
        const Band& own = members_[member].piece.box.band;
        const auto gapTo = [&](Index other) { return std::max(0.0, -own.overlap(members_[other].piece.box.band)); };
        std::vector<Index> near;
        for (Index other = 0; other < member; ++other) {
            if (gapTo(other) <= std::max({own.width(), members_[other].piece.box.band.width(), lineSpacing})) {
                near.push_back(other);
            }
        }
        std::ranges::sort(near, {}, [&](Index other) { return std::pair(gapTo(other), other); });
        return near;
    }

    bool joinOnce(bool acrossPauses) {
        // From the strongest down, so that each group's first member is its strongest.
        std::ranges::stable_sort(members_, std::greater(), [](const Member& member) { return member.piece.strength; });
        Grouping grouping(std::ssize(members_));
        for (Index i = 0; i < std::ssize(members_); ++i) {
            const Piece& own = members_[i].piece;
            const auto leaderOf = [&](Index member) -> const Piece& { return members_[grouping.first(member)].piece; };
            const std::vector<Index> near = strongerNear(i);
            const auto beside = std::ranges::find_if(
                near, [&](Index k) { return own.box.time.overlap(members_[k].piece.box.time) > 0; });
            for (const Index k : near) {
                if (grouping.first(i) != grouping.first(k) && !isSkirtBetween(own, leaderOf(i), leaderOf(k)) &&
                    (beside == near.end() || !isSkirtBetween(own, leaderOf(*beside), leaderOf(k))) &&
                    belongTogether(members_[i], members_[k], acrossPauses)) {
                    grouping.join(i, k);
                }
            }
        }
        std::vector<Member> members;
        for (const std::vector<Index>& group : grouping.groups()) {
            if (group.size() == 1) {
                members.push_back(std::move(members_[group[0]]));
                continue;
            }
            Region region;
            for (const Index i : group) {
                region.insert(region.end(), members_[i].region.begin(), members_[i].region.end());
            }
            std::ranges::sort(region, {}, [](const Run& run) { return std::pair(run.step, run.bins.begin); });
            add(std::move(region), members);
        }
        const bool joined = members.size() < members_.size();
        members_ = std::move(members);
        return joined;
    }

    const Spectrogram& spectrogram_;
    const NoiseFloor& floor_;
    Contrast contrast_;
    bool first_;
    std::vector<Member> members_;
};

} // namespace

double longestPause(const Box& before, const Box& after) {
    constexpr double seamless = 2 * rowSamples; // edges are only known to a row or two
    // In time x bandwidth: a pause that is part of any keying; a piece that may be a single symbol of a mostly idle
    // carrier; and the pause after such a symbol.
    constexpr double keyingPause = 150;
    constexpr double symbolEvidence = 1800;
    constexpr double symbolPause = 4500;
    const auto [shorter, longer] = std::minmax({before.time.length(), after.time.length()});
    const double width = std::min(before.band.width(), after.band.width());
    const double keying = std::min(keyingPause / width, 4.0 * longer);
    const double idleSymbols = shorter * width < symbolEvidence ? std::min(symbolPause / width, 3.2 * shorter) : 0;
    return std::max({keying, idleSymbols, seamless});
}

bool continues(const Piece& earlier, const Piece& later) {
    const Index pause = later.box.time.begin - earlier.box.time.end;
    if (pause <= -stepSamples || later.box.time.begin <= earlier.box.time.begin || levelRatio(earlier, later) > 300) {
        return false;
    }
    const bool sameLevel = levelRatio(earlier, later) < 10;
    const bool sameChannel =
        earlier.box.band.overlap(later.box.band) > 0 && alike(earlier.box.band, later.box.band, 0.7);
    return (sameChannel && pause <= (sameLevel ? longestPause(earlier.box, later.box) : 2 * rowSamples)) ||
           (sameLevel && pause <= stepSamples && alike(earlier.tail, later.head, 0.3));
}

std::vector<Piece> assemblePieces(const Spectrogram& spectrogram, const NoiseFloor& floor, bool first) {
    return Assembler(spectrogram, floor, first).pieces();
}

} // namespace bw::detect
