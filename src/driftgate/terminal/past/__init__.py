"""Reads files of past scores and executions, as people save them."""
