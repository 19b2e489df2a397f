import sys

from ebony_horse.cli.main import main

sys.exit(main())
