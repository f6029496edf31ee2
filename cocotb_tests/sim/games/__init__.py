"""Scenarios, each named after its game."""
