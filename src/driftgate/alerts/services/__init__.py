"""Writes an alert as each chat or paging service expects it. `alerts.webhook` sends all of them."""
