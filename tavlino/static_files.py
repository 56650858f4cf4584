"""Hashed, compressed static files."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files import locks
from django.core.management import CommandError, call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # Each pass settles one more level of nested imports.
    max_post_process_passes = 20
    # A JSDoc type, such as `import("./model.js").Match`, is no import. Django would follow it, and
    # cannot hash files that name each other.
    _js_module_import_aggregation_patterns = (
        "*.js",
        (
            *CompressedManifestStaticFilesStorage._js_module_import_aggregation_patterns[1][:-1],
            (
                r"""(?P<matched>import\(["'](?P<url>[^"']*)["']\))(?!\.(?-i:[A-Z]))""",
                """import("%(url)s")""",
            ),
        ),
    )


def collect_if_changed() -> None:
    root, sources = Path(settings.STATIC_ROOT), _fingerprint()
    stamp = root / ".sources"
    if stamp.exists() and stamp.read_text() == sources:
        return
    try:
        root.mkdir(parents=True, exist_ok=True)
        with root.with_name(f"{root.name}.lock").open("w") as lock:
            # Servers that start together may share the folder.
            locks.lock(lock, locks.LOCK_EX)
            if not stamp.exists() or stamp.read_text() != sources:
                call_command("collectstatic", interactive=False, verbosity=0, clear=stamp.exists())
                stamp.write_text(sources)
    except OSError as error:
        raise CommandError(f"TAVLINO_STATIC_ROOT must be a folder to write to: {error}") from error


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
