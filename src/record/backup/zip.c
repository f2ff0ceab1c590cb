#include "record/backup/zip.h"

#include "base/checksum.h"
#include "record/backup/inflate.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A zip file has a header and the bytes of each entry, then a directory that repeats the headers,
   and last a record that says where the directory is. */
enum { HEADER_MARK = 0x04034B50, DIRECTORY_MARK = 0x02014B50, END_MARK = 0x06054B50 };
enum { SHARED_FIELDS_SIZE = 22, END_SIZE = 22 };
enum { METHOD_STORED = 0, METHOD_DEFLATE = 8, FLAG_PASSWORD = 1, FLAG_UTF8 = 1 << 11 };
enum { FORMAT_VERSION = 20, MADE_ON_UNIX = 3 << 8 };
enum { MODE_KIND = 0170000, MODE_LINK = 0120000, MODE_PLAIN = 0100644 };

bool zip_check_size(double size, Error *error) {
    return size <= ZIP_SIZE_LIMIT ||
           error_set(error, "it is over the limit of %d MiB", ZIP_SIZE_LIMIT >> 20);
}

static bool check_count(int count, Error *error) {
    return count <= ZIP_FILE_LIMIT ||
           error_set(error, "it is over the limit of %d files", ZIP_FILE_LIMIT);
}

/* Writing -------------------------------------------------------------------------------------- */

static void pack_u16(Packer *out, size_t value) {
    pack_bytes(out, (uint8_t[]){(uint8_t)value, (uint8_t)(value >> 8)}, 2);
}

static uint32_t dos_time(int64_t date) {
    const time_t moment = (time_t)date;
    const struct tm *local = localtime(&moment);
    if (!local || local->tm_year < 80)
        return 1 << 21 | 1 << 16; /* the earliest that there is: 1 January 1980 */
    const int day = (local->tm_year - 80) << 9 | (local->tm_mon + 1) << 5 | local->tm_mday;
    return (uint32_t)day << 16 |
           (uint32_t)(local->tm_hour << 11 | local->tm_min << 5 | local->tm_sec / 2);
}

bool zip_add(ZipWriter *zip, const char *name, const void *bytes, size_t size, Error *error) {
    if (!check_count(++zip->count, error) ||
        !zip_check_size((double)zip->file.size + (double)size, error))
        return false;
    const uint32_t checksum = checksum_crc32(bytes, size);
    const size_t length = strlen(name);
    const uint32_t offset = (uint32_t)zip->file.size;
    pack_u32(&zip->file, HEADER_MARK);
    pack_u32(&zip->directory, DIRECTORY_MARK);
    pack_u16(&zip->directory, MADE_ON_UNIX | FORMAT_VERSION);
    for (int i = 0; i < 2; i++) {
        Packer *out = i == 0 ? &zip->file : &zip->directory;
        pack_u16(out, FORMAT_VERSION);
        pack_u16(out, utf8_valid_length(name, length) == length ? FLAG_UTF8 : 0);
        pack_u16(out, METHOD_STORED);
        pack_u32(out, dos_time(zip->date));
        pack_u32(out, checksum);
        pack_u32(out, (uint32_t)size); /* packed */
        pack_u32(out, (uint32_t)size);
        pack_u16(out, length);
        pack_u16(out, 0); /* no extra fields */
    }
    pack_bytes(&zip->directory, (uint8_t[6]){0}, 6); /* no comment, disk or text flag */
    pack_u32(&zip->directory, (uint32_t)MODE_PLAIN << 16);
    pack_u32(&zip->directory, offset);
    pack_bytes(&zip->directory, name, length);
    pack_bytes(&zip->file, name, length);
    pack_bytes(&zip->file, bytes, size);
    return true;
}

bool zip_finish(ZipWriter *zip, Error *error) {
    const uint32_t offset = (uint32_t)zip->file.size;
    pack_bytes(&zip->file, zip->directory.bytes, zip->directory.size);
    pack_u32(&zip->file, END_MARK);
    pack_u32(&zip->file, 0);                  /* it is all on the first disk */
    pack_u16(&zip->file, (size_t)zip->count); /* on that disk */
    pack_u16(&zip->file, (size_t)zip->count);
    pack_u32(&zip->file, (uint32_t)zip->directory.size);
    pack_u32(&zip->file, offset);
    pack_u16(&zip->file, 0); /* no comment */
    if (zip->file.failed || zip->directory.failed)
        return error_set(error, "out of memory");
    return zip_check_size((double)zip->file.size, error);
}

/* Reading -------------------------------------------------------------------------------------- */

/* What the directory says of an entry. */
typedef struct {
    unsigned flags, method;
    uint32_t checksum, packed_size, size, mode, offset;
    Unpacker name;
} Header;

static unsigned unpack_u16(Unpacker *in) {
    const Unpacker two = unpack_bytes(in, 2);
    return two.size == 2 ? two.bytes[0] | (unsigned)two.bytes[1] << 8 : 0;
}

static Unpacker from_offset(Unpacker file, size_t offset) {
    unpack_bytes(&file, offset);
    return file;
}

static bool damaged(Error *error) {
    return error_set(error, "it is damaged or cut short; copy it again");
}

/* Adds advice to an error about the way of packing. */
static bool advise_plain_zip(Error *error) {
    return error_append(error, "; pack it as a plain zip file");
}

static bool refuse_zip64(Error *error) {
    return error_set(error, "it is packed as ZIP64, which pong cannot read") ||
           advise_plain_zip(error);
}

/* A comment may follow the last record, so this searches backwards for it. */
static bool find_directory(Unpacker file, Unpacker *directory, int *count, Error *error) {
    for (size_t size = END_SIZE; size <= file.size && size <= END_SIZE + UINT16_MAX; size++) {
        Unpacker end = from_offset(file, file.size - size);
        if (unpack_u32(&end) != END_MARK)
            continue;
        unpack_bytes(&end, 6);
        *count = (int)unpack_u16(&end);
        const uint32_t length = unpack_u32(&end);
        const uint32_t offset = unpack_u32(&end);
        if (offset == UINT32_MAX)
            return refuse_zip64(error);
        Unpacker rest = from_offset(file, offset);
        *directory = unpack_bytes(&rest, length);
        return rest.overrun ? damaged(error) : check_count(*count, error);
    }
    return unpack_u32(&file) == HEADER_MARK ? damaged(error)
                                            : error_set(error, "it is not a zip file");
}

static bool read_header(Unpacker *directory, Header *header, Error *error) {
    const uint32_t mark = unpack_u32(directory);
    unpack_bytes(directory, 4); /* two versions */
    header->flags = unpack_u16(directory);
    header->method = unpack_u16(directory);
    unpack_bytes(directory, 4); /* the time */
    header->checksum = unpack_u32(directory);
    header->packed_size = unpack_u32(directory);
    header->size = unpack_u32(directory);
    const unsigned name_length = unpack_u16(directory);
    const unsigned extra_length = unpack_u16(directory);
    const unsigned comment_length = unpack_u16(directory);
    unpack_bytes(directory, 4); /* the disk, and the text flag */
    header->mode = unpack_u32(directory) >> 16;
    header->offset = unpack_u32(directory);
    header->name = unpack_bytes(directory, name_length);
    unpack_bytes(directory, extra_length + comment_length);
    if (mark != DIRECTORY_MARK || directory->overrun)
        return damaged(error);
    if (header->flags & FLAG_PASSWORD)
        return error_set(error, "it is packed with a password, which pong cannot read") ||
               advise_plain_zip(error);
    if (header->size == UINT32_MAX || header->offset == UINT32_MAX)
        return refuse_zip64(error);
    return header->method == METHOD_STORED || header->method == METHOD_DEFLATE ||
           error_set(error, "it is packed by an unusual method, which pong cannot read") ||
           advise_plain_zip(error);
}

/* No checksum covers a name, so its two copies must agree. */
static bool read_entry(Unpacker file, const Header *header, ZipEntry *entry, Error *error) {
    Unpacker in = from_offset(file, header->offset);
    const uint32_t mark = unpack_u32(&in);
    unpack_bytes(&in, SHARED_FIELDS_SIZE);
    const unsigned name_length = unpack_u16(&in);
    const unsigned extra_length = unpack_u16(&in);
    const Unpacker name = unpack_bytes(&in, name_length);
    unpack_bytes(&in, extra_length);
    const Unpacker packed = unpack_bytes(&in, header->packed_size);
    if (mark != HEADER_MARK || in.overrun || name.size != header->name.size ||
        memcmp(name.bytes, header->name.bytes, name.size) != 0 ||
        (header->method == METHOD_STORED && packed.size != header->size))
        return damaged(error);
    unsigned char *block = calloc(name.size + 1 + header->size, 1);
    if (!block)
        return error_set(error, "out of memory");
    unsigned char *bytes = block + name.size + 1;
    *entry = (ZipEntry){(char *)block, bytes, header->size, header->checksum,
                        (header->mode & MODE_KIND) == MODE_LINK};
    for (size_t i = 0; i < name.size; i++)
        block[i] = name.bytes[i] == '\\' ? '/' : name.bytes[i];
    if (header->method == METHOD_STORED)
        memcpy(bytes, packed.bytes, packed.size);
    else if (!inflate_exactly(packed, bytes, entry->size))
        return damaged(error);
    return checksum_crc32(bytes, entry->size) == entry->checksum || damaged(error);
}

/* Adds up the sizes before anything is unpacked. Entries may not share their packed bytes. */
static bool check_directory(Unpacker directory, int count, size_t file_size, Error *error) {
    double size = 0;
    double packed_size = 0;
    for (int i = 0; i < count; i++) {
        Header header;
        if (!read_header(&directory, &header, error))
            return false;
        size += header.size;
        packed_size += header.packed_size;
    }
    if (directory.size > 0 || packed_size > (double)file_size)
        return damaged(error);
    return zip_check_size(size, error);
}

bool zip_open(Zip *zip, Unpacker file, Error *error) {
    Unpacker directory = {0};
    int count = 0;
    *zip = (Zip){0};
    if (!find_directory(file, &directory, &count, error) ||
        !check_directory(directory, count, file.size, error))
        return false;
    zip->entries = calloc((size_t)count + 1, sizeof *zip->entries);
    if (!zip->entries)
        return error_set(error, "out of memory");
    while (zip->count < count) {
        Header header;
        if (!read_header(&directory, &header, error) ||
            !read_entry(file, &header, &zip->entries[zip->count++], error))
            return false;
    }
    return true;
}

void zip_close(Zip *zip) {
    for (int i = 0; i < zip->count; i++)
        free(zip->entries[i].name);
    free(zip->entries);
    *zip = (Zip){0};
}
