"""Run the command line as `python -m devkit_bridge`."""

import sys

from .cli import main

sys.exit(main())
