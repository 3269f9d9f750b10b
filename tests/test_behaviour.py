"""The cases of `behaviour.jsonl`. They are model-labelled, and each stands for a kind of input.

All patterns of `must` and none of `never` have to be found in the output; `example` is one acceptable output.
"""

import json
import re
from pathlib import Path

import pytest

LINES = Path(__file__).with_name("behaviour.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("decoder", ["ilp", "beam"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['op']}-{case['kind']}")
def test_case(p, case, decoder):
    result = getattr(p, case["op"])(*case["texts"], decoder=decoder, **case.get("options", {}))
    others = [option.text for option in result.alternatives] if case["op"] == "reorder" else []
    output = "\n".join([result.text, *others])
    assert [pattern for pattern in case.get("must", []) if not re.search(pattern, output)] == [], output
    assert [pattern for pattern in case.get("never", []) if re.search(pattern, output)] == [], output
    assert result.status == case.get("status", result.status), output
    assert bool(result.conflicts) == case.get("conflict", bool(result.conflicts))
