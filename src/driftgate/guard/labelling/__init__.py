"""The review queue, the labelled set that it leaves, and how often a judge agrees with that."""
