// The Mac app's executable, which starts the app's own Python.
// macOS keeps an app's seal in its executable, and a shell script has no place for one.

#include <libgen.h>
#include <limits.h>
#include <mach-o/dyld.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **given) {
    // The command may be a link to this file, from a folder on the PATH.
    char called[PATH_MAX], own[PATH_MAX];
    uint32_t size = sizeof called;
    if (_NSGetExecutablePath(called, &size) != 0 || !realpath(called, own)) {
        fputs("gradlab cannot find its own folder.\n", stderr);
        return 1;
    }
    char python[2 * PATH_MAX];
    snprintf(python, sizeof python, "%s/../Resources/python/bin/python3", dirname(own));

    // With -B, Python writes nothing into the app, which would break the seal.
    char *start[] = {python, "-I", "-B", "-m", "gradlab"};
    size_t length = sizeof start / sizeof *start;
    char *arguments[length + count];
    memcpy(arguments, start, sizeof start);
    // This also copies the null pointer that ends the list.
    memcpy(arguments + length, given + 1, count * sizeof *given);

    execv(python, arguments);
    perror(python);
    return 1;
}
