"""What the commands do and print. Those in `cli` only declare their options."""
