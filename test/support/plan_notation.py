"""A plan on one short line, for tests to compare: `bring(object=3 red apple, person=speaker)`."""

_UNSHOWN = ("action", "verb", "attention", "explanation", "reason")


def thing(value):
    words = [str(value.get("count", "")), *value.get("attributes", []), value.get("kind", "?"), value.get("name", "")]
    text = " ".join(filter(None, [value.get("relation"), *words]))
    text += "".join(f" #{one}" for one in value.get("entity_ids", []))
    text += "".join(f" [{one['relation']} {thing(one['thing'])}]" for one in value.get("relations", []))
    return text + "".join(f" [{key} {thing(other)}]" for key in ("except", "or") for other in value.get(key, []))


def _field(name, value):
    if name in ("if", "when", "until"):
        return "not " * value.get("negated", False) + value["text"]
    if name == "amount":
        return f"{value['value']:.3g} {value.get('unit', '')}".strip() if "value" in value else value["text"]
    if isinstance(value, list):
        return " + ".join(_field(name, item) for item in value)
    return thing(value) if isinstance(value, dict) else str(value)


def steps(plan):
    """Its steps, or its status where it has none."""
    shown = []
    for step in plan.to_dict()["steps"]:
        fields = (f"{name}={_field(name, value)}" for name, value in step.items() if name not in _UNSHOWN)
        shown.append(f"{step['action']}({', '.join(fields)})")
    return "; ".join(shown) or plan.status
