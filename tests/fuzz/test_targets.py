import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_reader_takes_its_seeds_and_survives_them_cut_short(name):
    """A fuzzer that starts from refused inputs would never reach the code behind the refusal."""
    target = TARGETS[name]
    assert target.seeds
    for seed in target.seeds:
        target.read(seed)
        for length in range(0, len(seed), 1 + len(seed) // 20):
            target.run(seed[:length])
