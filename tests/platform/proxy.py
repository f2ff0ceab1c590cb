"""The sites in docs/relay.md, for the real nginx. Only ports and paths are changed."""

import re
import socket
import subprocess
from pathlib import Path

HERE = "127.0.0.1"
MANUAL = Path(__file__).resolve().parents[2] / "docs/relay.md"
ONE, UPSTREAMS = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)
SEVERAL = re.sub(r"upstream pong \{.*?\}\n", lambda _: UPSTREAMS, ONE, flags=re.DOTALL)
FRAME = """daemon off; master_process off; user root; # in a namespace there may be no other
pid {0}/pid; error_log {0}/errors; events {{}}
http {{
    client_body_temp_path {0}; proxy_temp_path {0}; fastcgi_temp_path {0}; uwsgi_temp_path {0};
    scgi_temp_path {0};
    {1}
}}"""


def two_free_ports():
    with socket.create_server((HERE, 0)) as first, socket.create_server((HERE, 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


def prepare(folder, site, relay_ports):
    """Returns the command, and its ports for HTTP and HTTPS. It listens once folder/pid exists."""
    plain, secure = two_free_ports()
    changes = {f"{HERE}:{1972 + i}": f"{HERE}:{port}" for i, port in enumerate(relay_ports)}
    changes["listen 80"] = f"listen {HERE}:{plain}"
    changes["listen 443"] = f"listen {HERE}:{secure}"
    changes["/etc/ssl/pong"] = str(folder)
    for old, new in changes.items():
        assert old in site, old
        site = site.replace(old, new)
    assert site.count("listen ") == site.count(f"listen {HERE}:")
    (folder / "nginx.conf").write_text(FRAME.format(folder, site))
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey=ec", "-pkeyopt", "ec_paramgen_curve:P-256",
         "-nodes", "-subj=/CN=pong", "-addext", f"subjectAltName=IP:{HERE}",
         "-keyout=privkey.pem", "-out=fullchain.pem"],
        cwd=folder, check=True, capture_output=True)
    return ["/usr/sbin/nginx", "-c", folder / "nginx.conf", "-e", folder / "errors"], plain, secure
