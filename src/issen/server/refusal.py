"""How the server says no."""

from issen.core.errors import IssenError


class Refusal(IssenError):
    """Becomes `{"detail": message}` with this status. Any other `IssenError` is a 422."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after

    def __reduce__(self) -> tuple[object, ...]:
        return Refusal, (self.status, str(self), self.retry_after)
