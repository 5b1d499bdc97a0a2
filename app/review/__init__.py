"""What differs: between two versions of a project, and between two runtimes."""
