"""The main window, which features are installed into."""
