"""odd_router.py JSON: a UPnP router with habits that miniupnpd lacks. It forwards nothing.

It prints "ready", and then a line for each change to its list: "add PORT LEASE" or "delete PORT".
It binds to the address that wire_router.py gives a router, so it runs only in that namespace.
"""

import json
import re
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

INNER = "192.168.7.1"
GROUP = "239.255.255.250"
HABITS = {
    "outer": "203.0.113.9",
    "only_permanent": False,
    "longest_lease": 604800,
    "entries": {},  # outer port: [host, inner port, description, lease]; any may be overwritten
    "hangs_at": "",  # the action that it obeys, but never answers
    "is_television": False,
    "adds_twice": True,
    "look_ups": float("inf"),  # how many it answers
    **json.loads(sys.argv[1]),
}
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DESCRIPTION = "<root><device><serviceList>{}</serviceList></device></root>".format("".join(
    f"<service><serviceType>{kind}</serviceType><controlURL>/control</controlURL></service>"
    for kind in (["urn:schemas-upnp-org:service:AVTransport:1"] if HABITS["is_television"] else
                 ["urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1", SERVICE])))


def obey(action, given):
    entries, port = HABITS["entries"], given.get("ExternalPort")
    if action == "GetStatusInfo":
        return {"NewConnectionStatus": "Connected"}
    if action == "GetExternalIPAddress":
        return {"NewExternalIPAddress": HABITS["outer"]}
    if action == "AddPortMapping":
        if HABITS["only_permanent"] and given["LeaseDuration"] != "0":
            return {"errorCode": 725}
        if port in entries and not HABITS["adds_twice"]:
            return {"errorCode": 718}
        entries[port] = [given["InternalClient"], given["InternalPort"],
                         given["PortMappingDescription"],
                         min(int(given["LeaseDuration"]), HABITS["longest_lease"])]
        print("add", port, given["LeaseDuration"], flush=True)
        return {}
    if action == "GetSpecificPortMappingEntry":
        HABITS["look_ups"] -= 1
        if HABITS["look_ups"] < 0:
            return {"errorCode": 501}
    if port not in entries:
        return {"errorCode": 714}
    if action == "DeletePortMapping":
        del entries[port]
        print("delete", port, flush=True)
        return {}
    return dict(zip(("NewInternalClient", "NewInternalPort", "NewPortMappingDescription",
                     "NewLeaseDuration"), entries[port]))


class Handler(BaseHTTPRequestHandler):
    def answer(self, status, text):
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        self.answer(200, DESCRIPTION)

    def do_POST(self):
        action = self.headers["SOAPAction"].strip('"').split("#")[1]
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        fields = obey(action, dict(re.findall(r"<New(\w+)>([^<]*)<", body)))
        if action == HABITS["hangs_at"]:
            threading.Event().wait()
        tags = "".join(f"<{name}>{value}</{name}>" for name, value in fields.items())
        self.answer(500 if "errorCode" in fields else 200, f"<Body>{tags}</Body>")

    def log_message(self, *arguments):
        pass


def main():
    server = ThreadingHTTPServer((INNER, 0), Handler, bind_and_activate=False)
    server.socket.bind((INNER, 0))  # server_bind would look up a name
    server.server_activate()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    searches = socket.socket(type=socket.SOCK_DGRAM)
    searches.bind((GROUP, 1900))
    searches.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                        socket.inet_aton(GROUP) + socket.inet_aton(INNER))
    answers = socket.socket(type=socket.SOCK_DGRAM)
    print("ready", flush=True)
    while True:
        _, sender = searches.recvfrom(2000)
        answers.sendto(f"HTTP/1.1 200 OK\r\nST: {SERVICE}\r\nLOCATION: http://{INNER}:"
                       f"{server.socket.getsockname()[1]}/\r\n\r\n".encode(), sender)


if __name__ == "__main__":
    main()
