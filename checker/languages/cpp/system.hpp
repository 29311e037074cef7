#pragma once
// The system's headers. They declare names such as index and signal, so those that the program has are hidden here.
#include <fcntl.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
#ifdef _MSC_VER
#include <crtdbg.h>
#endif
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
