"""Lists that are not laid out as one entrant to a row, rearranged so that they are."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from statistics import mode

from rxgames.cards.names.columns import INVERTED
from rxgames.cards.names.limits import MAX_ROWS
from rxgames.cards.names.shapes import SAMPLE, counts_up, kind, most, shape
from rxgames.cards.names.sheet import Row, column_of, width_of
from rxgames.cards.names.vocabulary import A_GROUP, FULL_NAME, KOREAN_NAME, heads_names, promise

_LABELLED = re.compile(r"([^:：]{1,40}?) ?[:：] ?(\D.*)")
_IN_OFFICE = re.compile("[부과실국장관님사]$")
"""The last syllable of a department or a rank, either of which can pass for a Korean name."""


def run_across(rows: list[Row]) -> list[Row] | None:
    """One row for each name, with its group if it has one, if the names run along the rows."""
    if len(rows) == 1 and not any(map(heads_names, rows[0].cells)):
        return list(_one_each(rows, None))
    lines = [_items(row) for row in rows[:SAMPLE]]
    wide = [(row, items) for row, (_, items) in zip(rows, lines, strict=False) if len(items) > 1]
    groups = wide[0][0] if wide and all(map(A_GROUP.fullmatch, wide[0][0].filled)) else None
    wide = wide[1:] if groups else wide
    if len(wide) < 2 and not any(len(items) > 2 for _, items in wide):
        return None
    if any(promise(item) for item in wide[0][1]):
        return None
    labelled = sum(bool(label) for label, _ in lines) > 1
    if not _are_names([row for row, _ in wide], [items for _, items in wide], labelled):
        return None
    return list(islice(_one_each(rows, groups), MAX_ROWS))


def _items(row: Row) -> tuple[str, list[str]]:
    """The names on a line, and the label before them, as in `Sales: Ann, Ben`."""
    label, items = "", row.filled
    if labelled := _LABELLED.fullmatch(items[0]):
        label, items[0] = labelled.groups()
    elif len(items) > 1 and A_GROUP.fullmatch(items[0]) and not A_GROUP.fullmatch(items[1]):
        label = items.pop(0)
    if len(items) == 1:
        words = re.split(" ?[/·] ?| ", items[0])
        if len(words) > 2 and most(map(KOREAN_NAME.fullmatch, words)):
            return label, words
    return label, items


def _are_names(rows: Sequence[Row], lines: Sequence[list[str]], labelled: bool) -> bool:
    """Whether all the cells are names. In a table, columns differ or repeat their values."""
    items = [item for line in lines for item in line]
    longest = max(map(len, lines))
    first, later = [line[0] for line in lines], [item for line in lines for item in line[1:]]
    has_suffix = longest > 2 and all(INVERTED.fullmatch(row.whole) for row in rows)
    if has_suffix or any(map(A_GROUP.fullmatch, later)):
        return False
    usual = mode(map(kind, first))
    if not most((kind(item) == usual for item in items), 0.95):
        return False
    # Every line may end with a comma except the last, which in a table would too.
    *above, last = rows
    is_wrapped = above and all(re.search("[^,][,，、]$", row.whole) for row in above)
    if is_wrapped and last.cells[-1] and len(last.cells) < width_of(above):
        return True
    has_repeats = any(len(set(each)) < 0.8 * len(each) for each in (first, later))
    if has_repeats or (usual != "word" and len(rows) > 1):
        return False
    spaced = all(re.search(", |[，、]", row.whole) for row in rows)
    if most(map(KOREAN_NAME.fullmatch, items)) and not most(map(_IN_OFFICE.search, later), 0.4):
        return labelled or spaced or longest > 2 or len(lines) > 3
    if longest > 2 and most(map(FULL_NAME.fullmatch, items), 0.9):
        return True
    alike = mode(map(shape, first)) == mode(map(shape, later))
    ragged = len({len(row.cells) for row in rows}) > 1 or len(rows) == 1
    is_chinese = all(re.search("[，、]", row.whole) for row in rows)
    is_long = longest > (2 if spaced else 3)
    return (labelled and spaced) or (alike and is_long and (ragged or is_chinese))


def _one_each(rows: Sequence[Row], groups: Row | None) -> Iterator[Row]:
    """Make one row for each name. `groups` is the row of headings, if each group has a column."""
    for row in rows:
        label, items = _items(row)
        mark = "names.heading" if row is groups else ""
        if groups and row.number > groups.number:
            found = [(cell, groups.cell(at)) for at, cell in enumerate(row.cells) if cell]
        elif len(items) == 1 and row is rows[0] and not A_GROUP.fullmatch(label):
            found = [(row.filled[0], "")]  # a title, such as `Event: Year-end party`
        else:
            found = [(item, "" if promise(label) else label) for item in items]
        for at, (name, group) in enumerate(found):
            cells = (name, group) if group else (name,)
            yield row._replace(cells=cells, whole="", after_gap=row.after_gap and not at, mark=mark)


def stacked(rows: list[Row], headings: list[int]) -> list[Row]:
    """Blocks that stand side by side, put one below the other."""
    if not headings:
        return _stack(rows, _unheaded_starts(rows))
    result = rows[: headings[0]]
    for start, end in pairwise([*headings, len(rows)]):
        result += _stack(rows[start:end], _headed_starts(rows[start]))
    return result[:MAX_ROWS]


def _headed_starts(header: Row) -> list[int]:
    """The column where each block starts, if the same headings come again."""
    cells = [cell.casefold().replace(" ", "") for cell in header.cells]
    repeated = next((cell for cell in cells if cell and cells.count(cell) > 1), None)
    starts = [at for at, cell in enumerate(cells) if cell == repeated]
    blocks = [list(filter(None, header.cells[a:b])) for a, b in pairwise([*starts, None])]
    named = all(any(map(heads_names, block)) for block in blocks)
    return starts if named and all(len(block) >= len(blocks[0]) for block in blocks) else []


def _unheaded_starts(rows: Sequence[Row]) -> list[int]:
    """Where each block starts, if blocks continue the row numbers or start with Korean names."""
    sample = [row for row in rows[:SAMPLE] if not row.is_lone]
    columns = [column_of(sample, at) for at in range(width_of(sample))]
    numbered = [at for at, cells in enumerate(columns) if counts_up(cells)]
    distinct = [at for at, cells in enumerate(columns) if len(set(cells)) == len(cells) > 1]
    named = [at for at in distinct if all(map(KOREAN_NAME.fullmatch, columns[at]))]
    runs_on = all(
        columns[b][0].isdecimal() and columns[a][-1] == str(int(columns[b][0]) - 1)
        for a, b in pairwise(numbered)
    )
    starts = numbered if len(numbered) > 1 and runs_on else named
    kinds = [[kind(c[0]) for c in columns[a:b] if c] for a, b in pairwise([*starts, None])]
    return starts if all(len(each) > 1 and each == kinds[0] for each in kinds) else []


def _stack(rows: list[Row], starts: list[int]) -> list[Row]:
    """The columns before the first block go into every block."""
    if len(starts) < 2:
        return rows
    blocks = (
        row._replace(cells=row.cells[: starts[0]] + row.cells[a:b], whole="")
        for a, b in pairwise([*starts, None])
        for row in rows
        if any(row.cells[0 if a == starts[0] else a : b])
    )
    return list(islice(blocks, MAX_ROWS))
