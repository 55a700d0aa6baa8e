"""A judge check: one or more judges score an Agent's labelled answers, and are measured against the labels."""
