"""The library and the command line."""
