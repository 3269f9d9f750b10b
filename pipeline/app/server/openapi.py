"""The OpenAPI description, built from the table of operations. The page builds its form from it in turn."""

from __future__ import annotations

import math
from typing import Any

from pipeline.app.operations import OPERATIONS, Operation
from pipeline.app.options import Option
from pipeline.app.shell import version
from pipeline.provenance import Origin
from pipeline.result import Status

Schema = dict[str, Any]

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", dict: "object"}
_TEXT, _WHOLE, _NUMBER, _FLAG = ({"type": kind} for kind in ("string", "integer", "number", "boolean"))
_REFUSALS = {
    "400": "The body is not a JSON object.",
    "403": "The request came from another site's page, or under another host name.",
    "413": "The body is too large.",
    "422": "An input or option can't be used.",
}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties}


def _result() -> Schema:
    spans = _list(_object(input=_WHOLE, start=_WHOLE, end=_WHOLE))
    edge = dict.fromkeys(("source", "target", "weight"), _WHOLE)
    origin = {"enum": [origin.value for origin in Origin]}
    always: Schema = {
        "id": {},
        "op": _TEXT,
        "status": {"enum": [status.value for status in Status]},
        "reason": {"type": ["string", "null"]},
        "text": _TEXT,
        "tokens": _list(_object(text=_TEXT, start=_WHOLE, end=_WHOLE, origin=origin, rule=_TEXT, sources=spans)),
        "conflicts": _list(_object(kind=_TEXT, spans=spans)),
        "alternatives": _list(_object(text=_TEXT, score=_NUMBER, permutation=_list(_WHOLE))),
        "score": {"type": ["number", "null"]},
        "exact": _FLAG,
        "format": _WHOLE,
    }
    return {"required": list(always)} | _object(
        **always,
        permutation=_list(_WHOLE),
        grade=_object(before=_NUMBER, after=_NUMBER),
        links=_list(_list(_WHOLE)),
        phrases=_list(_object(texts=_list(_TEXT), spans=spans, relation=_TEXT, score=_NUMBER)),
        graph=_object(
            nodes=_list(_object(id=_WHOLE, label=_TEXT, weight=_WHOLE)),
            edges=_list(_object(**edge, relation=_TEXT, negated=_FLAG, modality=_TEXT, sources=spans)),
        ),
        warnings=_list(_TEXT),
        supported=_FLAG,
        findings=_list(_object(kind=_TEXT, cause=_TEXT, text=_TEXT, spans=spans)),
    )


def _option(option: Option) -> Schema:
    schema: Schema = {"type": _TYPES[option.kind]}
    if option.many:
        return _list(schema) | {"description": option.help}
    schema |= {"enum": list(option.choices)} if option.choices else {}
    schema |= {"exclusiveMinimum": 0} if option.kind in (int, float) else {}
    schema |= {"maximum": option.most} if option.most < math.inf else {}
    schema |= {} if option.default is None else {"default": option.default}
    return schema | {"description": option.help}


def _record(operation: Operation) -> Schema:
    texts = _list(_TEXT) | {"minItems": operation.least} | ({} if operation.or_more else {"maxItems": operation.least})
    inputs = {"texts": texts} | ({"text": _TEXT} if operation.least == 1 else {})
    inputs |= {} if operation.reads_text else {"conllu": _TEXT, "triples": _list(_list(_TEXT))}
    options = {option.name: _option(option) for option in operation.options}
    return _object(id={"description": "any value, which the result repeats"}, **inputs, **options) | {
        "oneOf": [{"required": [name]} for name in inputs],
        "additionalProperties": False,
    }


def _json(name: str) -> Schema:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}


def _route(operation: Operation, name: str, answer: Schema) -> Schema:
    refusals = {status: {"description": text, "content": _json("Result")} for status, text in _REFUSALS.items()}
    return {
        "post": {
            "operationId": name,
            "summary": operation.summary,
            "requestBody": {"required": True, "content": _json(operation.name)},
            "responses": {"200": answer, **refusals},
        }
    }


def description() -> Schema:
    result = {"description": "The result, which may be empty or over budget.", "content": _json("Result")}
    page = {"description": "The result as a self-contained page.", "content": {"text/html": {"schema": _TEXT}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "sentalg", "version": version(), "description": "Rewriting that doesn't invent facts."},
        "paths": {f"/api/{o.name}": _route(o, o.name, result) for o in OPERATIONS}
        | {f"/view/{o.name}": _route(o, f"view_{o.name}", page) for o in OPERATIONS},
        "components": {"schemas": {"Result": _result()} | {o.name: _record(o) for o in OPERATIONS}},
    }
