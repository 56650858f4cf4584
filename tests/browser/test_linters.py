"""The linters refuse what Safari 16 lacks. Each sample is a line that one of them must name."""

import re
import shutil
import subprocess

import pytest

from tests.programs import ROOT, require

STYLES = [
    "a { color: light-dark(red, blue); }",
    ":root { --ink: light-dark(red, blue); }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { color: rgb(from red r g b); }",
    "a { & b { color: red; } }",
    "a { b { color: red; } }",
    "a { outline: 1px solid light-dark(red, blue); }",
    "a { height: 3lh; }",
    "a { field-sizing: content; }",
    "a { text-decoration: underline 2px; }",
    "a:user-invalid { color: red; }",
    "a:popover-open { color: red; }",
    "@media (width >= 3rem) { a { color: red; } }",
    "@starting-style { a { color: red; } }",
]
SCRIPTS = [
    "Object.groupBy([], String);",
    "Promise.withResolvers();",
    "Array.fromAsync([]);",
    "new Set().union(new Set());",
    "[1].values().map(String);",
    "AbortSignal.any([]);",
    'URL.canParse("");',
    "requestIdleCallback(() => {});",
    "document.body.checkVisibility();",
    "document.body.showPopover();",
    'document.body.setAttribute("popover", "");',
    'document.body.matches(":popover-open");',
    'export const attributes = { closedby: "any" };',
    '/(?<=a)b/.test("");',
    '/a/v.test("");',
    "export class Early { static { Math.random(); } }",
]
TEMPLATES = [
    "<div popover></div>",
    '<button {% if shut %}disabled{% endif %} popovertarget="{{ id }}"></button>',
    '<button commandfor="menu"></button>',
    '<dialog closedby="any"></dialog>',
    '<script type="importmap"></script>',
    "<search></search>",
]


@pytest.mark.parametrize(
    ("path", "sound", "samples", "commands"),
    [
        ("static/css/sample.css", "a { color: red; }", STYLES, ["stylelint static/css -f unix"]),
        ("static/js/sample.js", "[1].toSorted();", SCRIPTS, ["eslint static", "tsc"]),
        ("templates/sample.html", "<p inert></p>", TEMPLATES, ["eslint templates"]),
    ],
    ids=["styles", "scripts", "templates"],
)
def test_what_an_old_iphone_lacks_is_refused(tmp_path, path, sound, samples, commands):
    require("npm")
    for settings in [*ROOT.glob("*lint.*.js"), ROOT / "package.json", ROOT / "tsconfig.json"]:
        shutil.copy(settings, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    lines = [sound, *samples]
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_text("\n".join(lines))

    report = ""
    for command in commands:
        program, *arguments = command.split()
        run = [ROOT / "node_modules/.bin" / program, *arguments]
        done = subprocess.run(run, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode != 0
        report += done.stdout + done.stderr

    named = {int(line) for line in re.findall(r"(?m)(?:^ +|\.css:|\.js\()(\d+)[:,]\d", report)}
    assert [line for number, line in enumerate(lines, 1) if number not in named] == [sound], report
