"""The remedy: from drift to a tested fix, and what good and bad executions can teach."""
