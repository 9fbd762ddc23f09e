import sys

from cardschool.cli import main

sys.exit(main())
