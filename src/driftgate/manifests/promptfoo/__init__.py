"""Translates promptfoo's tests into cases, for dataset files and for `driftgate convert`.

Nothing is run. Whatever has no exact counterpart raises `Untranslatable`, so that no assertion is lost unseen.
"""
