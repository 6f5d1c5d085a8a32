"""What a workbook's cell shows, from what it stores."""

import datetime
import functools
import re


@functools.lru_cache(4096, typed=True)
def shown(value: object, number_format: str = "") -> str:
    """A ticket number is often a plain number whose format adds the zeros.

    >>> shown(7.0), shown(7.0, '"A-"0000')
    ('7', 'A-0007')
    """
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    if not (isinstance(value, float) and value.is_integer()):
        return str(value)
    digits, parts = str(int(value)), padding(number_format)
    if value < 0 or not parts:
        return digits
    digits = digits.zfill(parts.count("0"))
    extra = len(digits) - parts.count("0")
    places = iter([digits[: extra + 1], *digits[extra + 1 :]])
    return "".join(
        next(places) if part == "0" else "" if part[0] == "_" else part.strip('"\\')
        for part in parts
    )


@functools.lru_cache(256)
def padding(number_format: str) -> tuple[str, ...]:
    """The zeros and the literal text of a format, or nothing if it has anything else."""
    parts = re.findall(r'"[^"]*"|\\.|_.|.', number_format[:255].partition(";")[0])
    is_padding = "0" in parts and all(len(part) > 1 or part in "0- " for part in parts)
    return tuple(parts) if is_padding else ()
