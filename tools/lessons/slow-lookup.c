// Preloaded into real Node: every name takes DELAY_MS to look up and is the loopback. Nothing leaves the machine.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <netdb.h>
#include <unistd.h>

typedef int (*Lookup)(const char*, const char*, const struct addrinfo*, struct addrinfo**);

int getaddrinfo(const char* name, const char* service, const struct addrinfo* hints, struct addrinfo** found) {
  (void)name;
  usleep(DELAY_MS * 1000);
  const Lookup original = (Lookup)dlsym(RTLD_NEXT, "getaddrinfo");
  return original("127.0.0.1", service, hints, found);
}
