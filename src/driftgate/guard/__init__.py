"""The live guard: follows stored traffic, has the judge score it, and tells what `detection` finds."""
