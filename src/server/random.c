/* GnuTLS 3.7 makes a random generator for each thread and keeps it until the process ends, which
 * with a thread for each connection is a leak of 200 bytes a connection. The program's definition
 * takes the place of the library's, also for the library's own calls, and asks the kernel. */
#include <errno.h>
#include <gnutls/crypto.h>
#include <sys/random.h>

int gnutls_rnd(gnutls_rnd_level_t level, void *data, size_t len)
{
    (void)level;
    for (size_t filled = 0; filled < len;) {
        ssize_t count = getrandom((char *)data + filled, len - filled, 0);
        if (count < 0 && errno != EINTR)
            return GNUTLS_E_RANDOM_FAILED;
        filled += count > 0 ? (size_t)count : 0;
    }
    return GNUTLS_E_SUCCESS;
}
