"""Scenarios as designers work with them: steps, their results, expectations and test runs."""
