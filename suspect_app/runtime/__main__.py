"""`python3 -m suspect_app.runtime [--dev]` builds a checkout's runtime with nothing installed."""

import sys

from suspect_app.errors import CommandError
from suspect_app.runtime.build import build
from suspect_app.runtime.places import runtime_dir

try:
    build(runtime_dir(), dev="--dev" in sys.argv)
except CommandError as error:
    sys.exit(str(error))
