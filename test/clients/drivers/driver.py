"""Runs the script on standard input through the generated client. generated-clients.test.ts describes the format."""

import json
import re
import sys
from typing import Any, get_type_hints

import hitbox


def call(origin: str, tag: str, operation: str, key: str, argument: Any = None) -> Any:
    client = hitbox.ApiClient(hitbox.Configuration(host=origin, access_token=key))
    api = getattr(hitbox, f"{tag}Api")(client)
    method = getattr(api, re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", operation))
    first_type = next(iter(get_type_hints(method).values()))
    if isinstance(argument, dict):
        argument = first_type.from_dict(argument)
    try:
        answer = method() if argument is None else method(argument)
    except hitbox.ApiException as error:
        return error.data.to_dict()
    if isinstance(answer, str):
        return answer
    return answer.decode() if isinstance(answer, bytes) else answer.to_dict()


def round_trip(type: str, value: Any) -> Any:
    return getattr(hitbox, type).from_dict(value).to_dict()


def run(step: dict[str, Any]) -> Any:
    try:
        return call(**step) if "operation" in step else round_trip(**step)
    except Exception as error:
        return {"failure": repr(error)}


json.dump([run(step) for step in json.load(sys.stdin)], sys.stdout)
