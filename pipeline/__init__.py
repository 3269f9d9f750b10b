"""Sentence algebra."""
