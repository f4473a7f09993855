"""`python -m umbra` is the `umbra` command."""

from umbra.cli import main

if __name__ == "__main__":
    main()
