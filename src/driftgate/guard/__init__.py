"""The guard: samples production, scores it, and finds drift against a baseline."""
