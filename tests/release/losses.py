"""Comparing JSON that may only gain."""

import re


def losses(then, now, varying="$^", path=""):
    """What `now` lacks of `then`. Where a path matches `varying`, only the form must stay."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [
            loss
            for key, value in then.items()
            for loss in (
                losses(value, now[key], varying, f"{path}.{key}")
                if key in now
                else [f"{path}.{key} has gone"]
            )
        ]
    if isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            return [f"{path} had {len(then)} items, and has {len(now)}"]
        return [
            loss
            for index, pair in enumerate(zip(then, now, strict=True))
            for loss in losses(*pair, varying, f"{path}.{index}")
        ]
    if re.search(varying, path) and not isinstance(then, dict | list):
        is_kept = then is None or now is None or type(then) is type(now)
    else:
        is_kept = then == now and isinstance(then, bool) == isinstance(now, bool)
    return [] if is_kept else [f"{path} was {then!r}, and is {now!r}"]
