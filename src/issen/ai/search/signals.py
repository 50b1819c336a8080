"""Compiled loops never notice Ctrl-C by themselves, so this module must stay interpreted."""


def allow_interrupt() -> None:
    """Entering any interpreted function makes Python deliver pending signals."""
