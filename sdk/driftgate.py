"""Stands in for the package `driftgate` where only `driftgate-sdk` is installed.

The SDK's files are in a folder of their own, so the two distributions share no file, and either can be installed,
upgraded or removed beside the other. Where both are, Python prefers the full package to this module.
"""

from pathlib import Path

__path__ = [str(Path(__file__).with_name("driftgate_sdk") / "driftgate")]
