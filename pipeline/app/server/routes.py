"""The routes of the server. Every refusal is a result with the status "error" and a reason."""

from __future__ import annotations

import ipaddress
import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from importlib.resources import files

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from pipeline import report
from pipeline.app.batch import to_task
from pipeline.app.operations import find_operation
from pipeline.app.readers import parse_record
from pipeline.app.server.openapi import description
from pipeline.errors import InputError, OptionError, PipelineError
from pipeline.ops.context import Context
from pipeline.result import Result, Status

_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
_HEADERS = {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"}


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, _HEADERS, "application/json")


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, reason = error.status_code, error.detail
        if reason in ("Not Found", "Method Not Allowed"):
            reason = f"there is no route {request.method} {request.url.path:.80}; /openapi.json lists them"
    else:
        status, reason = 422 if isinstance(error, InputError | OptionError) else 500, str(error)
    op, identifier = request.path_params.get("op", ""), getattr(request.state, "id", None)
    response = _json(Result(op, Status.ERROR, reason, exact=False, id=identifier).to_dict(), status)
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def _is_local(host: str) -> bool:
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    try:
        return name.lower() == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


def _check_caller(request: Request, private: bool) -> None:
    """Another site's page, open in a browser on this machine, must not be able to use the server."""
    host = request.headers.get("host", "")
    if private and not _is_local(host):
        raise HTTPException(403, "this server answers only as localhost; use that name, or start it with --host")
    if request.headers.get("origin", f"://{host}").partition("://")[2] != host:
        raise HTTPException(403, "requests from other sites' pages are refused; call the API from your own server")


async def _body(request: Request, max_bytes: int) -> str:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                raise HTTPException(413, f"the request is over {max_bytes} bytes; send less, or raise --max-bytes")
        return body.decode(json.detect_encoding(body))
    except UnicodeError as error:
        raise HTTPException(400, "the request is not UTF-8; send JSON in that encoding") from error
    except ClientDisconnect as error:
        raise HTTPException(400, "the request was cut short; send it again") from error


def _file(content: str, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    async def send(request: Request) -> Response:
        return Response(content, headers=_HEADERS, media_type=media_type)

    return send


def application(context: Context, *, max_bytes: int, private: bool = True) -> Starlette:
    """A `private` server refuses any host name but this machine's. It runs one operation at a time."""

    async def result_of(request: Request) -> Result:
        _check_caller(request, private)
        try:
            operation = find_operation(request.path_params["op"])
        except OptionError as error:
            raise HTTPException(404, str(error)) from error
        record = parse_record(await _body(request, max_bytes), "the request")
        if isinstance(record, InputError):
            raise HTTPException(400, str(record))
        request.state.id = record.get("id")
        task = to_task(operation, record, {})
        if isinstance(task, Result):
            raise InputError(task.reason)
        return replace(await run_in_threadpool(operation.run, context, task.inputs, task.options), id=task.id)

    async def api(request: Request) -> Response:
        return _json((await result_of(request)).to_dict())

    async def view(request: Request) -> Response:
        return HTMLResponse(await run_in_threadpool(report.page, await result_of(request)))

    own = files(__package__)
    routes = [
        Route("/", _file(own.joinpath("index.html").read_text(encoding="utf-8"), "text/html")),
        Route("/page.js", _file(own.joinpath("page.js").read_text(encoding="utf-8"), "text/javascript")),
        Route("/report.js", _file(report.asset("report.js"), "text/javascript")),
        Route("/report.css", _file(report.asset("report.css"), "text/css")),
        Route("/openapi.json", _file(json.dumps(description(), indent=1), "application/json")),
        Route("/api/{op}", api, methods=["POST"]),
        Route("/view/{op}", view, methods=["POST"]),
    ]
    return Starlette(routes=routes, exception_handlers={HTTPException: _refuse, PipelineError: _refuse})
