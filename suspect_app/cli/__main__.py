import sys

from suspect_app.cli.main import main

sys.exit(main())
