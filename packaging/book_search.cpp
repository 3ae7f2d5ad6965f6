// The long search behind make_book.py, which compiles it. The game itself never runs it.
//
// It knows only a table of replies, with a row for each secret and a column for each guess. The
// first columns are the secrets themselves. Every total is that of a real strategy; more effort
// finds lower ones, but proves nothing.

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdint>
#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace {

constexpr int WIN = REPLIES - 1;  // REPLIES is given to the compiler
static_assert(REPLIES <= 32, "each reply needs a bit");
constexpr int BLOCK = 512;  // columns at once; each row is padded to a multiple of it
constexpr int SMALL = 48;   // codes; up to here, lower bounds are tight enough to be of use
constexpr int GROWTH = 3;   // each step of effort tries this many times more guesses
constexpr int SETTLED = INT_MAX;

constexpr int LANES = 64;
typedef uint8_t Bytes __attribute__((vector_size(LANES), aligned(1)));
typedef uint16_t Sizes __attribute__((vector_size(2 * LANES)));

using Codes = std::vector<int>;
using Scored = std::vector<std::pair<int, int>>;  // a score and a guess; the lowest is best

struct Plan {
    int total = INT_MAX, guess = 0, effort = -1;
};

uint64_t scramble(uint64_t value) {
    for (int round = 0; round < 3; ++round) value = (value ^ value >> 31) * 0x9E3779B97F4A7C15 + 1;
    return value;
}

// One code at the first guess, one for each losing reply at the second, the rest at the third.
int least_total(int count) { return count ? std::max(2 * count - 1, 3 * count - 1 - REPLIES) : 0; }

// A guess's spread is its number of parts, plus one if it can win. `seen` has a bit for each reply.
int spread_of(uint32_t seen) { return __builtin_popcount(seen) + (seen >> WIN); }

struct Search {
    const uint8_t* table;
    int64_t row_bytes;
    int guesses;
    bool hard;
    const int32_t* likely;  // the likely total of a part, by its size
    std::unordered_map<uint64_t, Plan> known;

    const uint8_t* row(int code) const { return table + code * row_bytes; }

    Plan plan(const Codes& codes, int effort) {
        const int count = codes.size();
        if (count <= REPLIES)
            for (int guess : codes)
                if (spread(codes, guess) > count) return {2 * count - 1, guess, SETTLED};
        uint64_t key = 0;
        for (int code : codes) key += scramble(code);
        Plan& best = known[key];
        if (best.effort < effort) {
            best.effort = effort;
            if (count <= SMALL) try_each(codes, effort, best);
            else race(codes, effort, best);
        }
        return best;
    }

    // The total if `guess` comes next. It gives up on reaching `limit`.
    int total_after(const Codes& codes, int guess, int effort, int limit = INT_MAX) {
        std::array<int, REPLIES> sizes = part_sizes(codes, guess);
        int total = codes.size();
        for (int reply = 0; reply < WIN; ++reply) total += least_total(sizes[reply]);
        Codes part;
        for (int reply = 0; reply < WIN && total < limit; ++reply) {
            if (sizes[reply] < 3) continue;
            part.clear();
            for (int code : codes)
                if (row(code)[guess] == reply) part.push_back(code);
            total += plan(part, effort).total - least_total(sizes[reply]);
        }
        return total;
    }

    // A small set needs at least 3n - spread guesses, which often ends the matter early.
    void try_each(const Codes& codes, int effort, Plan& best) {
        const int count = codes.size(), width = std::pow(GROWTH, effort);
        Scored widest = widest_guesses(codes, 60 * width);
        // With no code that tells the others apart, two guesses a code is the least.
        const int least = std::max(2 * count, 3 * count + widest[0].first);
        if (least == 2 * count) {
            best = {least, widest[0].second, SETTLED};
            return;
        }
        for (auto& [score, guess] : widest) score = likely_total(codes, guess);
        for (auto [score, guess] : best_distinct(codes, std::move(widest), width)) {
            int total = total_after(codes, guess, std::max(0, effort - 1), best.total);
            if (total < best.total) best = {total, guess, effort};
            if (best.total == least) {
                best.effort = SETTLED;
                return;
            }
        }
    }

    // Many guesses are played out with little effort, and the better ones with ever more.
    void race(const Codes& codes, int effort, Plan& best) {
        Scored field = best_distinct(codes, likely_totals(codes), std::pow(GROWTH, effort));
        for (int round = 0; round <= effort; ++round) {
            for (auto& [total, guess] : field) total = total_after(codes, guess, round);
            std::sort(field.begin(), field.end());
            if (field[0].first < best.total) best = {field[0].first, field[0].second, effort};
            field.resize(std::min<size_t>(field.size(), std::pow(GROWTH, effort - round - 1)));
        }
    }

    // Guesses that a symmetry makes equal share a fingerprint, and only the first is kept.
    Scored best_distinct(const Codes& codes, Scored scored, size_t width) const {
        if (width == 1) return {*std::min_element(scored.begin(), scored.end())};
        std::vector<uint64_t> roles;
        for (int code : codes) {
            uint64_t role = 0;
            for (int other : codes) role += scramble(row(code)[other]);
            roles.push_back(role);
        }
        Scored chosen;
        std::unordered_set<uint64_t> fingerprints;
        std::make_heap(scored.begin(), scored.end(), std::greater<>());
        for (; chosen.size() < width && !scored.empty(); scored.pop_back()) {
            std::pop_heap(scored.begin(), scored.end(), std::greater<>());
            if (spread(codes, scored.back().second) == 1) continue;  // it would tell nothing
            uint64_t fingerprint = 0;
            for (size_t place = 0; place < codes.size(); ++place)
                fingerprint += scramble(roles[place] + row(codes[place])[scored.back().second]);
            if (fingerprints.insert(fingerprint).second) chosen.push_back(scored.back());
        }
        return chosen;
    }

    std::array<int, REPLIES> part_sizes(const Codes& codes, int guess) const {
        std::array<int, REPLIES> sizes{};
        for (int code : codes) ++sizes[row(code)[guess]];
        return sizes;
    }

    int likely_total(const Codes& codes, int guess) const {
        std::array<int, REPLIES> sizes = part_sizes(codes, guess);
        int total = 0;
        for (int reply = 0; reply < WIN; ++reply) total += likely[sizes[reply]];
        return total;
    }

    Scored likely_totals(const Codes& codes) const {
        Scored scored;
        if (hard) {
            for (int guess : codes) scored.emplace_back(likely_total(codes, guess), guess);
            return scored;
        }
        scored.resize(guesses);
        for (int first = 0; first < guesses; first += LANES) {
            Sizes sizes[WIN] = {};
            // Counting in bytes is several times faster.
            for (size_t start = 0; start < codes.size(); start += 255) {
                Bytes counts[WIN] = {};
                for (size_t place = start; place < std::min(start + 255, codes.size()); ++place) {
                    const Bytes* replies = reinterpret_cast<const Bytes*>(row(codes[place]) + first);
                    __builtin_prefetch(replies + 2);
#pragma GCC unroll 32
                    for (uint8_t reply = 0; reply < WIN; ++reply)
                        counts[reply] = *replies == reply ? counts[reply] + 1 : counts[reply];
                }
                for (int reply = 0; reply < WIN; ++reply)
                    sizes[reply] += __builtin_convertvector(counts[reply], Sizes);
            }
            for (int lane = 0; lane < std::min(LANES, guesses - first); ++lane) {
                int total = 0;
#pragma GCC unroll 32
                for (int reply = 0; reply < WIN; ++reply) total += likely[sizes[reply][lane]];
                scored[first + lane] = {total, first + lane};
            }
        }
        return scored;
    }

    int spread(const Codes& codes, int guess) const {
        uint32_t seen = 0;
        for (int code : codes) seen |= 1u << row(code)[guess];
        return spread_of(seen);
    }

    // Scored by minus their spread, the widest first. One that parts all the codes comes alone.
    Scored widest_guesses(const Codes& codes, size_t most) const {
        Scored scored;
        if (hard) {
            for (int guess : codes) scored.emplace_back(-spread(codes, guess), guess);
            std::sort(scored.begin(), scored.end());
            return scored;
        }
        std::vector<uint8_t> spreads(row_bytes);
        uint8_t widest = 0;
        for (int first = 0; first < guesses && widest < codes.size(); first += BLOCK) {
            uint32_t seen[BLOCK] = {};
            for (int code : codes) {
                const uint8_t* replies = row(code) + first;
                for (int column = 0; column < BLOCK; ++column) seen[column] |= 1u << replies[column];
            }
            uint8_t* found = &spreads[first];
            for (int column = 0; column < BLOCK; ++column) found[column] = spread_of(seen[column]);
            for (int column = 0; column < BLOCK; ++column) widest = std::max(widest, found[column]);
        }
        if (widest >= codes.size()) most = 1;
        for (int wanted = widest; wanted > 1 && scored.size() < most; --wanted) {
            const uint8_t *begin = spreads.data(), *end = begin + guesses;
            for (auto at = begin; scored.size() < most; ++at) {
                at = static_cast<const uint8_t*>(__builtin_memchr(at, wanted, end - at));
                if (!at) break;
                scored.emplace_back(-wanted, at - begin);
            }
        }
        return scored;
    }
};

Search search;

}  // namespace

extern "C" {

// Forgets every earlier search.
void begin(const uint8_t* table, int row_bytes, int guesses, int hard, const int32_t* likely) {
    search = {table, row_bytes, guesses, hard != 0, likely, {}};
}

int best_guess(const int32_t* codes, int count, int effort) {
    const Codes all(codes, codes + count);
    // The lesser efforts cost little, and now and then one finds what the greatest misses.
    for (int lesser = 0; lesser < effort; ++lesser) search.plan(all, lesser);
    return search.plan(all, effort).guess;
}

int total_after(const int32_t* codes, int count, int guess, int effort) {
    return search.total_after(Codes(codes, codes + count), guess, effort);
}
}
