"""Hands the turns of local targets to the CLIs that play them. It never says what to run, only what to answer."""
