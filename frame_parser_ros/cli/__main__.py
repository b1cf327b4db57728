"""`python -m frame_parser_ros.cli`."""

import sys

from .main import main

sys.exit(main())
