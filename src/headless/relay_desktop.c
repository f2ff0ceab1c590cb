#include "headless/relay.h"

#include "net/wire/connect_error.h"
#include "net/wire/server.h"

static const double LONGEST_WAIT = 0.25, LAST_FLUSH = 0.25;

static void announce(const Server *server) {
    AddressList own;
    InviteLinks links;
    os_local_addresses(&own);
    invite_links_make(&links, &server->address, &own, "");
    for (int i = 0; i < links.count; i++)
        (void)fprintf(stderr, "%s %s\n  %s\n", i == 0 ? "Relay at" : "Also at", links.at[i].link,
                      reach_text(links.at[i].reach));
    (void)fprintf(stderr, "It has %d rooms. Ctrl-C stops it.\n", (int)server->shared.rooms.count);
    if (site_advice(&server->shared.site))
        error_print(site_advice(&server->shared.site));
}

Status relay_run(const RunOptions *run, Error *error) {
    Address proxy = {0};
    if (run->proxy[0] && !os_address_parse(run->proxy, &proxy)) {
        error_set(error,
                  "pong: --proxy: expected an address in numbers, such as 127.0.0.1, not '%s'",
                  excerpt(run->proxy).text);
        return STATUS_BAD_INPUT;
    }
    Server *server = server_open(run->listen, (int)run->port, true, error);
    if (!server) {
        connect_error_name_port_flag(error);
        error_prefix(error, "pong: ");
        return STATUS_FAILED;
    }
    server->shared.has_proxy = run->proxy[0] != '\0';
    server->shared.proxy = proxy;
    os_catch_interrupts();
    announce(server);
    while (!os_interrupted()) {
        server_wait(server, os_steady_clock(), LONGEST_WAIT);
        server_update(server, os_steady_clock());
    }
    server_close(server, os_steady_clock(), LAST_FLUSH);
    return STATUS_OK;
}
