"""Starts driftgate's command in a process that is forked from one which has already imported it.

Imports take most of a server's start, and the tests start over a hundred servers.
"""

import multiprocessing
import os
import subprocess
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.e2e.preloading"])


class Forked:
    """Has as much of `subprocess.Popen`'s interface as the tests use."""

    def __init__(self, arguments, environment, log):
        self._process = _CONTEXT.Process(target=_run, args=(arguments, environment, log), daemon=True)
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("driftgate", timeout)
        return self.poll()


def _run(arguments, environment, log):
    from driftgate.__main__ import run

    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["driftgate", *arguments]

    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    run()
