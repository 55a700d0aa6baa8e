"""Writes YAML that reads back as the same values."""

import yaml

from driftgate.manifests.reading import unquoted


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    # PyYAML quotes what YAML 1.1 would misread. `1e3` and `089` are numbers only in 1.2.
    style = "|" if "\n" in text else None if isinstance(unquoted(text), str) else "'"
    if any(line_break in text for line_break in "\x85\u2028\u2029"):
        style = '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)


def to_yaml(*documents: object) -> str:
    return yaml.dump_all(documents, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)
