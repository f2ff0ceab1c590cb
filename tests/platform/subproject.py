"""subproject.py CMAKE OPTION...: configures the project in host/ afresh, with no build type."""

import subprocess
import sys
import tempfile
from pathlib import Path

with tempfile.TemporaryDirectory() as folder:
    host = str(Path(__file__).parent / "host")
    sys.exit(subprocess.call([*sys.argv[1:], "-DCMAKE_BUILD_TYPE=", "-S", host, "-B", folder]))
