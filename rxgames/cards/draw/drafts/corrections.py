"""The host's corrections to a list, and how they follow their rows when the list is read again."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter

from msgspec.structs import asdict, replace

from rxgames.cards.draw.drafts.draft import Corrections, Fix, Row, Stranded

NAMESAKE = "names.namesake"
REPEATED = "drafts.repeated"
"""The reason given for a row that has the same name and detail as an earlier row."""


def corrected(rows: Sequence[Row], corrections: Corrections) -> list[Row]:
    """The rows as they would be sealed, after those that the host has added."""
    fixes = corrections.fixes
    result = [
        replace(row, **_changes(fixes[row.key])) if row.key in fixes else row
        for row in (*corrections.added, *rows)
    ]
    # Namesakes are counted here and not by the reader, because corrections can change names.
    counts = Counter(row.name for row in result if row.included)
    seen = set()
    for at, row in enumerate(result):
        if not (row.included and counts[row.name] > 1):
            if row.reason == NAMESAKE:
                result[at] = replace(row, reason="")
        elif (row.name, row.detail) in seen:
            stays = not corrections.once or bool(fixes.get(row.key, Fix()).included)
            result[at] = replace(row, included=stays, reason=REPEATED)
        else:
            seen.add((row.name, row.detail))
            result[at] = replace(row, reason=row.reason or NAMESAKE)
    return result


def fixed(corrections: Corrections, keys: Iterable[str], **changes: object) -> Corrections:
    fixes = dict(corrections.fixes)
    for key in keys:
        fixes[key] = replace(fixes.get(key, Fix()), **changes)
        if fixes[key] == Fix():
            del fixes[key]
    return replace(corrections, fixes=fixes)


def carried(
    corrections: Corrections, old: Sequence[Row], new: Sequence[Row], *, same_file: bool
) -> Corrections:
    """Move each correction to its row among the `new` rows, or mark it as stranded.

    A tick follows its row. An edit applies only to the text that it replaced. So an edit is
    stranded while its row has another text, as when the names are read from another column.
    """
    if not (corrections.fixes or corrections.stranded):
        return corrections
    had = corrections.fixes
    listed = {row.key for row in old}  # the other fixes are those of added rows and of guests
    fixes = {key: fix for key, fix in had.items() if key not in listed}
    successors, by_key = _successors(old, new, same_file), {row.key: row for row in new}
    moves = [(each.row, each.fix, by_key.get(each.row.key)) for each in corrections.stranded]
    moves += [(row, had[row.key], successors.get(row.key)) for row in old if row.key in had]
    stranded = []
    for before, fix, after in moves:
        left = _changes(fix)
        if after:
            moved = {
                field: left.pop(field)
                for field, value in _changes(fix).items()
                if field == "included" or getattr(after, field) in (getattr(before, field), value)
            }
            if moved:
                fixes[after.key] = replace(fixes.get(after.key, Fix()), **moved)
        if left:
            stranded.append(Stranded(before, replace(Fix(), **left)))
    return replace(corrections, fixes=fixes, stranded=tuple(stranded))


def _changes(fix: Fix) -> dict[str, object]:
    return {field: value for field, value in asdict(fix).items() if value is not None}


def _successors(old: Sequence[Row], new: Sequence[Row], same_file: bool) -> dict[str, Row]:
    """Match each old row to a new row. The result is keyed by the old row's key.

    The most reliable matches are tried first: an unchanged row, then the same cells read from
    another column. Last comes the same position (for a file that was decoded differently) or the
    same person (for a list that was edited).
    """
    last = attrgetter("place") if same_file else attrgetter("name", "detail")
    found: dict[str, Row] = {}
    for sign in (attrgetter("key"), attrgetter("digest"), last):
        candidates = _grouped(new, sign)
        for value, rows in _grouped(old, sign).items():
            if len(rows) == len(matches := candidates.get(value, ())):
                found.update(zip((row.key for row in rows), matches, strict=True))
        taken = {row.key for row in found.values()}
        old = [row for row in old if row.key not in found]
        new = [row for row in new if row.key not in taken]
    return found


def _grouped(rows: Sequence[Row], sign: Callable[[Row], Hashable]) -> dict[Hashable, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[sign(row)].append(row)
    return groups
