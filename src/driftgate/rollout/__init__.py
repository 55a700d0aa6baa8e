"""Measures a candidate against the current version on production traffic, in a replay and then in a canary.

The gate decides when a stage starts and what follows from its verdict. This package gets its scores and that verdict.
"""
