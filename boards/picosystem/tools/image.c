/* Makes the files that the RP2040's ROM accepts. It runs on the host.
 *
 *   image seal BOOT2.bin OUT.bin   puts the CRC into the boot stage's last word
 *   image uf2 FLASH.bin OUT.uf2    wraps the flash's contents for the boot drive
 */
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define FLASH_ADDRESS 0x10000000U
#define FLASH_SIZE ((size_t)16 * 1024 * 1024)

#define BOOT2_SIZE 256U
#define BOOT2_CRC_OFFSET (BOOT2_SIZE - 4)
#define CRC_POLYNOMIAL 0x04c11db7U

#define UF2_BLOCK_SIZE 512U
#define UF2_PAYLOAD_SIZE 256U
#define UF2_MAGIC_FIRST 0x0a324655U
#define UF2_MAGIC_SECOND 0x9e5d5157U
#define UF2_MAGIC_LAST 0x0ab16f30U
#define UF2_FLAG_FAMILY 0x2000U
#define UF2_FAMILY_RP2040 0xe48bff56U

/* The spare byte shows up a file that is too long. */
static uint8_t flash[FLASH_SIZE + 1];

static bool fail(const char *path, const char *reason) {
    (void)fprintf(stderr, "image: %s: %s\n", path, reason);
    return false;
}

static void put_word(uint8_t *bytes, uint32_t word) {
    for (uint32_t i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(word >> (8 * i));
    }
}

/* CRC-32/MPEG-2: most significant bit first, with no final inversion. */
static uint32_t boot2_crc(void) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < BOOT2_CRC_OFFSET; i++) {
        crc ^= (uint32_t)flash[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc << 1) ^ ((crc >> 31) ? CRC_POLYNOMIAL : 0);
        }
    }
    return crc;
}

static bool read_flash(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return fail(path, strerror(errno));
    }
    *size = fread(flash, 1, sizeof flash, file);
    const bool read = !ferror(file) || fail(path, strerror(errno));
    (void)fclose(file);
    return read && (*size <= FLASH_SIZE || fail(path, "larger than the 16 MB of flash"));
}

static bool write_boot2(FILE *file, size_t size) {
    return fwrite(flash, size, 1, file) == 1;
}

/* One run with no gaps: the ROM chooses what to erase by a block's index, not by its address. */
static bool write_uf2(FILE *file, size_t size) {
    const uint32_t count = (uint32_t)((size + UF2_PAYLOAD_SIZE - 1) / UF2_PAYLOAD_SIZE);
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t offset = index * UF2_PAYLOAD_SIZE;
        const uint32_t header[] = {
            UF2_MAGIC_FIRST,
            UF2_MAGIC_SECOND,
            UF2_FLAG_FAMILY,
            FLASH_ADDRESS + offset,
            UF2_PAYLOAD_SIZE,
            index,
            count,
            UF2_FAMILY_RP2040,
        };
        uint8_t block[UF2_BLOCK_SIZE] = {0};
        for (size_t i = 0; i < sizeof header / sizeof header[0]; i++) {
            put_word(&block[4 * i], header[i]);
        }
        memcpy(&block[sizeof header], &flash[offset], UF2_PAYLOAD_SIZE);
        put_word(&block[UF2_BLOCK_SIZE - 4], UF2_MAGIC_LAST);
        if (fwrite(block, sizeof block, 1, file) != 1) {
            return false;
        }
    }
    return true;
}

static bool write_file(const char *path, bool (*contents)(FILE *, size_t), size_t size) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return fail(path, strerror(errno));
    }
    const bool written = contents(file, size);
    return (fclose(file) == 0 && written) || fail(path, strerror(errno));
}

static bool seal(const char *input, const char *output) {
    size_t size = 0;
    if (!read_flash(input, &size)) {
        return false;
    }
    if (size != BOOT2_SIZE) {
        return fail(input, "a boot stage must be 256 bytes");
    }
    put_word(&flash[BOOT2_CRC_OFFSET], boot2_crc());
    return write_file(output, write_boot2, size);
}

static bool make_uf2(const char *input, const char *output) {
    size_t size = 0;
    if (!read_flash(input, &size)) {
        return false;
    }
    uint8_t crc[4];
    put_word(crc, boot2_crc());
    if (size < BOOT2_SIZE || memcmp(crc, &flash[BOOT2_CRC_OFFSET], sizeof crc) != 0) {
        return fail(input, "does not start with a sealed boot stage");
    }
    return write_file(output, write_uf2, size);
}

int main(int argc, char **argv) {
    if (argc == 4 && strcmp(argv[1], "seal") == 0) {
        return seal(argv[2], argv[3]) ? 0 : 1;
    }
    if (argc == 4 && strcmp(argv[1], "uf2") == 0) {
        return make_uf2(argv[2], argv[3]) ? 0 : 1;
    }
    (void)fputs("usage: image seal BOOT2.bin OUT.bin\n       image uf2 FLASH.bin OUT.uf2\n",
                stderr);
    return 2;
}
