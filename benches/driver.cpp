// Follows a C++ listing. Reads "side height runs" and the cells; prints the answer, then each run's milliseconds.

#include <chrono>
#include <iostream>

int main() {
    int side, height, runs;
    std::cin >> side >> height >> runs;
    Grid land(side, std::vector<int>(side));
    for (auto& row : land)
        for (auto& cell : row) std::cin >> cell;
    const long long answer = leastCost(land, height);
    std::cout << answer;
    for (int run = 0; run < runs; run++) {
        const auto start = std::chrono::steady_clock::now();
        if (leastCost(land, height) != answer) return 1;
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        std::cout << ' ' << taken.count();
    }
}
