"""Left to itself, Schemathesis names objects and types that its scenes lack, and so gets no further than the first check."""

from typing import Any

import schemathesis

SCENE = {
    "objects": [
        {"id": "hero", "x": 0, "y": 0, "width": 1, "height": 1},
        {"id": "crate", "x": 1, "y": 0, "width": 1, "height": 1, "type": "pushable"},
        {"id": "map", "x": -2, "y": -1, "colliders": [{"rows": ["#....#", "#....#", "######"]}]},
    ]
}
IDS = [each["id"] for each in SCENE["objects"]]
NAMING_TYPES = ["rules", "type", "types"]


def fitted(value: Any) -> Any:
    """A copy of a request that names only the objects of SCENE, and no types."""
    if isinstance(value, list):
        return [fitted(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: IDS[len(str(field)) % len(IDS)] if name in ("object", "from", "to") else fitted(field)
        for name, field in value.items()
        if name not in NAMING_TYPES
    }


@schemathesis.hook
def map_case(_context: schemathesis.HookContext, case: schemathesis.Case) -> schemathesis.Case:
    """Gives SCENE to each valid request whose own scene has no objects."""
    is_valid = case.meta.generation.mode.is_positive
    if is_valid and isinstance(case.body, dict) and "scene" in case.body and not case.body["scene"].get("objects"):
        case.body = {**fitted(case.body), "scene": SCENE}
        # A path needs one end, which its schema does not say.
        if case.path == "/v1/scenes/path" and "to" not in case.body:
            case.body = {"x": 2, "y": -1, **case.body}
    return case
