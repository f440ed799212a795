"""Files whose headers misstate their length."""

import io

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError
from replicata.papers.dubs2st.audio import RATE, read_audio

ID3_V2, ID3_V1 = b"ID3\x03\0\0\0\0\x01\0" + bytes(128), b"TAG" + bytes(125)


def encoded(seconds, kind, rate=24_000):
    soundfile.write(file := io.BytesIO(), 0.3 * np.sin(np.arange(round(rate * seconds)) / 9), rate, format=kind)
    return file.getvalue()


@pytest.fixture(scope="module")
def seconds_in(tmp_path_factory):
    def measure(raw, longest=60):
        (path := tmp_path_factory.getbasetemp() / "clip").write_bytes(raw)
        return len(read_audio(path, longest)) / RATE

    return measure


def without_xing_frame(mp3):
    """As an encoder leaves it when it writes to a pipe."""
    return mp3[mp3.index(mp3[:2], 180) :]


@pytest.mark.parametrize("kind", ["MP3", "FLAC", "OGG", "WAV"])
def test_joined_files_last_as_long_as_their_parts(seconds_in, kind):
    joined = encoded(1, kind) + encoded(2, kind, 44_100) + encoded(0.5, kind, 8000)
    assert seconds_in(joined) == seconds_in(joined, longest=3.5) == 3.5
    with pytest.raises(InputError, match="over the limit of 3 seconds"):
        seconds_in(joined, longest=3)


@given(st.integers(5000, 9000), st.sampled_from([8000, 22_050, 48_000]))
def test_an_mp3s_padding_is_not_sound(seconds_in, samples, rate):
    assert seconds_in(encoded(samples / rate, "MP3", rate)) == pytest.approx(samples / rate, abs=1 / RATE)


def test_tags_are_not_sound(seconds_in):
    assert seconds_in(2 * (ID3_V2 + encoded(1, "MP3") + ID3_V1)) == 2
    assert seconds_in(ID3_V2 + encoded(1, "FLAC") + ID3_V1) == 1
    assert seconds_in(encoded(1, "WAV") + b"LIST\x04\0\0\0INFO") == 1


@given(st.sampled_from([0, 2**32 - 1]) | st.integers(0, 10_000))
def test_the_stated_length_does_not_matter(seconds_in, stated):
    flac, wav = encoded(0.25, "FLAC", 8000), encoded(0.25, "WAV", 8000)
    assert seconds_in(flac[:22] + stated.to_bytes(4, "big") + flac[26:]) == 0.25
    assert seconds_in(wav[:40] + stated.to_bytes(4, "little") + wav[44:]) == 0.25


def test_an_mp3_that_states_no_length(seconds_in):
    """Noise takes a high bit rate, so the first frame suggests a shorter file. Nothing says what is padding."""
    wave = np.concatenate([np.random.default_rng(0).normal(0, 0.2, 6000), 0.3 * np.sin(np.arange(66_000) / 9)])
    soundfile.write(file := io.BytesIO(), wave, 24_000, format="MP3")
    piped = without_xing_frame(file.getvalue())
    assert soundfile.info(io.BytesIO(piped)).duration < 2
    assert [seconds_in(piped), seconds_in(piped[:-5])] == pytest.approx([3, 3], abs=0.1)
    assert seconds_in(encoded(1, "MP3") + ID3_V2 + piped) == pytest.approx(4, abs=0.1)
    assert seconds_in(piped + encoded(1, "MP3")) == pytest.approx(4, abs=0.1)
    assert seconds_in(piped + without_xing_frame(encoded(1, "MP3", 48_000))) == pytest.approx(4, abs=0.15)


def test_a_file_that_was_cut_off_has_what_is_left(seconds_in):
    assert seconds_in(encoded(2, "WAV")[: 44 + 2 * 24_000]) == 1
    with pytest.raises(InputError, match="damaged"):
        seconds_in(encoded(2, "FLAC")[:-100])
