"""Documents in, one transaction of changes out."""
