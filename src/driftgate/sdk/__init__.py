"""The client for an application that runs its own agent. It never raises into it, and never blocks it."""

from driftgate.sdk.client import Client
from driftgate.sdk.execution import Execution
from driftgate.sdk.masking import Masking
from driftgate.sdk.mocking import mockable
from driftgate.sdk.request import Request
from driftgate.sdk.version import Example, Model, Version

__all__ = ["Client", "Example", "Execution", "Masking", "Model", "Request", "Version", "mockable"]
