/* Preloaded, this makes rpi-ws281x's C code believe that it is on a Pi. The folder named by
 * PI_SHIM holds its cpuinfo and gpiomem, and gets each SPI transfer appended to spidev0.0.
 * The bus's mode, word size and speed are kept in its file spi-settings. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/spi/spidev.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static int spi = -1;
static uint8_t spi_mode = 3, spi_bits = 16;
static uint32_t spi_hertz = 125000000;

static const char *redirect(const char *path, char *moved, size_t size) {
    static const char *const ours[] = {
        "/proc/cpuinfo", "/proc/device-tree/system/linux,revision",
        "/dev/gpiomem", "/dev/spidev0.0", "/dev/mem", "/dev/vcio",
    };
    for (size_t i = 0; i < sizeof ours / sizeof *ours; i++) {
        if (strcmp(path, ours[i]) == 0) {
            snprintf(moved, size, "%s%s", getenv("PI_SHIM"), strrchr(path, '/'));
            return moved;
        }
    }
    return path;
}

FILE *fopen(const char *path, const char *mode) {
    char moved[4096];
    FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
    return real(redirect(path, moved, sizeof moved), mode);
}

int open(const char *path, int flags, ...) {
    char moved[4096];
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    int file = openat(AT_FDCWD, redirect(path, moved, sizeof moved), flags, mode);
    if (strcmp(path, "/dev/spidev0.0") == 0) spi = file;
    return file;
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

static int set_up(unsigned long request, void *argument) {
    if (request == SPI_IOC_WR_MODE) spi_mode = *(uint8_t *)argument;
    if (request == SPI_IOC_RD_MODE) *(uint8_t *)argument = spi_mode;
    if (request == SPI_IOC_WR_BITS_PER_WORD) spi_bits = *(uint8_t *)argument;
    if (request == SPI_IOC_RD_BITS_PER_WORD) *(uint8_t *)argument = spi_bits;
    if (request == SPI_IOC_WR_MAX_SPEED_HZ) spi_hertz = *(uint32_t *)argument;
    if (request == SPI_IOC_RD_MAX_SPEED_HZ) *(uint32_t *)argument = spi_hertz;
    char path[4096];
    snprintf(path, sizeof path, "%s/spi-settings", getenv("PI_SHIM"));
    FILE *settings = fopen(path, "w");
    fprintf(settings, "mode %u, %u bits, %u Hz", spi_mode, spi_bits, spi_hertz);
    return fclose(settings);
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (file != spi) {
        int (*real)(int, unsigned long, ...) = dlsym(RTLD_NEXT, "ioctl");
        return real(file, request, argument);
    }
    if (request != SPI_IOC_MESSAGE(1)) return set_up(request, argument);
    struct spi_ioc_transfer *transfer = argument;
    return write(file, (void *)(uintptr_t)transfer->tx_buf, transfer->len);
}
