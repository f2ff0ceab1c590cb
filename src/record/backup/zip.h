/* Writes and reads zip files in memory. It writes without compression. It reads what the usual
   tools write, but for passwords, ZIP64 and methods other than DEFLATE. */
#ifndef PONG_RECORD_BACKUP_ZIP_H
#define PONG_RECORD_BACKUP_ZIP_H

#include "base/error.h"
#include "record/recording/pack.h"

/* The limits hold for the file, and for the sum of what it unpacks to. */
enum { ZIP_SIZE_LIMIT = 256 << 20, ZIP_FILE_LIMIT = 10000 };

/* All zeros is empty, and dated 1980. Free both packers at the end. */
typedef struct {
    Packer file, directory;
    int count;
    int64_t date; /* of every entry, in seconds since 1970 */
} ZipWriter;

/* Both fail past the limits, or if memory runs out. After zip_finish, `file` is the zip file. */
bool zip_add(ZipWriter *zip, const char *name, const void *bytes, size_t size, Error *error);
bool zip_finish(ZipWriter *zip, Error *error);

typedef struct {
    char *name; /* straight from the file, but with '/' for '\\'; owned, and followed by `bytes` */
    const unsigned char *bytes;
    size_t size;
    uint32_t checksum;
    bool is_link;
} ZipEntry;

typedef struct {
    ZipEntry *entries;
    int count;
} Zip;

/* Unpacks and checks every entry. Call zip_close either way. */
bool zip_open(Zip *zip, Unpacker file, Error *error);
void zip_close(Zip *zip);

/* Is a file of this many bytes within the limit? */
bool zip_check_size(double size, Error *error);

#endif
