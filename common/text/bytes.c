#include "text/bytes.h"

#include "base/number.h"
#include "base/options.h"

#include <errno.h>
#include <iconv.h>
#include <unistd.h>
#include <zlib.h>

/* The first byte of gzip data, a control character with which no text begins. */
enum { GZIP_MARK = 0x1f };

/* gzread drops whatever follows the gzip data, as in `cat one.gz two.tsv`. This reads on. */
struct unzipper {
    FILE *file;
    z_stream stream;
    enum { BETWEEN_PARTS, ZIPPED, PLAIN } state;
    unsigned char input[1 << 16];
    char output[1 << 16]; /* zlib is slower with stdio's own, smaller buffer. */
};

static ssize_t fail_with(int error)
{
    errno = error;
    return -1;
}

static ssize_t unzip(void *cookie, char *bytes, size_t size)
{
    struct unzipper *unzipper = cookie;
    z_stream *stream = &unzipper->stream;
    stream->next_out = (unsigned char *)bytes;
    stream->avail_out = size;
    while (stream->avail_out == size) {
        if (!stream->avail_in) {
            stream->next_in = unzipper->input;
            stream->avail_in = fread(unzipper->input, 1, sizeof unzipper->input, unzipper->file);
        }
        if (ferror(unzipper->file))
            return -1;
        if (unzipper->state == BETWEEN_PARTS)
            unzipper->state = stream->avail_in && *stream->next_in == GZIP_MARK ? ZIPPED : PLAIN;
        if (unzipper->state == PLAIN) {
            size = SWC_MIN(size, stream->avail_in);
            memcpy(bytes, stream->next_in, size);
            stream->next_in += size;
            stream->avail_in -= size;
            return (ssize_t)size;
        }
        int status = inflate(stream, Z_NO_FLUSH);
        if (status == Z_STREAM_END) {
            inflateReset(stream);
            unzipper->state = BETWEEN_PARTS;
        } else if (status != Z_OK) {
            return fail_with(status == Z_MEM_ERROR   ? ENOMEM
                             : status == Z_BUF_ERROR ? ENODATA
                                                     : EBADMSG);
        }
    }
    return (ssize_t)(size - stream->avail_out);
}

static int close_unzipper(void *cookie)
{
    struct unzipper *unzipper = cookie;
    inflateEnd(&unzipper->stream);
    fclose(unzipper->file);
    free(unzipper);
    return 0;
}

FILE *swc_stream_on(int descriptor, const char *mode)
{
    int copy = dup(descriptor);
    return copy < 0 ? NULL : fdopen(copy, mode);
}

FILE *swc_open_file(const char *path)
{
    FILE *file = strcmp(path, "-") == 0 ? swc_stream_on(STDIN_FILENO, "rb") : fopen(path, "rb");
    int first = file ? getc(file) : EOF;
    if (first == EOF || ungetc(first, file) != GZIP_MARK)
        return file;
    struct unzipper *unzipper = SWC_NEW(struct unzipper, 1);
    unzipper->file = file;
    /* 16 more bits of window ask zlib for the gzip format. */
    if (inflateInit2(&unzipper->stream, MAX_WBITS + 16) != Z_OK ||
        !(file =
              fopencookie(unzipper, "rb", (cookie_io_functions_t){unzip, .close = close_unzipper})))
        swc_fail("out of memory");
    setvbuf(file, unzipper->output, _IOFBF, sizeof unzipper->output);
    return file;
}

/* A CRLF stays in one block, or it would count as two line ends. */
static void finish_line(struct swc_block *block)
{
    size_t limit = block->count + swc_max_line;
    int byte;
    while ((byte = getc_unlocked(block->file)) >= 0) {
        SWC_PUSH(block, (char)byte);
        if (byte == '\n' || (byte == '\r' && ungetc(getc(block->file), block->file) != '\n'))
            return;
        if (byte != '\r' && block->count > limit)
            break;
    }
    block->overlong = byte >= 0;
    block->last = true;
}

static const char *find_fault(const struct swc_block *block, size_t from)
{
    if (ferror(block->file))
        return errno == ENODATA   ? "the gzip data is cut off"
               : errno == EBADMSG ? "the gzip data is damaged"
               : errno == ENOMEM  ? "out of memory"
                                  : strerror(errno);
    if (memchr(block->items + from, '\0', block->count - from))
        return "holds a NUL byte, so it is not plain text; unpack it if it is xz, bzip2, zstd, zip "
               "or tar (only gzip is read), and save it as UTF-8 text if it is xlsx or UTF-16";
    return NULL;
}

/* Text that was pasted from a page or a paper has no-break spaces, which look like any other. */
static void make_spaces_plain(struct swc_block *block, size_t from)
{
    char *end = block->items + block->count;
    char *kept = memchr(block->items + from, '\xC2', block->count - from);
    if (!kept)
        return;
    for (const char *byte = kept; byte < end; byte++) {
        bool no_break = byte + 1 < end && byte[0] == '\xC2' && byte[1] == '\xA0';
        *kept++ = no_break ? ' ' : *byte;
        byte += no_break;
    }
    block->count = kept - block->items;
}

void swc_read_lines(struct swc_block *block, size_t bytes)
{
    size_t from = block->count;
    SWC_RESERVE(block, bytes);
    block->count += fread(block->items + from, 1, bytes, block->file);
    if (!ferror(block->file))
        finish_line(block);
    block->fault = find_fault(block, from);
    if (block->fault) {
        block->count = from;
        block->last = true;
    }
    make_spaces_plain(block, from);
    SWC_RESERVE(block, 1);
    block->items[block->count] = '\0';
}

bool swc_is_utf8(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    if (!*text)
        return true;
    size_t length = strlen(text), room = length;
    char *copy = SWC_NEW(char, length), *end = copy;
    iconv_t checker = iconv_open("UTF-8", "UTF-8");
    iconv(checker, (char **)&text, &length, &end, &room);
    iconv_close(checker);
    free(copy);
    return length == 0;
}
