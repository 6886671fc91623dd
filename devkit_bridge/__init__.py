"""The daemon and command line that run on an OpenHome DevKit."""
