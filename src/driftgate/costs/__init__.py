"""The ledger of model calls, and the daily token limit."""
