"""Looking after the data: retention, erasure, backups, and a checkup of what the server depends on."""
