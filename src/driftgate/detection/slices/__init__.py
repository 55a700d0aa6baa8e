"""Watches each frequent tag value and version label, and tells a fall in one from a change of mix."""
