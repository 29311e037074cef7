// The instrumented copy's main. It reads a plan, starts itself again for each run so that each has fresh globals and
// may crash, and prints all the events as one packed line. checker/copy/events.js describes the plan and the packing.

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
#ifdef _WIN32
#define popen _popen
#define pclose _pclose
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

typedef std::vector<std::vector<int> > Land;

namespace terrain_ladders_probe {

void record(Land& land, int height, bool tracing);

// These two are as in checker/trace.js and checker/profile.js.
const int MAX_TRACED_SIDE = 16;
const int SMALLEST_SIDE = 4;
const std::size_t MOST_BYTES_OF_A_RUN = 4 << 20;

struct Grid {
    int height;
    Land land;
};

bool readGrid(std::istream& in, Grid& grid) {
    int side = 0;
    in >> grid.height >> side;
    grid.land.assign(side, std::vector<int>(side));
    for (std::vector<int>& row : grid.land) {
        for (int& cell : row) in >> cell;
    }
    return bool(in);
}

// The events of one run on the grid's top left corner.
std::string eventsOf(const std::string& self, const Grid& grid, int side, bool tracing) {
    std::ofstream file(self + ".grid");
    file << grid.height << ' ' << side;
    for (int cell = 0; cell < side * side; cell++) file << ' ' << grid.land[cell / side][cell % side];
    file.close();
    std::string command = '"' + self + (tracing ? "\" trace" : "\" count") + " <\"" + self + ".grid\" 2>&1";
#ifdef _WIN32
    // cmd drops the outer pair of quotes.
    command = '"' + command + '"';
#else
    // Else the shell would add its own words about a crash.
    command = "exec " + command;
#endif
    std::FILE* run = popen(command.c_str(), "r");
    if (!run) return "";
    std::string events;
    for (int c; (c = std::fgetc(run)) != EOF;) {
        // A counted run has one event, after all that it prints.
        if (c == '\x1e' && !tracing) events.clear();
        if (events.size() < MOST_BYTES_OF_A_RUN) events += c == '\x1d' ? ' ' : char(c);
    }
    bool crashed = pclose(run) != 0 && events.size() < MOST_BYTES_OF_A_RUN;
    if (!tracing) return events[0] == '\x1e' ? events : "";
    return '\x1d' + events + (crashed ? "\x1e!\n" : "");
}

// Writes the zlib format with fixed Huffman codes (RFC 1950 and 1951), in Base64. The standard library has neither.
class Packer {
    std::string bytes = "\x78\x01";
    int spareBits = 0;

    void putBits(unsigned value, int count) {
        for (int bit = 0; bit < count; bit++) {
            if (spareBits == 0) bytes += '\0', spareBits = 8;
            bytes.back() |= char((value >> bit & 1) << (8 - spareBits--));
        }
    }

    void putCode(unsigned code, int length) {
        while (length-- > 0) putBits(code >> length, 1);
    }

    void putSymbol(unsigned symbol) {
        if (symbol < 144) putCode(0x30 + symbol, 8);
        else if (symbol < 256) putCode(0x190 + symbol - 144, 9);
        else if (symbol < 280) putCode(symbol - 256, 7);
        else putCode(0xc0 + symbol - 280, 8);
    }

    void putMatch(unsigned length, unsigned distance) {
        int extra = 0;
        while ((length - 3) >> extra >= 8) extra++;
        putSymbol(257 + 4 * extra + ((length - 3) >> extra));
        putBits(length - 3, extra);
        extra = 0;
        while ((distance - 1) >> extra >= 4) extra++;
        putCode(2 * extra + ((distance - 1) >> extra), 5);
        putBits(distance - 1, extra);
    }

    void deflate(const std::string& text) {
        const std::size_t KEY = 4, LONGEST = 257, WINDOW = 32768, TRIES = 200;
        // For each place, the nearest earlier one that starts with the same four bytes, counted from 1.
        std::vector<std::size_t> earlier(text.size());
        std::unordered_map<std::string, std::size_t> latest;
        for (std::size_t at = 0; at < text.size(); at++) {
            std::size_t& last = latest[text.substr(at, KEY)];
            earlier[at] = last;
            last = at + 1;
        }
        // The last block, with fixed codes.
        putBits(3, 3);
        for (std::size_t at = 0; at < text.size();) {
            std::size_t best = 0, distance = 0, most = std::min(LONGEST, text.size() - at), tries = 0;
            for (std::size_t from = earlier[at]; from && at - from + 1 < WINDOW && best < most && tries++ < TRIES;) {
                std::size_t length = 0;
                while (length < most && text[from - 1 + length] == text[at + length]) length++;
                if (length > best) best = length, distance = at - from + 1;
                from = earlier[from - 1];
            }
            if (best >= KEY) putMatch(best, distance);
            else putSymbol((unsigned char)text[at]);
            at += best >= KEY ? best : 1;
        }
        putSymbol(256);
    }

public:
    std::string pack(const std::string& text) {
        deflate(text);
        unsigned low = 1, high = 0;
        for (unsigned char byte : text) {
            low = (low + byte) % 65521;
            high = (high + low) % 65521;
        }
        for (int shift = 24; shift >= 0; shift -= 8) bytes += char((high << 16 | low) >> shift);

        const char* digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::string packed;
        for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
            unsigned pair = (unsigned char)bytes[bit / 8] << 8 | (unsigned char)bytes[bit / 8 + 1];
            packed += digits[pair >> (10 - bit % 8) & 63];
        }
        return packed;
    }
};

bool has(const std::string& events, const char* part) { return events.find(part) != std::string::npos; }

std::string follow(const std::string& self, std::istream& plan) {
    std::size_t room = 0;
    bool isSlow = false;
    Grid grid;
    plan >> room >> isSlow;
    if (!readGrid(plan, grid)) return "";
    int side = grid.land.size();

    std::string events;
    std::vector<int> sides;
    for (int corner = side; isSlow && corner >= SMALLEST_SIDE; corner = (corner + 1) / 2) sides.push_back(corner);
    for (bool returned = true; returned && !sides.empty(); sides.pop_back()) {
        std::string sample = eventsOf(self, grid, sides.back(), false);
        returned = has(sample, "returned");
        events += sample;
    }
    if (side <= MAX_TRACED_SIDE) events += eventsOf(self, grid, side, true);
    while (side <= MAX_TRACED_SIDE && !isSlow && readGrid(plan, grid)) events += eventsOf(self, grid, grid.land.size(), true);

    for (;;) {
        std::string packed = Packer().pack(events);
        if (packed.size() <= room) return packed;
        events.resize(std::size_t(0.9 * events.size() * room / packed.size()));
    }
}

void runOnce(bool tracing) {
#ifndef _WIN32
    // A loop in a macro or a library has no steps at which to stop it.
    alarm(6);
    struct rlimit none = {0, 0}, memory = {rlim_t(2) << 30, rlim_t(2) << 30};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_AS, &memory);
#endif
    Grid grid;
    if (readGrid(std::cin, grid)) record(grid.land, grid.height, tracing);
}

}  // namespace terrain_ladders_probe

int main(int count, char** arguments) {
    if (count > 1) terrain_ladders_probe::runOnce(std::string(arguments[1]) == "trace");
    else std::cout << "\n" << terrain_ladders_probe::follow(arguments[0], std::cin) << std::endl;
}
