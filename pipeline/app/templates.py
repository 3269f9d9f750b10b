"""The user's templates, as a mapping or a file."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping

from pipeline.errors import OptionError

FORMAT = 1
_EXAMPLE = '{"birthPlace": "{subject} was born in {object}."}'


def check_templates(value: object) -> dict[str, str]:
    """From relation to template. It may be wrapped, with its format, as in a file that `induce` wrote."""
    if isinstance(value, Mapping) and isinstance(value.get("templates"), Mapping):
        if value.get("format", FORMAT) != FORMAT:
            raise OptionError(f"the templates are in format {value['format']!r:.20}, not {FORMAT}; upgrade sentalg")
        value = value["templates"]
    if not isinstance(value, Mapping):
        raise OptionError(f"templates can't be {value!r:.60}; use an object like {_EXAMPLE}")
    for relation, text in value.items():
        whole = isinstance(text, str) and text.count("{subject}") == 1 == text.count("{object}")
        if not isinstance(relation, str) or not whole or not " ".join(text.split()).isprintable():
            raise OptionError(
                f"the template for {relation!r:.60} is {text!r:.80}; give it {{subject}} and {{object}}, once each"
            )
    return dict(value)


def read_templates(path: str | os.PathLike[str]) -> dict[str, str]:
    from pipeline.app.readers import read_text

    try:
        return check_templates(json.loads(read_text(path)))
    except (ValueError, RecursionError) as error:
        raise OptionError(f"{path} is not JSON ({error}); write templates like {_EXAMPLE}") from error


def as_file(templates: Mapping[str, str]) -> str:
    return json.dumps({"format": FORMAT, "templates": templates}, indent=1, ensure_ascii=False) + "\n"
