"""Finds the processes that a test has started."""

from contextlib import suppress

import psutil


def children_with(word, parent=None):
    """In their command line. One that dies meanwhile, maybe an earlier test's, is left out."""
    found = set()
    for child in psutil.Process(parent).children():
        with suppress(psutil.NoSuchProcess):
            if word in child.cmdline():
                found.add(child)
    return found
