"""Runs a scenario over many seeds and values.

Worker processes import `trials` alone, so this file imports nothing.
"""
