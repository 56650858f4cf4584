"""Hiding the engine from a process, as if it had never been installed."""


def without_engine(folder):
    """The environment that does it. Deleting `folder` puts the engine back."""
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(
        "import sys\nsys.modules['bgsage'] = sys.modules['bgbot_cpp'] = None\n"
    )
    return {"PYTHONPATH": str(folder)}
