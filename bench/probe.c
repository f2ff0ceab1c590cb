/*
 * Preloaded into an SDL program, this counts its frames and allocations, and times its polls of the
 * event queue, into the file named by PROBE_FILE, where window.py reads them as it runs.
 */
#include <SDL.h>
#include <SDL_ttf.h>

#include <dlfcn.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    _Atomic int64_t first_frame; /* CLOCK_MONOTONIC, in nanoseconds */
    _Atomic int64_t frames;
    _Atomic int64_t fresh_frames;       /* those that painted a new sprite; the rest are steady */
    _Atomic int64_t steady_allocations; /* by the program, or by a library at its request */
    _Atomic int64_t fresh_allocations;
    _Atomic int64_t sdl_allocations; /* while SDL draws, presents or fetches events */
    _Atomic int64_t last_poll;       /* CLOCK_MONOTONIC */
    _Atomic int64_t longest_gap;     /* from one poll to the next, in nanoseconds */
    _Atomic int64_t longest_work;    /* the same, in the polling thread's CPU time */
} Counts;

static Counts before_mapping;
static Counts *counts = &before_mapping;
static _Thread_local int sdl_depth __attribute__((tls_model("initial-exec")));

static _Atomic int64_t frame_allocations;
static bool frame_is_fresh;

static SDL_Surface *(*real_create)(Uint32, int, int, int, Uint32);
static SDL_Surface *(*real_render_text)(TTF_Font *, const char *, SDL_Color);
static void (*real_present)(SDL_Renderer *);
static int (*real_poll)(SDL_Event *);

__attribute__((constructor)) static void start(void) {
    const char *path = getenv("PROBE_FILE");
    const int file = path ? open(path, O_RDWR) : -1;
    void *mapped = mmap(NULL, sizeof *counts, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (mapped == MAP_FAILED)
        abort();
    close(file);
    counts = mapped;
    *(void **)&real_create = dlsym(RTLD_NEXT, "SDL_CreateRGBSurfaceWithFormat");
    *(void **)&real_render_text = dlsym(RTLD_NEXT, "TTF_RenderUTF8_Blended");
    *(void **)&real_present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    *(void **)&real_poll = dlsym(RTLD_NEXT, "SDL_PollEvent");
}

static int64_t nanoseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

SDL_Surface *SDL_CreateRGBSurfaceWithFormat(Uint32 flags, int width, int height, int depth,
                                            Uint32 format) {
    frame_is_fresh = true;
    return real_create(flags, width, height, depth, format);
}

SDL_Surface *TTF_RenderUTF8_Blended(TTF_Font *font, const char *text, SDL_Color fg) {
    frame_is_fresh = true;
    return real_render_text(font, text, fg);
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    sdl_depth++;
    real_present(renderer);
    sdl_depth--;
    if (counts->frames == 0)
        counts->first_frame = nanoseconds(CLOCK_MONOTONIC);
    *(frame_is_fresh ? &counts->fresh_allocations : &counts->steady_allocations) +=
        atomic_exchange(&frame_allocations, 0);
    counts->fresh_frames += frame_is_fresh;
    frame_is_fresh = false;
    counts->frames++;
}

static void time_gap(void) {
    static int64_t last_cpu;
    const int64_t now = nanoseconds(CLOCK_MONOTONIC);
    const int64_t cpu = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    if (counts->last_poll != 0) {
        counts->longest_gap = SDL_max(counts->longest_gap, now - counts->last_poll);
        counts->longest_work = SDL_max(counts->longest_work, cpu - last_cpu);
    }
    counts->last_poll = now;
    last_cpu = cpu;
}

int SDL_PollEvent(SDL_Event *event) {
    time_gap();
    sdl_depth++;
    const int result = real_poll(event);
    sdl_depth--;
    return result;
}

/* Defines a function that calls SDL's of the same name, and counts what it allocates as SDL's. */
#define SDL_OWN(name, parameters, ...)                                                             \
    int name parameters {                                                                          \
        static __typeof__(name) *real;                                                             \
        sdl_depth++;                                                                               \
        if (!real)                                                                                 \
            *(void **)&real = dlsym(RTLD_NEXT, #name);                                             \
        const int result = real(__VA_ARGS__);                                                      \
        sdl_depth--;                                                                               \
        return result;                                                                             \
    }

// clang-format off
/* SDL's queue of drawing commands grows whenever a frame has more than any before it. */
SDL_OWN(SDL_RenderSetClipRect, (SDL_Renderer *renderer, const SDL_Rect *rect), renderer, rect)
SDL_OWN(SDL_RenderFlush, (SDL_Renderer *renderer), renderer)
SDL_OWN(SDL_RenderDrawLineF, (SDL_Renderer *renderer, float x1, float y1, float x2, float y2),
        renderer, x1, y1, x2, y2)
// clang-format on

static void *counted(void *memory) {
    ++*(sdl_depth > 0 ? &counts->sdl_allocations : &frame_allocations);
    return memory;
}

/* glibc's own names for its allocator. Finding it with dlsym would itself allocate. */
void *libc_malloc(size_t size) __asm__("__libc_malloc");
void *libc_calloc(size_t nmemb, size_t size) __asm__("__libc_calloc");
void *libc_realloc(void *ptr, size_t size) __asm__("__libc_realloc");

void *malloc(size_t size) {
    return counted(libc_malloc(size));
}

void *calloc(size_t nmemb, size_t size) {
    return counted(libc_calloc(nmemb, size));
}

void *realloc(void *ptr, size_t size) {
    return counted(libc_realloc(ptr, size));
}
