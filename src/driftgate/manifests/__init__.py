"""The typed documents that users write: Agent, Tool, Eval and Guard."""
