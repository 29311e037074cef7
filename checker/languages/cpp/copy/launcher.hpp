#pragma once
#include "../harness.hpp"
// Compiles a copy of the program that records its lines, in a temporary folder, and runs it on the grid that failed.
// That needs g++ or clang++ on the PATH, or CXX. Without one, the records above are all that there is.
namespace terrain_ladders {

void writeFile(const std::string& path, const std::vector<std::string>& parts) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (!file) return;
    for (const std::string& part : parts) std::fputs(part.c_str(), file);
    std::fclose(file);
}

bool succeeds(const std::string& command) { return std::system(command.c_str()) == 0; }

void launchCopy(const Numbers& failure, const std::string& body, const std::vector<std::string>& program,
                const std::vector<std::string>& support, int room, const char* witnesses) {
#ifdef _WIN32
    const char* temporary = std::getenv("TEMP");
    const std::string slash = "\\", enter = "cd /d ", erase = "rmdir /s /q ", quiet = " >NUL 2>&1";
#else
    const char* temporary = std::getenv("TMPDIR");
    const std::string slash = "/", enter = "cd ", erase = "rm -r ", quiet = " >/dev/null 2>&1";
#endif
    std::string now = std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
    std::string folder = (temporary ? temporary : "/tmp") + slash + "terrain-ladders-" + now;
    // The shell would read these within quotes.
    if (folder.find_first_of("\"$`%") != std::string::npos) return;
    std::string quoted = '"' + folder + '"';
    if (!succeeds("mkdir " + quoted + quiet)) return;

    bool isSlow = body.find_first_of("TPM") == 0;
    std::string plan = std::to_string(room) + (isSlow ? " 1 " : " 0 ");
    plan += std::to_string(failure[HEIGHT]) + " " + std::to_string(failure[SIDE]) + " ";
    for (const Numbers& row : terrain_ladders::landOf(failure)) {
        for (int cell : row) plan += std::to_string(cell) + " ";
    }
    writeFile(folder + slash + "plan.txt", {plan, witnesses});
    writeFile(folder + slash + "program.cpp", program);
    writeFile(folder + slash + "support.cpp", support);

    std::string options = std::string(__cplusplus > 201703L ? " -std=gnu++20" : " -std=gnu++17") + (isSlow ? " -O2" : "");
    options += " -w program.cpp support.cpp -o traced.exe" + quiet;
    const char* chosen = std::getenv("CXX");
    std::string inFolder = enter + quoted + " && ";
    bool compiled = succeeds(inFolder + (chosen ? chosen : "g++") + options) || succeeds(inFolder + "clang++" + options);
    if (compiled && succeeds(inFolder + "." + slash + "traced.exe <plan.txt >events.txt")) {
        std::string packed;
        std::FILE* events = std::fopen((folder + slash + "events.txt").c_str(), "r");
        // The program's globals may have printed before the last line.
        for (int c, last = 0; events && (c = std::fgetc(events)) != EOF; last = c) {
            if (last == '\n') packed.clear();
            if (c != '\n') packed += char(c);
        }
        if (events) std::fclose(events);
        terrain_ladders::attach("copy", '"' + packed + '"');
    }
    succeeds(erase + quoted + quiet);
}

}  // namespace terrain_ladders
