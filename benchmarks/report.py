"""One line of output per figure, in the same form for every benchmark."""


def ratio(what: str, ours: float, baseline: float, unit: str, *, against: str, most: float) -> None:
    """Print a cost beside its baseline. The target is a ratio of at most `most`."""
    times = ours / baseline
    verdict = "met" if times <= most else "MISSED"
    print(
        f"{what}: {ours:.4g} {unit} = {times:.2f}× {against} ({baseline:.4g} {unit});"
        f" target ≤ {most:g}× {verdict}",
        flush=True,
    )


def figure(
    what: str, value: float, unit: str, *, most: float | None = None, least: float | None = None
) -> None:
    """Print a figure that does not depend on the machine, or that has no baseline."""
    target = ""
    if most is not None:
        target = f"; target ≤ {most:g} {'met' if value <= most else 'MISSED'}"
    if least is not None:
        target = f"; target ≥ {least:g} {'met' if value >= least else 'MISSED'}"
    print(f"{what}: {value:.6g} {unit}{target}", flush=True)
