"""The debugger, without Qt: a trace put into words, searched, and explained."""
