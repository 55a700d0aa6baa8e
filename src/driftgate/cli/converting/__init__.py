"""`driftgate convert`: a promptfoo configuration as manifests, with a list of all that they could not keep."""
