import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata.papers.dubs2st.metrics import is_latin, word_error
from replicata.papers.dubs2st.pauses import compare_pauses, pauses

GAPS = st.lists(st.integers(1, 60), max_size=6)


def clip(gaps):
    """Tenths of a second of sound, with so many quiet frames between them."""
    frames = [1] * 10 + [level for gap in gaps for level in [0] * gap + [1] * 10]
    return np.repeat(np.float32(frames), 160)


@given(GAPS)
def test_the_pauses_are_the_gaps_of_a_quarter_second(gaps):
    assert [each.stop - each.start for each in pauses(np.pad(clip(gaps), 8000))] == [gap for gap in gaps if gap >= 25]


@given(GAPS, GAPS)
def test_overlap_is_symmetric_and_whole_for_a_copy(first, second):
    forward, backward = compare_pauses(clip(first), clip(second)), compare_pauses(clip(second), clip(first))
    assert 0 < forward["speech_overlap"] == backward["speech_overlap"] <= 1
    copy = compare_pauses(clip(first), 0.1 * clip(first))
    assert (copy["speech_overlap"], copy["pauses_kept"]) == (1, copy["source_pauses"])


@given(GAPS, st.integers(0, 3))
def test_a_dub_that_is_over_or_has_not_begun_keeps_no_pause(gaps, seconds_late):
    dub = np.pad(np.ones(1600, np.float32), (seconds_late * 16000, 0))
    assert compare_pauses(clip(gaps), dub)["pauses_kept"] == 0


@pytest.mark.parametrize(
    ("text", "heard", "error"),
    [
        ("请关上窗户。", "请关上门", 2 / 5),
        ("खिड़की बंद करो।", "खिड़की बंद कर", 1 / 3),
        ("Ferme la fene\u0302tre, s’il te plaît !", "ferme la fenêtre s'il te plaît", 0),
    ],
)
def test_word_error_in_other_scripts(text, heard, error):
    assert word_error([text], [heard]).value == pytest.approx(error)
    assert is_latin(text) == (error == 0)
