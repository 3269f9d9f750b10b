import socket
import threading

import pytest
import uvicorn

from pipeline.app.server.routes import application


@pytest.fixture(scope="session")
def address(context):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(application(context, max_bytes=5000), log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()
