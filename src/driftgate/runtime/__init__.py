"""One turn of an Agent. Production and runs differ only in who performs its effects."""
