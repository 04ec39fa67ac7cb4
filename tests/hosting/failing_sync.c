/* Preloaded into a server: while the file that FAILING_SYNC names exists, no write reaches the disk. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

int fsync(int file) {
    if (access(getenv("FAILING_SYNC"), F_OK)) return 0;
    errno = EIO;
    return -1;
}

int fdatasync(int file) { return fsync(file); }
