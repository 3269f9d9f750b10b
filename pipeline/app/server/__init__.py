"""`sentalg serve`: the operations behind a JSON API and a page."""

from __future__ import annotations

import ipaddress
import socket
from collections.abc import Callable

from pipeline.app.extras import needing
from pipeline.app.shell import DONE, note
from pipeline.errors import OptionError
from pipeline.ops.context import Context


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise OptionError(f"can't listen on {host} port {port} ({error}); give another --host or --port") from error


def serve(load: Callable[[], Context], *, host: str, port: int, max_bytes: int) -> int:
    """Runs until it is interrupted. The port is taken before the models load, so that a wrong one fails at once."""
    with needing("serve", "the server"):
        import uvicorn

        from pipeline.app.server.routes import application

    if max_bytes < 1:
        raise OptionError(f"--max-bytes can't be {max_bytes}; use a whole number, 1 or more")
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        private = ipaddress.ip_address(address).is_loopback
        app = application(load(), max_bytes=max_bytes, private=private)
        if not private:
            note("warning: other machines can reach this server, and it asks for no password")
        note(f"listening on http://{f'[{address}]' if ':' in address else address}:{port}/ (Ctrl-C stops it)")
        uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none")).run([listener])
    return DONE
