"""The processes that share a simulation's runs."""

WORKER_FLAG = "--simulation-worker"
"""As its first argument, makes the app one of them."""
