// Makes one C++ file of a learner's program and the code that calls it. It needs C++11, and only ASCII.

import { asAscii, bareCode, replaceCode, spaces, withoutComments } from "./braces.js";
import { MANY_PRINTS, MAX_TEXT, MEMORY_MEBIBYTES } from "./outcome.js";
import { CELL_OF_SHAPE, CHECK_MODULUS, jobLiterals, MAX_CRASHES, READY, WARM_UP_SPEC } from "./records.js";

export const CPP_FILE = "main.cpp";

/** The file names that a compiler's messages give: for the program, for the call of `solution`, and for the rest. */
export const CPP_PARTS = { program: "your-program.cpp", call: "call-of-solution.cpp", caller: "terrain-ladders.cpp" };

const MAIN_HEAD = /\b(?:(?:int|signed|void|auto|int32_t)\s+)+main\s*\(|^main\s*\(/gm;
const EVERY_HEADER = /#\s*include\s*<bits\/stdc\+\+\.h>/g;

/** For Visual C++ and Apple's compiler, which lack <bits/stdc++.h>. */
const USUAL_HEADERS =
  `algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque functional iomanip
  iostream iterator limits list map memory numeric queue set sstream stack string tuple unordered_map unordered_set
  utility vector`.split(/\s+/);

/** The system's headers declare these, and a program that does not include them may have globals of the same names. */
const SYSTEM_NAMES =
  "access alarm brk close crypt dup kill link nice pause raise read sleep swab sync truncate unlink wait write".split(
    " ",
  );

/** @param {string[]} items @param {(item: string) => string} line */
const each = (items, line) => items.map(line).join("\n");

/**
 * Turns `main` into a template that nothing uses. A plain function of another name would need a `return`.
 * @param {string} source
 */
const withoutMain = (source) =>
  replaceCode(source, MAIN_HEAD, (head) => `template <class OwnMain> OwnMain own_main(${head.replace(/[^\n]/g, "")}`);

/**
 * @param {string} source A text that `tidy` has been through.
 * @param {number} seed For the records' check digits.
 * @param {string[]} jobs With none, it reads them from its input, and goes on after any number of crashes.
 */
export function wrapCpp(source, seed, jobs) {
  const plain = withoutMain(withoutComments(source));
  const text = replaceCode(plain, EVERY_HEADER, spaces);
  const macros = new Set([...bareCode(text).matchAll(/^[ \t]*#\s*define\s+(\w+)/gm)].map((found) => found[1]));
  const headers = `#if defined(__GLIBCXX__)
#include <bits/stdc++.h>
#else
${each(USUAL_HEADERS, (name) => `#include <${name}>`)}
#endif
`;
  return asAscii(
    `// Compile and run this file alone, and copy all of its output.
#define _CRT_SECURE_NO_WARNINGS
#include <vector>
${text === plain ? "" : headers}#line 1 "${CPP_PARTS.program}"
${text.replace(/ +$/gm, "")}
#line 1 "${CPP_PARTS.call}"
typedef std::vector<std::vector<int> > TerrainLaddersLand;
static double terrain_ladders_call(TerrainLaddersLand& land, int height) { return (double)solution(land, height); }
#line 1 "${CPP_PARTS.caller}"
${each([...macros], (name) => `#undef ${name}`)}
${caller(seed, jobs)}`,
    "cpp",
  );
}

/** It comes after the program, so that its headers take no name from it. @param {number} seed @param {string[]} jobs */
const caller = (seed, jobs) => String.raw`
// The rest makes grids, calls solution in a new process for each, and prints what comes back.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <string>
${each(SYSTEM_NAMES, (name) => `#define ${name} terrain_ladders_${name}`)}
#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
// <windows.h> would take thousands of names.
extern "C" __declspec(dllimport) unsigned long __stdcall WaitForSingleObject(void*, unsigned long);
extern "C" __declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);
#else
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace terrain_ladders {
typedef std::vector<int> Numbers;
extern const char* const JOBS[];
// A child's exit statuses. With the first three, it has printed its record.
enum Status { ANSWERED = 71, THREW, OUT_OF_MEMORY, LATE, TOO_DEEP };
std::FILE* out = stdout;
Numbers job;

void print(const std::string& body) {
    std::string text = std::to_string(job[0]) + "_" + body.substr(0, ${MAX_TEXT});
    int check = ${seed};
    for (char& c : text) {
        c = c == '[' ? '(' : c == ']' ? ')' : c < ' ' || c > '~' ? ' ' : c;
        if (c != ' ') check = (check * 31 + c) % ${CHECK_MODULUS};
    }
    std::fprintf(out, "[%s_%d]%s", text.c_str(), check, !JOBS[0] || job[0] % 5 == 4 ? "\n" : "");
    std::fflush(out);
}

TerrainLaddersLand make(const int* spec) {
    int shape = spec[0], n = spec[1], height = spec[2], top = spec[3];
    unsigned state = spec[4];
    TerrainLaddersLand land(n, TerrainLaddersLand::value_type(n)), mirrored = land;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            int pick = ((state = state * 1664525u + 1013904223u) >> 12) / 1024 % 5;
            int value = (state = state * 1664525u + 1013904223u) >> 12;
            int beside = (int)(pick < 2 && c > 0 ? land[r][c - 1] : pick / 2 == 1 && r > 0 ? land[r - 1][c] : 0);
${CELL_OF_SHAPE.replace(/^ {4}/gm, "")}
            land[r][c] = mirrored[r][n - 1 - c] = cell;
        }
    }
    return spec[5] == 1 ? mirrored : land;
}

void attempt() {
    Status status = THREW;
    std::string body;
    try {
        const int warmUp[] = {${WARM_UP_SPEC.join(", ")}};
        TerrainLaddersLand earlier = terrain_ladders::make(warmUp), land = terrain_ladders::make(&job[3]);
        if (job[2]) terrain_ladders_call(earlier, warmUp[2]);
        auto began = std::chrono::steady_clock::now();
        double value = terrain_ladders_call(land, job[5]);
        auto ms = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began).count();
        char number[40];
        std::snprintf(number, sizeof number, "%.17g", value);
        body = value - value != 0 ? "?" + std::string(number) : "=" + (number + (ms ? "/" + std::to_string(ms) : ""));
        status = ANSWERED;
    } catch (const std::bad_alloc&) {
        body = "M";
        status = OUT_OF_MEMORY;
    } catch (const std::exception& error) {
        body = std::string("! exception: ") + error.what();
    } catch (...) {
        body = "! an exception was thrown";
    }
    terrain_ladders::print(body);
    std::_Exit(status);
}

bool readJob(std::FILE* in) {
    static std::string listed;
    static std::size_t at;
    if (listed.empty()) for (int i = 0; JOBS[i]; i++) listed += JOBS[i];
    job.assign(1, 0);
    for (;;) {
        int c = in ? std::fgetc(in) : at < listed.size() ? listed[at++] : EOF;
        if (c == EOF || c == ',' || c == '\n') return c != EOF;
        if (c == ' ') job.push_back(0);
        else job.back() = job.back() * 10 + (c - '0');
    }
}

#ifdef _WIN32
unsigned __stdcall onThread(void*) {
    attempt();
    return 0;
}

// Windows has no fork, so the program starts itself again, and is given its job through a pipe.
void child(int source) {
    SetErrorMode(3);
    readJob(_fdopen(source, "rb"));
    out = _fdopen(_dup(1), "w");
    std::freopen("NUL", "r", stdin);
    std::freopen("NUL", "w", stdout);
    std::freopen("NUL", "w", stderr);
    std::setvbuf(stderr, 0, _IOFBF, 1 << 16);
    std::setvbuf(stdout, 0, _IOFBF, 1 << 16);
    // The stack that Linux gives, which is eight times that of Windows.
    void* thread = (void*)_beginthreadex(0, 8 << 20, onThread, 0, 0x10000, 0);
    // An overflow of the stack may end the thread alone.
    std::_Exit(!thread ? -1 : WaitForSingleObject(thread, job[1]) == 0 ? TOO_DEEP : LATE);
}

int inNewProcess(const char* self, std::string& body) {
    std::string text;
    for (int number : job) text += std::to_string(number) + " ";
    text.back() = ',';
    int ends[2];
    if (_pipe(ends, (unsigned)text.size() + 64, _O_BINARY) != 0) return -1;
    _write(ends[1], text.data(), (unsigned)text.size());
    _close(ends[1]);
    int status = (int)_spawnl(_P_WAIT, self, "child", "--job", std::to_string(ends[0]).c_str(), (char*)0);
    _close(ends[0]);
    unsigned code = status;
    if (status == LATE) body = "T" + std::to_string(job[1]);
    else if (code == 0xC00000FD || status == TOO_DEEP) body = "! stack overflow";
    else if (code == 0xC0000005) body = "! access violation";
    else if (code == 0xC0000094) body = "! division by zero";
    return status;
}
#else
char* stackTop;

// The handler is reset, so when it returns, the fault happens again and ends the process.
void onFault(int, siginfo_t* fault, void*) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    std::size_t depth = (std::size_t)stackTop - (std::size_t)fault->si_addr;
    if (depth > stack.rlim_cur / 2 && depth < stack.rlim_cur + (64 << 20)) std::_Exit(TOO_DEEP);
}

void guard(int prints) {
    struct itimerval timer = {{0, 0}, {job[1] / 1000, job[1] % 1000 * 1000}};
    setitimer(ITIMER_REAL, &timer, 0);
    struct rlimit none = {0, 0};
    setrlimit(RLIMIT_CORE, &none);
#ifndef TERRAIN_LADDERS_SANITIZED
    dup2(prints, 2);
    // The limit is on top of what the global arrays take.
    unsigned long pages = 0;
    std::FILE* sizes = std::fopen("/proc/self/statm", "r");
    if (sizes && std::fscanf(sizes, "%lu", &pages) == 1) {
        rlim_t most = pages * sysconf(_SC_PAGESIZE) + ((rlim_t)${MEMORY_MEBIBYTES} << 20);
        struct rlimit memory = {most, most};
        setrlimit(RLIMIT_AS, &memory);
    }
    static char spare[1 << 16];
    stack_t stack = stack_t();
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, 0);
    struct sigaction action = {};
    action.sa_sigaction = onFault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, 0);
#endif
}

int inNewProcess(const char*, std::string& body) {
    int ends[2], status = 0;
    if (pipe(ends) != 0) return -1;
    pid_t child = fork();
    if (child == 0) {
        stackTop = (char*)&status;
        out = fdopen(fcntl(1, F_DUPFD, 3), "w");
        dup2(open("/dev/null", O_RDONLY), 0);
        dup2(ends[1], 1);
        std::fclose(fdopen(ends[0], "r"));
        guard(ends[1]);
        attempt();
    }
    std::fclose(fdopen(ends[1], "w"));
    std::FILE* prints = fdopen(ends[0], "r");
    static char chunk[1 << 16];
    std::size_t printed = 0;
    while (std::size_t size = std::fread(chunk, 1, sizeof chunk, prints)) printed += size;
    std::fclose(prints);
    if (child < 0 || waitpid(child, &status, 0) < 0) return -1;
    if (WIFEXITED(status)) {
        if (WEXITSTATUS(status) == TOO_DEEP) body = "! stack overflow";
        return WEXITSTATUS(status);
    }
    int cause = WTERMSIG(status);
    if (cause == SIGALRM) body = (printed >= ${MANY_PRINTS} * 10 ? "P" : "T") + std::to_string(job[1]);
    // An online compiler's own limits end it in these ways.
    else if (cause == SIGKILL || cause == SIGXCPU || cause == SIGSYS) body = "Lthe system stopped the program";
    else body = std::string("! ") + strsignal(cause);
    return cause == SIGALRM ? LATE : 128 + cause;
}
#endif

int run(int count, char** arguments) {
    const char* self = count > 0 ? arguments[0] : "";
#ifdef _WIN32
    if (count == 3 && std::string(arguments[1]) == "--job") child(std::atoi(arguments[2]));
    if (_pgmptr) self = _pgmptr;
#endif
    std::puts("${READY}");
    std::fflush(0);
    for (int crashes = 0; readJob(JOBS[0] ? 0 : stdin); ) {
        std::string body;
        int status = terrain_ladders::inNewProcess(self, body);
        if (status == -1) body = "Lthis system cannot start a process: try another compiler";
        if (body.empty() && (status < ANSWERED || status > OUT_OF_MEMORY)) {
            body = "! the program ended with status " + std::to_string(status);
        }
        if (!body.empty()) terrain_ladders::print(body);
        if (status != ANSWERED) crashes++;
        if (status == LATE || (JOBS[0] && (status == OUT_OF_MEMORY || crashes >= ${MAX_CRASHES}))) break;
    }
    std::puts("");
    return 0;
}

const char* const JOBS[] = {
${jobLiterals(jobs)}
0};
}

int main(int count, char** arguments) { return terrain_ladders::run(count, arguments); }
`;
