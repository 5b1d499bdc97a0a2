"""The rule language, built on the kernel's hooks as a game's own rules would be."""
