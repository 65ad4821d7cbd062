"""`python -m ptx_desktop` is `ptx`."""

from ptx_desktop.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
