"""Notices for people, and their delivery."""
