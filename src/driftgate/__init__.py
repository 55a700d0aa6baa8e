"""Keeps an LLM agent's quality from falling: a gate on changes and a guard on production."""
