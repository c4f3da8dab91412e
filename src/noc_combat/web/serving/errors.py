"""Every failure as a sentence: a page for a browser that navigates, JSON for the rest."""

import tempfile
from dataclasses import dataclass

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from ...engine.refusal import Refusal
from ...files.problems import FileError
from ...store.failures import NO_ROOM, StoreError
from ..context import translator_of
from ..rendering import page
from .network import is_local

_STATUSES = {
    "no_key": 401,
    "wrong_key": 401,
    "forbidden": 403,
    "wrong_host": 403,
    "wrong_origin": 403,
    "not_found": 404,
    "no_fight": 404,
}


@dataclass(slots=True)
class Cause:
    code: str
    message: str


@dataclass(slots=True)
class Error:
    """Nothing has changed."""

    error: Cause


def install(app: FastAPI) -> None:
    for kind in (Refusal, FileError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)
    app.add_exception_handler(OSError, _handle_full_disk)


def refusal_response(connection: HTTPConnection, refusal: Refusal, status: int = 0) -> Response:
    status = status or (
        507 if isinstance(refusal, StoreError) else _STATUSES.get(refusal.code, 409)
    )
    message = translator_of(connection).refusal(refusal)
    response = _response(connection, status, refusal.code, message)
    if "key" in refusal.details:  # for the page to unfold the box at fault
        response.headers["X-Noc-Box"] = str(refusal.details["key"])
    return response


def is_navigating(connection: HTTPConnection) -> bool:
    wants_page = "text/html" in connection.headers.get("accept", "")
    return wants_page and not connection.scope["path"].startswith("/api/")


async def _handle(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return refusal_response(request, error)
    if isinstance(error, FileError):
        t = translator_of(request)
        return _response(request, 422, "file", "\n".join(each.tell(t) for each in error.problems))
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ascii(".".join(map(str, first["loc"])))[1:-1][:200]
        return refusal_response(request, Refusal("malformed", place=place, why=first["type"]), 422)
    assert isinstance(error, HTTPException)
    refusals = {
        404: Refusal("not_found"),
        413: Refusal("too_large", megabytes=error.detail),
    }
    unread = Refusal("malformed", place=request.method, why=error.detail)
    response = refusal_response(request, refusals.get(error.status_code, unread), error.status_code)
    response.headers.update(error.headers or {})
    return response


async def _handle_full_disk(request: Request, error: Exception) -> Response:
    """Uploads and workbooks pass through the system's temporary folder."""
    assert isinstance(error, OSError)
    try:
        folder = tempfile.gettempdir()
    except FileNotFoundError:  # None of the usual folders can take a single byte.
        return refusal_response(request, StoreError("no_temporary_folder"))
    if error.errno not in NO_ROOM:
        raise error
    return refusal_response(request, StoreError("disk_full", path=folder))


def _response(connection: HTTPConnection, status: int, code: str, message: str) -> Response:
    if is_navigating(connection):
        t, way_home = translator_of(connection), code not in ("no_key", "wrong_key", "wrong_host")
        served = code != "wrong_host"
        if code == "no_key" and not is_local(connection):
            message = t("keyless-elsewhere")
        return page(
            "error.html",
            t,
            status,
            title=t("keyless-title" if code in ("no_key", "wrong_key") else "error-title"),
            message=message,
            way_home=way_home,
            served=served,
            keyless=code == "no_key",
        )
    return JSONResponse({"error": {"code": code, "message": message}}, status)
