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
    bounds = [
        f"{sign} {bound:g}" for sign, bound in (("≥", least), ("≤", most)) if bound is not None
    ]
    is_met = (least is None or value >= least) and (most is None or value <= most)
    target = f"; target {' and '.join(bounds)} {'met' if is_met else 'MISSED'}" if bounds else ""
    print(f"{what}: {value:.6g} {unit}{target}", flush=True)
