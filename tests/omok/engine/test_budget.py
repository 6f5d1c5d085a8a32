import pytest

from rxgames.omok.engine.budget import Budget, OutOfTime
from tests.omok.engine.positions import ticking


def test_a_share_ends_its_block_and_leaves_the_rest():
    budget = Budget(1, ticking())
    with budget.share(0.25):
        while True:
            budget.spend()
    assert budget.left == pytest.approx(0.75, abs=0.04)


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), "1", None])
def test_a_time_that_is_no_time_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds"):
        Budget(seconds)


def test_a_limit_on_positions_ends_its_block_but_a_deadline_ends_more():
    def spend(budget):
        with budget.at_most(640):
            while True:
                budget.spend()
        return budget.positions

    assert spend(Budget.endless()) == 640
    with pytest.raises(OutOfTime):
        spend(Budget(0.1, ticking()))
