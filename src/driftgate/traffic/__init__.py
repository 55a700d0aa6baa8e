"""Production: conversations, executions and the approvals that they wait for."""
