"""Bots: each turns a prompt into an answer."""
