"""Asks a model to judge a conversation, and reads its reply with suspicion."""
