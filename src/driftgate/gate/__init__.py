"""The gate: versions, their stored runs, and every way that one becomes current."""
