import sys

from alkort.cli.command import main

if __name__ == "__main__":
    sys.exit(main())
