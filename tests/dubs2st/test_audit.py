import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata.papers.dubs2st.audio import write_audio
from replicata.papers.dubs2st.audit import audit_summary, audited, compare_pauses, pauses
from replicata.papers.dubs2st.corpora import Row
from replicata.papers.dubs2st.metrics import has_countable_syllables, word_error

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
    assert has_countable_syllables(text) == (error == 0)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("We need 6 more.", "WE NEED SIX MORE"),
        ("Only 1 of the 21", "ONLY ONE OF THE TWENTY ONE"),
        ("The 3rd time, in 1999", "THE THIRD TIME IN NINETEEN NINETY NINE"),
        ("$1,250 is 2.5% of it", "ONE THOUSAND TWO HUNDRED AND FIFTY DOLLARS IS TWO POINT FIVE PER CENT OF IT"),
        ("At 6:30 or 7:05 or 8:00?", "AT SIX THIRTY OR SEVEN OH FIVE OR EIGHT"),
        ("3, 2, 1, go!", "THREE TWO ONE GO"),
        ("Mr. Day's 40-year-old car", "MISTER DAY'S FORTY YEAR OLD CAR"),
        ("Ask Dr. Day.", "ASK DOCTOR DAY"),
    ],
)
def test_how_a_number_or_title_is_written_is_no_word_error(written, spoken):
    assert word_error([written], [spoken]).value == word_error([spoken], [written]).value == 0


NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
TENS = {2: "twenty", 3: "thirty", 4: "forty", 9: "ninety"}


@given(st.sampled_from(list(TENS)), st.integers(1, 9), st.integers(1, 9))
def test_another_number_is_one_word_error(tens, written, spoken):
    error = word_error([f"take bus {tens}{written} home"], [f"take bus {TENS[tens]} {NAMES[spoken]} home"])
    assert error.value == (written != spoken) / 4


def audit(folder, source, dub, source_text="", text="", heard=""):
    write_audio(folder / "source.wav", source)
    write_audio(folder / "dub.wav", dub)
    row = Row("a", folder / "source.wav", folder / "dub.wav", source_text, text)
    return audited([row], lambda *_: 0.0, lambda _: {"heard": heard})


def test_an_audit_scores_a_numeral_as_it_is_spoken(tmp_path):
    second = np.full(16_000, 0.5, np.float32)
    clips = audit(tmp_path, second, second, "Il y en a dix-sept", "I can see 17 cats", "I CAN SEE SEVENTEEN CATS")
    assert (audit_summary(clips)["word_error"], audit_summary(clips)["asr_bleu"]) == pytest.approx((0, 100))
    assert clips.at[0, "dub_speed"] == 1 + 1 + 1 + 3 + 1
    assert audit(tmp_path, second, second, "Il y en a 17", heard="SEVENTEEN")["source_speed"].isna().all()


def test_steady_noise_hides_no_pause_and_is_no_speech(tmp_path):
    clean = 0.5 * np.pad(clip([40, 10, 60]), 8000)
    noisy = np.float32(clean + np.random.default_rng(0).normal(0, 0.04, len(clean)))
    found = audit(tmp_path, clean, noisy).iloc[0]
    assert found[["dub_pauses", "pauses_kept", "speech_ratio", "speech_overlap"]].tolist() == [2, 2, 1, 1]
