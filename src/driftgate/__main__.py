"""Starts the command as a process of its own."""

import gc


def run() -> None:
    # A command is mostly imports. Searching their objects for garbage, then and at exit, took a third of its time.
    gc.set_threshold(500_000)
    from driftgate.cli.main import main

    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
