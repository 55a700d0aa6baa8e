"""The durable jobs, and the worker that runs them."""
