import sys

from alkort.host.command import main

if __name__ == "__main__":
    sys.exit(main())
