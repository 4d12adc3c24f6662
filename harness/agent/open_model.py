"""The built-in providers, by the names that the command line takes."""

from contextlib import AbstractAsyncContextManager

from harness.models import Provider


def open_model(
    model: str | None = None, *, base_url: str | None = None
) -> AbstractAsyncContextManager[Provider]:
    """`model` is PROVIDER/NAME or a profile. None is the config's default, or else the starter model.

    Starts a server if the model needs one and none is running. It stays up for some minutes more.
    """
    # Imported here, so that reading a journal loads no HTTP client.
    from harness.config import resolve_model
    from harness.models.connect import open_provider

    return open_provider(resolve_model(model, base_url))
