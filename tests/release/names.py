"""Fails if a public name or argument of a release has gone. `make lint` runs it.

Each release's source is kept in its folder, so this needs no git history.
"""

import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

import griffe

HERE = Path(__file__).resolve().parent


def breaks(then: Path, now: Path) -> Iterator[str]:
    packages = sorted(path.name for path in then.iterdir())
    old, new = _load(then, packages), _load(now, packages)
    for package in packages:
        _put_back(old[package], new[package])
        for found in griffe.find_breaking_changes(old[package], new[package]):
            if not _is_harmless(found):
                parameter = getattr(found.old_value or found.new_value, "name", "")
                detail = f" ({parameter})" if "PARAMETER" in found.kind.name else ""
                yield f"{found.obj.path}{detail}: {found.kind.value}"


def _is_harmless(found: griffe.Breakage) -> bool:
    """A constant may change, and a base may become an ancestor or come from `typing_extensions`."""
    if found.kind is griffe.BreakageKind.CLASS_REMOVED_BASE:
        ancestors = {base.canonical_path for each in found.obj.mro() for base in each.bases}
        ancestors |= {base.canonical_path.replace("_extensions.", ".") for base in found.obj.bases}
        return {base.canonical_path for base in found.old_value} <= ancestors
    return found.kind is griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE


def _put_back(old: griffe.Module, new: griffe.Module) -> None:
    """Return what has moved to its old place: griffe compares nothing behind a new import."""
    for name, was in old.members.items():
        now = new.members.get(name)
        if now is None or was.is_alias:
            continue
        if isinstance(now, griffe.Alias) and now.resolved:
            new.members[name] = now = now.final_target
        if isinstance(was, griffe.Module) and isinstance(now, griffe.Module):
            _put_back(was, now)


def _load(root: Path, packages: list[str]) -> griffe.ModulesCollection:
    loader = griffe.GriffeLoader(search_paths=[root], allow_inspection=False)
    # Every package that is here, since a name may have moved to a new one.
    for package in sorted({*packages, *(path.parent.name for path in root.glob("*/__init__.py"))}):
        loader.load(package, try_relative_path=False)
    loader.resolve_aliases(implicit=True, external=False)
    return loader.modules_collection


def main() -> None:
    found = []
    for archive in sorted(HERE.glob("*/source.tar.xz")):
        with tempfile.TemporaryDirectory() as folder, tarfile.open(archive) as source:
            source.extractall(folder, filter="data")
            release = archive.parent.name
            found += [f"Since {release}, {each}" for each in breaks(Path(folder), HERE.parents[1])]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
