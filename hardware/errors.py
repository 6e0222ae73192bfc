"""The base of the errors that are shown to people."""

from sentences import Text


class ExplainedError(Exception):
    """An error whose `message` tells a person the cause."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message
