"""Forms without a toolkit: what each field is, what it holds, and how to change it."""
